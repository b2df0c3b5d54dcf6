"""A replay holds frames to show, and the set-up, commands and checksums with which to play it again."""

import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec.structs import replace

from game.campaign import AnyCommand, ChangeMap, Game, LevelRequest, LevelSource, Run, make_level
from game.compat.release1 import Release1Tuning
from game.content import Registry
from game.i18n import _
from game.level.model import Level
from game.packs import pack_media_data
from game.problems import StorageError, unreadable
from game.rules.action import Shoot, Steer, Tick
from game.rules.chase import Chase
from game.rules.core.commands import Command
from game.rules.core.events import Event
from game.setup import RULES_VERSION, Setup
from game.storage.assets import usable_pictures
from game.storage.file_format import MAX_BYTES, DamagedError, Format, newer_file
from game.storage.frame_log import FrameBlock, FrameLog
from game.storage.upgrades import format2
from game.storage.upgrades.former_files import FormerPaths, find_adventure
from game.tiled import MapError, Problem

TICKS_A_CHECK = 30
# These come many times a second, so they get no checksum or save of their own.
FREQUENT = Tick, Steer, Shoot
# A map's picture is far larger than all else in a replay. Past this many bytes of levels they are left out.
_ROOM_FOR_PICTURES = MAX_BYTES // 4

# A number stands for so many ticks, and bytes are the checksum of the state at that point.
Entry = AnyCommand | Annotated[int, msgspec.Meta(ge=1, le=TICKS_A_CHECK)] | bytes


_PAGE = msgspec.msgpack.Decoder(list[Entry])
_ENTRIES_A_PAGE = 1000


class Replay(msgspec.Struct):
    setup: Setup
    content: Registry
    levels: list[Level | tuple[Problem, ...]] = []
    """The levels come in the order that they were asked for. A faulty map left its problems instead."""
    pages: list[bytes] = []
    """The earlier entries are encoded in batches, so that an hour of play costs little to hold and save."""
    log: list[Entry] = []
    """These are the entries after the last page."""
    steps: int = 0
    """This counts the commands so far. Format 1 does not count them."""
    blocks: list[FrameBlock] = []
    """Format 1 has none. Nor has a save, which they would make slow to write."""
    pictures: dict[str, bytes] = {}
    """These are the PNG files of its packs. A save has them among its assets instead."""
    former_paths: FormerPaths | None = None
    """A file of an earlier release had its maps at these paths. Reading the file uses them up."""
    release1: Release1Tuning | None = None
    """Only a replay that needs release 1's behaviour has this."""

    def entries(self) -> Iterator[Entry]:
        for page in self.pages:
            yield from _PAGE.decode(page)
        yield from self.log


REPLAY = Format(b"Bitter Depths replay\n", 3, Replay, {1: lambda replay: replay, 2: format2.upgrade_replay})


def checksum(state: Run | Chase) -> bytes:
    """Return a checksum of a few fixed figures, so that adding a field to the state breaks no old replay."""
    return zlib.crc32(msgspec.msgpack.encode(_figures(state))).to_bytes(4)


def _figures(state: Run | Chase) -> list[object]:
    if isinstance(state, Chase):
        return [
            state.rng.state,
            sorted(state.pieces.values()),
            state.coin,
            state.player_coins,
            state.enemy_coins,
        ]
    party, floor = state.party, state.floor
    return [
        (floor.rng.state, floor.shop.rng.state, floor.depth, party.coins, party.kills, len(floor.pickups)),
        [(actor.id, actor.x, actor.y, actor.health) for actor in (*party.heroes, *floor.monsters)],
        [(sorted(hero.items.values()), hero.potions, hero.elixirs, hero.charge) for hero in party.heroes],
        state.vault and _figures(state.vault),
    ]


class Recorder:
    """A recorder records a game as a replay.

    Give `make_level` to a game as its source of levels, and then `follow` the game.
    """

    def __init__(self, replay: Replay, levels: LevelSource | None = None) -> None:
        self.replay, self._levels = replay, levels or make_level
        self._level_bytes = len(msgspec.msgpack.encode(replay.levels))
        self.pictures: dict[str, bytes] = {}
        self._ticks_unchecked = 0
        self._frame_log: FrameLog | None = None

    def make_level(self, request: LevelRequest) -> Level:
        try:
            level = self._levels(request)
        except MapError as error:
            self.replay.levels.append(tuple(Problem(each.severity, each.message) for each in error.problems))
            raise
        self.replay.levels.append(self._as_kept(level))
        return level

    def _as_kept(self, level: Level) -> Level:
        """Return a level to store.

        Once there is no room for its picture, it is shown in its theme's tiles.
        """
        self._level_bytes += len(msgspec.msgpack.encode(level))
        return level if self._level_bytes <= _ROOM_FOR_PICTURES else replace(level, picture=None)

    def follow(self, game: Game) -> None:
        def record(command: Command, _events: list[Event]) -> None:
            self.note(command)
            frequent = isinstance(command, FREQUENT)
            if not frequent or self._ticks_unchecked == TICKS_A_CHECK or game.over:
                self.replay.log.append(checksum(game.state))
                self._ticks_unchecked = 0

        game.observers.append(record)

    def start_frame_log(self, game: Game, earlier: Sequence[FrameBlock] = ()) -> FrameLog:
        """Keep frames as well, from here on. They cost time, so only a replay that will be shown has them."""
        blocks = [block for block in earlier if block.steps <= self.replay.steps]
        self._frame_log = FrameLog(game, blocks, lambda: self.replay.steps, self._as_kept)
        return self._frame_log

    def with_frame_log(self, with_latest: bool = True) -> Replay:
        """Return the replay as a file holds it. It is a copy, which later commands do not change."""
        if self._frame_log:
            self._frame_log.finish_block(with_latest)
        replay = self.replay
        return replace(
            replay,
            levels=list(replay.levels),
            pages=list(replay.pages),
            log=list(replay.log),
            blocks=list(self._frame_log.blocks if self._frame_log else ()),
            pictures=self.pictures,
        )

    def note(self, command: Command) -> None:
        self.replay.steps += 1
        log = self.replay.log
        if len(log) >= _ENTRIES_A_PAGE:
            self.replay.pages.append(msgspec.msgpack.encode(log))
            log.clear()
        if isinstance(command, Tick):
            self._ticks_unchecked += 1
            if log and isinstance(log[-1], int):
                log[-1] += 1
            else:
                log.append(1)
        elif isinstance(command, ChangeMap):
            log.append(ChangeMap(self._as_kept(command.level)))
        elif isinstance(command, AnyCommand):
            log.append(command)


def read_replay(path: Path) -> Replay:
    """Read a replay's file. Raises `StorageError`, with a message for the player."""
    try:
        replay = REPLAY.read(path)
    except OSError as error:
        raise StorageError(unreadable(path, error)) from error
    except DamagedError as reason:
        raise StorageError(
            _("{path} is not a sound replay: {reason}.").format(path=path, reason=reason)
        ) from None
    if replay.setup.rules > RULES_VERSION:
        raise newer_file(path)
    former, pictures = replay.former_paths, replay.pictures
    if former and former.adventure and (folder := find_adventure(former.adventure, path.parent)):
        pictures = pack_media_data(replay.content, folder)
    return replace(replay, pictures=usable_pictures(replay.content, pictures), former_paths=None)
