"""A level: what the generators and the Tiled reader make, and what the rules play on."""

from collections.abc import Mapping
from typing import Literal, Self, TypeGuard, get_args

import msgspec
import numpy as np
from numpy.typing import NDArray

from game.feature_traits import FeatureRole as FeatureRole
from game.feature_traits import FeatureTraits
from game.level.picture import Picture

# (x, y) from the top left of the level, with y downward.
Cell = tuple[int, int]
# One flag for each cell, indexed [y, x].
Mask = NDArray[np.bool_]
Role = Literal[
    "start", "enemy", "boss", "item", "powerup", "coins", "shop", "well", "portal", FeatureRole, "trigger"
]
FEATURE_ROLES: tuple[FeatureRole, ...] = get_args(FeatureRole)

NORTH, EAST, SOUTH, WEST = DIRECTIONS = ((0, -1), (1, 0), (0, 1), (-1, 0))


class Marker(msgspec.Struct, frozen=True, omit_defaults=True):
    """Something that stands on a level when it begins."""

    role: Role
    cell: Cell
    kind: str | None = None
    """An id in the registry. With none, the rules draw one for the depth."""
    amount: int | None = None
    """Of coins. With none, the rules draw it."""
    area: tuple[Cell, ...] = ()
    """A shop's safe cells."""
    next_map: str | None = None
    """The map that a portal leads to. It is a path or a name, as `Level.source` is."""
    key: str | None = None
    """The key that a door or a chest needs. A key's own name is its `kind`."""
    switch: str | None = None
    """A switch's own name, or the name that a door, a trap or a hidden enemy listens to."""
    secret: bool = False
    """Of a door: it looks like wall until it is opened."""
    text: str = ""
    """What a sign or a trigger says."""
    group: str = ""
    """The enemies of one group wake together."""
    champion: str | None = None
    """The id of an enemy's trait, or "any"."""
    hidden: bool = False
    """An enemy appears when a hero comes near or its `switch` is thrown. A start is not drawn."""
    start: str | None = None
    """A start's own name, or that of the start that a portal leads to."""
    ending: str = ""
    """The text of a portal that wins the run."""
    way: Cell | None = None
    """Of a portal that is the edge of a map in a world: the step that crosses it."""
    arrival: Cell | None = None
    """The cell of the next map that this step leads to."""
    cells: tuple[Cell, ...] = ()
    """Those on which a trigger goes off."""
    traits: FeatureTraits | None = None
    """Those of a pack's feature. Ask `game.level.traits.traits_of`, which knows the game's own too."""


class Level(msgspec.Struct, frozen=True, omit_defaults=True):
    width: int
    height: int
    terrain: bytes
    """One byte for each cell, row by row from the top: 1 is solid and 0 is open."""
    markers: tuple[Marker, ...] = ()
    title: str = ""
    theme: str = "crypt"
    depth: int | None = None
    """The depth that a map asks to be played at."""
    mob_cap: int | None = None
    """A map's own cap on Action's random spawns."""
    origin: Cell = (0, 0)
    """Tiled's name for our cell (0, 0). Only an infinite map has another."""
    picture: Picture | None = None
    """How a map looks. A generated level has none: it is dressed in its theme when it is shown."""
    source: str | None = None
    """The map that this was read from. The reader gives its absolute path, and a run only a name."""
    ground: bytes = b""
    """Empty, or one byte for each cell: 0 is bare, and any other is 1 + an index of `ground_kinds`."""
    ground_kinds: tuple[str, ...] = ()
    in_adventure: bool = False
    safe_start: bool = False
    """Whether Action waits for the party's first move. It does where the game chose the enemies' places."""

    @property
    def solid(self) -> Mask:
        """The terrain as a read-only array. The well is not in it."""
        return np.frombuffer(self.terrain, np.bool_).reshape(self.height, self.width)

    def is_open(self, cell: Cell) -> bool:
        x, y = cell
        return 0 <= x < self.width and 0 <= y < self.height and not self.terrain[y * self.width + x]

    def cells_of(self, role: Role) -> list[Cell]:
        return [marker.cell for marker in self.markers if marker.role == role]

    def portal_at(self, cell: Cell) -> Marker | None:
        return next((each for each in self.markers if each.role == "portal" and each.cell == cell), None)

    def entrance(self, portal: Marker | None = None) -> Cell:
        """Where a portal of another map sets the party down: at the first start, unless it says otherwise."""
        if portal and portal.arrival and self.is_open(portal.arrival):
            return portal.arrival
        starts = [marker for marker in self.markers if marker.role == "start"]
        named = [start for start in starts if portal and portal.start and start.start == portal.start]
        return (named or starts)[0].cell

    def ground_cells(self) -> dict[Cell, str]:
        """The kind of ground on each cell that is not bare."""
        covered = np.flatnonzero(np.frombuffer(self.ground, np.uint8)).tolist()
        return {(i % self.width, i // self.width): self.ground_kinds[self.ground[i] - 1] for i in covered}

    def with_ground(self, cells: Mapping[Cell, str]) -> Self:
        """The same level with this ground and no other."""
        kinds = tuple(sorted(set(cells.values())))
        ground = bytearray(len(self.terrain) if cells else 0)
        for (x, y), kind in cells.items():
            ground[y * self.width + x] = kinds.index(kind) + 1
        return msgspec.structs.replace(self, ground=bytes(ground), ground_kinds=kinds)

    def rows(self) -> list[str]:
        """The terrain as text, with `#` for solid."""
        text = self.terrain.translate(bytes.maketrans(b"\0\1", b".#")).decode()
        return [text[start : start + self.width] for start in range(0, len(text), self.width)]


def is_feature_role(role: str) -> TypeGuard[FeatureRole]:
    return role in FEATURE_ROLES


def neighbours(cell: Cell) -> list[Cell]:
    return [(cell[0] + dx, cell[1] + dy) for dx, dy in DIRECTIONS]


def steps_apart(one: Cell, other: Cell) -> int:
    """The distance in four-directional steps, with nothing in the way."""
    return abs(one[0] - other[0]) + abs(one[1] - other[1])
