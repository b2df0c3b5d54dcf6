"""A spot is a place on a screen that can be chosen. The pointer, keys or pad move the focus among spots."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from game.ui.input.controls import DIRECTIONS, Control
from game.ui.widgets.canvas import Box

# A sideways offset counts for more than distance, so the focus keeps to its row or column.
_SIDEWAYS_COST = 4
# This is longer than the gap between two shots, and shorter than it takes to read a new View.
GUARD_SECONDS = 0.45


@dataclass
class Spot:
    key: Hashable
    box: Box
    on_confirm: Callable[[], object] | None = None
    # It is given the pointer's position. Without it, a click confirms.
    on_click: Callable[[float, float], object] | None = None
    # It is given a direction, and returns whether it used it. If not, the focus moves.
    on_step: Callable[[int, int], bool] | None = None
    on_hover: Callable[[float, float], object] | None = None
    on_scroll: Callable[[int], object] | None = None
    draggable: bool = False
    focusable: bool = True


class Focus:
    """This holds the spots of the last frame painted, and knows which of them has the focus."""

    def __init__(self, play: Callable[[str], object]) -> None:
        self.focus: Hashable = None
        self.spots: list[Spot] = []
        self._play = play
        self._dragged: Hashable = None
        self._guard_left = 0.0

    def guard(self) -> None:
        """Ignore confirming for a moment, and clicks until they pause. Use it when widgets appear unasked."""
        self._guard_left = GUARD_SECONDS

    @property
    def is_guarded(self) -> bool:
        return self._guard_left > 0

    def update(self, seconds: float) -> None:
        self._guard_left -= seconds

    def add(self, spot: Spot) -> bool:
        """Add a spot, and return whether it has the focus. The first one does, unless `focus` was set."""
        self.spots.append(spot)
        if self.focus is None and spot.focusable:
            self.focus = spot.key
        return spot.key == self.focus

    def keep_focus_valid(self) -> None:
        """Move the focus off a spot that is no longer there."""
        if self._find(self.focus) is None:
            self.focus = next((spot.key for spot in self.spots if spot.focusable), None)

    def press(self, control: Control) -> None:
        spot = self._find(self.focus)
        if spot is None:
            return
        if control is Control.CONFIRM and spot.on_confirm and not self.is_guarded:
            spot.on_confirm()
        elif control is Control.NEXT:
            self._move_in_order(spot, 1)
        elif control in DIRECTIONS:
            self._step(spot, *DIRECTIONS[control])

    def point(self, x: float, y: float) -> None:
        if (dragged := self._find(self._dragged)) and dragged.on_click:
            dragged.on_click(x, y)
        elif (spot := self._spot_at(x, y)) and spot.focusable:
            self._move_to(spot)
            if spot.on_hover:
                spot.on_hover(x, y)

    def click(self, x: float, y: float) -> bool:
        """Handle a click, and return whether it was used up."""
        if self.is_guarded:
            self.guard()
            return True
        spot = self._spot_at(x, y)
        if spot is None:
            return False
        if spot.focusable:
            self.focus = spot.key
        self._dragged = spot.key if spot.draggable else None
        if spot.on_click:
            spot.on_click(x, y)
        elif spot.on_confirm:
            spot.on_confirm()
        return True

    def end_drag(self) -> None:
        self._dragged = None

    def scroll(self, x: float, y: float, rows: int) -> None:
        scrollable = [spot for spot in self.spots if spot.on_scroll]
        spot = max(scrollable, key=lambda spot: spot.box.holds(x, y), default=None)
        if spot and spot.on_scroll:
            spot.on_scroll(rows)

    def _step(self, spot: Spot, dx: int, dy: int) -> None:
        # Scrolling text never takes the focus, so it is offered what the focused spot has no use for.
        for candidate in [spot, *(other for other in self.spots if not other.focusable)]:
            if candidate.on_step and candidate.on_step(dx, dy):
                return
        others = [other for other in self.spots if other.focusable and other is not spot]
        ahead = [other for other in others if _gap(spot.box, other.box, dx, dy) >= 0]
        if dx:
            ahead = [other for other in ahead if not _sideways_offset(spot.box, other.box, dx)] or ahead
        # Past the top or the bottom, the focus comes round to the other end.
        behind = [other for other in others if dy and _gap(spot.box, other.box, dx, -dy) >= 0]
        if candidates := ahead or behind:
            self._move_to(min(candidates, key=lambda other: _cost(spot.box, other.box, dx, dy)))
        elif dy:
            # In a single row, this is the way past a widget that keeps left and right for itself.
            self._move_in_order(spot, dy)

    def _move_in_order(self, spot: Spot, step: int) -> None:
        order = [other for other in self.spots if other.focusable]
        self._move_to(order[(order.index(spot) + step) % len(order)])

    def _move_to(self, spot: Spot) -> None:
        if spot.key != self.focus:
            self.focus = spot.key
            self._play("move")

    def _find(self, key: Hashable) -> Spot | None:
        return next((spot for spot in self.spots if spot.key == key), None)

    def _spot_at(self, x: float, y: float) -> Spot | None:
        return next((spot for spot in reversed(self.spots) if spot.box.holds(x, y)), None)


def _gap(start: Box, end: Box, dx: int, dy: int) -> int:
    """Return the space between two boxes along a direction. It is negative unless `end` is beyond `start`."""
    if dx:
        return end.x - start.right if dx > 0 else start.x - end.right
    return end.y - start.bottom if dy > 0 else start.y - end.bottom


def _sideways_offset(start: Box, end: Box, dx: int) -> int:
    """Return how far `end` lies outside the row (or, with no `dx`, the column) of `start`."""
    across = ((0, 1), (0, -1)) if dx else ((1, 0), (-1, 0))
    return max(0, *(_gap(start, end, *direction) + 1 for direction in across))


def _cost(start: Box, end: Box, dx: int, dy: int) -> tuple[int, int]:
    distance = _gap(start, end, dx, dy) + _SIDEWAYS_COST * _sideways_offset(start, end, dx)
    return distance, abs(end.x - start.x) + abs(end.y - start.y)
