"""These tests cover darkness, belts, pits, spirit and the tide, and the places that are built on them."""

from itertools import groupby

import pytest
from msgspec.structs import replace

from game.campaign import DungeonGame
from game.campaign.floors import arrive, lay_floor
from game.campaign.levels import LevelRequest, make_level
from game.campaign.party import new_party
from game.campaign.run import Run
from game.content import load_registry
from game.content.rules import RuleSet
from game.level.ascii import from_ascii
from game.level.drawing.theme import THEMES, image_path
from game.level.generate.pose import Turn
from game.level.pathfinding import region
from game.rules.action.commands import Tick
from game.rules.core import combat, features, ground, hazards
from game.rules.core.cells import is_lit
from game.rules.core.triggers import Blow
from game.rules.tabletop.turns import end_round
from game.setup import Setup
from game.tiled import read_map, shipped_rooms, write_map

CONTENT = load_registry()
LEGEND = {
    "*": ("feature", "skull_brazier"),
    "H": ("feature", "wind_horn"),
    "t": ("enemy", "toll_troll"),
    "s": ("enemy", "snuffer"),
    "B": ("boss", "storm_roc"),
    "A": ("start", None, {"ground": "belt_east"}),
    "T": ("feature", "spirit_tap"),
    "=": "belt_east",
    "w": "high_tide",
    "W": ("start", None, {"ground": "high_tide"}),
    "k": ("enemy", "keg_runner"),
    "K": ("enemy", "keg_runner", {"ground": "high_tide"}),
}
both_modes = pytest.mark.parametrize("mode", ["action", "tabletop"])


def game_in(place, mode, row):
    """Start a game in one row of a place. A `~` is a pit."""
    drawing = "\n".join(["#" * (len(row) + 2), f"#{row}#", "#" * (len(row) + 2)])
    low = bytes(each == "~" for each in drawing.replace("\n", ""))
    level = replace(from_ascii(drawing.replace("~", "#"), LEGEND), place=place, low_cells=low, has_pits=True)
    setup = Setup(seed="places", mode=mode, heroes=("warrior",))
    party = new_party(setup, CONTENT, mode)
    game = DungeonGame(
        setup, CONTENT, Run(party, lay_floor(setup, CONTENT, party, level, 1, mode)), make_level
    )
    arrive(game.dungeon, {})
    return game


def generated(place, mode):
    setup = Setup(seed="places", mode=mode, heroes=("warrior",))
    return make_level(LevelRequest(setup, CONTENT, CONTENT.places[place].depth, mode, place=place))


def damage_of_a_hit(dungeon, amount):
    [monster] = dungeon.floor.monsters
    before = monster.health
    combat.strike(dungeon, Blow(dungeon.hero(0), monster, amount * dungeon.scale, RuleSet()))
    return before - monster.health


@both_modes
def test_a_brazier_shows_what_is_beyond_sight(mode):
    dungeon = game_in("ossuary", mode, "@.......*").dungeon
    assert (8, 1) not in dungeon.visible
    features.hit(dungeon, (9, 1))
    assert (8, 1) in dungeon.visible


@both_modes
def test_monsters_take_less_in_the_dark(mode):
    dark, lit = (game_in("ossuary", mode, "@t...*").dungeon for _ in range(2))
    features.hit(lit, (6, 1))
    assert 0 < damage_of_a_hit(dark, 6) < damage_of_a_hit(lit, 6)


def test_a_snuffer_puts_a_brazier_out():
    dungeon = game_in("ossuary", "tabletop", "@.*s").dungeon
    dungeon.floor.monsters[0].health = 100
    features.hit(dungeon, (3, 1))
    assert is_lit(dungeon, (1, 1))
    for _ in range(3):
        combat.beat(dungeon, dungeon.floor.monsters[0])
    assert not is_lit(dungeon, (1, 1))


def test_on_the_table_a_belt_carries_one_cell_a_round_and_slams_nobody():
    dungeon = game_in("clockworks", "tabletop", "A==").dungeon
    hero, cells = dungeon.hero(0), []
    for _ in range(3):
        end_round(dungeon)
        cells.append(hero.cell)
    assert (cells, hero.health) == ([(2, 1), (3, 1), (3, 1)], dungeon.stats(hero).health)


def test_in_action_a_belt_carries_to_its_end_and_no_farther():
    game = game_in("clockworks", "action", "A==...")
    for _ in range(180):
        game.apply(Tick())
    assert game.dungeon.hero(0).cell == (4, 1)


def test_a_belt_turns_with_its_room():
    assert Turn(True, False, False).ground("belt_east") == "belt_west"
    assert Turn(True, False, True).ground("belt_east") == "belt_north"
    assert Turn(True, True, True).ground("burning_oil") == "burning_oil"


@both_modes
def test_the_wind_throws_only_a_wounded_enemy_into_a_pit(mode):
    dungeon = game_in("chasm", mode, "@t~").dungeon
    damage_of_a_hit(dungeon, 2)
    assert len(dungeon.floor.monsters) == 1
    damage_of_a_hit(dungeon, 6)
    assert not dungeon.floor.monsters
    assert "pit" in [getattr(event, "cause", "") for event in dungeon.events]


@both_modes
def test_a_wind_horn_blows_an_enemy_over_the_edge_but_no_boss(mode):
    dungeon = game_in("chasm", mode, "@BHt.~").dungeon
    features.hit(dungeon, (3, 1))
    assert [(each.kind, each.cell) for each in dungeon.floor.monsters] == [("storm_roc", (2, 1))]


@both_modes
def test_a_hero_catches_the_edge(mode):
    dungeon = game_in("chasm", mode, "@.~.").dungeon
    hazards.shove(dungeon, hero := dungeon.hero(0), (1, 0), 3)
    assert (hero.cell, hero.standing) == ((2, 1), True)


@both_modes
def test_the_slain_leave_spirit_in_the_still(mode):
    dungeon = game_in("still", mode, "@..t..").dungeon
    damage_of_a_hit(dungeon, 50)
    assert [x for x in range(1, 7) if dungeon.ground_id((x, 1)) == "spirit"] == [3, 4, 5]


@both_modes
def test_spirit_from_a_tap_doubles_the_hits_of_heroes_and_monsters(mode):
    sober, tipsy = (game_in("still", mode, "@Ts").dungeon for _ in range(2))
    features.hit(tipsy, (2, 1))
    assert damage_of_a_hit(tipsy, 1) == 2 * damage_of_a_hit(sober, 1)
    assert "tipsy" in tipsy.floor.monsters[0].statuses


@both_modes
def test_the_tide_goes_out_gives_warning_and_comes_back(mode):
    dungeon = game_in("smugglers_run", mode, "@.ww").dungeon
    seen = []
    for _ in range(50):
        dungeon.floor.pulses += 1
        ground.pulse(dungeon)
        seen.append(dungeon.ground_id((3, 1)))
        assert [dungeon.ground_id((x, 1)) for x in (2, 4)] == ["", seen[-1]]
    assert [name for name, _ in groupby(seen)] == ["high_tide", "low_tide", "rising_tide", "high_tide"]


@both_modes
def test_whoever_wades_in_the_high_tide_takes_half_as_much_again(mode):
    dry, wading = (game_in("smugglers_run", mode, row).dungeon for row in ("@.k", "W.K"))
    assert (damage_of_a_hit(dry, 2), damage_of_a_hit(wading, 2)) == (2 * dry.scale, 3 * dry.scale)
    on_dry, on_wading = (
        combat.forecast(each, Blow(each.floor.monsters[0], each.hero(0), 4 * each.scale, RuleSet()))
        for each in (dry, wading)
    )
    assert on_wading - on_dry == 2 * dry.scale


@both_modes
def test_only_a_kill_in_the_high_tide_pays_a_coin(mode):
    dry, wading = (game_in("smugglers_run", mode, row).dungeon for row in ("@.k", "@.K"))
    for dungeon in (dry, wading):
        damage_of_a_hit(dungeon, 99)
    assert wading.party.coins == dry.party.coins + 1


def test_no_two_places_share_their_tiles_or_their_music():
    places = CONTENT.places.values()
    # A theme that has no art would be drawn with the Crypt's tiles.
    assert {place.theme for place in places} <= {*THEMES}
    assert len({image_path(place.theme).read_bytes() for place in places}) == len(places)
    assert len({place.music for place in places}) == len(places)


@pytest.mark.slow
@both_modes
@pytest.mark.parametrize("place", ["ossuary", "chasm", "clockworks", "still", "smugglers_run"])
def test_a_place_is_built_round_its_idea(place, mode):
    level = generated(place, mode)
    found = {
        "ossuary": any(marker.kind == "skull_brazier" for marker in level.markers),
        "chasm": level.has_pits,
        "clockworks": any(kind.startswith("belt") for kind in level.ground_kinds),
        "still": "spirit" in level.ground_kinds,
        "smugglers_run": "high_tide" in level.ground_kinds,
    }
    assert [name for name, is_there in found.items() if is_there] == [place]
    [(x, y)] = level.cells_of("boss")
    assert region(~level.solid, level.entrance())[y, x]


def test_the_rooms_of_a_place_name_no_boss_who_would_take_them_elsewhere():
    themes = {"ossuary", "chasm", "clockworks", "still", "smugglers_run"}
    own = [room for room in shipped_rooms() if themes & {*room.themes}]
    assert own
    assert all(len(room.themes) == 1 and not room.boss for room in own)


def test_pits_survive_a_trip_through_tiled(tmp_path):
    level = generated("chasm", "tabletop")
    write_map(level, tmp_path / "chasm.tmx")
    read = read_map(tmp_path / "chasm.tmx", CONTENT).playable
    assert (read.has_pits, read.low_cells, read.terrain) == (True, level.low_cells, level.terrain)
