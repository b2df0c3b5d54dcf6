"""One function changes a cell, and all that depends on it follows."""

import msgspec
import pytest

from game.campaign.floors import dungeon_of
from game.campaign.run import Run
from game.level.grid import OPEN, SHOTS, SIGHT, WALKING, WALL
from game.level.pathfinding import UNREACHABLE
from game.rules.action import Shoot, Steer
from game.rules.core.cells import set_cell
from game.rules.core.events import CellChanged, Hit
from game.rules.tabletop.moves import walks_of_hero
from tests.rules.drawn import drawn_dungeon, of_type, run
from tests.rules.tabletop.turns import roll


@pytest.mark.parametrize("mode", ["action", "tabletop"])
def test_an_opened_wall_can_be_seen_and_tracked_through_and_is_saved(mode):
    dungeon = drawn_dungeon(mode, "1.#..")
    assert dungeon.route_to((0, 0)).steps_from((4, 0)) == UNREACHABLE
    assert dungeon.events_of(lambda: set_cell(dungeon, (2, 0), OPEN)) == [CellChanged((2, 0))]
    saved = msgspec.msgpack.decode(msgspec.msgpack.encode(Run(dungeon.party, dungeon.floor)), type=Run)
    for each in (dungeon, dungeon_of(dungeon.content, saved)):
        assert (each.route_to((0, 0)).steps_from((4, 0)), (4, 0) in each.visible) == (4, True)


@pytest.mark.parametrize("flags", [OPEN, WALKING, SIGHT, SHOTS, WALL])
def test_each_flag_blocks_only_its_own_thing_in_action(flags):
    dungeon = drawn_dungeon("action", "1#.b", ("archer",))
    dungeon.floor.monsters[0].statuses["stunned"] = 99
    run(dungeon, seconds=0.1)
    set_cell(dungeon, (1, 0), flags)
    seen, hit = (3, 0) in dungeon.visible, bool(of_type(run(dungeon, Shoot(0), seconds=0.5), Hit))
    run(dungeon, Steer(0, 100, 0), seconds=1)
    assert (dungeon.hero(0).x > 1, seen, hit) == (not flags & WALKING, not flags & SIGHT, not flags & SHOTS)


def test_a_blocked_cell_stops_a_walk_on_the_table():
    dungeon = drawn_dungeon("tabletop", "1....")
    set_cell(dungeon, (2, 0), WALKING)
    roll(dungeon, 6)
    assert list(walks_of_hero(dungeon)) == [(0, 0), (1, 0)]
