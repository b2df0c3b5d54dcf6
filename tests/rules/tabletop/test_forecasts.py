"""The cards, the proposed move and a march's forecast are played against what then happens."""

from pathlib import Path

import pytest

from game.api import Game
from game.autowalk import March
from game.rules.core import ground
from game.rules.core.events import HeroFell
from game.rules.tabletop import EndTurn, Raise, RollDie, RoundEnded, Strike
from game.rules.tabletop.forecasts import forecast, forecast_march
from game.rules.tabletop.outcomes import Loss, outcome_of, pieces_known
from game.ui.hud.forecasts import forecast_lines
from game.ui.tabletop.cursor import Cursor
from game.ui.tabletop.reactions import Readied
from tests.autowalk.test_march import follow
from tests.rules.drawn import drawn_dungeon, load_die, of_type, run
from tests.rules.floor import FEATURES
from tests.rules.tabletop.turns import roll

SAVES = Path(__file__).with_name("saves")


def saved(name):
    return Game.load(SAVES / f"{name}.bdsave")._game.dungeon


def cursor_of(dungeon):
    return Cursor(dungeon, Readied(dungeon), range(4))


def at_round_end(events, known):
    return outcome_of(events[events.index(of_type(events, RoundEnded)[0]) + 1 :], known)


def test_the_round_s_end_counts_a_barrel_that_a_hero_s_own_flames_will_light():
    dungeon = drawn_dungeon("tabletop", ".P1", legend=FEATURES)
    ground.pour(dungeon, [(0, 0)], "fire")
    dungeon.floor.ground_origins[0], dungeon.hero(0).health = "boon/firebrand", 2
    roll(dungeon, 1)
    shown = forecast(dungeon, [EndTurn(0)])
    assert shown.round_end.fate_of(0).losses == (Loss(2, "barrel/powder", "boon/firebrand"),)
    assert [text for text, _colour in forecast_lines(dungeon, shown, None)] == [
        "The end of the round:",
        "Warrior -2, Powder barrel, lit by Firebrand",
        "Warrior falls!",
    ]
    assert shown.felled == {0}
    assert shown.round_end == at_round_end(run(dungeon, EndTurn(0)), [0])


def test_raising_an_ally_who_lies_in_fire_is_forecast_for_the_lowest_roll():
    dungeon = drawn_dungeon("tabletop", "12", ["mage", "tank"])
    run(dungeon, RollDie(0), EndTurn(0))
    dungeon.hero(0).health = 0
    ground.pour(dungeon, [(0, 0)], "fire")
    shown = forecast(dungeon, [Raise(1, 0)])
    load_die(dungeon, 1)
    assert shown.felled == {0}
    assert shown.round_end == at_round_end(run(dungeon, Raise(1, 0)), [0, 1])


def test_a_march_costs_a_burning_hero_what_was_forecast():
    dungeon = drawn_dungeon("tabletop", "1" + "." * 30)
    dungeon.floor.seen[:], dungeon.hero(0).statuses = b"\1" * 31, {"burning": 3}
    march = March(dungeon, (30, 0))
    shown = forecast_march(dungeon, march.route.path_from((0, 0)))
    follow(dungeon, march)
    assert shown.fate_of(0).hurt == 8 - dungeon.hero(0).health == 3


@pytest.mark.parametrize("pips", range(1, 7))
def test_before_the_queen_the_proposed_moves_fell_nobody(pips):
    dungeon = saved("queen")
    events, first_round = [], dungeon.floor.round
    for _move in range(20):
        if dungeon.floor.round == first_round:
            rolls = dungeon.floor.turn.phase == "roll"
            events += roll(dungeon, pips) if rolls else run(dungeon, *cursor_of(dungeon).intent.commands)
    assert dungeon.floor.round > first_round
    assert not of_type(events, HeroFell)


def test_a_drink_is_proposed_when_nothing_else_saves_the_hero():
    dungeon = drawn_dungeon("tabletop", "1e", ["tank"])
    hero = dungeon.hero(0)
    hero.health, hero.elixirs, hero.charge = 1, 1, 0
    roll(dungeon, 3)
    assert forecast(dungeon, [Strike(0, dungeon.floor.monsters[0].id)]).felled == {0}
    assert cursor_of(dungeon).intent.label == "Elixir"


def test_in_the_crowd_by_the_barrel_the_round_ends_as_the_cards_showed():
    dungeon = saved("barrel")
    dungeon.floor.order = (1, 2, 3, 0)
    cursor, known = cursor_of(dungeon), pieces_known(dungeon)
    handing_over = cursor.options.intent_at(dungeon.hero(3).cell, "")
    shown = cursor.forecast_of(handing_over).round_end
    assert shown.fates
    assert shown == at_round_end(run(dungeon, *handing_over.commands), known)


@pytest.mark.parametrize("dice", range(4))
def test_the_blow_of_an_enemy_that_chance_will_place_is_not_stated(dice):
    dungeon = saved("queen")
    run(dungeon, RollDie(dungeon.current.id))
    dungeon.rng.state, cursor = dice, cursor_of(dungeon)
    kinds = {piece.kind for piece in dungeon.floor.monsters}
    causes = {loss.cause for fate in cursor.forecast.round_end.fates for loss in fate.losses}
    assert "skeleton" not in causes - kinds
    assert ("New enemies appear, and may strike too.", "orange") in cursor.lines()


def test_before_the_queen_no_walk_is_proposed_that_ends_where_the_round_s_end_would_fell_the_hero():
    dungeon = saved("queen")
    run(dungeon, RollDie(dungeon.current.id))
    run(dungeon, *cursor_of(dungeon).intent.commands)
    run(dungeon, RollDie(dungeon.current.id))
    assert forecast(dungeon).round_end.fallen_heroes == {dungeon.current.id}
    assert not cursor_of(dungeon).forecast.round_end.fallen_heroes
