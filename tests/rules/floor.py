"""These helpers shorten the tests of features and ground, and are the same in both modes."""

import pytest

from game.rules.action import Steer
from game.rules.core.combat import wound
from tests.rules.drawn import run
from tests.rules.tabletop.turns import wait, walk

BOTH = pytest.mark.parametrize("mode", ["action", "tabletop"])
FEATURES = {
    "+": ("door", None),
    "?": ("door", None, {"secret": True}),
    "L": ("door", None, {"key": "iron"}),
    "J": ("door", None, {"key": "jade"}),
    "=": ("door", None, {"switch": "gate"}),
    "k": ("key", "iron"),
    "C": ("chest", None, {"key": "iron", "amount": 7}),
    "_": ("switch", "plate", {"switch": "gate"}),
    "l": ("switch", "lever", {"switch": "gate"}),
    "P": ("barrel", "powder"),
    "^": ("trap", "spikes"),
    '"': "grass",
    "w": "web",
    "%": "oil",
    "~": "water",
    "g": "gas",
    "F": "fire",
    "E": "embers",
}


def go_east(dungeon, x):
    """Walk the first hero along their row to a column, or as far as the floor lets them."""
    hero = dungeon.hero(0)
    if dungeon.mode == "tabletop":
        return walk(dungeon, min(x - hero.cell[0], 6), (x, hero.cell[1]))
    events = run(dungeon, Steer(0, 100, 0))
    for _ in range(120):
        last = hero.x
        events += run(dungeon, seconds=1 / 60)
        if hero.x >= x + 0.4 or hero.x < last - 0.5:
            break
    return events + run(dungeon, Steer(0, 0, 0))


def pass_time(dungeon, beats):
    if dungeon.mode == "action":
        return run(dungeon, seconds=beats)
    return [event for _ in range(beats) for event in wait(dungeon)]


def state_at(dungeon, x):
    return dungeon.features[x, 0].state


def slay(dungeon, monsters=None):
    return dungeon.events_of(
        lambda: [wound(dungeon, monster, 10_000, "test") for monster in monsters or dungeon.floor.monsters]
    )
