"""A level is what the generators and the Tiled reader make, and what the rules play on."""

from collections.abc import Mapping
from typing import Literal, Self, TypeGuard, get_args

import msgspec
import numpy as np
from numpy.typing import NDArray

from game.feature_traits import FeatureRole as FeatureRole
from game.feature_traits import FeatureTraits
from game.flags import Condition
from game.level.picture import Picture

# A cell is (x, y) from the top left of the level, with y downward.
Cell = tuple[int, int]
# A mask has one flag for each cell, and is indexed [y, x].
Mask = NDArray[np.bool_]
Role = Literal[
    "start", "enemy", "boss", "item", "powerup", "coins", "shop", "well", "portal", FeatureRole, "trigger",
    "arena", "passage", "ingredient",
]  # fmt: skip
FEATURE_ROLES: tuple[FeatureRole, ...] = get_args(FeatureRole)

POTION = "potion"
# An item's marker may have one of these as its kind, though neither is an entry.
BOTTLES: tuple[Literal["potion", "elixir"], ...] = ("potion", "elixir")

# This ambient light shows a map just as it is drawn.
DAYLIGHT = (255, 255, 255)

NORTH, EAST, SOUTH, WEST = DIRECTIONS = ((0, -1), (1, 0), (0, 1), (-1, 0))
DIRECTION_NAMES: dict[str, Cell] = dict(zip(("north", "east", "south", "west"), DIRECTIONS, strict=True))


class Marker(msgspec.Struct, frozen=True, omit_defaults=True):
    """A marker is something that stands on a level when it begins."""

    role: Role
    cell: Cell
    kind: str | None = None
    """The kind is an id in the registry. If there is none, the rules draw one for the depth."""
    amount: int | None = None
    """This is the number of coins. If there is none, the rules draw it."""
    area: tuple[Cell, ...] = ()
    """These are a shop's safe cells."""
    next_map: str | None = None
    """A portal or a passage leads to this map. It is a path or a name, as `Level.source` is."""
    key: str | None = None
    """A door or a chest needs this key. A key's own name is its `kind`."""
    switch: str | None = None
    """This is a switch's own name, or the name that a door, a trap or a hidden enemy listens to."""
    secret: bool = False
    """A secret door looks like wall until it is opened."""
    text: str = ""
    """A sign or a trigger says this text."""
    group: str = ""
    """The enemies of one group wake together, and the blocks of one are put back together.
    An arena's group is its name, and holds its bosses."""
    champion: str | None = None
    """This is the id of an enemy's trait, or "any"."""
    hidden: bool = False
    """An enemy appears when a hero comes near or its `switch` is thrown. A start is not drawn. A door begins
    open, and is drawn only while it is shut."""
    start: str | None = None
    """This is a start's own name, or the name of the start that a portal leads to."""
    ending: str = ""
    """A portal that has this text wins the run, and shows it."""
    way: Cell | None = None
    """This step crosses a portal that is the edge of a map in a world."""
    arrival: Cell | None = None
    """That step leads to this cell of the next map."""
    cells: tuple[Cell, ...] = ()
    """A trigger goes off on these cells, or an arena covers them."""
    time: int = 0
    """A switch springs back after this many beats. At 0 it stays thrown."""
    closed_by: str | None = None
    """A door is shut for as long as this flag is set."""
    doorway: bool = False
    """A portal that is a doorway is taken by walking onto it, and the game draws nothing for it."""
    stairs: bool = False
    """A start on a map is drawn as stairs only if it asks to be."""
    traits: FeatureTraits | None = None
    """Only a pack's feature has these. Ask `game.level.traits.traits_of`, which knows the game's own too."""
    condition: Condition | None = None
    """The marker is there only while this holds."""
    sets: str = ""
    """A switch or a trigger adds to these flags of the run."""
    title: str = ""
    """An ending is shown under this title."""
    ending_picture: bytes = b""
    """An ending is shown with this picture, which is the content of a whole file."""
    stock: tuple[str, ...] | None = None
    """A shop sells these items, and potions if `POTION` is among them. The default is drawn for the depth."""
    keeper: str | None = None
    """This is the id of the person or other actor who keeps a shop."""
    has_blackjack: bool = True


class Patch(msgspec.Struct, frozen=True, omit_defaults=True):
    """A patch is what some layers add to a level's terrain and ground for as long as a condition holds."""

    condition: Condition
    walls: tuple[Cell, ...] = ()
    floor: tuple[Cell, ...] = ()
    """These cells have no lasting tile, so they are solid unless some patch that has them is there."""
    ground: tuple[tuple[Cell, str], ...] = ()


class Level(msgspec.Struct, frozen=True, omit_defaults=True):
    width: int
    height: int
    terrain: bytes
    """Each cell has one byte, row by row from the top: 1 is solid and 0 is open."""
    markers: tuple[Marker, ...] = ()
    title: str = ""
    theme: str = "crypt"
    depth: int | None = None
    """A map may ask to be played at a depth."""
    mob_cap: int | None = None
    """A map may set its own cap on Action's random spawns."""
    origin: Cell = (0, 0)
    """These are Tiled's coordinates of our cell (0, 0). They differ only for an infinite map."""
    picture: Picture | None = None
    """A map has a picture. A generated level has none, and gets its theme's tiles when it is shown."""
    source: str | None = None
    """The level was read from this map. The reader gives its absolute path, and a run only a name."""
    ground: bytes = b""
    """This is empty, or has a byte for each cell: 0 is bare, and any other is 1 + an index of `ground_kinds`.
    """
    ground_kinds: tuple[str, ...] = ()
    in_adventure: bool = False
    safe_start: bool = False
    """Action waits for the party's first move if this is true, as where the game placed the enemies."""
    patches: tuple[Patch, ...] = ()
    """The terrain has only the walls that never go. `level.presence` adds these, as the flags say."""
    low_cells: bytes = b""
    """This is empty, or has a byte for each cell: 1 where a wall stops feet, but not sight or shots."""
    has_pits: bool = False
    """The low cells are pits, and an enemy that is thrown into one is gone."""
    ambient: tuple[int, int, int] | None = None
    """A map may have its own colour of light in place of its theme's."""
    has_fog: bool = True
    """Without fog, the party knows the whole map from the start."""
    music: str = ""
    """A map may name one of the game's scores in place of its theme's."""
    recording: bytes | None = None
    """A map may bring a file of music instead. A faulty one is kept as no bytes, and is silence."""
    place: str = ""
    """A generated level has the id of its place. A map has none, and no place's rules act on it."""
    errand: str = ""
    """A generated level may have the id of an errand, whose things are among its markers."""

    @property
    def low(self) -> Mask:
        """Return the solid cells that can be seen and shot across."""
        if not self.low_cells:
            return np.zeros_like(self.solid)
        return np.frombuffer(self.low_cells, np.bool_).reshape(self.height, self.width) & self.solid

    @property
    def solid(self) -> Mask:
        """Return the terrain as a read-only array. The well is not in it."""
        return np.frombuffer(self.terrain, np.bool_).reshape(self.height, self.width)

    def has_cell(self, cell: Cell) -> bool:
        """Say whether a cell lies within the level's edges."""
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def is_open(self, cell: Cell) -> bool:
        x, y = cell
        return 0 <= x < self.width and 0 <= y < self.height and not self.terrain[y * self.width + x]

    def is_pit(self, cell: Cell) -> bool:
        x, y = cell
        return self.has_pits and 0 <= x < self.width and 0 <= y < self.height and bool(self.low[y, x])

    def cells_of(self, role: Role) -> list[Cell]:
        return [marker.cell for marker in self.markers if marker.role == role]

    def portal_at(self, cell: Cell) -> Marker | None:
        return next((each for each in self.markers if each.role == "portal" and each.cell == cell), None)

    def entrance(self, portal: Marker | None = None) -> Cell:
        """Return the cell where a portal sets the party down. It is the first start by default."""
        if portal and portal.arrival and self.is_open(portal.arrival):
            return portal.arrival
        starts = [marker for marker in self.markers if marker.role == "start"]
        named = [start for start in starts if portal and portal.start and start.start == portal.start]
        return (named or starts)[0].cell

    def ground_cells(self) -> dict[Cell, str]:
        """Return the kind of ground on each cell that is not bare."""
        covered = np.flatnonzero(np.frombuffer(self.ground, np.uint8)).tolist()
        return {(i % self.width, i // self.width): self.ground_kinds[self.ground[i] - 1] for i in covered}

    def with_ground(self, cells: Mapping[Cell, str]) -> Self:
        """Return the same level with this ground and no other."""
        kinds = tuple(sorted(set(cells.values())))
        ground = bytearray(len(self.terrain) if cells else 0)
        for (x, y), kind in cells.items():
            ground[y * self.width + x] = kinds.index(kind) + 1
        return msgspec.structs.replace(self, ground=bytes(ground), ground_kinds=kinds)

    def rows(self) -> list[str]:
        """Return the terrain as text, with `#` for solid."""
        text = self.terrain.translate(bytes.maketrans(b"\0\1", b".#")).decode()
        return [text[start : start + self.width] for start in range(0, len(text), self.width)]


def is_feature_role(role: str) -> TypeGuard[FeatureRole]:
    return role in FEATURE_ROLES


def neighbours(cell: Cell) -> list[Cell]:
    """Return the four cells beside a cell, in the order of `DIRECTIONS`."""
    x, y = cell
    return [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]


def steps_apart(one: Cell, other: Cell) -> int:
    """Return the distance in four-directional steps, with nothing in the way."""
    return abs(one[0] - other[0]) + abs(one[1] - other[1])
