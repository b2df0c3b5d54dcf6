"""This dialog asks a question, with a button for each answer."""

from collections.abc import Callable, Sequence
from functools import partial

from game.ui.app.window import App
from game.ui.view import GameView
from game.ui.widgets import font
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.frames import GAP, MARGIN, TITLE_HEIGHT, bottom_row, paint_dialog
from game.ui.widgets.widgets import BUTTON_HEIGHT, Action, side_by_side


class QuestionView(GameView):
    """Choosing an answer closes the dialog, and then runs that answer's action.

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
