"""A door, a sign or the like is drawn with the tile that its map-maker chose, if they chose one."""

from msgspec.structs import replace

from game.level.drawing.painter import Painter
from game.level.drawing.placement import bounds, tile_of
from game.level.model import Cell, Level, Marker
from game.level.picture import Prop
from game.ui import art
from game.ui.feature_styles import FamilyStyle
from game.ui.sprites.landmarks import FeatureLook
from game.ui.sprites.marks import Mark

_MOST_FRAMES = 32


class OwnPictures:
    def __init__(self, level: Level) -> None:
        self._painter = Painter(level.picture) if level.picture and level.picture.props else None
        props = level.picture.props if level.picture else ()
        self._props = {(prop.role, prop.cell): prop for prop in reversed(props)}
        self._marks: dict[Prop, Mark] = {}

    def mark_of(self, marker: Marker) -> Mark | None:
        """Return a marker's own picture where it was drawn, or None if it has none."""
        prop = self._props.get((marker.role, marker.cell))
        if prop is None or self._painter is None or marker.secret:
            return None
        if prop not in self._marks:
            self._marks[prop] = _mark_of(prop, self._painter)
        return self._marks[prop]

    def of_landmark(self, marker: Marker, look: FeatureLook) -> FeatureLook:
        """Return the look of a well or a portal. A portal that is art of the map's has no magic glow."""
        own = self.mark_of(marker)
        if own is None:
            return look
        return FeatureLook([own]) if marker.role == "portal" else FeatureLook([], [own], look.lights)


def _mark_of(prop: Prop, painter: Painter) -> Mark:
    stamp, (width, height) = prop.stamp, painter.cell_size
    frames = tile_of(painter.picture, stamp.number).frames[:_MOST_FRAMES]
    name = art.register_frames([painter.stamp_image(stamp, frame, art.LARGEST_FRAME) for frame in frames])
    left, top, right, bottom = bounds(stamp)
    milliseconds = sum(frame.milliseconds for frame in frames)
    return Mark(
        name,
        prop.cell,
        rate=1000 * len(frames) / milliseconds if len(frames) > 1 and milliseconds else 0,
        shift=_from_foot_of(prop.cell, (left + right) / 2 / width, bottom / height),
        size=((right - left) / width, (bottom - top) / height),
    )


def _from_foot_of(cell: Cell, x: float, y: float) -> tuple[float, float]:
    return x - cell[0] - 0.5, y - cell[1] - 1


def with_own_picture(look: FeatureLook, own: Mark, style: FamilyStyle, is_used: bool) -> FeatureLook:
    """Return a feature's look with its own picture in place of the first mark, which is its body."""
    match style.own_tile_once_used if is_used else "kept":
        case "gone":
            return FeatureLook()
        case "replaced":
            return look
        case "dimmed":
            own = replace(own, colour="steel", flip=(1, 1))
        case "mirrored":
            own = replace(own, colour="steel", flip=(-1, 1))
    if look.upright:
        return look._replace(upright=[own, *look.upright[1:]])
    is_tall = own.size is not None and own.size[1] > 1
    body = [own] if look.flat else []
    if is_tall and style.tall_tile_stands:
        return look._replace(flat=look.flat[1:], upright=body)
    return look._replace(flat=[*body, *look.flat[1:]])
