"""Heroes have drinks mixed at the shop's bar."""

from game.content.drinks import INGREDIENT_PARTS, IngredientPart, Mixture
from game.rules.core.commands import Refusal, RefusalError, require
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.events import Mixed, who
from game.rules.core.shop import has_bar, shop_of
from game.rules.core.state import Hero

MOST_DRINKS = 3


def held_ingredients(dungeon: AnyDungeon) -> dict[IngredientPart, list[str]]:
    """Return the party's ingredients by their part, in the order in which they were found."""
    kinds, held = dungeon.content.ingredients, dungeon.party.ingredients
    return {part: [name for name in held if kinds[name].part == part] for part in INGREDIENT_PARTS}


def is_open(dungeon: AnyDungeon) -> bool:
    """Say whether drinks can be mixed. As with buying, one hero in the shop is enough for the party."""
    return any(dungeon.in_shop(hero) and has_bar(shop_of(dungeon, hero)) for hero in dungeon.party.standing)


def mixing_price(dungeon: AnyDungeon, hero: Hero) -> int:
    """Return what a hero's next drink costs. It rises with each one that they have had mixed."""
    loot = dungeon.content.loot
    return loot.mix_price + loot.mix_markup * hero.drinks_mixed


def obstacle_to_carrying(hero: Hero, mixture: Mixture, replace: int | None) -> Refusal | None:
    """Return why a hero cannot add a drink to theirs, or have it in place of the one at `replace`."""
    if replace is None and len(hero.drinks) >= MOST_DRINKS:
        return Refusal.TOO_MANY_DRINKS
    if replace is not None and not 0 <= replace < len(hero.drinks):
        return Refusal.NO_SUCH_THING
    kept = [drink for place, drink in enumerate(hero.drinks) if place != replace]
    is_repeated = any((each.spirit, each.mixer) == (mixture.spirit, mixture.mixer) for each in kept)
    return Refusal.ALREADY_WORN if is_repeated or mixture in hero.drinks else None


def obstacle_to_mixing(
    dungeon: AnyDungeon, hero: Hero, mixture: Mixture, replace: int | None = None
) -> Refusal | None:
    """Return why a drink could not be mixed for a hero, even if the bar were open."""
    for name, part in zip(mixture.ingredients, INGREDIENT_PARTS, strict=False):
        if name not in dungeon.party.ingredients or dungeon.content.ingredients[name].part != part:
            return Refusal.NO_SUCH_INGREDIENT
    is_too_dear = mixing_price(dungeon, hero) > dungeon.party.coins
    return obstacle_to_carrying(hero, mixture, replace) or (Refusal.TOO_DEAR if is_too_dear else None)


def mix(dungeon: AnyDungeon, hero: Hero, mixture: Mixture, replace: int | None) -> None:
    """Mix a drink for a hero. The party keeps the ingredients, so that they can be used again."""
    require(is_open(dungeon), Refusal.OUTSIDE_SHOP)
    if obstacle := obstacle_to_mixing(dungeon, hero, mixture, replace):
        raise RefusalError(obstacle)

    price = mixing_price(dungeon, hero)
    dungeon.party.coins -= price
    hero.drinks_mixed += 1
    if replace is None:
        hero.drinks.append(mixture)
    else:
        hero.drinks[replace] = mixture
    dungeon.refit(hero)
    recipe = dungeon.content.recipe_of(mixture)
    if recipe and recipe not in dungeon.party.recipes:
        dungeon.party.recipes.append(recipe)
    dungeon.emit(Mixed(who(hero), mixture.spirit, mixture.mixer, mixture.garnish, recipe, price))
