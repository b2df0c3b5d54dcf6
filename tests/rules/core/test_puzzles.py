import pytest

from game.bots import action, tabletop
from game.rng import Rng
from game.rules.core import hazards
from game.rules.core.blocks import blocks_here
from game.rules.core.commands import Interact, Refusal
from game.rules.core.puzzle_events import SwitchTicked
from game.rules.core.story import update_story
from tests.rules.drawn import drawn_dungeon, of_type, refusal, run
from tests.rules.floor import BOTH, go_east

LEGEND = {
    "O": ("block", "stone"),
    "_": ("switch", "held_plate", {"switch": "gate"}),
    "t": ("switch", "lever", {"switch": "gate", "time": 3}),
    "=": ("door", None, {"switch": "gate"}),
    "x": ("door", None, {"closed_by": "alarm"}),
}


def puzzle(mode, drawing, heroes=("warrior",)):
    return drawn_dungeon(mode, drawing, heroes, legend=LEGEND)


def use_from(dungeon, cell, feature):
    dungeon.put(dungeon.hero(0), cell)
    return run(dungeon, Interact(0, feature.id))


def let_beats_pass(dungeon, beats):
    return dungeon.events_of(
        lambda: [hazards.pulse(dungeon, []) for _ in range(beats * dungeon.pulses_a_beat)]
    )


@BOTH
def test_a_block_holds_a_plate_until_it_is_pushed_off(mode):
    dungeon = puzzle(mode, "1O_..=.")
    [block] = blocks_here(dungeon)
    use_from(dungeon, (0, 0), block)
    assert (block.position, dungeon.can_walk((1, 0)), dungeon.can_walk((5, 0))) == ((2, 0), True, True)
    dungeon = puzzle(mode, ".1....\n.O....\n._..#=\n....#.")
    [block] = blocks_here(dungeon)
    use_from(dungeon, (1, 0), block)
    assert dungeon.can_walk((5, 2))
    use_from(dungeon, (0, 2), block)
    assert (block.position, dungeon.can_walk((5, 2))) == ((2, 2), False)


def test_walking_into_a_block_pushes_it_but_never_puts_it_back():
    dungeon = puzzle("action", "1O..")
    go_east(dungeon, 3)
    assert (blocks_here(dungeon)[0].position, dungeon.hero(0).cell) == ((3, 0), (2, 0))


@BOTH
def test_a_stuck_block_begins_the_puzzle_again_and_shuts_nobody_in(mode):
    dungeon = puzzle(mode, "1O..")
    [block] = blocks_here(dungeon)
    for x in range(3):
        use_from(dungeon, (x, 0), block)
    assert (block.position, dungeon.hero(0).cell) == ((1, 0), (0, 0))
    assert [dungeon.can_walk((x, 0)) for x in range(4)] == [True, False, True, True]


@BOTH
def test_a_block_is_not_pushed_into_a_wall_or_by_its_corner(mode):
    dungeon = puzzle(mode, "1O#\n...")
    command = Interact(0, blocks_here(dungeon)[0].id)
    assert refusal(dungeon, command) == Refusal.BLOCKED
    dungeon.put(dungeon.hero(0), (0, 1))
    assert refusal(dungeon, command) == Refusal.TOO_FAR


@BOTH
def test_a_lone_hero_cannot_run_from_the_plate_through_its_door(mode):
    dungeon = puzzle(mode, "1_..=..")
    go_east(dungeon, 1)
    assert dungeon.can_walk((4, 0))
    go_east(dungeon, 6)
    assert dungeon.hero(0).cell == (3, 0)


@BOTH
def test_a_timed_door_closes_but_not_behind_a_hero(mode):
    dungeon = puzzle(mode, "t1.=..")
    lever = dungeon.features[0, 0]
    use_from(dungeon, (1, 0), lever)
    assert [each.beats_left for each in of_type(let_beats_pass(dungeon, 2), SwitchTicked)] == [2, 1]
    assert dungeon.can_walk((3, 0))
    let_beats_pass(dungeon, 1)
    assert (lever.state, dungeon.can_walk((3, 0))) == ("off", False)
    use_from(dungeon, (1, 0), lever)
    dungeon.put(dungeon.hero(0), (5, 0))
    let_beats_pass(dungeon, 9)
    assert dungeon.can_walk((3, 0))
    dungeon.put(dungeon.hero(0), (2, 0))
    let_beats_pass(dungeon, 1)
    assert not dungeon.can_walk((3, 0))


@BOTH
def test_a_flag_closes_a_door(mode):
    dungeon = puzzle(mode, "1.x.")
    go_east(dungeon, 3)
    for count, is_open in ((1, False), (0, True)):
        dungeon.party.flags["alarm"] = count
        dungeon.events_of(lambda: update_story(dungeon))
        assert dungeon.can_walk((2, 0)) == is_open


PUZZLES = {
    "plates": """
        1......#...
        ..O.#._#...
        ...O...=..>
        ..O.#_.#...
        _......#...
    """,
    "in the way": """
        1..#......
        ...O......
        ...#..#..>
    """,
    "timed": """
        1...#...
        t...=..>
    """,
}


@BOTH
@pytest.mark.parametrize("heroes", [("warrior",), ("warrior", "tank", "archer", "mage")], ids=["one", "four"])
@pytest.mark.parametrize("name", PUZZLES)
def test_bots_solve_a_small_puzzle(mode, heroes, name):
    dungeon = puzzle(mode, PUZZLES[name], heroes)
    bot = (action if mode == "action" else tabletop).Careful(Rng(0))
    for _ in range(6000 if mode == "action" else 900):
        if dungeon.floor.exit:
            break
        decided = bot.decide(dungeon)
        run(dungeon, *decided, seconds=1 / 60) if mode == "action" else run(dungeon, decided)
    assert dungeon.floor.exit
