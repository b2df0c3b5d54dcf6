"""These tests check what a fallen hero can still do in an ally's fight."""

import pytest

from game.bots.tabletop import Careful
from game.rng import Rng
from game.rules.core.commands import Refusal
from game.rules.tabletop import Assist, Strike, actions
from tests.rules.drawn import drawn_dungeon, refusal, run
from tests.rules.tabletop.turns import roll


@pytest.fixture
def dungeon():
    """A Warrior beside a swordsman, with a fallen Mage far off behind a wall."""
    dungeon = drawn_dungeon("tabletop", "s1.......#2", ["warrior", "mage"])
    dungeon.hero(1).health = 0
    dungeon.floor.monsters[0].health = 50
    return dungeon


@pytest.mark.parametrize(
    ("reaction", "figures"), [("cheer", (20, 0, 5)), ("warn", (0, 1, 5)), ("pray", (0, 0, 6))]
)
def test_a_fallen_hero_helps_the_fighter_from_any_distance(dungeon, reaction, figures):
    fighter = dungeon.hero(0)
    fighter.charge = 0
    roll(dungeon, 5)
    run(dungeon, Assist(1, reaction))
    assert (fighter.charge, fighter.temporary_health, dungeon.floor.turn.pips) == figures


def test_the_fallen_react_once_a_turn_however_long_the_fight(dungeon):
    roll(dungeon, 2)
    run(dungeon, Assist(1, "warn"), Strike(0, dungeon.floor.monsters[0].id))
    roll(dungeon, 2)
    assert refusal(dungeon, Assist(1, "pray")) == Refusal.ALREADY_USED


def test_the_fallen_react_again_in_the_next_turn_of_the_same_round():
    dungeon = drawn_dungeon("tabletop", "s1.2s.3", ["warrior", "archer", "mage"])
    dungeon.hero(2).health = 0
    for hero, piece in enumerate(list(dungeon.floor.monsters)):
        piece.health = 1
        roll(dungeon, 2)
        run(dungeon, Assist(2, "warn"), Strike(hero, piece.id))
        assert dungeon.hero(hero).temporary_health == 1


def test_the_fallen_and_the_standing_have_none_of_each_others_reactions(dungeon):
    roll(dungeon, 2)
    assert [option.action for option in actions.options(dungeon, dungeon.hero(1))] == [
        "cheer",
        "warn",
        "pray",
    ]
    assert refusal(dungeon, Assist(1, "nudge")) == Refusal.HERO_IS_DOWN
    dungeon.hero(1).health = 1
    assert refusal(dungeon, Assist(1, "warn")) == Refusal.NO_SUCH_THING


def test_the_fallen_give_nothing_outside_a_fight():
    dungeon = drawn_dungeon("tabletop", "1.2", ["warrior", "mage"])
    dungeon.hero(1).health = 0
    roll(dungeon, 2)
    assert refusal(dungeon, Assist(1, "warn")) == Refusal.NOT_NOW


@pytest.mark.parametrize(("pips", "health", "reaction"), [(5, 8, "pray"), (2, 2, "warn")])
def test_a_fallen_bot_chooses_what_helps_most(dungeon, pips, health, reaction):
    dungeon.hero(0).health = health
    roll(dungeon, pips)
    assert Careful(Rng(0)).decide(dungeon, people=[0]) == Assist(1, reaction, 0)
