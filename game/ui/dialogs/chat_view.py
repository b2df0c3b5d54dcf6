"""This View takes a line of chat."""

from game.i18n import _
from game.net.messages import LONGEST_CHAT, Chat, plain
from game.net.session import Session
from game.ui.app.window import App
from game.ui.dialogs.prompt_view import PromptView
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.frames import GAP
from game.ui.widgets.widgets import BUTTON_HEIGHT, side_by_side, text_top

_BUTTONS_WIDTH = 130


class ChatView(PromptView):
    """At a keyboard it is a strip at the foot of the screen, so that the game stays in sight."""

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(
            app, _("Chat"), "", lambda text: text and session.say(Chat(plain(text))), LONGEST_CHAT
        )
        self.is_strip = not app.input.last_device.is_pad

    def paint(self, canvas: Canvas) -> None:
        if not self.is_strip:
            super().paint(canvas)
            return
        strip = Box(0, canvas.height - BUTTON_HEIGHT - 6, canvas.width, BUTTON_HEIGHT + 6)
        canvas.panel(*strip, "tooltip")
        row = strip.inset(3)
        left = row.x + canvas.text(_("Chat"), row.x + 2, text_top(row), "gold") + GAP + 2
        buttons = row._replace(x=row.right - _BUTTONS_WIDTH, width=_BUTTONS_WIDTH)
        self._paint_text(canvas, row._replace(x=left, width=buttons.x - GAP - left))
        cancel, done = side_by_side(buttons, 2)
        self.ui.button(_("Cancel"), cancel, self.close)
        self.ui.button(_("Done"), done, self._finish, key="done", main=True)
