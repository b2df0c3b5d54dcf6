"""The careful bot mixes the first drink that it can whose mixer is new to the hero."""

from itertools import product

from game.content.drinks import Mixture
from game.rules.core.bar import held_ingredients, obstacle_to_mixing
from game.rules.core.commands import Mix
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.state import Hero


def next_mix(dungeon: AnyDungeon, hero: Hero) -> Mix | None:
    """Return the first drink with a mixer that is new to a hero, if they have the room and the coins."""
    used = {name for drink in hero.drinks for name in drink.ingredients}

    def unused_first(names: list[str]) -> list[str]:
        return sorted(names, key=used.__contains__)

    held = held_ingredients(dungeon)
    garnish = next((name for name in held["garnish"] if name not in used), None)
    for spirit, mixer in product(unused_first(held["spirit"]), held["mixer"]):
        if mixer not in used and not obstacle_to_mixing(dungeon, hero, Mixture(spirit, mixer, garnish)):
            return Mix(hero.id, spirit, mixer, garnish)
    return None
