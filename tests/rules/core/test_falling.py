"""A fatal hit spends only the one rule that saves the hero."""

import pytest

from game.content.rules import Rule, RuleSet
from game.rules.core import triggers
from game.rules.core.combat import wound
from tests.rules.core.ring import Ring

pytestmark = pytest.mark.parametrize("mode", ["action", "tabletop"])


def test_a_ransom_leaves_the_second_wind_for_the_next_fatal_hit(mode):
    ring = Ring(mode).set_up(hero={"ransom": 30, "second_wind": 50})
    party, quarter = ring.dungeon.party, ring.dungeon.stats(ring.hero).health / 4
    party.coins = 50
    wound(ring.dungeon, ring.hero, 1000, "wall")
    assert (ring.hero.health, party.coins, ring.hero.spent) == (pytest.approx(quarter, abs=0.5), 20, [])
    wound(ring.dungeon, ring.hero, 1000, "wall")
    assert (ring.health(ring.hero), party.coins) == ([5], 20)
    wound(ring.dungeon, ring.hero, 1000, "wall")
    assert not ring.hero.standing


def test_each_of_two_rules_that_raise_a_hero_saves_them_once(mode):
    ring = Ring(mode).set_up(hero={"second_wind": 50})
    of_floor = RuleSet(rules=(Rule(when="fall", once_a_floor=True, do={"rise": 20}),))
    ring.dungeon.lent_to_heroes = {triggers.FALL.name: [(of_floor, "")]}
    for left in (2, 5, 0):
        wound(ring.dungeon, ring.hero, 1000, "wall")
        assert ring.health(ring.hero) == [left]
