import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import api
from game.rules.action.threat_shapes import cells_touched, shaped_threat

PACK = """
[enemies.marker]
name = "Marker"
sprite = "bowman"
health = 9
attack = 1
attacks = [
    { name = "Ray", form = "beam", range = 8 },
    { name = "Bomb", form = "lob", range = 12, pattern = ["xxx", "xBx", "xxx"] },
]
"""
RAY, BOMB = 0, 1


@pytest.fixture(scope="module")
def aim():
    rows = ["m.........", *["." * 10] * 8, "@........."]
    dungeon = api.Game(
        "action", drawing="\n".join(rows), legend={"m": "enemy marker"}, pack=PACK
    )._host.game.dungeon
    [mob] = dungeon.floor.monsters
    return lambda attack, at: shaped_threat(dungeon, mob, attack, dungeon.hero(0), at)


def test_a_slanting_beam_hurts_along_a_straight_strip(aim):
    threat = aim(RAY, (4.5, 4.5))
    for along in (2, 2.25, 2.5, 2.75):
        assert threat.covers((along + 0.3, along - 0.3))
        assert not threat.covers((along + 0.4, along - 0.4))
    assert not threat.covers((7, 7))


@given(st.floats(1.5, 5.5), st.floats(0.3, 5.5), st.floats(-0.5, 0.5), st.floats(-0.5, 0.5))
def test_a_beam_covers_its_aim_and_bots_know_every_cell_that_it_touches(aim, x, y, dx, dy):
    threat = aim(RAY, (x, y))
    assert threat.covers((x, y))
    if threat.covers((x + dx * 0.99, y + dy * 0.99)):
        assert (math.floor(x + dx * 0.99), math.floor(y + dy * 0.99)) in cells_touched(threat)


def test_a_blast_has_its_corners_cut_except_by_a_wall(aim):
    in_the_open = aim(BOMB, (5.5, 5.5))
    assert all(map(in_the_open.covers, [(4.7, 4.7), (4.1, 5.5), (6.3, 6.3)]))
    assert not any(map(in_the_open.covers, [(4.3, 4.3), (6.7, 4.3), (6.7, 6.7), (4.3, 6.7)]))
    assert aim(BOMB, (9.5, 0.5)).covers((9.7, 0.3))
