import pytest

from game.autowalk import March
from game.rules.core.events import Harmed, Shoved
from tests.autowalk.test_march import PAIR, SEEDS, explore, follow
from tests.rules.drawn import drawn_dungeon, of_type

FEATURES = {
    "+": ("door", None),
    "L": ("door", None, {"key": "iron"}),
    "=": ("door", None, {"switch": "gate"}),
    "?": ("door", None, {"secret": True}),
    "k": ("key", "iron"),
    "C": ("chest", None, {"amount": 7}),
    "M": ("chest", "mimic"),
    "/": ("switch", "lever", {"switch": "gate"}),
    "^": ("trap", "snare"),
    "v": ("trap", "spring"),
    "P": ("barrel", "powder"),
    "c": ("barrel", "crate"),
    "A": ("shrine", "blood"),
    ":": "embers",
    '"': "grass",
    "~": "water",
}

pytestmark = pytest.mark.parametrize("seed", SEEDS)


def floor(drawing, seed, heroes=PAIR):
    return drawn_dungeon("tabletop", drawing, heroes, legend=FEATURES, seed=seed)


def march_to(dungeon, cell):
    events = follow(dungeon, march := March(dungeon, cell))
    return march.halt, events


def test_exploring_opens_doors_and_fetches_the_key_and_the_chest(seed):
    dungeon = floor("k...+..21..L.....C", seed)
    assert (explore(dungeon)[0], dungeon.party.keys, dungeon.party.coins) == ("explored", ["iron"], 7)


def test_exploring_leaves_secrets_shrines_and_levers_to_the_players(seed):
    dungeon = floor("...?.21...A\n####./#####", seed)
    assert explore(dungeon)[0] == "explored"
    assert [feature.state for feature in dungeon.floor.features] == ["closed", "ready", "off"]


def test_the_whole_party_goes_round_hazards(seed):
    dungeon = floor("21..^.:.....^........\n.....................", seed)
    halt, events = march_to(dungeon, (7, 0))
    assert (halt, of_type(events + explore(dungeon)[1], Harmed), all(dungeon.floor.seen)) == (
        "arrived",
        [],
        True,
    )


def test_exploring_halts_before_a_hazard_that_a_march_will_cross(seed):
    dungeon = floor("21..:" + "." * 20, seed)
    halt, events = explore(dungeon)
    assert (halt, of_type(events, Harmed)) == ("hazard", [])
    walker = dungeon.current
    assert (march_to(dungeon, (6, 0))[0], walker.cell) == ("arrived", (6, 0))


def test_a_march_is_thrown_back_by_a_spring_only_once(seed):
    dungeon = floor("1..v..", seed, ["tank"])
    # The first march may halt before the spring that threw it, to let the player decide.
    _halt, events = march_to(dungeon, (5, 0))
    halt, later = march_to(dungeon, (5, 0))
    assert (len(of_type(events + later, Shoved)), halt, dungeon.hero(0).cell) == (1, "arrived", (5, 0))


@pytest.mark.parametrize("barrel", "cP")
def test_exploring_breaks_a_barrel_that_bars_the_only_way_and_nobody_is_hurt(barrel, seed):
    dungeon = floor(f"21.........{barrel}" + "." * 14, seed)
    halt, events = explore(dungeon)
    assert (halt, of_type(events, Harmed), all(dungeon.floor.seen)) == ("explored", [], True)


@pytest.mark.parametrize(("thing", "state"), [("C", "open"), ("/", "on"), ("A", "spent"), ("P", "broken")])
def test_a_march_uses_or_strikes_its_goal(thing, state, seed):
    dungeon = floor("21" + "." * 12 + thing, seed)
    dungeon.floor.seen[:] = bytes([1]) * len(dungeon.floor.seen)
    march_to(dungeon, (14, 0))
    assert dungeon.floor.features[0].state == state


def test_a_march_to_a_locked_door_ends_before_it(seed):
    dungeon = floor("21...L.", seed)
    assert (march_to(dungeon, (5, 0))[0], dungeon.hero(0).cell) == ("arrived", (4, 0))


def test_an_ambush_halts_the_party(seed):
    legend = {"h": ("enemy", "swordsman", {"hidden": True})}
    dungeon = drawn_dungeon("tabletop", "21" + "." * 9 + "h" + "." * 20, PAIR, legend=legend, seed=seed)
    assert (explore(dungeon)[0], len(dungeon.floor.monsters)) == ("enemy", 1)
