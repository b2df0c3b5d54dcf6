from typing import get_args

import pytest

from game.content import load_registry
from game.content.attacks import HeroLook, Look
from sprites.build import files_of, stale, targets
from sprites.grids import read_sheet, source_names
from sprites.palette import CLEAR
from sprites.pools import EAST, JOINS, NORTH, SOUTH, WEST, pool_sprites


@pytest.mark.slow
@pytest.mark.parametrize("target", targets())
def test_the_committed_files_match_their_sources(target):
    assert list(stale(files_of(target))) == []


def test_no_two_sheets_share_a_name():
    names = [*pool_sprites(), *(name for sheet in source_names() for name in read_sheet(sheet))]
    assert len(names) == len(set(names))


def test_each_weapon_has_a_shot_of_its_own():
    content = load_registry()
    weapons = [*content.heroes.values(), *(item for item in content.items.values() if item.slot == "weapon")]
    looks = [look for weapon in weapons for look in {attack.projectiles.look for attack in weapon.attacks}]
    assert sorted(looks) == sorted(get_args(HeroLook))


@pytest.mark.parametrize("element", ["fire", "ice"])
def test_no_two_of_the_heroes_shots_have_the_same_shape(element):
    sheet = read_sheet("projectiles")
    shapes = [sheet[f"bolt/{look}_{element}"][0] != CLEAR for look in get_args(HeroLook)]
    assert len({(shape.shape, shape.tobytes()) for shape in shapes}) == len(shapes)


def test_the_red_of_danger_is_in_every_enemy_shot_and_in_nothing_harmless():
    sprites = {name: frames for sheet in source_names() for name, frames in read_sheet(sheet).items()}
    red = {name for name, frames in sprites.items() if any(ord("R") in frame for frame in frames)}
    shots = {f"bolt/{look}" for look in {"enemy", *get_args(Look)} - set(get_args(HeroLook))}
    areas = {name for name in sprites if name.startswith("mark/danger")}
    assert red == {*shots, *areas, "fx/beam", "status/target", "mark/shot_path"}
    assert all(ord("7") in frame for name in shots for frame in sprites[name])


@pytest.mark.parametrize("join", JOINS)
def test_a_pool_reaches_the_middle_of_only_the_sides_on_which_it_goes_on(join):
    pool = pool_sprites()[f"ground/water/{join}"][0]
    middles = {NORTH: pool[0, 8], EAST: pool[8, -1], SOUTH: pool[-1, 8], WEST: pool[8, 0]}
    assert sum(side for side, pixel in middles.items() if pixel != CLEAR) == join
