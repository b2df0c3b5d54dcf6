"""Nothing on a floor bars the way for good, and no way of moving skips a trigger."""

import pytest

from game.rules.action import Dash, Steer, UseSkill
from game.rules.core.events import Shoved, StatusGained, Triggered
from game.rules.core.hazards import shove
from game.rules.tabletop import EndTurn, Perform, Unleash
from tests.rules.drawn import changed, drawn_dungeon, of_type, run, toughen
from tests.rules.floor import BOTH, pass_time, state_at
from tests.rules.tabletop.turns import roll, walk

LEGEND = {
    "v": ("trap", "spring"),
    "r": ("trap", "rift"),
    "n": ("trap", "snare"),
    "w": "web",
    "T": ("trigger", None, {"text": "Halt!", "cells": ((2, 0),)}),
}


def passage(mode, drawing, hero="warrior", content=None):
    dungeon = drawn_dungeon(mode, drawing, (hero,), legend=LEGEND, content=content)
    toughen(dungeon.hero(0))
    return dungeon


def cross(dungeon):
    """Keep walking east, and return what happened on the way to the last cell."""
    hero, end, events = dungeon.hero(0), dungeon.level.width - 1, []
    for _ in range(40):
        if dungeon.mode == "action":
            events += run(dungeon, Steer(0, 100, 0), seconds=1)
        else:
            steps = 0 if "held" in hero.statuses else 2
            events += walk(dungeon, 4, (min(hero.cell[0] + steps, end), 0)) + run(dungeon, EndTurn(0))
        if hero.cell[0] == end:
            return events
    raise AssertionError(f"the hero is still at {hero.cell}")


@BOTH
@pytest.mark.parametrize("traps", ["v", "vv", "v.v", "vvvv", "v..r"])
def test_a_lone_hero_gets_past_traps_that_throw(mode, traps):
    assert of_type(cross(passage(mode, f"1....{traps}...")), Shoved)


@BOTH
def test_a_spring_throws_once_and_is_armed_again_behind_the_hero(mode):
    dungeon = passage(mode, "1....v...")
    assert len(of_type(cross(dungeon), Shoved)) == 1
    pass_time(dungeon, 2)
    assert state_at(dungeon, 5) == "armed"


@BOTH
def test_each_cell_of_ground_holds_a_hero_once(mode):
    dungeon = passage(mode, "1.w.w..", content=changed("ground", "web", gives={"held": 2}))
    assert [each.status for each in of_type(cross(dungeon), StatusGained)] == ["held", "held"]


@BOTH
def test_ground_that_keeps_forming_holds_a_hero_once(mode):
    content = changed("ground", "web", catches={"held": 5}, spreads="web", lasts=1, leaves="ice")
    content = changed("ground", "ice", content, lasts=1, leaves="web")
    dungeon = passage(mode, "1.w..", content=content)
    dungeon.put(dungeon.hero(0), (2, 0))
    gained = of_type(pass_time(dungeon, 1) + cross(dungeon), StatusGained)
    assert [each.status for each in gained].count("held") == 1


@BOTH
def test_a_trap_that_keeps_closing_holds_a_hero_once(mode):
    content = changed("traps", "snare", on="timer", rearm=1, effects={"hold": 5})
    dungeon = passage(mode, "1n..", content=content)
    dungeon.put(dungeon.hero(0), (1, 0))
    assert len(of_type(pass_time(dungeon, 1) + cross(dungeon), StatusGained)) == 1


@BOTH
def test_ground_does_not_stun_a_monster_for_ever(mode):
    dungeon = passage(mode, "1.w.s", content=changed("ground", "web", gives={"stunned": 2}))
    [monster] = dungeon.floor.monsters
    dungeon.put(monster, (2, 0))
    monster.alert = True
    assert [each.status for each in of_type(pass_time(dungeon, 6), StatusGained)] == ["stunned"]
    assert "stunned" not in monster.statuses


CROSSINGS = {
    "dash": ("action", lambda d: run(d, Dash(0, 100, 0), seconds=0.5)),
    "shadowstep in Action": ("action", lambda d: run(d, UseSkill(0, 300, 0))),
    "shadowstep": ("tabletop", lambda d: roll(d, 1) + run(d, Unleash(0, d.floor.monsters[0].id))),
    "vault": ("tabletop", lambda d: roll(d, 6) + run(d, Perform(0, "vault", (3, 0)))),
    "shove": ("tabletop", lambda d: d.events_of(lambda: shove(d, d.hero(0), (1, 0), 2))),
}


@pytest.mark.parametrize("way", CROSSINGS)
def test_a_trigger_goes_off_however_a_hero_crosses_it(way):
    mode, move = CROSSINGS[way]
    dungeon = passage(
        mode,
        ".1T....\n.e....." if "shadowstep" in way else ".1T....",
        "rogue",
        changed("heroes", "rogue", range=2),
    )
    for monster in dungeon.floor.monsters:
        dungeon.put(monster, (3, 0))
    assert (of_type(move(dungeon), Triggered), dungeon.hero(0).cell[0] > 2) == ([Triggered("Halt!")], True)


@BOTH
def test_a_trigger_goes_off_under_a_hero_who_arrives_on_it(mode):
    dungeon = passage(mode, "T.1..")
    assert of_type(pass_time(dungeon, 1), Triggered) == [Triggered("Halt!")]
