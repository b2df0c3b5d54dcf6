"""See-through views that ask or tell one thing."""

from collections.abc import Callable, Sequence
from functools import partial

from pyglet.window import key

from game.i18n import _
from game.ui import font
from game.ui.canvas import MIN_HEIGHT, MIN_WIDTH, Box, Canvas, Line, wrap_lines
from game.ui.input import Device
from game.ui.input.keys import key_name
from game.ui.view import GameView
from game.ui.widgets import BUTTON_HEIGHT, Action, side_by_side, text_top
from game.ui.window import App

MARGIN = 14
TITLE_HEIGHT = 18
GAP = 6


def paint_dialog(canvas: Canvas, title: str, width: int, height: int) -> Box:
    """A framed panel in the middle of a darkened screen. Returns the room under its title."""
    canvas.veil()
    frame = canvas.centred(width, height)
    canvas.panel(*frame)
    inner = frame.inset(MARGIN)
    if not title:
        return inner
    middle, top = inner.centre[0], inner.y - 2
    half = canvas.text(title, middle, top, "gold", "centre", max_width=inner.width - 40) // 2 + GAP
    for left, gem in ((inner.x, middle - half - 7), (middle + half, middle + half)):
        canvas.rect(left, top + 4, inner.width // 2 - half, 1, "bark")
        canvas.image("widget/gem", gem, top + 1)
    return Box(inner.x, top + TITLE_HEIGHT, inner.width, inner.bottom - top - TITLE_HEIGHT)


def paint_sheet(canvas: Canvas, title: str, width: int = MIN_WIDTH - 12) -> Box:
    """A dialog as high as the smallest window allows, and by default as wide."""
    return paint_dialog(canvas, title, width, MIN_HEIGHT - 8)


def bottom_row(room: Box, width: int | None = None) -> Box:
    """Where a dialog's buttons go."""
    width = width or room.width
    return Box(room.x + (room.width - width) // 2, room.bottom - BUTTON_HEIGHT, width, BUTTON_HEIGHT)


def above_buttons(room: Box) -> Box:
    return room._replace(height=room.height - BUTTON_HEIGHT - GAP)


class Question(GameView):
    """Closes, and then runs the chosen answer's action.

    The `safe` answer has the focus at first, unless `default` names another, and going back chooses it.
    `picture` paints a strip `picture_height` high between the text and the answers.
    """

    see_through = True
    WIDTH = 300

    def __init__(
        self,
        app: App,
        text: str,
        choices: Sequence[tuple[str, Action | None]],
        safe: int = -1,
        default: int | None = None,
        title: str = "",
        picture: Callable[[Canvas, Box], None] | None = None,
        picture_height: int = 0,
    ) -> None:
        super().__init__(app)
        self._text, self._title, self._choices = text, title, choices
        self._picture, self._picture_height = picture, picture_height
        self._safe_action = choices[safe][1]
        self.ui.focus = choices[safe if default is None else default][0]

    def paint(self, canvas: Canvas) -> None:
        width, count = self.WIDTH - 2 * MARGIN, len(self._choices)
        widest = max(font.width(label) for label, _action in self._choices) + 3 * GAP
        in_a_row = widest * count <= width
        pitch = BUTTON_HEIGHT + 3
        buttons_height = BUTTON_HEIGHT + (0 if in_a_row else pitch * (count - 1))
        text_height = len(font.wrap(self._text, width)) * font.LINE_HEIGHT + GAP
        picture_height = self._picture_height + GAP if self._picture else 0
        title_height = TITLE_HEIGHT if self._title else 0
        height = 2 * MARGIN + title_height + text_height + picture_height + buttons_height
        room = paint_dialog(canvas, self._title, self.WIDTH, height)
        canvas.paragraph(self._text, room.x, room.y, width, align="centre")
        if self._picture:
            self._picture(canvas, Box(room.x, room.y + text_height, width, self._picture_height))
        row = bottom_row(room)
        stacked = [row._replace(y=row.y - pitch * above) for above in reversed(range(count))]
        boxes = side_by_side(row, count) if in_a_row else stacked
        for (label, action), box in zip(self._choices, boxes, strict=True):
            self.ui.button(label, box, partial(self._answer, action))

    def on_back(self) -> None:
        self.app.audio.play("back")
        self._answer(self._safe_action)

    def _answer(self, action: Action | None) -> None:
        self.close()
        if action:
            action()


class Notice(GameView):
    """Text of any length, to be read and closed."""

    see_through = True
    WIDTH = 400

    def __init__(self, app: App, title: str, lines: Sequence[Line], then: Action | None = None) -> None:
        super().__init__(app)
        self._title, self._lines, self._then = title, lines, then

    def paint(self, canvas: Canvas) -> None:
        text_height = len(wrap_lines(self._lines, self.WIDTH - 3 * MARGIN)) * font.LINE_HEIGHT
        height = text_height + 2 * MARGIN + TITLE_HEIGHT + GAP + BUTTON_HEIGHT
        room = paint_dialog(canvas, self._title, self.WIDTH, min(height, MIN_HEIGHT - MARGIN))
        self.ui.page("text", above_buttons(room), self._lines)
        self.ui.button(_("Close"), bottom_row(room, 90), self.close)

    def close(self) -> None:
        super().close()
        if self._then:
            self._then()


class Prompt(GameView):
    """Asks for a line of text: typed, pasted, or picked letter by letter with a pad or the mouse."""

    see_through = True
    LONGEST = 200
    LETTER_ROWS = ("1234567890-.", "abcdefghijkl", "mnopqrstuvwx", "yz _!?'#+&:/")

    def __init__(self, app: App, title: str, text: str, accept: Callable[[str], object]) -> None:
        super().__init__(app)
        self.text = text
        self._title, self._accept = title, accept
        # The key that opened the prompt is still on its way here as text.
        self._listening = False
        self.ui.focus = "done"

    def paint(self, canvas: Canvas) -> None:
        room = paint_dialog(canvas, self._title, 280, 164)
        line = room._replace(height=BUTTON_HEIGHT)
        canvas.panel(*line, "inset")
        end = self.text
        while font.width(end) > line.width - 3 * GAP:
            end = end[1:]
        width = canvas.text(end, line.x + GAP, text_top(line))
        if int(self.app.clock * 2) % 2 == 0:
            canvas.rect(line.x + GAP + width + 1, text_top(line), 1, font.LINE_HEIGHT - 1, "gold")
        for index, letters in enumerate(self.LETTER_ROWS):
            row = line._replace(y=line.bottom + GAP + index * (BUTTON_HEIGHT + 2))
            for letter, box in zip(letters, side_by_side(row, len(letters), 2), strict=True):
                self.ui.button(letter, box, partial(self._type, letter))
        erase, cancel, done = side_by_side(bottom_row(room), 3)
        self.ui.button(_("Erase"), erase, self._erase)
        self.ui.button(_("Cancel"), cancel, self.close)
        self.ui.button(_("Done"), done, self._finish, key="done", main=True)

    def on_update(self, delta_time: float) -> None:
        self._listening = True

    def on_raw_press(self, device: Device, name: str) -> bool:
        if device.is_pad:
            return False
        self._listening = True
        if name == "ENTER":
            self._finish()
        elif name == "ESCAPE":
            self.on_back()
        return True

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        if key_name(symbol) == "V" and modifiers & key.MOD_ACCEL:
            self._type(self.app.get_clipboard_text())

    def on_text(self, text: str) -> None:
        if self._listening:
            self._type(text)

    def on_text_motion(self, motion: int) -> None:
        if motion == key.MOTION_BACKSPACE:
            self._erase()

    def _type(self, text: str) -> None:
        self.text = (self.text + "".join(filter(str.isprintable, text)))[: self.LONGEST]

    def _erase(self) -> None:
        self.text = self.text[:-1]

    def _finish(self) -> None:
        self.close()
        self._accept(self.text.strip())
