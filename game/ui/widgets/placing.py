"""A banner, a toast, a tip or the chat is placed so that it covers no other, no panel and no piece."""

from collections.abc import Sequence

from game.ui.widgets.canvas import Box, Canvas

_STEP = 4


def place_notice(canvas: Canvas, wanted: Box) -> Box:
    """Return a box as near above or below the wanted one as is clear, and keep later notices off it.

    A notice stays where it was in the last frame for as long as that is clear, so that it can be read.
    If every place covers something, it covers a piece rather than other text.
    """
    obstacles = [*canvas.taken, *canvas.pieces()]
    earlier = canvas.earlier_places.get(wanted, wanted).y
    box = _first_clear(wanted, [earlier], obstacles)
    if box is None:
        rows = range(wanted.y % _STEP, canvas.height - wanted.height, _STEP)
        tops = [earlier, *sorted(rows, key=lambda y: abs(y - wanted.y))]
        box = _first_clear(wanted, tops, obstacles) or _first_clear(wanted, tops, canvas.taken)
    canvas.places[wanted] = box = box or wanted
    canvas.taken.append(box)
    return box


def _first_clear(wanted: Box, tops: Sequence[int], obstacles: Sequence[Box]) -> Box | None:
    in_the_way = [each for each in obstacles if each.x < wanted.right and wanted.x < each.right]
    boxes = (wanted._replace(y=top) for top in tops)
    return next((box for box in boxes if not any(map(box.inset(-1).overlaps, in_the_way))), None)
