"""A picture is a level's look, as data that needs no other file. Lengths are pixels, with y downward."""

import msgspec

from game.flags import Condition

Colour = tuple[int, int, int, int]
WHITE: Colour = (255, 255, 255, 255)

# The flips are the top bits of a tile number, as in Tiled.
FLIP_HORIZONTAL, FLIP_VERTICAL, FLIP_DIAGONAL = 1 << 31, 1 << 30, 1 << 29
FLIPS = FLIP_HORIZONTAL | FLIP_VERTICAL | FLIP_DIAGONAL
NUMBER_MASK = (1 << 28) - 1


class Frame(msgspec.Struct, frozen=True, array_like=True):
    """A frame is a rectangle of one of the picture's images."""

    image: int
    x: int
    y: int
    width: int
    height: int
    milliseconds: int = 0


class Tile(msgspec.Struct, frozen=True, omit_defaults=True):
    frames: tuple[Frame, ...]
    """An animated tile has more than one frame."""
    offset: tuple[float, float] = (0, 0)
    """A tile layer moves the tile this far from the bottom left corner of its cell."""
    light: tuple[int, int, int] | None = None
    """The tile sheds light of this colour, as a torch does."""
    size: tuple[float, float] | None = None
    """A tile layer draws the tile at this size. The default is the size of its first frame."""


class Look(msgspec.Struct, frozen=True, omit_defaults=True):
    """A look says how a layer combines with the others."""

    blend: str = "normal"
    parallax: tuple[float, float] = (1, 1)
    above: bool = False
    """The layer is drawn over the actors."""


class Lamp(msgspec.Struct, frozen=True, omit_defaults=True):
    """A lamp is a light that belongs to no tile."""

    centre: tuple[float, float]
    colour: tuple[int, int, int]
    radius: float
    """The radius is in cells."""
    condition: Condition | None = None


class TileLayer(msgspec.Struct, frozen=True, tag=True, omit_defaults=True):
    name: str
    numbers: bytes
    """Each cell is a little-endian uint32, row by row: 0, or 1 + an index of `tiles`, plus flip bits."""
    offset: tuple[float, float] = (0, 0)
    colour: Colour = WHITE
    """The colour gives the tint and the opacity."""
    look: Look = Look()
    condition: Condition | None = None


class Stamp(msgspec.Struct, frozen=True, omit_defaults=True):
    """A stamp is one tile at one place. It is scaled to its size, then turned clockwise about its centre."""

    number: int
    centre: tuple[float, float]
    size: tuple[float, float]
    angle: float = 0
    colour: Colour = WHITE
    condition: Condition | None = None


class StampLayer(msgspec.Struct, frozen=True, tag=True):
    """A stamp layer holds tile objects or an image layer's image, in drawing order and on no grid."""

    name: str
    stamps: tuple[Stamp, ...]
    repeat: tuple[bool, bool] = (False, False)
    """The stamps may repeat like wallpaper, across and down."""
    look: Look = Look()


class Prop(msgspec.Struct, frozen=True):
    """A prop is the tile that a mapmaker chose for the marker of some role on a cell, such as a door."""

    role: str
    cell: tuple[int, int]
    stamp: Stamp


class Picture(msgspec.Struct, frozen=True, omit_defaults=True):
    columns: int
    rows: int
    cell_size: tuple[int, int]
    images: tuple[bytes, ...]
    """Each image is the content of a whole file."""
    tiles: tuple[Tile, ...]
    layers: tuple[TileLayer | StampLayer, ...]
    """The layers go from the bottom up."""
    render_order: str = "right-down"
    lamps: tuple[Lamp, ...] = ()
    parallax_origin: tuple[float, float] = (0, 0)
    """All layers line up when the middle of the view is here."""
    props: tuple[Prop, ...] = ()
