"""The planner rates a boon or a drink as a percentage of the hero's strength."""

import tomllib
from functools import cache
from pathlib import Path

import msgspec

from game.content.drinks import Mixture
from game.content.tuning import DUNGEON_MODES
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.state import Hero

# A boon is also worth this share of the best one that it would open, while there is time to be offered that.
_SHARE_OF_WHAT_IT_OPENS = 0.35
_FACTOR_OF_A_PARTNER = 1.5
_FACTOR_OF_A_RECIPE = 1.25
# A second drink with the same mixer adds less than the first.
_FACTOR_OF_A_REPEATED_MIXER = 0.7

ByMode = tuple[int, int]


class Opinions(msgspec.Struct, frozen=True):
    unknown_boon: int
    unknown_mixer: int
    usual_offer: ByMode
    least_for_a_redraw: ByMode
    least_for_a_purchase: ByMode
    point_of_armour: ByMode
    first_potion: ByMode
    share_of_a_rank: ByMode
    purse_worth_a_search: ByMode
    boons: dict[str, ByMode]
    mixers: dict[str, ByMode]
    shares: dict[str, ByMode]
    partners: dict[str, frozenset[str]]


@cache
def load_opinions() -> Opinions:
    text = Path(__file__).with_name("opinions.toml").read_text("utf-8")
    return msgspec.convert(tomllib.loads(text), Opinions)


def for_mode(dungeon: AnyDungeon, figures: ByMode) -> int:
    return figures[DUNGEON_MODES.index(dungeon.mode)]


def _figure(dungeon: AnyDungeon, table: dict[str, ByMode], name: str, unknown: int) -> int:
    return for_mode(dungeon, table[name]) if name in table else unknown


def worth_of_boon(dungeon: AnyDungeon, hero: Hero, boon: str) -> float:
    """Return what taking a boon would add: its next rank, or else itself and a share of what it opens."""
    opinions, kinds = load_opinions(), dungeon.content.boons
    worth = _figure(dungeon, opinions.boons, boon, opinions.unknown_boon)
    if boon in hero.boons:
        return worth * kinds[boon].growth / 100 * for_mode(dungeon, opinions.share_of_a_rank) / 100
    opened = [
        _figure(dungeon, opinions.boons, name, opinions.unknown_boon)
        for name, kind in kinds.items()
        if boon in kind.needs and {*kind.needs} <= {boon, *hero.boons}
    ]
    floors_left = max(1 - (dungeon.floor.depth - 1) / len(dungeon.content.floors), 0)
    return worth + _SHARE_OF_WHAT_IT_OPENS * floors_left * max(opened, default=0)


def worth_of_drink(dungeon: AnyDungeon, hero: Hero, mixture: Mixture, others: list[Mixture]) -> float:
    """Return what a drink is worth to a hero who also carries some others."""
    opinions = load_opinions()
    worth: float = _figure(dungeon, opinions.mixers, mixture.mixer, opinions.unknown_mixer)
    build = {hero.kind, *hero.boons, *mixture.ingredients}
    for name in mixture.ingredients:
        worth *= _figure(dungeon, opinions.shares, name, 100) / 100
        worth *= 1 + (_FACTOR_OF_A_PARTNER - 1) * len(build.intersection(opinions.partners.get(name, ())))
    worth *= _FACTOR_OF_A_REPEATED_MIXER ** sum(other.mixer == mixture.mixer for other in others)
    return worth * _FACTOR_OF_A_RECIPE if dungeon.content.recipe_of(mixture) else worth
