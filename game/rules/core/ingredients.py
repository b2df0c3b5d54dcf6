"""This module decides which ingredients can turn up, and how the party comes by them."""

from collections.abc import Collection

from game.content.drinks import INGREDIENT_PARTS, IngredientPart
from game.content.registry import Registry
from game.rng import Rng
from game.rules.core.state import Offer, Party


def draw_ingredient(
    content: Registry,
    party: Party,
    depth: int,
    rng: Rng,
    parts: Collection[IngredientPart] = INGREDIENT_PARTS,
    besides: Collection[str] = (),
) -> str | None:
    """Draw an ingredient that the party does not hold, or return None if there is none left."""
    weights = {
        name: kind.weight
        for name, kind in content.ingredients.items()
        if kind.weight
        and kind.is_in_pool(party.first_flags)
        and kind.part in parts
        and kind.min_depth <= depth
        and kind.min_party <= len(party.heroes)
        and name not in party.ingredients
        and name not in besides
    }
    return rng.weighted(weights) if weights else None


def gain_ingredient(party: Party, name: str) -> None:
    if name not in party.ingredients:
        party.ingredients.append(name)


def give_first_ingredients(content: Registry, party: Party, rng: Rng) -> None:
    """Give a spirit and a mixer to a party that holds nothing, so that its first shop can mix a drink."""
    if not party.ingredients:
        drawn = [draw_ingredient(content, party, 1, rng, [part]) for part in ("spirit", "mixer")]
        party.ingredients = [name for name in drawn if name]


def ingredient_offers(content: Registry, party: Party, depth: int, rng: Rng) -> list[Offer]:
    """Return what a shop's bar has for sale: one spirit, one mixer and one garnish."""
    drawn = [draw_ingredient(content, party, depth, rng, [part]) for part in INGREDIENT_PARTS]
    return [Offer(None, content.ingredients[name].price, ingredient=name) for name in drawn if name]
