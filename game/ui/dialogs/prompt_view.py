"""This dialog asks for a line of text."""

from collections.abc import Callable
from functools import partial

from pyglet.window import key

from game.i18n import _
from game.ui.app.window import App
from game.ui.input import Device
from game.ui.input.keys import key_label, key_name
from game.ui.view import GameView
from game.ui.widgets import font
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.frames import GAP, bottom_row, paint_dialog
from game.ui.widgets.widgets import BUTTON_HEIGHT, side_by_side, text_top

# These buttons of a pad are shortcuts.
_ERASE, _MORE, _DONE = "x", "y", "start"
_DIGITS = "1234567890-."
_LATIN = ("abcdefghijkl", "mnopqrstuvwx", "yz _!?'#+&:/")
_CYRILLIC = ("абвгдеёжзийк", "лмнопрстуфхц", "чшщъыьэюя ,?")
_PAGES = [tuple(map(case, rows)) for rows in (_LATIN, _CYRILLIC) for case in (str.lower, str.upper)]


class PromptView(GameView):
    """The text may be typed, pasted, or picked letter by letter with a pad or the mouse."""

    see_through = True
    LONGEST = 200

    def __init__(
        self, app: App, title: str, text: str, accept: Callable[[str], object], longest: int = LONGEST
    ) -> None:
        super().__init__(app)
        self.text = text
        self._title, self._accept, self._longest = title, accept, longest
        # The key that opened the prompt arrives as text for as long as it is held.
        self._listening = False
        self._page = 0
        self.ui.focus = ("letter", 1, 0) if app.input.last_device.is_pad else "done"

    def paint(self, canvas: Canvas) -> None:
        room = paint_dialog(canvas, self._title, 340, 164)
        line = room._replace(height=BUTTON_HEIGHT)
        self._paint_text(canvas, line)
        for index, letters in enumerate((_DIGITS, *_PAGES[self._page])):
            row = line._replace(y=line.bottom + GAP + index * (BUTTON_HEIGHT + 2))
            for column, box in enumerate(side_by_side(row, len(letters), 2)):
                letter, place = letters[column], ("letter", index, column)
                self.ui.button(letter.strip() or "␣", box, partial(self._type, letter), place)
        more, erase, cancel, done = side_by_side(bottom_row(room), 4)
        next_letters = _PAGES[(self._page + 1) % len(_PAGES)][0][:3]
        self.ui.button(self._with_button(next_letters, _MORE), more, self._turn_page, key="more")
        self.ui.button(self._with_button(_("Erase"), _ERASE), erase, self._erase, key="erase")
        self.ui.button(_("Cancel"), cancel, self.close)
        self.ui.button(self._with_button(_("Done"), _DONE), done, self._finish, key="done", main=True)

    def _paint_text(self, canvas: Canvas, line: Box) -> None:
        """Paint as much of the text's end as fits, and the blinking cursor."""
        canvas.panel(*line, "inset")
        end = self.text
        while font.width(end) > line.width - 3 * GAP:
            end = end[1:]
        width = canvas.text(end, line.x + GAP, text_top(line))
        if int(self.app.clock * 2) % 2 == 0:
            canvas.rect(line.x + GAP + width + 1, text_top(line), 1, font.LINE_HEIGHT - 1, "gold")

    def _with_button(self, label: str, button: str) -> str:
        return f"{label} ({key_label(button)})" if self.app.input.last_device.is_pad else label

    def on_update(self, delta_time: float) -> None:
        self._listening |= not self.app.input.is_any_down

    def on_raw_press(self, device: Device, name: str) -> bool:
        if device.is_pad:
            if shortcut := {_ERASE: self._erase, _MORE: self._turn_page, _DONE: self._finish}.get(name):
                shortcut()
            return shortcut is not None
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
        self.text = (self.text + "".join(filter(str.isprintable, text)))[: self._longest]

    def _turn_page(self) -> None:
        self._page = (self._page + 1) % len(_PAGES)

    def _erase(self) -> None:
        self.text = self.text[:-1]

    def _finish(self) -> None:
        self.close()
        self._accept(self.text.strip())
