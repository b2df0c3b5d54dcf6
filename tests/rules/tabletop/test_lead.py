import pytest

from game.rules.core import ground
from game.rules.core.commands import Refusal
from game.rules.core.loot import drop
from game.rules.tabletop import FightBegan, Lead, Pass, Rolled, Walked
from tests.rules.drawn import drawn_dungeon, of_type, refusal, run
from tests.rules.floor import FEATURES
from tests.rules.tabletop.turns import roll

TRIO = ["warrior", "tank", "archer"]


def led(drawing, pips, *commands):
    dungeon = drawn_dungeon("tabletop", drawing, TRIO, legend=FEATURES)
    return dungeon, roll(dungeon, pips) + run(dungeon, *commands)


def columns(dungeon):
    return [hero.cell[0] for hero in dungeon.party.heroes]


@pytest.mark.parametrize("to", [(6, 0), (9, 0)])
def test_one_roll_moves_everyone_by_no_more_than_the_roll_and_passes_the_die(to):
    dungeon, events = led("321.......", 4, Lead(0, to))
    assert (columns(dungeon), len(of_type(events, Rolled)), dungeon.current.id) == ([6, 5, 4], 1, 1)


def test_spare_steps_can_be_led_on_but_give_nobody_more_than_the_roll():
    dungeon, events = led("32....1....", 4, Lead(0, (7, 0), goes_on=True), Lead(0, (10, 0)))
    steps = [sum(len(w.path) for w in of_type(events, Walked) if w.actor.id == hero) for hero in range(3)]
    assert (steps, dungeon.current.id) == ([4, 4, 4], 1)


def test_nobody_leads_or_passes_while_an_enemy_is_alert():
    dungeon = drawn_dungeon("tabletop", "321...s", TRIO)
    assert refusal(dungeon, Pass(0)) is Refusal.NOT_NOW
    roll(dungeon, 1)
    assert refusal(dungeon, Lead(0, (3, 0))) is Refusal.NOT_NOW


@pytest.mark.parametrize("to", [(3, 0), (5, 0), (-1, 0), (99, 99)])
def test_there_is_no_leading_to_a_wall_or_the_unknown(to):
    assert refusal(led("321#..", 6)[0], Lead(0, to)) is Refusal.BLOCKED


def test_the_party_stops_at_the_first_sight_of_an_enemy_and_begins_no_fight():
    dungeon, events = led("321.......\n#####.####\n#####.####\n#####s####", 6, Lead(0, (9, 0)))
    assert dungeon.hero(0).cell[0] <= 5
    assert not of_type(events, FightBegan)


def test_nobody_is_led_across_a_trap():
    dungeon, _events = led("32^1....", 3, Lead(0, (6, 0)))
    assert columns(dungeon) == [6, 1, 0]


def test_a_lead_gathers_the_coins_and_ingredients_within_a_short_walk():
    dungeon, _events = led("321...............", 1)
    for x in (6, 10, 16):
        drop(dungeon, (x + 0.5, 0.5), "coins", amount=x)
    drop(dungeon, (8.5, 0.5), "ingredient", "mint")
    run(dungeon, Lead(0, (3, 0)))
    assert dungeon.party.coins == 6 + 10
    assert "mint" in dungeon.party.ingredients


def test_a_lead_gathers_nothing_that_lies_beyond_fire():
    dungeon, _events = led("321.......", 1)
    ground.pour(dungeon, [(6, 0)], "fire")
    drop(dungeon, (8.5, 0.5), "coins", amount=8)
    run(dungeon, Lead(0, (3, 0)))
    assert dungeon.party.coins == 0


def test_a_follower_steps_off_an_item_that_they_could_not_take():
    dungeon, _events = led("3.1.2.", 2)
    drop(dungeon, dungeon.hero(1).point, "item", "long_sword")
    run(dungeon, Lead(0, (4, 0)))
    assert dungeon.hero(1).cell != (4, 0)
