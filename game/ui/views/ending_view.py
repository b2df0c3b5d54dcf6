"""This View holds what GAME OVER and victory share: a title, the run's recap and a row of buttons."""

from typing import NamedTuple

from game.i18n import _
from game.ui.current_run import CurrentRun
from game.ui.hud.favours import open_favours
from game.ui.hud.house_rules import ICON, paint_house_rule_icons
from game.ui.input import Control, Device
from game.ui.view import GameView
from game.ui.views import recap
from game.ui.widgets import font
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.frames import GAP, MARGIN, above_buttons, bottom_row
from game.ui.widgets.widgets import Action, side_by_side

# The recap grows with the window, between these sizes.
_NARROWEST, _WIDEST, _LOWEST, _HIGHEST = 464, 600, 220, 260
_MOST_LINES_OF_NEWS = 3
_FIGURES_WIDTH = 170
_TITLE_SCALE = 4


class Restarts(NamedTuple):
    """These are the ways to go on after a run."""

    new_seed: Action
    same_seed: Action
    inn: Action | None = None
    """A map or an adventure has no inn to go back to, and guests go there with their host."""


class EndingView(GameView):
    see_through = True

    def __init__(
        self, current_run: CurrentRun, title: str, colour: str, again: Restarts, first: dict[str, Action]
    ) -> None:
        """Show the ending. The buttons in `first` go before those that start another run."""
        super().__init__(current_run.app)
        self._current_run, self._title, self._colour = current_run, title, colour
        self._again, self._first = again, first
        # With friends, a new run is set up in the lobby, and only the host can go there.
        self._new_run = current_run.return_to_lobby if current_run.is_shared else again.new_seed
        # The clock of a won run goes on behind this View, since the party may go deeper.
        self._seconds = current_run.seconds_played
        self._is_best = current_run.profile_keeper.record_result()
        self.ui.focus = next(iter(first), "new")
        self.ui.guard()
        if current_run.is_shared and not (again.inn or current_run.game.setup.map):
            self.app.notify(_("Stay, and the host can take everyone to the inn or on a new run."))

    def on_press(self, device: Device, control: Control) -> None:
        if control is not Control.SKILL:
            super().on_press(device, control)
        elif self._new_run and not self.ui.is_guarded:
            self._new_run()

    def paint(self, canvas: Canvas) -> None:
        canvas.darken(190)
        width, height = canvas.width - 16, canvas.height - 70
        box = canvas.centred(min(max(width, _NARROWEST), _WIDEST), min(max(height, _LOWEST), _HIGHEST))
        box = box._replace(y=box.y + 24)
        scale = min(_TITLE_SCALE, (canvas.width - 40) // font.width(self._title))
        for drop, colour in ((scale // 2, "wine"), (0, self._colour)):
            top = box.y - scale * font.LINE_HEIGHT - 8 + drop
            canvas.text(self._title, box.centre[0], top, colour, "centre", scale, outline=bool(drop))
        # A toast goes on the panel's upper edge, below the title.
        canvas.taken.append(Box(0, 0, canvas.width, box.y - 8))
        canvas.panel(*box)
        room = box.inset(MARGIN)
        self._paint_recap(canvas, above_buttons(room))
        self._paint_buttons(bottom_row(room))

    def _paint_recap(self, canvas: Canvas, room: Box) -> None:
        run, feats = self._current_run, self.app.content.feats
        keeper = run.profile_keeper
        news = [_("A new best!")] if self._is_best else []
        favours = open_favours(run.dungeon_game.dungeon, self.app.profile) if self._again.inn else ()
        if patrons := [each.patron for each in favours if each.is_done]:
            news.append(_("Waiting at the inn: {patrons}.").format(patrons=", ".join(patrons)))
        if keeper.new_feats:
            news.append(
                _("New feats: {feats}").format(
                    feats=", ".join(_(feats[key].name) for key in keeper.new_feats)
                )
            )
        figures = room._replace(width=_FIGURES_WIDTH + (30 if canvas.width > _WIDEST else 0))
        recap.paint_figures(canvas, figures, run.dungeon_game, self._seconds, keeper.best_before)
        if names := run.game.setup.house_rules:
            row = figures._replace(y=figures.bottom - ICON, height=ICON)
            paint_house_rule_icons(canvas, self.ui, row, run.game.content, names)
        canvas.rect(figures.right + GAP, room.y, 1, figures.height, "bark")
        left = figures.right + 2 * GAP
        text, width = " ".join(news), room.right - left
        top = room.bottom - min(len(font.wrap(text, width)), _MOST_LINES_OF_NEWS) * font.LINE_HEIGHT
        canvas.paragraph(text, left, top, width, "lime", "centre", _MOST_LINES_OF_NEWS)
        builds = recap.paint_route(
            canvas, self.ui, Box(left, room.y, width, top - room.y - 1), run.dungeon_game
        )
        recap.paint_builds(canvas, self.ui, builds, run.dungeon_game, run.title_of)

    def _paint_buttons(self, row: Box) -> None:
        buttons = {label: (label, action) for label, action in self._first.items()}
        if self._new_run:
            buttons["new"] = f"{_('New run')} ({self.app.input.label(Control.SKILL)})", self._new_run
        if not self._current_run.is_shared:
            buttons["same"] = _("Same seed again"), self._again.same_seed
        if self._again.inn:
            buttons["inn"] = _("The inn"), self._again.inn
        buttons[_("Menu")] = _("Menu"), self._current_run.leave
        for (key, (label, action)), place in zip(
            buttons.items(), side_by_side(row, len(buttons)), strict=True
        ):
            self.ui.button(label, place, action, key)
