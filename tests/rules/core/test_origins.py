"""Every loss of health names its cause, and what began it."""

from game.rules.core.events import Burned, Harmed
from game.rules.tabletop import Perform, Strike
from game.ui.causes import cause_text
from tests.rules.drawn import drawn_dungeon, of_type, run, toughen
from tests.rules.floor import FEATURES
from tests.rules.tabletop.turns import exchange, roll, wait


def test_a_barrel_names_the_hero_who_struck_it():
    dungeon = drawn_dungeon("tabletop", "1P", legend=FEATURES)
    roll(dungeon, 1)
    [harmed] = of_type(run(dungeon, Strike(0, dungeon.floor.features[0].id)), Harmed)
    assert cause_text(dungeon.content, harmed.cause, harmed.origin) == "Powder barrel, lit by Warrior"


def test_fire_keeps_its_origin_until_it_reaches_a_barrel_in_a_later_command():
    dungeon = drawn_dungeon("tabletop", "....P\n....1", ["mage"], legend=FEATURES)
    roll(dungeon, 4)
    assert not of_type(run(dungeon, Perform(0, "kindle", (2, 0))), Harmed)
    [harmed] = of_type(wait(dungeon), Harmed)
    assert (harmed.cause, harmed.origin) == ("barrel/powder", "action/kindle")


def test_a_burn_names_the_boon_that_lit_it():
    dungeon = drawn_dungeon("tabletop", "1s")
    dungeon.hero(0).boons = ["firebrand"]
    dungeon.refit(dungeon.hero(0))
    toughen(dungeon.floor.monsters[0])
    events = [event for _ in range(3) for event in exchange(dungeon)]
    assert {event.origin for event in of_type(events, Burned)} == {"boon/firebrand"}
