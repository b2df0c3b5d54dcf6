"""Encodes saves and replays at a cost to the game that does not grow with its maps.

A level never changes, and may be a thousand times the size of all else. So it is encoded once, and only
a mark stands in its place until the writer's thread joins the parts, which does not hold up the others.
"""

import os
from typing import Any

from msgspec.msgpack import encode
from msgspec.structs import replace

from game.level.model import Level
from game.storage.replays import Replay
from game.storage.saves import Save

_KEY_BYTES = 8


class LevelSplicer:
    """Joined, the parts that it gives are the value as MessagePack."""

    def __init__(self) -> None:
        self._secret = os.urandom(16)
        self._mark = encode(self._secret + bytes(_KEY_BYTES))[:-_KEY_BYTES]
        self._encoded: dict[bytes, tuple[Level, bytes]] = {}
        """By the level's address, which no other can have while it is kept here."""

    def parts_of_save(self, save: Save) -> list[bytes]:
        if run := save.state:
            left = {name: self._lightened(visit) for name, visit in run.left.items()}
            save = replace(save, state=replace(self._lightened(run), left=left))
        parts = self._parts(replace(save, replay=self._without_levels(save.replay)))
        # A save has every level that is still wanted.
        used = set(map(id, parts))
        self._encoded = {key: each for key, each in self._encoded.items() if id(each[1]) in used}
        return parts

    def parts_of_replay(self, replay: Replay) -> list[bytes]:
        """Its frames are most of it, so the parts share them with the replay."""
        mark = self._secret[::-1]
        blocks = [replace(block, data=mark) for block in replay.blocks]
        *parts, last = self._parts(replace(self._without_levels(replay), blocks=blocks))
        *befores, end = last.split(encode(mark))
        for before, block in zip(befores, replay.blocks, strict=True):
            parts += before, encode(block.data).removesuffix(block.data), block.data
        return [*parts, end]

    def _without_levels(self, replay: Replay) -> Replay:
        levels = [self._stand_in(each) if isinstance(each, Level) else each for each in replay.levels]
        return replace(replay, levels=levels)

    def _lightened(self, holder: Any) -> Any:
        return replace(holder, floor=replace(holder.floor, level=self._stand_in(holder.floor.level)))

    def _stand_in(self, level: Level) -> bytes:
        if (key := id(level).to_bytes(_KEY_BYTES)) not in self._encoded:
            self._encoded[key] = level, encode(level)
        return self._secret + key

    def _parts(self, value: object) -> list[bytes]:
        first, *rest = encode(value).split(self._mark)
        parts = [first]
        for each in rest:
            parts += self._encoded[each[:_KEY_BYTES]][1], each[_KEY_BYTES:]
        return parts
