"""This View lists every feat: whether it is earned, how near it is, how to earn it, and what it unlocks."""

from collections.abc import Mapping

from game.content.set_pieces import count_patrons
from game.content.unlocks import Figure
from game.i18n import _
from game.storage.profile import CAMPAIGN
from game.ui.app.window import App
from game.ui.unlocks import rewards_of
from game.ui.view import GameView
from game.ui.widgets import font
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.card_pages import paint_card, paint_page_choice
from game.ui.widgets.frames import GAP, above_buttons, bottom_row, closing_corner, paint_sheet
from game.ui.widgets.widgets import text_top

_ROWS = 5
_ABOUT_HEIGHT = 5 * font.LINE_HEIGHT + 8


class FeatsView(GameView):
    see_through = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.ui.focus = next(iter(app.content.feats))
        figures, flags, difficulty = _counts(app)
        self._progress = {
            key: feat.progress(figures, flags)
            for key, feat in app.content.feats.items()
            if key not in app.profile.feats and (not feat.difficulties or difficulty in feat.difficulties)
        }

    def paint(self, canvas: Canvas) -> None:
        feats, earned = self.app.content.feats, self.app.profile.feats
        room = paint_sheet(canvas, _("Feats"))
        body, row = above_buttons(room), bottom_row(room)
        about = body._replace(y=body.bottom - _ABOUT_HEIGHT, height=_ABOUT_HEIGHT)
        canvas.panel(*about, "inset")
        for key, card in paint_page_choice(self.ui, list(feats), body, _ROWS, row).items():
            focused = self.ui.cell(key, card)
            paint_card(canvas, card, feats[key].picture, _(feats[key].name), key in earned, focused)
            count, needed = self._progress.get(key, (0, 0))
            if count:
                canvas.rect(card.x + 2, card.bottom - 3, (card.width - 4) * count // needed, 1, "gold")
            if focused:
                self._paint_about(canvas, about.inset(GAP), key)
        total = _("Earned: {count} of {total}").format(
            count=len(earned.intersection(feats)), total=len(feats)
        )
        canvas.text(total, row.x, text_top(row), "silver")
        self.ui.button(_("Close"), closing_corner(room), self.close)

    def _paint_about(self, canvas: Canvas, room: Box, key: str) -> None:
        content, is_earned = self.app.content, key in self.app.profile.feats
        count, needed = self._progress.get(key, (0, 0))
        state = _("Earned.") if is_earned else _("It is earned in a run on generated floors.")
        if count:
            state = _("So far: {count} of {total}").format(count=count, total=needed)
        top = canvas.paragraph(_(content.feats[key].description), room.x, room.y, room.width)
        top = canvas.paragraph(
            state, room.x, top + 2, room.width, "lime" if is_earned else "gold" if count else "steel"
        )
        if rewards := rewards_of(content, key):
            text = _("Unlocks · {rewards}").format(rewards=", ".join(rewards))
            canvas.paragraph(text, room.x, top + 2, room.width, "ice")


def _counts(app: App) -> tuple[Mapping[Figure, int], Mapping[str, int], str]:
    """Return the figures, flags and difficulty of the run in play. Between runs only the memory counts."""
    memory = app.profile.memory.get(CAMPAIGN, {})
    if app.playing:
        # These need the rules, and the menu does not.
        from game.campaign import DungeonGame
        from game.campaign.feats import flags_for_feats
        from game.ui.current_run import CurrentRun

        run = app.playing
        if isinstance(run, CurrentRun) and isinstance(run.game, DungeonGame) and not run.game.setup.map:
            flags = flags_for_feats(run.game, run.host.people, memory)
            return run.game.state.figures, flags, run.game.setup.difficulty
    return {}, memory | count_patrons(app.content.patrons, memory), ""
