"""These tests check what the careful bot and the planner pay for, and the bot that stands still."""

import pytest

from game.bots.action import StandStill
from game.bots.planner import Planner
from game.bots.planner.worth import load_opinions
from game.bots.shopping import Shopper
from game.content import load_registry
from game.rng import Rng
from game.rules.action import Dash
from game.rules.core import boons
from game.rules.core.commands import Choose, Redraw
from game.rules.core.events import Hit, Refused
from tests.loops import loop_while
from tests.rules.drawn import drawn_dungeon, of_type, run, toughen

CONTENT = load_registry()


def test_the_planner_has_an_opinion_of_each_boon_and_of_nothing_unknown():
    opinions = load_opinions()
    assert opinions.boons.keys() == {name for name, boon in CONTENT.boons.items() if not boon.merged_into}
    assert {*opinions.mixers, *opinions.shares, *opinions.partners} <= CONTENT.ingredients.keys()
    assert set().union(*opinions.partners.values()) <= {*CONTENT.ingredients, *CONTENT.boons, *CONTENT.heroes}


@pytest.mark.parametrize(
    ("offer", "coins", "command"),
    [
        (["dread", "flashover", "echo"], 50, Choose(0, "flashover")),
        (["dread", "berserk", "battering_ram"], 50, Redraw(0)),
        (["dread", "berserk", "battering_ram"], 0, Choose(0, "dread")),
    ],
)
def test_the_planner_builds_on_what_it_has_and_redraws_a_poor_offer(offer, coins, command):
    dungeon = drawn_dungeon("action", "1.")
    hero, dungeon.party.coins = dungeon.hero(0), coins
    hero.boons, hero.offer, hero.offers_due = ["firebrand"], offer, 1
    assert Planner().choice(dungeon, hero, "seed") == command


@pytest.mark.parametrize("mode", ["action", "tabletop"])
@pytest.mark.parametrize("shopper", [Shopper, Planner])
def test_a_full_purse_on_the_last_floor_is_turned_into_strength(mode, shopper):
    dungeon, bot = drawn_dungeon(mode, "SS1.2", ("warrior", "mage"), depth=5), shopper()
    hero, dungeon.party.coins = dungeon.hero(0), 1500
    boons.grant(dungeon, hero, "echo")
    dungeon.put(hero, (0, 0))
    for _ in loop_while(lambda: bot.order(dungeon, hero)):
        assert of_type(run(dungeon, bot.order(dungeon, hero)), Refused) == []
    assert all(each.tempers and each.drinks for each in dungeon.party.heroes)
    assert hero.rank_of("echo") > 1
    assert dungeon.party.coins < 150


def test_the_bot_that_stands_still_fights_from_one_cell_and_never_dashes():
    dungeon, bot = drawn_dungeon("action", "......\n.1.G..\n......"), StandStill(Rng(1))
    hero, commands, events = toughen(dungeon.hero(0)), [], []
    toughen(dungeon.floor.monsters[0])
    for _ in range(300):
        commands += (given := bot.decide(dungeon))
        events += run(dungeon, *given, seconds=1 / 60)
    assert {hit.attacker.kind for hit in of_type(events, Hit)} == {"warrior", "stone_golem"}
    assert (of_type(commands, Dash), hero.cell) == ([], (1, 1))
