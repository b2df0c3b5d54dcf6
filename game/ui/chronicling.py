"""This module makes the chronicle's records: of a run as it is played, and of a past one from its replay."""

from contextlib import suppress

from game.campaign import DungeonGame, Game
from game.campaign.ways import route_of
from game.content import Registry
from game.content.drinks import Mixture
from game.host import Host
from game.host.source import GameSource
from game.host.viewer import Viewer
from game.problems import StorageError
from game.rules.action import STEPS_A_SECOND
from game.rules.core.state import Hero
from game.setup import Setup
from game.storage import chronicle, locations
from game.storage.chronicle import Build, DamagedRecordError, Record, Stop
from game.storage.map_names import UNTITLED
from game.storage.replays import read_replay
from game.ui.names import untranslated_name

# A guest who comes back to a run is looked for among so many of the latest.
_RECENT_RUNS = 20


class Chronicler:
    """A chronicler times one run, and writes its record at each floor, at its end and when it is left."""

    def __init__(self, source: GameSource) -> None:
        self._game, self._host = source.game, source if isinstance(source, Host) else None
        self.name = source.replay_name if isinstance(source, Host) else _name_for_guest(source.game)
        earlier = _record_if_sound(self.name)
        self.seconds = float(earlier.seconds if earlier else 0)
        self._progress_written: object = None

    @property
    def is_due(self) -> bool:
        return self._progress != self._progress_written

    @property
    def _progress(self) -> object:
        game = self._game
        return game.over, game.won, isinstance(game, DungeonGame) and game.state.floor.depth

    def write(self, players: list[str]) -> str | None:
        """Write the record as the run stands, and return a warning if that was not possible."""
        # A run that is left before its first move has no replay either.
        if self._host and not self._host.recorder.replay.steps:
            return None
        self._progress_written, record = self._progress, record_of(self._game)
        record.seconds, record.as_guest = round(self.seconds), self._host is None
        for build, player in zip(record.party, players, strict=False):
            build.player, build.is_bot = player, build.is_bot and not player
        return chronicle.write_record(self.name, record)


def _name_for_guest(game: Game) -> str:
    """Return the name of the run that a guest has come back to, or else a new one. Guests have no replay."""
    setup = game.setup
    for name in chronicle.list_runs()[:_RECENT_RUNS]:
        record = _record_if_sound(name)
        if record and record.as_guest and record.end == "unfinished" and record.seed == setup.seed:
            return name
    return locations.new_replay_name(setup.seed, setup.mode)


def _record_if_sound(name: str) -> Record | None:
    with suppress(StorageError):
        return chronicle.read_record(name)
    return None


def record_of(game: Game) -> Record:
    record, content = _record_of_setup(game.setup, game.content), game.content
    record.end = "won" if game.won else "lost" if game.over else "unfinished"
    if isinstance(game, DungeonGame):
        party = game.state.party
        record.party = [_build_of(game.setup, content, hero) for hero in party.heroes]
        record.route, record.depth, record.kills = _route(game), game.state.floor.depth, party.kills
        if game.cause and not party.standing:
            record.felled_by = untranslated_name(content, game.cause)
    return record


def _record_of_setup(setup: Setup, content: Registry) -> Record:
    if setup.mode == "chase":
        return Record(mode=setup.mode, seed=setup.seed)
    return Record(
        mode=setup.mode,
        seed=setup.seed,
        title=(setup.adventure != UNTITLED and setup.adventure) or setup.map or "",
        difficulty=content.difficulties[setup.difficulty].name,
        house_rules=[content.house_rules[name].name for name in setup.house_rules],
        party=[Build(kind=kind, name=content.heroes[kind].name) for kind in setup.heroes],
    )


def _build_of(setup: Setup, content: Registry, hero: Hero) -> Build:
    items = {slot: content.items[item].name for slot, item in hero.items.items()}
    return Build(
        kind=hero.kind,
        name=content.heroes[hero.kind].name,
        player=setup.player_at(hero.id),
        is_bot=hero.id in setup.bots,
        weapon=items.pop("weapon", ""),
        items=list(items.values()),
        boons={content.boons[boon].name: hero.rank_of(boon) for boon in hero.boons},
        drinks=[_names_of_drink(content, drink) for drink in hero.drinks],
    )


def _names_of_drink(content: Registry, drink: Mixture) -> list[str]:
    if recipe := content.recipe_of(drink):
        return [content.recipes[recipe].name]
    return [content.ingredients[name].name for name in drink.ingredients]


def _route(game: DungeonGame) -> list[Stop]:
    """Return the floors of a run. One that had no choice of ways went through the usual places."""
    content, depths = game.content, range(1, game.state.floor.depth + 1)
    if game.setup.map:
        return []
    return [
        Stop(
            depth=way.depth,
            place=content.places[way.place].name,
            reward=content.rewards[way.reward].name if way.reward else "",
            curse=content.curses[way.curse].name if way.curse else "",
        )
        for way in route_of(game)
    ] or [Stop(depth=depth, place=content.floor(depth).name) for depth in depths]


def duration_text(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"


def stored_record(name: str) -> Record | None:
    """Return a run's record, or None if it has to be made from its replay. Raises `StorageError`."""
    has_replay = locations.replay_path(name).exists()
    try:
        record = chronicle.read_record(name)
    except DamagedRecordError:
        if has_replay:
            return None
        raise
    return None if record and record.end == "unfinished" and chronicle.is_behind_replay(name) else record


def record_from_replay(name: str) -> Record:
    """Make a run's record from its replay, and keep it. Raises `StorageError`."""
    earlier = _record_if_sound(name)
    try:
        record = _read_from_replay(name)
    except StorageError:
        if earlier:
            return earlier
        raise
    record.seconds = max(record.seconds, earlier.seconds if earlier else 0)
    chronicle.write_record(name, record)
    return record


def _read_from_replay(name: str) -> Record:
    replay = read_replay(locations.replay_path(name))
    try:
        # Release 1 kept no frames, so its end could be found only by playing it all again.
        if not replay.blocks:
            return _record_of_setup(replay.setup, replay.content)
        viewer = Viewer(replay)
        viewer.seek(viewer.length)
        game = viewer.game
        record = record_of(game)
    except LookupError as error:
        raise DamagedRecordError.of(locations.replay_path(name)) from error
    # Only Action has a clock, so the time of a run with a floor of Tabletop is not known.
    if (
        isinstance(game, DungeonGame)
        and game.dungeon.mode == "action"
        and "tabletop_floors" not in game.state.figures
    ):
        ticks = sum(entry for entry in replay.entries() if isinstance(entry, int))
        record.seconds = ticks // STEPS_A_SECOND
    return record
