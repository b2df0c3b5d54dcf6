"""A run's levels come from the makers' files at first, and from its own assets once it keeps them."""

import dataclasses
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from msgspec.structs import replace

from game.adventures.manifest import AdventureError
from game.adventures.opening import read_manifest
from game.campaign import LevelRequest, read_level
from game.campaign.levels import generate_level, pack_rooms
from game.content import Registry
from game.files import real_path, storable
from game.i18n import _
from game.level.model import Level
from game.level.room import Room
from game.packs import pack_media_data
from game.setup import Setup
from game.storage.assets import Assets, KeptRoom, usable_pictures
from game.storage.map_names import UNTITLED, MapNames, without_folders
from game.tiled import MapError, Problem, Reading
from game.tiled.edges import Worlds


class RunMaps:
    """This class finds the files of maps. Its levels and its `setup` know maps only by name."""

    def __init__(self, setup: Setup, content: Registry, assets: Assets | None = None) -> None:
        """Take the maps from `assets`, or without them from the files that the set-up names."""
        self._content, self._assets = content, assets
        self.origin = None if assets else setup
        """This is the set-up with its paths. A run that was continued from a save has none."""
        self.names = MapNames(setup.adventure)
        self.setup = setup if assets else self._without_paths(setup)
        self._played: dict[str, Level] = {}

    @cached_property
    def pictures(self) -> dict[str, bytes]:
        if self.origin:
            return pack_media_data(self._content, self.origin.adventure)
        return usable_pictures(self._content, self.keep().pictures)

    def make_level(self, request: LevelRequest) -> Level:
        """Serve as a game's `LevelSource`. Raises `MapError`."""
        if not (name := request.map):
            return generate_level(request, self._rooms)
        if self._assets:
            return _kept_level(self._assets, name)
        reading = self.read(request, name)
        # The first map's problems stop the run before anything is stored, so they may say where files are.
        if reading.level is None and name != self.setup.map:
            raise MapError(_without_paths(reading.problems))
        self._played[name] = reading.playable
        return reading.playable

    def read(self, request: LevelRequest, name: str, worlds: Worlds | None = None) -> Reading:
        """Read a map from its file as it is now."""
        assert self.origin
        setup = replace(request.setup, adventure=self.origin.adventure)
        reading = read_level(replace(request, setup=setup), self.names.paths[name], worlds)
        return dataclasses.replace(reading, level=reading.level and self._named(reading.level, name))

    def keep(self, also: Iterable[str] = ()) -> Assets:
        """Read every map that the run can come to, once. From then on it reads no file."""
        if self._assets is None:
            assets = Assets(rooms=[KeptRoom.of(*each) for each in self._rooms], pictures=self.pictures)
            depths = dict.fromkeys(filter(None, (self.setup.map, *also)), 1)
            folder = self.origin and self.origin.adventure
            waiting, worlds = list(depths), Worlds(real_path(folder)) if folder else None
            for name in waiting:
                level = self._keep_map(assets, name, depths[name], worlds)
                for marker in level.markers if level else ():
                    if level and marker.next_map and marker.next_map not in depths:
                        depths[marker.next_map] = (level.depth or depths[name]) + 1
                        waiting.append(marker.next_map)
            self._assets, self._played = assets, {}
        return self._assets

    @cached_property
    def _rooms(self) -> list[tuple[str, Room]]:
        if self._assets:
            return [(each.pack, each.to_room()) for each in self._assets.rooms]
        return pack_rooms(self._content)

    def _keep_map(self, assets: Assets, name: str, depth: int, worlds: Worlds | None) -> Level | None:
        if (level := self._played.get(name)) is None:
            # A map reads the same in either mode.
            reading = self.read(LevelRequest(self.setup, self._content, depth, "action"), name, worlds)
            if (level := reading.level) is None:
                assets.maps[name] = _without_paths(reading.problems)
                return None
        assets.add_map(name, level)
        return level

    def _named(self, level: Level, name: str) -> Level:
        markers = tuple(
            replace(marker, next_map=self.names.name_of(marker.next_map)) if marker.next_map else marker
            for marker in level.markers
        )
        return replace(level, source=name, markers=markers)

    def _without_paths(self, setup: Setup) -> Setup:
        first = setup.map and self.names.name_of(storable(Path(setup.map).absolute()))
        return replace(setup, map=first, adventure=setup.adventure and title_of_adventure(setup.adventure))


def _kept_level(assets: Assets, name: str) -> Level:
    try:
        kept = assets.map(name)
    except LookupError:
        kept = (Problem("error", _("The saved run does not hold the map {name}.").format(name=name)),)
    if isinstance(kept, Level):
        return kept
    raise MapError(kept)


def title_of_adventure(folder: str) -> str:
    with suppress(AdventureError):
        return read_manifest(real_path(folder)).title
    return UNTITLED


def _without_paths(problems: Iterable[Problem]) -> tuple[Problem, ...]:
    return tuple(Problem(each.severity, without_folders(each.message)) for each in problems)
