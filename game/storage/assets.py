"""A run's assets are what it takes from its makers' files besides the registry: maps, rooms, pictures.

A run keeps them as they were read, and not as files. So it needs no folder, it holds no path, and neither
an edit nor a later release's reader can change it.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Self

import msgspec
from msgspec.structs import replace

from game.content import Registry
from game.content.media import own_references
from game.content.tuning import Mode
from game.flags import Condition
from game.level.model import Level
from game.level.room import Room, RoomRole
from game.packs.media import check_received
from game.packs.pictures import PictureError
from game.tiled import Problem


class KeptRoom(msgspec.Struct, frozen=True):
    """This is a `Room` in a shape that can be stored."""

    pack: str
    id: str
    role: RoomRole
    level: Level
    modes: tuple[Mode, ...]
    depths: tuple[int, int]
    themes: tuple[str, ...]
    rarity: str
    boss: str
    condition: Condition = Condition()

    @classmethod
    def of(cls, pack: str, room: Room) -> Self:
        level, depths = replace(room.level, source=None), (room.depths.start, room.depths.stop)
        return cls(
            pack,
            room.id,
            room.role,
            level,
            room.modes,
            depths,
            room.themes,
            room.rarity,
            room.boss,
            room.condition,
        )

    def to_room(self) -> Room:
        return Room(
            self.id,
            self.role,
            self.level,
            self.modes,
            range(*self.depths),
            self.themes,
            self.rarity,
            self.boss,
            self.condition,
        )


class Assets(msgspec.Struct, frozen=True):
    maps: dict[str, Level | tuple[Problem, ...]] = {}
    """This holds every map that the run can come to, by name. One that cannot be played has its problems."""
    images: list[bytes] = []
    """Maps share their tilesets and music, so each such file is here once, and a map holds its number."""
    rooms: list[KeptRoom] = []
    pictures: dict[str, bytes] = {}
    """These are the packs' PNG files and recordings, by the names that the registry has for them."""

    def add_map(self, name: str, level: Level) -> None:
        self.maps[name] = _with_images(level, self._number_of)

    def map(self, name: str) -> Level | tuple[Problem, ...]:
        """Return a map with its images. Raises `LookupError` if there is none of that name."""
        kept = self.maps[name]
        if isinstance(kept, Level):
            return _with_images(kept, lambda number: self.images[int.from_bytes(number)])
        return kept

    def without_picture(self, level: Level) -> Level:
        """Leave out a level's picture and recording if `with_picture` can put them back. They are large."""
        if level.picture and level == self._with_own_picture(level):
            return replace(level, picture=None, recording=None)
        return level

    def with_picture(self, level: Level) -> Level:
        return level if level.picture else self._with_own_picture(level)

    def _with_own_picture(self, level: Level) -> Level:
        kept = self.map(level.source) if level.source and level.source in self.maps else None
        if not isinstance(kept, Level):
            return replace(level, picture=None)
        return replace(level, picture=kept.picture, recording=kept.recording)

    def _number_of(self, image: bytes) -> bytes:
        if image not in self.images:
            self.images.append(image)
        return self.images.index(image).to_bytes(4)


def _with_images(level: Level, change: Callable[[bytes], bytes]) -> Level:
    if level.recording:
        level = replace(level, recording=change(level.recording))
    if level.picture is None:
        return level
    return replace(level, picture=replace(level.picture, images=tuple(map(change, level.picture.images))))


def usable_pictures(content: Registry, pictures: Mapping[str, bytes]) -> dict[str, bytes]:
    """Return the pictures that a pack could have had. A save or a replay may be a stranger's."""
    usable, references = {}, own_references(content) if pictures else []
    for name in pictures.keys() & {each.name for each in references}:
        with suppress(PictureError):
            check_received(name, pictures[name], references)
            usable[name] = pictures[name]
    return usable
