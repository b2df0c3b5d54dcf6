"""These helpers set out games of Chase from small drawings."""

from game.level.model import EAST
from game.rng import stream
from game.rules.chase import Chase

PIECES = {"*": "player", "#": "wanderer", "@": "stalker", "%": "charger"}


def field(drawing, heading=EAST, seed=0):
    """The game's own symbols, with `~` for the trail and `.` for an empty cell."""
    rows = drawing.split()
    marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
    cell_of = {mark: cell for cell, mark in marks.items()}
    return Chase(
        size=(len(rows[0]), len(rows)),
        pieces={piece: cell_of[mark] for mark, piece in PIECES.items()},
        coin=cell_of["$"],
        heading=heading,
        rng=stream("test", seed),
        trail=tuple(cell for cell, mark in marks.items() if mark == "~"),
    )
