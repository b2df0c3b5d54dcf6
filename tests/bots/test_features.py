import pytest

from game.bots import action, tabletop
from game.rng import Rng
from game.rules.core.events import Harmed
from tests.rules.drawn import drawn_dungeon, of_type, run
from tests.rules.floor import BOTH, FEATURES


def play_through(mode, drawing, heroes=("warrior",)):
    dungeon, events = drawn_dungeon(mode, drawing, heroes, legend=FEATURES), []
    bot = (action if mode == "action" else tabletop).Careful(Rng(0))
    for _ in range(6000 if mode == "action" else 600):
        if dungeon.floor.exit:
            break
        decided = bot.decide(dungeon)
        events += run(dungeon, *decided, seconds=1 / 60) if mode == "action" else run(dungeon, decided)
    return dungeon, events


@BOTH
@pytest.mark.parametrize("heroes", [("warrior",), ("warrior", "tank", "archer", "mage")])
def test_bots_open_doors_fetch_keys_throw_switches_and_loot_chests(mode, heroes):
    drawing = """
        k..+..1...L....=..?.>
        ...#......#..._#..###
        ####......#C..l######
    """
    dungeon, _events = play_through(mode, drawing, heroes)
    assert (dungeon.floor.exit, dungeon.party.coins) == ((20, 0), 7)


@BOTH
def test_a_bot_goes_round_hazards(mode):
    dungeon, events = play_through(mode, "1..E..^..g..>\n...E..^..g...\n.............\n.............")
    assert (dungeon.floor.exit, of_type(events, Harmed)) == ((12, 0), [])


@BOTH
def test_a_bot_crosses_a_hazard_when_there_is_no_other_way(mode):
    assert play_through(mode, "1..E...>")[0].floor.exit
