"""How a level looks, as plain data that needs no other file. Lengths are pixels, with y downward."""

import msgspec

Colour = tuple[int, int, int, int]
WHITE: Colour = (255, 255, 255, 255)

# The top bits of a tile number, as in Tiled.
FLIP_HORIZONTAL, FLIP_VERTICAL, FLIP_DIAGONAL = 1 << 31, 1 << 30, 1 << 29
FLIPS = FLIP_HORIZONTAL | FLIP_VERTICAL | FLIP_DIAGONAL
NUMBER_MASK = (1 << 28) - 1


class Frame(msgspec.Struct, frozen=True, array_like=True):
    """A rectangle of one of the picture's images."""

    image: int
    x: int
    y: int
    width: int
    height: int
    milliseconds: int = 0


class Tile(msgspec.Struct, frozen=True, omit_defaults=True):
    frames: tuple[Frame, ...]
    """More than one for an animation."""
    offset: tuple[float, float] = (0, 0)
    """On a tile layer, from its cell's bottom left corner to its own."""
    light: tuple[int, int, int] | None = None
    """The colour that the tile sheds around it, as a torch does."""
    size: tuple[float, float] | None = None
    """On a tile layer. With none, it is as big as its first frame."""


class Look(msgspec.Struct, frozen=True, omit_defaults=True):
    """How a layer goes with the others."""

    blend: str = "normal"
    parallax: tuple[float, float] = (1, 1)
    above: bool = False
    """It is drawn over the actors."""


class Lamp(msgspec.Struct, frozen=True):
    """A light that belongs to no tile."""

    centre: tuple[float, float]
    colour: tuple[int, int, int]
    radius: float
    """In cells."""


class TileLayer(msgspec.Struct, frozen=True, tag=True, omit_defaults=True):
    name: str
    numbers: bytes
    """A little-endian uint32 for each cell, row by row: 0, or 1 + an index of `tiles`, plus flip bits."""
    offset: tuple[float, float] = (0, 0)
    colour: Colour = WHITE
    """Tint and opacity."""
    look: Look = Look()


class Stamp(msgspec.Struct, frozen=True, omit_defaults=True):
    """One tile at one place: scaled to its size, then turned clockwise about its centre."""

    number: int
    centre: tuple[float, float]
    size: tuple[float, float]
    angle: float = 0
    colour: Colour = WHITE


class StampLayer(msgspec.Struct, frozen=True, tag=True):
    """Tiles that keep to no grid, in drawing order: tile objects, or an image layer."""

    name: str
    stamps: tuple[Stamp, ...]
    repeat: tuple[bool, bool] = (False, False)
    """Whether the stamps go on like wallpaper, across and down."""
    look: Look = Look()


class Picture(msgspec.Struct, frozen=True, omit_defaults=True):
    columns: int
    rows: int
    cell_size: tuple[int, int]
    images: tuple[bytes, ...]
    """Image files, whole."""
    tiles: tuple[Tile, ...]
    layers: tuple[TileLayer | StampLayer, ...]
    """From the bottom up."""
    render_order: str = "right-down"
    lamps: tuple[Lamp, ...] = ()
    parallax_origin: tuple[float, float] = (0, 0)
    """Where the middle of the view is when all layers are in line."""
