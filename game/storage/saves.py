"""A save is one snapshot of a run, with all that it needs to go on."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from game.campaign import Run, resume_game
from game.campaign.run import Visit
from game.files import storable
from game.i18n import _
from game.level.model import Level
from game.problems import StorageError
from game.rules.chase import Chase
from game.setup import RULES_VERSION
from game.storage.assets import Assets
from game.storage.file_format import Format, damaged_error, newer_file
from game.storage.locations import assets_path
from game.storage.map_names import portable_path
from game.storage.replays import Replay
from game.storage.run_maps import RunMaps
from game.storage.upgrades import format2
from game.storage.upgrades.former_files import FormerPaths, find_adventure, find_map

H = TypeVar("H", Run, Visit)


class Save(msgspec.Struct):
    state: Run | None
    replay: Replay
    """The run so far, with its set-up and content."""
    replay_name: str
    chase: Chase | None = None
    """This is the state of a game of Chase on its own, which is no run."""
    assets: Assets | None = None
    """While a run is being played, large ones are in a file beside the save instead."""

    @classmethod
    def of(cls, state: Run | Chase, replay: Replay, name: str, assets: Assets) -> "Save":
        if isinstance(state, Run):
            return cls(state, replay, name, None, assets)
        return cls(None, replay, name, state, assets)

    @property
    def game_state(self) -> Run | Chase:
        if state := self.state or self.chase:
            return state
        raise damaged_error()

    def encoded(self, with_assets: bool = True) -> bytes:
        """Return it as MessagePack. Its levels leave out the pictures that its assets have."""
        light = _with_levels(self, self.assets.without_picture) if self.assets else self
        light = replace(light, replay=replace(light.replay, content=light.replay.content.encoded))
        return msgspec.msgpack.encode(light if with_assets else replace(light, assets=None))


class AssetsFile(msgspec.Struct):
    replay_name: str
    """The replay's name tells which run this belongs to."""
    assets: Assets


SAVE = Format(b"Bitter Depths save\n", 3, Save, {1: lambda save: save, 2: format2.upgrade_save})
ASSETS = Format(b"Bitter Depths assets\n", 3, AssetsFile)


def read_save(path: Path) -> Save:
    """Read a save's file.

    Raises `OSError`, `DamagedError`, or `StorageError` for a sound save that cannot be used here.
    """
    save = SAVE.read(path)
    if save.replay.setup.rules > RULES_VERSION:
        raise newer_file(path)
    try:
        if save.replay.former_paths:
            _fetch_assets(save, save.replay.former_paths, path.parent)
        else:
            save.assets = save.assets or _assets_beside(path, save.replay_name)
            save = _with_levels(save, save.assets.with_picture)
        resume_game(save.replay.setup, save.replay.content, save.game_state)
    except (LookupError, ValueError) as error:
        raise damaged_error() from error
    return save


def _assets_beside(path: Path, replay_name: str) -> Assets:
    message = _("{path} was saved in the middle of play, and needs the {name} that was beside it.")
    missing = StorageError(message.format(path=path, name=assets_path(path).name))
    try:
        found = ASSETS.read(assets_path(path))
    except (FileNotFoundError, StorageError):
        raise missing from None
    if found.replay_name != replay_name:
        raise missing
    return found.assets


def _fetch_assets(save: Save, former: FormerPaths, beside: Path) -> None:
    """Give a save of an earlier release its assets, from the files that it names."""
    replay, setup = save.replay, save.replay.setup
    folder = former.adventure and find_adventure(former.adventure, beside)
    if former.adventure and not folder:
        # The folder's name is enough to look for it again, and says nothing of where it was.
        replay.former_paths, save.assets = FormerPaths(portable_path(former.adventure).name), Assets()
        return
    markers = [marker for floor in _floors(save) for marker in floor.markers]
    ahead = [marker.next_map for marker in markers if marker.next_map]
    maps = RunMaps(replace(setup, map=None, adventure=folder), replay.content)
    for name in filter(None, (setup.map, *ahead, *former.maps)):
        maps.names.add(name, storable(Path(folder, name)) if folder else find_map(former.maps[name]))
    save.assets = maps.keep([*filter(None, [setup.map]), *ahead])
    replay.setup, replay.former_paths = replace(setup, adventure=maps.setup.adventure), None


def _floors(save: Save) -> list[Level]:
    holders: list[Run | Visit] = [save.state, *save.state.left.values()] if save.state else []
    return [holder.floor.level for holder in holders]


def _with_levels(save: Save, change: Callable[[Level], Level]) -> Save:
    """Return a copy in which every level has been through `change`."""

    def changed(holder: H) -> H:
        return replace(holder, floor=replace(holder.floor, level=change(holder.floor.level)))

    levels = [change(each) if isinstance(each, Level) else each for each in save.replay.levels]
    save = replace(save, replay=replace(save.replay, levels=levels))
    if run := save.state:
        save.state = replace(changed(run), left={name: changed(visit) for name, visit in run.left.items()})
    return save
