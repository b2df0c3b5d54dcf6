"""This View lists every feat: whether it is earned, how to earn it, and what it unlocks."""

from game.i18n import _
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

    def paint(self, canvas: Canvas) -> None:
        feats, earned = self.app.content.feats, self.app.profile.feats
        room = paint_sheet(canvas, _("Feats"))
        body, row = above_buttons(room), bottom_row(room)
        about = body._replace(y=body.bottom - _ABOUT_HEIGHT, height=_ABOUT_HEIGHT)
        canvas.panel(*about, "inset")
        for key, card in paint_page_choice(self.ui, list(feats), body, _ROWS, row).items():
            focused = self.ui.cell(key, card)
            paint_card(canvas, card, feats[key].picture, _(feats[key].name), key in earned, focused)
            if focused:
                self._paint_about(canvas, about.inset(GAP), key)
        count = _("Earned: {count} of {total}").format(
            count=len(earned.intersection(feats)), total=len(feats)
        )
        canvas.text(count, row.x, text_top(row), "silver")
        self.ui.button(_("Close"), closing_corner(room), self.close)

    def _paint_about(self, canvas: Canvas, room: Box, key: str) -> None:
        content, is_earned = self.app.content, key in self.app.profile.feats
        state = _("Earned.") if is_earned else _("It is earned in a run on generated floors.")
        top = canvas.paragraph(_(content.feats[key].description), room.x, room.y, room.width)
        top = canvas.paragraph(state, room.x, top + 2, room.width, "lime" if is_earned else "steel")
        if rewards := rewards_of(content, key):
            text = _("Unlocks · {rewards}").format(rewards=", ".join(rewards))
            canvas.paragraph(text, room.x, top + 2, room.width, "ice")
