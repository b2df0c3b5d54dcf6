"""A floor's style decides the shape of its passages."""

from typing import NamedTuple

from game.level.generate.plan import Plan


class Passages(NamedTuple):
    lengths: tuple[int, ...]
    """A passage between two rooms is one of these lengths, in blocks."""
    winding: int
    """This is the chance of a bend at each block, in per cent."""
    longest_loop: int
    """A loop is at most this many blocks long."""
    room_share: int
    """The rooms may take this many per cent of the floor."""
    maze: bool = False
    """A maze leaves the rock between the rooms full of passages."""
    widened: bool = False
    worn: bool = False
    """Worn walls crumble into the rock behind them."""
    has_channel: bool = False
    """The theme's `channel` runs down the middle of a widened passage."""


_WIDE = {
    "rooms": Passages((1, 2), 10, 6, 62),
    "canals": Passages((2, 3), 15, 12, 52, widened=True, has_channel=True),
    "caves": Passages((1, 2), 45, 7, 56, worn=True),
    "maze": Passages((1, 2), 55, 9, 56, maze=True),
    "halls": Passages((1, 2), 0, 8, 62, widened=True),
}
_NARROW = {
    "rooms": Passages((0, 1, 2), 40, 9, 74, maze=True),
    "canals": Passages((1, 2, 3), 10, 9, 68, maze=True),
    "caves": Passages((1, 2), 60, 9, 70, maze=True, worn=True),
    "maze": Passages((1, 2, 3), 70, 12, 66, maze=True),
    "halls": Passages((0, 1, 2), 10, 9, 76, maze=True),
}


def passages_of(plan: Plan) -> Passages:
    return (_WIDE if plan.mode == "action" else _NARROW)[plan.style]
