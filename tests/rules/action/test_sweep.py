"""Looking ahead for many bolts at once must change nothing but the time."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.attacks import Attack, Projectiles
from game.rules.action import Bolt, projectiles
from game.rules.action.vectors import turned
from game.rules.core import ground
from game.rules.core.events import Hit
from tests.rules.drawn import drawn_dungeon, of_type, run, snapshot, toughen

ROOM = """
..s....#..b.
.1..#.#..o..
..s..#...s..
.o...G..#...
...s....s.#.
"""
ATTACKS = [
    Attack("Plain"),
    Attack("Shove", effects={"knockback": 1}),
    Attack("Bounce", projectiles=Projectiles(bounce=2, pierce=1)),
    Attack("Burst", projectiles=Projectiles(burst=1.5)),
]


def storm(seed, few):
    dice, dungeon = random.Random(seed), drawn_dungeon("action", ROOM, legend={"o": ("barrel", None)})
    toughen(dungeon.hero(0))
    ground.pour(dungeon, [(x, y) for x in range(1, 5) for y in (2, 4)], "grass")
    cells = [(x, y) for x in range(12) for y in range(5) if dungeon.can_walk((x, y))]
    for _ in range(40):
        (x, y), (dx, dy) = dice.choice(cells), turned((0.2, 0), dice.randrange(0, 360, 15))
        flight = {"dx": dx, "dy": dy, "steps_left": dice.randint(1, 30), "attack": dice.choice(ATTACKS)}
        bolt = Bolt(id=dungeon.floor.new_id(), x=x + 0.5, y=y + 0.5, missile="fire", owner=0, **flight)
        dungeon.floor.bolts.append(bolt)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(projectiles, "_FEW_BOLTS", few)
        return run(dungeon, seconds=0.5), snapshot(dungeon)


@settings(max_examples=20)
@given(st.integers(0, 10_000))
def test_a_storm_of_bolts_ends_as_it_would_if_each_were_tried_against_everything(seed):
    events, state = storm(seed, few=0)
    assert of_type(events, Hit)
    assert (events, state) == storm(seed, few=1000)
