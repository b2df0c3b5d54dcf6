"""This View asks for a game's address, which is typed, pasted, or found on the local network."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.i18n import _
from game.net.addresses import Address, format_addresses, normal_code, parse_addresses, split_invitation
from game.storage.last_join import load_last_join
from game.ui.app.window import App
from game.ui.dialogs.prompt_view import PromptView
from game.ui.view import GameView
from game.ui.widgets import font
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.frames import GAP, above_buttons, bottom_row, paint_dialog
from game.ui.widgets.widgets import BUTTON_HEIGHT, side_by_side, text_top

if TYPE_CHECKING:
    from game.net.discovery import Search

_LABEL_WIDTH = 60
_PITCH = BUTTON_HEIGHT + 4


class JoinView(GameView):
    see_through = True

    def __init__(self, app: App, join: Callable[[list[Address], str], None], code: str = "") -> None:
        super().__init__(app)
        self.address, self.code = load_last_join().address[: PromptView.LONGEST], ""
        self._join = join
        self._search: Search | None = None
        self._set_code(code)

    def paint(self, canvas: Canvas) -> None:
        room, ui = paint_dialog(canvas, _("Join a game"), 340, 186), self.ui
        address, code, tools = (
            Box(room.x + _LABEL_WIDTH, room.y + row * _PITCH, room.width - _LABEL_WIDTH, BUTTON_HEIGHT)
            for row in range(3)
        )
        canvas.text(_("Address"), room.x, text_top(address), "silver")
        canvas.text(_("Code"), room.x, text_top(code), "silver")
        ui.field("address", address, self.address, _("The host's address"), self._ask_address)
        ui.field("code", code, self.code, _("The host's words"), self._ask_code)
        paste, search = side_by_side(tools, 2)
        ui.button(_("Paste both"), paste, lambda: self._set_address(self.app.get_clipboard_text()))
        ui.button(_("Search nearby"), search, self._begin_search, enabled=self._search is None)
        top = tools.bottom + GAP
        self._paint_found(canvas, room._replace(y=top, height=above_buttons(room).bottom - top))
        join, back = side_by_side(bottom_row(room, 220), 2)
        ui.button(_("Join"), join, self._try_to_join, key="join", main=True)
        ui.button(_("Back"), back, self.close)

    def _paint_found(self, canvas: Canvas, box: Box) -> None:
        if games := self._search.games if self._search else []:
            names = [font.shorten(f"{game.addresses[0]} · {game.title}", box.width - 20) for game in games]
            self.ui.listing(
                "games",
                box,
                names,
                lambda index: self._set_address(format_addresses(games[index].addresses)),
            )
            return
        canvas.panel(*box, "inset")
        note = (
            _("Searching. Only games that their hosts have listed show here.")
            if self._search
            else _("You get the hero that you chose on the start screen, if it is free.")
        )
        canvas.paragraph(
            note, box.x + GAP, box.centre[1] - font.LINE_HEIGHT, box.width - 2 * GAP, "steel", "centre"
        )

    def on_leave(self) -> None:
        if self._search:
            self._search.close()

    def _ask_address(self) -> None:
        self.app.push(PromptView(self.app, _("Address"), self.address, self._set_address))

    def _ask_code(self) -> None:
        self.app.push(PromptView(self.app, _("Code"), self.code, self._set_code))

    def _set_address(self, text: str) -> None:
        """Set the address from a text. The code may follow it, as in the invitation that the lobby copies."""
        addresses, code = split_invitation(text[: 2 * PromptView.LONGEST])
        self.address = " ".join(addresses.split())[: PromptView.LONGEST]
        self._set_code(code[: PromptView.LONGEST] or self.code)

    def _set_code(self, code: str) -> None:
        self.code = " ".join(code.split())
        self.ui.focus = "address" if not self.address else "join" if self.code else "code"

    def _begin_search(self) -> None:
        from game.net.discovery import Search

        try:
            self._search = Search()
        except OSError as error:
            self.app.notify(_("The local network cannot be searched: {reason}").format(reason=error))

    def _try_to_join(self) -> None:
        try:
            addresses = parse_addresses(self.address)
        except ValueError as error:
            self.app.notify(str(error))
            return
        if normal_code(self.code):
            self._join(addresses, self.code)
        else:
            self._ask_code()
