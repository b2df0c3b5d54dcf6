import dataclasses
from collections import Counter
from dataclasses import replace as replace_room
from functools import cache
from statistics import mean

import numpy as np
import pytest
from msgspec.structs import replace

from game.content import load_registry
from game.level.arenas import arenas_of, ways_in
from game.level.ascii import from_ascii
from game.level.drawing.dress import picture_of
from game.level.generate import STYLES, Plan, generate
from game.level.masks import square, without_slivers
from game.level.model import FEATURE_ROLES, Marker
from game.level.pathfinding import distances, path_down, region
from game.level.room import Room
from game.rng import stream
from game.tiled import shipped_rooms
from tests.level.walk import beside, flood, open_cells, plain_walk, thorough_walk

CONTENT = load_registry()
DEPTHS = range(1, len(CONTENT.floors) + 1)
MODES = ["action", "tabletop"]


def plan(depth, mode, **changes):
    kind, tuning = CONTENT.floor(depth), CONTENT.tuning_of(mode)
    usual = Plan(kind.style, tuning.size, kind.theme, CONTENT, "", 12, 6, mode == "action", depth, kind.boss)
    return replace(usual, **changes)


def floor(seed, depth, mode, rooms=None, **changes):
    return generate(stream(str(seed), depth), plan(depth, mode, **changes), rooms or shipped_rooms())


@cache
def usual_floor(seed, depth, mode):
    return floor(seed, depth, mode)


def having(level, role):
    return [marker for marker in level.markers if marker.role == role]


def assert_playable(level):
    roles = Counter(marker.role for marker in level.markers)
    assert all(roles[role] == 1 for role in ("start", "shop", "well", "boss", "portal"))
    assert level.solid[[0, -1]].all()
    assert level.solid[:, [0, -1]].all()
    things = [marker for marker in level.markers if marker.role != "arena"]
    assert len({marker.cell for marker in things}) == len(things)
    for arena in arenas_of(level):
        gates = [marker.cell for marker in level.markers if marker.closed_by == arena.group]
        assert sorted(gates) == ways_in(level, arena)
        assert having(level, "boss")[0].group == arena.group
    [start], [well], [boss], [portal] = map(level.cells_of, ("start", "well", "boss", "portal"))
    assert flood(open_cells(level), start).keys() == open_cells(level)
    steps = plain_walk(level)
    [shop] = having(level, "shop")
    assert sorted(shop.area) == sorted(square(shop.cell, 1))
    assert all(cell in steps for cell in (boss, portal, *shop.area, *level.cells_of("key")))
    assert any(cell in steps for cell in beside(well))
    assert steps[portal] > steps[boss]
    assert all(steps.get(enemy, 99) > 7 for enemy in level.cells_of("enemy"))
    assert thorough_walk(level) == []
    switches = {None} | {marker.switch for marker in having(level, "switch")}
    assert all(marker.switch in switches for marker in level.markers)


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("depth", DEPTHS)
def test_the_boss_needs_no_key_and_every_key_comes_before_its_lock(depth, mode):
    for seed in range(4):
        assert_playable(usual_floor(seed, depth, mode))


@pytest.mark.slow
@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("depth", DEPTHS)
def test_over_a_thousand_seeds_everything_is_in_reach_and_nothing_bars_the_way(depth, mode):
    for seed in range(100):
        assert_playable(floor(f"many {seed}", depth, mode))


@pytest.mark.slow
@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("size", [(15, 15), (16, 40), (60, 15), (25, 25), (41, 33)])
def test_a_floor_of_any_shape_is_playable(style, mode, size):
    level = floor(1, 1, mode, style=style, size=size)
    assert (level.width, level.height) == size
    assert_playable(level)


@pytest.mark.parametrize("depth", DEPTHS)
def test_a_floor_is_random_but_fixed_by_its_seed(depth):
    first, again, other = (floor(seed, depth, "action") for seed in (1, 1, 2))
    assert first == again
    assert first.terrain != other.terrain


@pytest.mark.parametrize("mode", MODES)
def test_an_average_floor_has_a_dozen_features_of_four_classes(mode):
    floors = [usual_floor(seed, depth, mode) for depth in DEPTHS for seed in range(2)]
    features = [[marker.role for marker in level.markers if marker.role in FEATURE_ROLES] for level in floors]
    assert mean(map(len, features)) >= 12
    assert mean(len(set(roles)) for roles in features) >= 4


@pytest.mark.parametrize("depth", DEPTHS)
def test_the_way_through_an_action_floor_is_two_cells_wide(depth):
    level = usual_floor(1, depth, "action")
    x, y = level.cells_of("boss")[0]
    assert region(without_slivers(~level.solid, 2), level.cells_of("start")[0])[y, x]


@pytest.mark.parametrize("depth", DEPTHS)
def test_a_tabletop_floor_is_a_maze_with_loops_and_a_boss_at_its_far_end(depth):
    level = usual_floor(1, depth, "tabletop")
    cells, [start], [boss] = open_cells(level), level.cells_of("start"), level.cells_of("boss")
    steps = flood(cells, start)
    assert steps[boss] >= 0.7 * sum(level.solid.shape)
    assert steps[boss] >= 0.75 * max(steps.values())
    narrow = [(x, y) for x, y in cells if sum(near in cells for near in square((x, y), 1)) <= 4]
    assert len(narrow) >= 20
    assert any(
        len(flood(cells - {cell}, start)) == len(cells) - 1
        and sum(near in cells for near in beside(cell)) == 2
        for cell in narrow
    )


@pytest.mark.slow
@pytest.mark.parametrize("depth", DEPTHS)
def test_a_tabletop_party_has_room_to_fight_side_by_side_on_the_way_and_in_the_arena(depth):
    narrow_shares = []
    for seed in range(20):
        level = usual_floor(seed, depth, "tabletop")
        [start], [boss] = level.cells_of("start"), level.cells_of("boss")
        narrow = ~level.solid & ~without_slivers(~level.solid, 2)
        narrow_shares.append(
            mean(int(narrow[y, x]) for x, y in path_down(distances(~level.solid, [boss]), start))
        )
        doors = set(level.cells_of("door"))
        arena = flood(open_cells(level) - doors, boss).keys()
        assert len(arena) >= 39
        assert all(max(side) - min(side) + 1 >= 7 for side in zip(*arena, strict=True))
        outside = flood(open_cells(level) - arena, start)
        assert sum(door in outside and not arena.isdisjoint(beside(door)) for door in doors) >= 2
    assert mean(narrow_shares) <= 0.2
    assert max(narrow_shares) <= 0.4


@pytest.mark.parametrize("depth", DEPTHS)
def test_the_boss_of_an_action_floor_stands_in_an_arena(depth):
    level = usual_floor(1, depth, "action")
    [arena] = arenas_of(level)
    assert {*level.cells_of("boss"), *level.cells_of("portal")} <= set(arena.cells)


@pytest.mark.parametrize("depth", DEPTHS)
def test_the_first_fight_of_an_action_floor_is_near_the_start_but_not_upon_it(depth):
    level = floor(1, depth, "action", enemies=34)
    steps = plain_walk(level)
    assert 14 < min(steps[cell] for cell in level.cells_of("enemy") if cell in steps) < 30


@pytest.mark.parametrize("depth", DEPTHS)
def test_even_a_lone_hero_has_a_fight_soon_after_the_start(depth):
    for seed in range(4):
        level = floor(seed, depth, "tabletop", enemies=4)
        steps = plain_walk(level)
        assert min(steps[cell] for cell in level.cells_of("enemy") if cell in steps) <= 18


@pytest.mark.parametrize("count", [0, 4, 9, 60])
def test_a_floor_keeps_as_many_enemies_as_its_plan_asks_for(count):
    assert len(having(floor(1, 1, "tabletop", enemies=count, size=(23, 21)), "enemy")) == count


def test_enemies_are_kept_in_groups_and_a_deeper_floor_has_a_champion():
    enemies = having(floor(1, 2, "action", enemies=8), "enemy")
    assert max(Counter(enemy.group for enemy in enemies).values()) == 2
    assert len({enemy.group for enemy in enemies}) <= 5
    assert any(enemy.champion for enemy in enemies)


@pytest.mark.parametrize(("depth", "kind"), [(1, "web"), (2, "water"), (3, "grass"), (4, "oil"), (5, "ice")])
@pytest.mark.parametrize("mode", MODES)
def test_each_floor_has_ground_of_its_own(depth, kind, mode):
    assert all(kind in usual_floor(seed, depth, mode).ground_kinds for seed in range(10))


@pytest.mark.parametrize("mode", MODES)
def test_the_forges_rooms_bring_embers(mode):
    assert any("embers" in usual_floor(seed, 4, mode).ground_kinds for seed in range(10))


def only_treasure(drawing, **fields):
    legend = {"D": ("door", None, {"key": "brass"})}
    room = Room("own", "treasure", from_ascii(drawing, legend), ("tabletop",), range(1, 9))
    return [replace_room(room, **fields), *(each for each in shipped_rooms() if each.role != "treasure")]


CLOSET = """
    #####
    D..$#
    #####
"""


def test_a_room_that_needs_a_key_gets_it_outside():
    level = floor(1, 1, "tabletop", only_treasure(CLOSET))
    [key] = having(level, "key")
    assert key.kind == "brass"
    assert key.cell in plain_walk(level)
    assert any(door.key == "brass" for door in having(level, "door"))


@pytest.mark.parametrize("fields", [{"depths": range(2, 9)}, {"themes": ("forge",)}, {"modes": ("action",)}])
def test_a_room_keeps_to_its_depths_themes_and_modes(fields):
    level = floor(1, 1, "tabletop", only_treasure(CLOSET, **fields))
    assert "brass" not in [key.kind for key in having(level, "key")]


def test_a_boss_with_no_arena_of_its_own_gets_a_common_one():
    level = floor(1, 1, "action", boss="newcomer")
    assert having(level, "boss")[0].kind == "newcomer"
    assert_playable(level)


def test_rooms_that_make_no_floor_are_refused():
    with pytest.raises(ValueError, match="do not make a floor"):
        floor(1, 1, "tabletop", [room for room in shipped_rooms() if room.role != "arena"])


def test_a_secret_door_looks_like_wall_until_it_is_opened():
    level = from_ascii("#####\n#.X.#\n#####", {"X": ("door", None, {"secret": True})})

    def has_wall(opened):
        walls = next(layer for layer in picture_of(level, opened).layers if layer.name == "walls")
        return np.frombuffer(walls.numbers, "<u4").reshape(3, 5)[1, 2] != 0

    assert has_wall([])
    assert not has_wall([(2, 1)])


@pytest.mark.parametrize("size", [(14, 21), (21, 1025), (0, -3)])
def test_an_impossible_size_is_refused(size):
    with pytest.raises(ValueError, match="from 15 to 1024"):
        Plan("maze", size, "crypt", CONTENT)


def test_an_unknown_style_is_refused_with_the_choices():
    with pytest.raises(ValueError, match="rooms, maze, caves"):
        Plan("mase", (21, 21), "crypt", CONTENT)


def test_a_rooms_trigger_moves_with_it_and_wakes_only_its_own_group():
    def with_trigger(room):
        enemy = next(each for each in room.level.markers if each.role == "enemy")
        trigger = Marker("trigger", enemy.cell, group=enemy.group or "room", cells=(enemy.cell,))
        return dataclasses.replace(room, level=replace(room.level, markers=(*room.level.markers, trigger)))

    rooms = [with_trigger(room) if room.role == "fight" else room for room in shipped_rooms()]
    level = floor(0, 1, "action", rooms, enemies=500)
    triggers = having(level, "trigger")
    assert [each.cells for each in triggers] == [(each.cell,) for each in triggers]
    assert len({each.group for each in triggers}) == len(triggers) > 1
    assert {each.group for each in triggers} & {each.group for each in having(level, "enemy")}
