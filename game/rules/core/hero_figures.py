"""A hero's figures and rules add up from their class, items, boons, drinks and boosts."""

import msgspec

from game.content import Registry
from game.content.fields import Stats
from game.content.gains import BoonKind, Gain
from game.content.rules import RuleSet
from game.content.tuning import Mode
from game.rules.core.ranks import at_rank
from game.rules.core.state import Hero

_LEAST = Stats(health=1, attack=1, range=1)


def stats_of_hero(content: Registry, hero: Hero, mode: Mode, depth: int) -> Stats:
    """Return a hero's figures as they would be written, before the mode scales them."""
    total = sum(
        (gain.bonus for gain in _gains_of(content, hero)), content.heroes[hero.kind].stats + hero.boosts
    )
    tuning = content.tuning_of(mode)
    total = msgspec.structs.replace(
        total,
        attack=total.attack + tuning.attack_a_floor.get(hero.kind, 0) * (depth - 1),
        health=total.health + tuning.health_a_floor.get(hero.kind, 0) * (depth - 1),
    )
    # A pack's cursed item may take away, but never so much that the hero cannot play.
    return Stats(*map(max, msgspec.structs.astuple(total), msgspec.structs.astuple(_LEAST)))


def rules_of_hero(content: Registry, hero: Hero, mode: Mode) -> RuleSet:
    rules = sum((gain.rule_set for gain in _gains_of(content, hero)), content.heroes[hero.kind].rule_set)
    rules = sum((content.rules_of_drink(drink, mode) for drink in hero.drinks), rules)
    # Presets run in the order of their names, so that it does not matter which item came first.
    return RuleSet(dict(sorted(rules.effects.items())), rules.rules)


def boons_of(content: Registry, hero: Hero) -> dict[str, BoonKind]:
    """Return a hero's boons by their ids, each as it is at the hero's rank."""
    return {boon: at_rank(content.boons[boon], hero.rank_of(boon)) for boon in hero.boons}


def _gains_of(content: Registry, hero: Hero) -> list[Gain]:
    return [*content.gains(hero.items.values(), ()), *boons_of(content, hero).values()]
