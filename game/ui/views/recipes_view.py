"""The book of recipes shows those that the player has mixed, and a hint to each of the others."""

from game.content.drinks import Mixture
from game.content.tuning import Mode
from game.i18n import _
from game.ui import art
from game.ui.describe import with_example_hero
from game.ui.describe_drinks import drink_sentences, ingredient_picture, ingredients_text
from game.ui.view import GameView
from game.ui.widgets.canvas import Box, Canvas, Line
from game.ui.widgets.frames import GAP, above_buttons, bottom_row, closing_corner, paint_sheet
from game.ui.widgets.widgets import text_top

_LIST_WIDTH, _PICTURE = 160, 38


class RecipesView(GameView):
    see_through = True

    def paint(self, canvas: Canvas) -> None:
        content, known = self.app.content, self.app.profile.recipes
        room = paint_sheet(canvas, _("Recipes"))
        body, row = above_buttons(room), bottom_row(room)
        # Those that have been mixed come first, or the book would open on a page of question marks.
        ids = sorted(content.recipes, key=lambda name: name not in known)
        names: list[Line] = [_(content.recipes[n].name) if n in known else ("???", "steel") for n in ids]
        chosen = ids[self.ui.listing("recipes", body._replace(width=_LIST_WIDTH), names)]
        left = body.x + _LIST_WIDTH + 2 * GAP
        for place, name in enumerate(content.recipes[chosen].ingredients):
            slot = Box(left + place * (_PICTURE + GAP), body.y, _PICTURE, _PICTURE)
            canvas.panel(*slot, "slot")
            picture = art.texture(ingredient_picture(content, name))
            if chosen in known:
                canvas.image_within(picture, slot)
            else:
                canvas.image_within(art.silhouette(picture), slot, "stone")
        page = Box(left, body.y + _PICTURE + GAP, body.right - left, body.height - _PICTURE - GAP)
        self.ui.page(("about", chosen), page, self._lines(chosen))
        count = _("Mixed: {count} of {total}").format(count=len(known.intersection(ids)), total=len(ids))
        canvas.text(count, row.x, text_top(row), "silver")
        self.ui.button(_("Close"), closing_corner(room), self.close)

    def _lines(self, name: str) -> list[Line]:
        content, recipe = self.app.content, self.app.content.recipes[name]
        hint = (_(recipe.description), "tan")
        if name not in self.app.profile.recipes:
            return [hint, "", (_("Mix it at a shop's bar, and it does more than its parts."), "steel")]
        mode: Mode = "tabletop" if self.app.choices.mode == "tabletop" else "action"
        mixture = Mixture(recipe.spirit, recipe.mixer, recipe.garnish or None)
        return [
            (_(recipe.name), "gold"),
            (ingredients_text(content, recipe.ingredients), "white"),
            hint,
            "",
            *with_example_hero(
                lambda figures: [(each, "ice") for each in drink_sentences(content, mixture, mode, figures)]
            ),
        ]
