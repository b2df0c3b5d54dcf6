"""This View asks what to host, and where. No port is open until the player says so here."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.i18n import _
from game.net.addresses import (
    DEFAULT_PORT,
    EVERY_INTERFACE,
    LOOPBACK,
    Address,
    fresh_code,
    interface_addresses,
    normal_code,
)
from game.storage.locations import has_save, map_name
from game.ui.app.window import App
from game.ui.dialogs.prompt_view import PromptView
from game.ui.names import MODE_NAMES
from game.ui.view import GameView
from game.ui.views import menu_lists
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.frames import bottom_row, paint_dialog
from game.ui.widgets.widgets import BUTTON_HEIGHT, side_by_side, text_top

_LABEL_WIDTH = 110
_PITCH = BUTTON_HEIGHT + 4
_HIGHEST_PORT = 65535


class Hosting(NamedTuple):
    code: str
    address: Address = Address(EVERY_INTERFACE, DEFAULT_PORT)
    announce: bool = False
    slot: Path | None = None
    """The game continues the saved run in this slot."""
    path: Path | None = None
    """The game is played on the map or the adventure at this path."""


class HostView(GameView):
    see_through = True

    def __init__(self, app: App, open_game: Callable[[Hosting], None]) -> None:
        super().__init__(app)
        self.hosting, self._open_game = Hosting(fresh_code()), open_game
        self._interfaces = {EVERY_INTERFACE: _("Every network")} | {
            each: each for each in interface_addresses()
        }
        self._interfaces[LOOPBACK] = _("This computer only")
        self._runs = {False: f"{_('New run')}: {_(MODE_NAMES[app.choices.mode])}"}
        if has_save():
            self._runs[True] = _("The saved run")
        self.ui.focus = "open"

    def paint(self, canvas: Canvas) -> None:
        room = paint_dialog(canvas, _("Host a game"), 340, 214)
        labels = _("Game"), _("Adventure or map"), _("Open to"), _("Port"), _("Code"), _("Listed nearby")
        rows = [
            Box(room.x + _LABEL_WIDTH, room.y + row * _PITCH, room.width - _LABEL_WIDTH, BUTTON_HEIGHT)
            for row in range(len(labels))
        ]
        for label, row in zip(labels, rows, strict=True):
            canvas.text(label, room.x, text_top(row), "silver", max_width=_LABEL_WIDTH - 4)
        run, place, interface, port, code, announce = rows
        ui, chosen = self.ui, self.hosting
        ui.choice("run", run, self._runs, chosen.slot is not None, self._pick_run)
        ui.field(
            "map", place, map_name(chosen.path) if chosen.path else "", _("Generated floors"), self._pick_map
        )
        ui.choice("interface", interface, self._interfaces, chosen.address.host, self._set_interface)
        ui.field(
            "port",
            port,
            str(chosen.address.port),
            "",
            partial(self._ask, _("Port"), str(chosen.address.port), self._set_port),
        )
        ui.field("code", code, chosen.code, "", partial(self._ask, _("Code"), chosen.code, self._set_code))
        ui.choice(
            "announce",
            announce,
            {False: _("No"), True: _("Yes")},
            chosen.announce,
            lambda yes: self._choose(announce=yes),
        )
        advice = _("Friends across the internet need this port forwarded, or a private network.")
        canvas.paragraph(advice, room.x, announce.bottom + 5, room.width, "steel", "centre")
        begin, back = side_by_side(bottom_row(room, 220), 2)
        ui.button(_("Open the lobby"), begin, lambda: self._open_game(self.hosting), key="open", main=True)
        ui.button(_("Back"), back, self.close)

    def _choose(self, **changes: object) -> None:
        self.hosting = self.hosting._replace(**changes)  # type: ignore[arg-type]

    def _ask(self, title: str, text: str, accept: Callable[[str], None]) -> None:
        self.app.push(PromptView(self.app, title, text, accept))

    def _pick_run(self, is_saved: bool) -> None:
        if is_saved:
            self.app.go.saved_runs(lambda slot: self._choose(slot=slot, path=None))
        else:
            self._choose(slot=None)

    def _pick_map(self) -> None:
        if self.hosting.path:
            self._choose(path=None)
        else:
            menu_lists.show_maps(self.app, lambda path: self._choose(path=path, slot=None))

    def _set_interface(self, host: str) -> None:
        self._choose(address=self.hosting.address._replace(host=host))

    def _set_port(self, text: str) -> None:
        if text.isdecimal() and int(text) <= _HIGHEST_PORT:
            self._choose(address=self.hosting.address._replace(port=int(text)))
        else:
            self.app.notify(_("A port is a number up to 65535."))

    def _set_code(self, code: str) -> None:
        self._choose(code=code if normal_code(code) else fresh_code())
