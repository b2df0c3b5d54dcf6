"""This module works out which ingredients the bar can offer, and what its keeper suggests.

It paints nothing.
"""

from collections.abc import Collection

from msgspec.structs import replace

from game.content.drinks import IngredientPart, Mixture
from game.i18n import _
from game.level.model import Marker
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.shop import offers_of
from game.rules.core.state import Hero


class BarStock:
    """The stock is what the party holds and what a shop still sells. It follows the state."""

    def __init__(self, dungeon: AnyDungeon, shop: Marker | None, known_recipes: Collection[str]) -> None:
        self._dungeon, self._content = dungeon, dungeon.content
        self._shop, self._known_recipes = shop, known_recipes

    def on_sale(self) -> dict[str, int]:
        """Return the place in the stock of each ingredient that can still be bought."""
        held, stock = self._dungeon.party.ingredients, offers_of(self._dungeon, self._shop)
        return {
            offer.ingredient: place
            for place, offer in enumerate(stock)
            if offer.ingredient and offer.ingredient not in held
        }

    def price_of(self, name: str) -> int | None:
        place = self.on_sale().get(name)
        return None if place is None else offers_of(self._dungeon, self._shop)[place].price

    def shelf(self, part: IngredientPart) -> list[str]:
        names = (*self._dungeon.party.ingredients, *self.on_sale())
        return [name for name in names if self._content.ingredients[name].part == part]

    def suggestion(self, hero: Hero) -> Mixture:
        """Return a drink that the hero does not carry yet, from what the party holds if that can be done."""
        pairs = [Mixture(spirit, mixer) for mixer in self.shelf("mixer") for spirit in self.shelf("spirit")]
        carried = [replace(drink, garnish=None) for drink in hero.drinks]
        return min(pairs, key=lambda pair: (pair in carried, len(self.on_sale().keys() & pair.ingredients)))

    def is_known(self, recipe: str) -> bool:
        return recipe in self._known_recipes or recipe in self._dungeon.party.recipes

    def hint(self) -> str:
        """Return the hint to the unknown recipe for which the fewest ingredients are missing."""
        at_hand = {*self._dungeon.party.ingredients, *self.on_sale()}
        unknown = [kind for name, kind in self._content.recipes.items() if not self.is_known(name)]
        if recipe := min(unknown, key=lambda kind: len({*kind.ingredients} - at_hand), default=None):
            return _("They say: “{hint}”").format(hint=_(recipe.description))
        return _("You know every recipe that I do.")
