"""Widgets are immediate-mode: in every frame, a call paints one and says what using it does."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import TypeVar

from game.ui.widgets import font
from game.ui.widgets.canvas import Box, Canvas, Line, wrap_lines
from game.ui.widgets.focus import Focus, Spot

T = TypeVar("T")
Action = Callable[[], object]

BUTTON_HEIGHT = 16
ROW_HEIGHT = 13
_PADDING = 4
_ARROW_ROOM = 10
_SCROLLBAR_ROOM = 7
_SHORTEST_THUMB = 8


def text_top(box: Box, scale: int = 1) -> int:
    """Return the y at which a line of text looks centred in a box."""
    return box.y + (box.height - (font.LINE_HEIGHT - 1) * scale) // 2


def side_by_side(box: Box, count: int, gap: int = 4) -> list[Box]:
    edges = [box.x + (box.width + gap) * index // count for index in range(count + 1)]
    return [Box(edges[i], box.y, edges[i + 1] - edges[i] - gap, box.height) for i in range(count)]


class Widgets(Focus):
    def __init__(self, canvas: Canvas, play: Callable[[str], object]) -> None:
        super().__init__(play)
        self._canvas = canvas
        # By the key of a list or a page: the row chosen, and the first row in view.
        self.selected: dict[Hashable, int] = {}
        self._first_row: dict[Hashable, int] = {}

    def cell(self, key: Hashable, box: Box, action: Action | None = None) -> bool:
        """Add a place that the screen paints itself, such as a grid's square. Return whether it has focus."""
        return self.add(Spot(key, box, action and self._with_sound("confirm", action)))

    def button(
        self,
        label: str,
        box: Box,
        action: Action,
        key: Hashable = None,
        enabled: bool = True,
        main: bool = False,
        scale: int = 1,
    ) -> bool:
        """Paint a button, and return whether it has focus. Give a `key` if its label changes or repeats."""
        use = self._with_sound("confirm", action) if enabled else lambda: self._play("refuse")
        focused = self.add(Spot(label if key is None else key, box, use))
        resting = "button_main" if main else "button"
        self._canvas.panel(*box, "button_off" if not enabled else "button_focus" if focused else resting)
        if focused:
            self._canvas.panel(*box.inset(-1), "focus")
        colour = "steel" if not enabled else "lemon" if focused else "white"
        self._paint_label(label, box, colour, _PADDING, scale)
        return focused

    def choice(
        self, key: Hashable, box: Box, options: Mapping[T, str], value: T, change: Callable[[T], object]
    ) -> bool:
        """Paint one of several values. Left and right change it, and so does a click on either end."""
        values = list(options)

        def turn(dx: int, _dy: int = 0) -> bool:
            if dx:
                self._play("move")
                change(values[(values.index(value) + dx) % len(values)])
            return bool(dx)

        def click(x: float, _y: float) -> None:
            turn(-1 if x < box.x + box.width // 3 else 1)

        focused = self.add(Spot(key, box, lambda: turn(1), click, turn))
        self._paint_background(box, focused)
        arrows = "gold" if focused else "steel"
        self._canvas.text("◀", box.x + _PADDING, text_top(box), arrows)
        self._canvas.text("▶", box.right - _PADDING, text_top(box), arrows, "right")
        self._paint_label(options[value], box, "lemon" if focused else "white", _ARROW_ROOM)
        return focused

    def tabs(
        self, key: Hashable, box: Box, options: Mapping[T, str], value: T, change: Callable[[T], object]
    ) -> bool:
        """Paint a few values side by side. Left and right choose one, and so does a click."""
        values, places = list(options), side_by_side(box, len(options), 2)

        def choose(index: int) -> bool:
            is_new = 0 <= index < len(values) and values[index] != value
            if is_new:
                self._play("page")
                change(values[index])
            return is_new

        spot = Spot(key, box, lambda: choose((values.index(value) + 1) % len(values)))
        spot.on_click = lambda x, _y: choose(int(x - box.x) * len(values) // box.width)
        spot.on_step = lambda dx, _dy: choose(values.index(value) + dx)
        focused = self.add(spot)
        for option, place in zip(values, places, strict=True):
            self._canvas.panel(*place, "tab" if option == value else "inset")
            self._paint_label(options[option], place, "void" if option == value else "silver", _PADDING)
        if focused:
            self._canvas.panel(*box.inset(-2), "focus")
        return focused

    def slider(
        self, key: Hashable, box: Box, value: int, most: int, step: int, change: Callable[[int], object]
    ) -> bool:
        """Paint a slider for a number from 0 to `most`."""
        number_room = font.width(str(most)) + 3 * _PADDING
        track = Box(box.x + 2 * _PADDING, box.centre[1] - 1, box.width - 2 * _PADDING - number_room, 3)

        def slide_to(wanted: float) -> None:
            new = max(0, min(most, round(wanted / step) * step))
            if new != value:
                change(new)
                self._play("move")

        def nudge(dx: int, _dy: int) -> bool:
            if dx:
                slide_to(value + dx * step)
            return bool(dx)

        def drag(x: float, _y: float) -> None:
            slide_to((x - track.x) / track.width * most)

        focused = self.add(Spot(key, box, on_click=drag, on_step=nudge, draggable=True))
        self._paint_background(box, focused)
        filled = track.width * value // most
        self._canvas.rect(*track, "stone")
        self._canvas.rect(track.x, track.y, filled, track.height, "negroni")
        self._canvas.image("widget/knob", track.x + filled - 2, track.y - 3)
        self._canvas.text(str(value), box.right - _PADDING, text_top(box), align="right")
        return focused

    def field(self, key: Hashable, box: Box, text: str, placeholder: str, edit: Action) -> bool:
        """Paint a value, or a placeholder if it is empty. `edit` should open a View that changes it."""
        focused = self.cell(key, box, edit)
        self._paint_background(box, focused)
        shown = font.shorten(text, box.width - 2 * _PADDING)
        self._paint_label(
            shown or placeholder, box, "lemon" if focused else "white" if text else "steel", _PADDING
        )
        return focused

    def listing(
        self, key: Hashable, box: Box, rows: Sequence[Line], pick: Callable[[int], object] | None = None
    ) -> int:
        """Paint a scrolling list of at least one row, and return the index of the selected row."""
        inner = box.inset(2)
        fitting = inner.height // ROW_HEIGHT
        selected = self.selected[key] = min(self.selected.get(key, 0), len(rows) - 1)
        first = self._first_row[key] = max(min(self._first_row.get(key, 0), selected), selected - fitting + 1)

        def select(index: int) -> bool:
            index = max(0, min(index, len(rows) - 1))
            changed, self.selected[key] = index != self.selected[key], index
            if changed:
                self._play("move")
            return changed

        def row_at(y: float) -> int:
            return first + max(0, min(int(y - inner.y) // ROW_HEIGHT, fitting - 1))

        def confirm() -> None:
            if pick:
                self._play("confirm")
                pick(self.selected[key])

        def click(_x: float, y: float) -> None:
            select(row_at(y))
            if row_at(y) < len(rows):
                confirm()

        spot = Spot(key, box, confirm, click, lambda _dx, dy: select(selected + dy))
        spot.on_hover = lambda _x, y: select(row_at(y))
        spot.on_scroll = lambda count: select(selected + count)
        focused = self.add(spot)
        self._canvas.panel(*box, "inset")
        width = inner.width - (_SCROLLBAR_ROOM if len(rows) > fitting else 0)
        for index in range(first, min(first + fitting, len(rows))):
            row = rows[index]
            text, colour = (row, "white") if isinstance(row, str) else row
            place = Box(inner.x, inner.y + (index - first) * ROW_HEIGHT, width, ROW_HEIGHT)
            if index == selected:
                self._canvas.panel(*place, "button_focus" if focused else "button")
                colour = "lemon"
            self._canvas.text(
                text, place.x + _PADDING, text_top(place), colour, max_width=width - 2 * _PADDING
            )
        self._add_scrollbar(
            key, inner, first, fitting, len(rows), lambda share: select(int(share * len(rows)))
        )
        return selected

    def page(self, key: Hashable, box: Box, lines: Sequence[Line], colour: str = "silver") -> None:
        """Paint wrapped text. If it is too long, up, down and the wheel scroll it."""
        wrapped = wrap_lines(lines, box.width - _SCROLLBAR_ROOM, colour)
        fitting = box.height // font.LINE_HEIGHT
        last_start = max(0, len(wrapped) - fitting)
        first = min(self._first_row.get(key, 0), last_start)

        def scroll_to(row: int) -> bool:
            self._first_row[key] = max(0, min(row, last_start))
            return self._first_row[key] != first

        spot = Spot(key, box, on_step=lambda _dx, dy: scroll_to(first + 2 * dy), focusable=False)
        spot.on_scroll = lambda count: scroll_to(first + 2 * count)
        self.add(spot)
        self._canvas.lines(wrapped[first : first + fitting], box.x, box.y)
        self._add_scrollbar(
            key, box, first, fitting, len(wrapped), lambda share: scroll_to(round(share * last_start))
        )

    def _add_scrollbar(
        self,
        key: Hashable,
        beside: Box,
        first: int,
        fitting: int,
        total: int,
        jump: Callable[[float], object],
    ) -> None:
        if total <= fitting:
            return
        bar = Box(beside.right - _SCROLLBAR_ROOM, beside.y, _SCROLLBAR_ROOM, beside.height)
        spot = Spot((key, "scrollbar"), bar, draggable=True, focusable=False)
        spot.on_click = lambda _x, y: jump((y - bar.y) / bar.height)
        self.add(spot)
        thumb = max(_SHORTEST_THUMB, bar.height * fitting // total)
        self._canvas.rect(bar.x + 3, bar.y, 3, bar.height, "slate")
        self._canvas.rect(
            bar.x + 3, bar.y + (bar.height - thumb) * first // (total - fitting), 3, thumb, "tan"
        )

    def _paint_background(self, box: Box, focused: bool) -> None:
        self._canvas.panel(*box, "button_focus" if focused else "inset")
        if focused:
            self._canvas.panel(*box.inset(-1), "focus")

    def _paint_label(self, text: str, box: Box, colour: str, margin: int, scale: int = 1) -> None:
        top, room = text_top(box, scale), box.width - 2 * margin
        self._canvas.text(text, box.centre[0], top, colour, "centre", scale, max_width=room)

    def _with_sound(self, sound: str, action: Action) -> Action:
        def act() -> None:
            self._play(sound)
            action()

        return act
