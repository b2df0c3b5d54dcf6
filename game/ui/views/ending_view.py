"""What GAME OVER and victory share: a title, the run's figures and a row of buttons."""

from game.i18n import _
from game.ui.current_run import CurrentRun
from game.ui.names import name_of
from game.ui.view import GameView
from game.ui.widgets import font
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.frames import MARGIN, bottom_row
from game.ui.widgets.widgets import BUTTON_HEIGHT, Action, side_by_side

_WIDTH, _ROW = 340, 12


class EndingView(GameView):
    see_through = True

    def __init__(self, current_run: CurrentRun, title: str, colour: str, buttons: dict[str, Action]) -> None:
        super().__init__(current_run.app)
        self._current_run, self._title, self._colour, self._buttons = current_run, title, colour, buttons
        self._is_best = current_run.record_result()
        self.ui.guard()

    def paint(self, canvas: Canvas) -> None:
        canvas.veil(190)
        facts = self._facts()
        box = canvas.centred(_WIDTH, 2 * MARGIN + len(facts) * _ROW + 8 + BUTTON_HEIGHT)
        box = box._replace(y=box.y + 32)
        scale = min(6, (canvas.width - 40) // font.width(self._title))
        for drop, colour in ((scale // 2, "wine"), (0, self._colour)):
            top = box.y - scale * font.LINE_HEIGHT - 12 + drop
            canvas.text(self._title, box.centre[0], top, colour, "centre", scale, outline=bool(drop))
        if self._is_best:
            canvas.text(_("A new best!"), box.centre[0], box.y - 13, "lime", "centre", outline=True)
        canvas.panel(*box)
        self._paint_facts(canvas, box.inset(MARGIN), facts)

    def _paint_facts(self, canvas: Canvas, room: Box, facts: dict[str, str]) -> None:
        for row, (name, value) in enumerate(facts.items()):
            middle, top = room.centre[0], room.y + row * _ROW
            canvas.text(name, middle - 5, top, "silver", "right")
            canvas.text(font.shorten(value, room.width // 2 - 5), middle + 5, top)
        places = side_by_side(bottom_row(room), len(self._buttons))
        for (label, action), place in zip(self._buttons.items(), places, strict=True):
            self.ui.button(label, place, action)

    def _facts(self) -> dict[str, str]:
        game = self._current_run.descent
        facts = {
            _("Seed"): game.setup.seed,
            _("Depth"): str(game.state.floor.depth),
            _("Kills"): str(game.state.party.kills),
        }
        return facts | ({_("Felled by"): name_of(game.content, game.cause)} if game.over else {})
