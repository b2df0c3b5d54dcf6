"""The careful bot heeds Tabletop's forecasts, and the planner does not carry a full purse past the shop."""

import pytest

from game.bots.planner import Planner
from game.bots.tabletop import Careful
from game.rng import Rng
from game.rules.core.commands import Drink
from game.rules.core.events import ShopEntered
from game.rules.tabletop import Strike
from tests.loops import loop_while
from tests.rules.drawn import drawn_dungeon, of_type, run
from tests.rules.tabletop.turns import roll


def test_a_bot_runs_from_a_kill_that_it_would_not_outlive():
    dungeon, bot = drawn_dungeon("tabletop", "bb1........"), Careful(Rng(1))
    hero, (far, near) = dungeon.hero(0), dungeon.floor.monsters
    hero.health, hero.potions, hero.charge, near.health, far.health = 1, 0, 0, 1, 50
    far.alert = near.alert = True
    roll(dungeon, 5)
    commands = []
    for _ in loop_while(lambda: hero.standing and dungeon.floor.turn.phase != "roll"):
        commands.append(bot.decide(dungeon))
        run(dungeon, commands[-1])
    assert hero.standing
    assert Strike(0, near.id) not in commands


@pytest.mark.parametrize(("health", "drinks"), [(2, True), (4, False)])
def test_a_bot_with_no_enemy_near_drinks_only_when_it_is_very_weak(health, drinks):
    dungeon = drawn_dungeon("tabletop", "1....")
    dungeon.hero(0).health, dungeon.hero(0).potions = health, 1
    assert (Careful(Rng(1)).decide(dungeon) == Drink(0, "potion")) == drinks


@pytest.mark.parametrize(("coins", "shops"), [(200, True), (20, False)])
def test_the_planner_takes_a_full_purse_to_a_far_shop_before_it_leaves(coins, shops):
    dungeon, bot = drawn_dungeon("tabletop", "SS" + "." * 20 + "1.>"), Careful(Rng(1), Planner())
    dungeon.party.coins, events = coins, []
    for _ in loop_while(lambda: dungeon.floor.exit is None):
        events += run(dungeon, bot.decide(dungeon))
    assert bool(of_type(events, ShopEntered)) == shops
