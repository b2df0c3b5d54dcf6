"""The bestiary shows the monsters that the player has met."""

from game.content.actors import BossKind
from game.content.fields import Stats
from game.i18n import _
from game.ui import art
from game.ui.names import family_of, name_of, sprite_of
from game.ui.view import GameView
from game.ui.widgets.canvas import Box, Canvas, Line
from game.ui.widgets.frames import GAP, above_buttons, bottom_row, closing_corner, paint_sheet
from game.ui.widgets.widgets import text_top

_LIST_WIDTH, _PICTURE = 150, 72


class BestiaryView(GameView):
    see_through = True

    def paint(self, canvas: Canvas) -> None:
        content, met = self.app.content, self.app.profile.met
        kinds = [*content.enemies, *content.bosses]
        room = paint_sheet(canvas, _("Bestiary"))
        body, row = above_buttons(room), bottom_row(room)
        names: list[Line] = [name_of(content, kind) if kind in met else ("???", "steel") for kind in kinds]
        kind = kinds[self.ui.listing("monsters", body._replace(width=_LIST_WIDTH), names)]
        slot = Box(body.x + _LIST_WIDTH + 2 * GAP, body.y, _PICTURE, _PICTURE)
        canvas.panel(*slot, "slot")
        picture = art.texture(sprite_of(content, family_of(content, kind), kind), int(self.app.clock * 3))
        if kind in met:
            canvas.image_within(picture, slot.inset(4))
        else:
            canvas.image_within(art.silhouette(picture), slot.inset(4), "stone")
        page = Box(slot.right + 2 * GAP, body.y, body.right - slot.right - 2 * GAP, body.height)
        self.ui.page(
            ("about", kind), page, self._lines(kind) if kind in met else [_("You have not met this one yet.")]
        )
        count = _("Met: {count} of {total}").format(count=len(met.intersection(kinds)), total=len(kinds))
        canvas.text(count, row.x, text_top(row), "silver")
        close = closing_corner(room)
        self.ui.button(_("Recipes"), close._replace(x=close.x - close.width - GAP), self.app.go.recipes)
        self.ui.button(_("Close"), close, self.close)

    def _lines(self, kind: str) -> list[Line]:
        from game.ui.describe import rule_lines, stat_lines  # they need the rules, and the menu does not

        monster = self.app.content.monster(kind)
        attacks = monster.attacks if isinstance(monster, BossKind) else ()
        figures = stat_lines(Stats(health=monster.health) if attacks else monster.stats, 1, signed=False)
        return [
            (_(monster.name), "gold"),
            (_(monster.description), "white"),
            "",
            (", ".join(figures), "lime"),
            *((line, "ice") for line in rule_lines(self.app.content, monster, 1, "monster")),
            *(
                (_(attack.name) + ": " + _("{amount} dmg").format(amount=attack.damage), "rose")
                for attack in attacks
            ),
            *((f"{phase.at}%: {_(phase.name)}", "orchid") for phase in self.app.content.phases(kind)),
            "",
            (_("In Action, health and damage are ten times these. Both grow with depth."), "steel"),
        ]
