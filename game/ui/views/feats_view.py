"""This View lists every feat: whether it is earned, how to earn it, and what it unlocks."""

from game.i18n import _
from game.ui import art
from game.ui.unlocks import rewards_of
from game.ui.view import GameView
from game.ui.widgets import font
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.frames import GAP, above_buttons, bottom_row, closing_corner, paint_sheet
from game.ui.widgets.widgets import side_by_side, text_top

_COLUMNS, _ICON = 3, 22
_ABOUT_HEIGHT = 5 * font.LINE_HEIGHT + 8


class FeatsView(GameView):
    see_through = True

    def paint(self, canvas: Canvas) -> None:
        feats, earned = self.app.content.feats, self.app.profile.feats
        room = paint_sheet(canvas, _("Feats"))
        body, row = above_buttons(room), bottom_row(room)
        about = body._replace(y=body.bottom - _ABOUT_HEIGHT, height=_ABOUT_HEIGHT)
        canvas.panel(*about, "inset")
        columns = side_by_side(body._replace(height=_ICON + 2), _COLUMNS)
        for index, feat in enumerate(feats):
            card = columns[index % _COLUMNS]._replace(y=body.y + index // _COLUMNS * (_ICON + 4))
            if self._paint_card(canvas, card, feat):
                self._paint_about(canvas, about.inset(GAP), feat)
        count = _("Earned: {count} of {total}").format(
            count=len(earned.intersection(feats)), total=len(feats)
        )
        canvas.text(count, row.x, text_top(row), "silver")
        self.ui.button(_("Close"), closing_corner(room), self.close)

    def _paint_card(self, canvas: Canvas, card: Box, key: str) -> bool:
        """Paint a feat's card, and return whether it has the focus."""
        feat, is_earned = self.app.content.feats[key], key in self.app.profile.feats
        focused = self.ui.cell(key, card)
        canvas.panel(*card, "button_focus" if focused else "button" if is_earned else "slot")
        picture, slot = art.texture(feat.picture), Box(card.x + 2, card.y + 1, _ICON, _ICON)
        canvas.image_within(picture, slot, art.WHITE if is_earned else "ash")
        width = card.right - slot.right - 4
        top = card.centre[1] - len(font.wrap(_(feat.name), width)) * font.LINE_HEIGHT // 2
        canvas.paragraph(
            _(feat.name), slot.right + 2, top, width, "gold" if is_earned else "silver", max_lines=2
        )
        return focused

    def _paint_about(self, canvas: Canvas, room: Box, key: str) -> None:
        content, is_earned = self.app.content, key in self.app.profile.feats
        state = _("Earned.") if is_earned else _("Do it within one run, on generated floors.")
        top = canvas.paragraph(_(content.feats[key].description), room.x, room.y, room.width)
        top = canvas.paragraph(state, room.x, top + 2, room.width, "lime" if is_earned else "steel")
        reward = _("Unlocks · {rewards}").format(rewards=", ".join(rewards_of(content, key)))
        canvas.paragraph(reward, room.x, top + 2, room.width, "ice")
