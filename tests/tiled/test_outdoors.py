"""Maps are played as they were drawn, with daylight, low walls, their own pictures, doorways and music."""

import shutil

import numpy as np
import pytest
from msgspec.structs import replace

from game.api import Game, RollDie, Shoot, Steer, Tick, Walk
from game.level.ascii import LEGEND, from_ascii
from game.level.grid import Grid
from game.level.sight import in_line
from game.storage.assets import Assets
from game.tiled import read_map
from game.tiled.stock_tiles import OBJECTS
from game.ui.rendering.buildings import Buildings
from game.ui.sound.cues import cue_for
from tests.loops import loop_until
from tests.test_recordings import SECRET, tagged_wav, wav
from tests.tiled.maps import CONTENT, ENDS, FLOOR, GROUND, STONE, at, listed, read, said, things, tiles, write

RIVER = [0, STONE, 0, 0] * 2
LOW = listed(low="true")


@pytest.mark.parametrize(
    ("properties", "ambient", "has_fog"),
    [
        ({}, None, True),
        ({"daylight": "true"}, (255, 255, 255), False),
        ({"daylight": "true", "fog": "yes"}, (255, 255, 255), True),
        ({"daylight": "true", "ambient": "#ffffd8a8"}, (255, 216, 168), False),
        ({"ambient": "#102030"}, (16, 32, 48), True),
        ({"fog": "false"}, None, False),
    ],
)
def test_a_map_chooses_its_light_and_fog(tmp_path, properties, ambient, has_fog):
    reading = read(tmp_path, GROUND, ENDS, properties=listed(**properties))
    assert (reading.level.ambient, reading.level.has_fog, reading.problems) == (ambient, has_fog, ())


def test_an_ambient_that_is_no_colour_is_a_warning(tmp_path):
    assert "not a colour" in said(read(tmp_path, GROUND, ENDS, properties=listed(ambient="warm")), "warning")


@pytest.mark.parametrize(
    ("layer", "tile_data"),
    [
        (tiles("river", RIVER, properties=LOW), []),
        (tiles("walls", RIVER), [{"id": STONE - 1, "properties": LOW}]),
        (tiles("river", RIVER), [{"id": STONE - 1, "properties": LOW}]),
        ({"type": "group", "name": "water", "properties": LOW, "layers": [tiles("walls", RIVER)]}, []),
        (things({"type": "wall", "x": 16, "y": 0, "width": 16, "height": 32, "properties": LOW}), []),
    ],
)
def test_a_low_wall_is_solid_and_can_be_seen_across(tmp_path, layer, tile_data):
    reading = read(tmp_path, GROUND, layer, ENDS, tile_data=tile_data)
    assert reading.problems == ()
    assert reading.level.rows() == [".#..", ".#.."]
    assert in_line(Grid(reading.level), (0, 0), (2, 0))


def river_game(folder, mode, *objects, low=LOW, **fields):
    ends = things(at("start", 0, 0), at("portal", 0, 1), *objects)
    layers = GROUND, tiles("walls", RIVER, properties=low), ends
    return Game(
        mode, map_file=write(folder, *layers, properties=listed(mob_cap="0", **fields)), heroes=["mage"]
    )


@pytest.mark.parametrize(("low", "is_hit"), [(LOW, True), ([], False)])
def test_a_shot_crosses_a_low_wall_and_feet_do_not(tmp_path, low, is_hit):
    game = river_game(tmp_path, "action", at("barrel", 2, 0, kind="crate"), low=low)
    game.apply(Steer(0, 100, 0))
    game.apply(Shoot(0, "fire", 100, 0))
    for _ in range(60):
        game.apply(Tick())
    assert game.heroes[0].cell == (0, 0)
    assert (game.features[0].state != "whole") == is_hit


def test_nothing_is_poured_on_a_low_wall_and_no_leap_crosses_it(tmp_path):
    game = river_game(tmp_path, "action", at("barrel", 2, 0, kind="oil"))
    game.apply(Shoot(0, "ice", 100, 0))
    for _ in range(60):
        game.apply(Tick())
    dungeon = game._game.dungeon
    assert [bool(dungeon.ground_id((x, 1))) for x in (1, 2)] == [False, True]
    assert dungeon.could_walk_between((0, 0), (0, 1))
    assert not dungeon.could_walk_between((0, 0), (2, 1))


@pytest.mark.parametrize(("fog", "is_known"), [("no", True), ("yes", False)])
def test_without_fog_the_whole_map_is_known(tmp_path, fog, is_known):
    assert river_game(tmp_path, "tabletop", low=[], fog=fog)._game.dungeon.floor.has_seen((3, 1)) == is_known


def test_a_house_is_seen_whole_but_not_a_thin_wall_or_the_rock_round_the_map():
    rows = [
        "##########",
        "##########",
        "#@.......#",
        "#.###..#.#",
        "#.###..#.#",
        "#.###..#.#",
        "#........#",
        "##########",
    ]
    buildings = Buildings(from_ascii("\n".join(rows), LEGEND))
    lit = buildings.in_sight({(2, 3), (7, 3), (1, 1)})[buildings.numbers]
    assert np.argwhere(lit).tolist() == [[y, x] for y in (3, 4, 5) for x in (2, 3, 4)]


def tile_object(role, gid, x, y):
    return {"type": role, "gid": gid, "x": 16 * x, "y": 16 * y + 16, "width": 16, "height": 16}


def test_a_feature_keeps_the_makers_own_tile(tmp_path):
    level = read(
        tmp_path, GROUND, ENDS, things(tile_object("chest", 3, 2, 0), tile_object("enemy", 4, 3, 0))
    ).level
    [prop] = level.picture.props
    assert (prop.role, prop.cell, prop.stamp.centre) == ("chest", (2, 0), (40, 8))
    assert level.picture.tiles[prop.stamp.number - 1].frames[0].x == 32


def test_the_games_own_tiles_only_stand_for_a_thing():
    for path in (OBJECTS.parents[1] / "adventures" / "the_last_cask").glob("t*.tmx"):
        assert read_map(path, CONTENT, adventure=path.parent).level.picture.props == ()


PACK = '[signs.grave]\nname = "Grave"\nweight = 1000\n[doors.gate]\nname = "Gate"'


def test_a_packs_signs_and_doors_stand_only_where_they_are_named():
    sign = {"class": "sign", "text": "Hello"}
    legend = {"s": sign, "g": sign | {"kind": "grave"}, "d": "door", "G": "door gate"}
    game = Game("tabletop", drawing="@sssgdG", legend=legend, pack=PACK)
    entries = [feature.entry for feature in game._game.dungeon.floor.features]
    assert entries == ["post", "post", "post", "grave", "plain", "gate"]


def doorway_game(mode, drawing="@D..", **options):
    return Game(
        mode, drawing=drawing, legend={"D": {"class": "portal", "doorway": True, "ending": "In."}}, **options
    )


def test_a_doorway_is_walked_through_in_action():
    game = doorway_game("action")
    game.apply(Steer(0, 100, 0))
    for _ in loop_until(lambda: game.over):
        game.apply(Tick())
    assert game.won


def test_a_doorway_is_walked_through_in_tabletop():
    game = doorway_game("tabletop")
    game.apply(RollDie(0))
    game.apply(Walk(0, (1, 0)))
    assert game.won


def test_nobody_arrives_on_a_doorway():
    game = doorway_game("tabletop", heroes=["mage", "archer"])
    assert [hero.cell for hero in game.heroes] == [(0, 0), (2, 0)]


def test_a_doorway_makes_its_own_gap_in_a_wall(tmp_path):
    ends = things(at("start", 0, 0), at("portal", 1, 0, doorway="true"))
    assert read(tmp_path, GROUND, tiles("walls", [0, STONE, STONE, STONE] * 2), ends).level.rows() == [
        "..##",
        ".###",
    ]


def test_in_an_adventure_every_unknown_name_is_a_warning(tmp_path):
    path = write(
        tmp_path, GROUND, ENDS, things(tile_object("baker", FLOOR, 2, 0), at("coins", 3, 0, mood="shiny"))
    )
    assert read_map(path, CONTENT).problems == ()
    warnings = said(read_map(path, CONTENT, adventure=tmp_path), "warning")
    assert "baker" in warnings
    assert "mood" in warnings


def test_a_map_names_one_of_the_games_scores(tmp_path):
    assert cue_for(river_game(tmp_path, "action", music="Village")._game.dungeon).music == "village"
    assert "village" in said(read(tmp_path, GROUND, ENDS, properties=listed(music="vilage")), "warning")


def test_a_maps_recording_is_kept_once_and_without_its_tags(tmp_path):
    folder = tmp_path / "map"
    folder.mkdir()
    (folder / "tune.wav").write_bytes(tagged_wav()[1])
    game = river_game(folder, "tabletop", music="tune.wav")
    level, assets = game._game.dungeon.level, Assets()
    for name in (level.source, "other"):
        assets.add_map(name, replace(level, source=name))
    assert assets.images.count(wav(1)) == 1
    assert assets.without_picture(level).recording is None
    game.save(tmp_path / "run.bdsave")
    shutil.rmtree(folder)
    music = cue_for(Game.load(tmp_path / "run.bdsave")._game.dungeon).music
    assert music == wav(1)
    assert SECRET not in music


def test_a_maps_damaged_recording_is_a_warning_and_silence(tmp_path):
    (tmp_path / "tune.ogg").write_bytes(b"words")
    reading = read(tmp_path, GROUND, ENDS, properties=listed(music="tune.ogg"))
    assert "damaged" in said(reading, "warning")
    assert reading.level.recording == b""


MEADOW = [
    "....~....~~~..",
    ".@..~.e..~e~..",
    "....~....~~~.D",
    "....~...b.....",
    "..............",
]


@pytest.mark.parametrize("mode", ["action", "tabletop"])
@pytest.mark.parametrize("hero", ["warrior", "archer"])
def test_bots_go_round_a_river_and_leave_an_enemy_on_its_island(tmp_path, mode, hero):
    cells, size = "".join(MEADOW), {"width": len(MEADOW[0]), "height": len(MEADOW)}
    meanings = {
        "@": ("start", {}),
        "e": ("enemy", {"kind": "rat"}),
        "b": ("coins", {}),
        "D": ("portal", {"doorway": "true", "ending": "Home."}),
    }
    objects = [
        at(meanings[each][0], x, y, **meanings[each][1])
        for y, row in enumerate(MEADOW)
        for x, each in enumerate(row)
        if each in meanings
    ]
    river = tiles("river", [STONE * (each == "~") for each in cells], properties=LOW, **size)
    layers = tiles("grass", [FLOOR] * len(cells), **size), river, things(*objects)
    path = write(tmp_path, *layers, properties=listed(daylight="true", mob_cap="0"), **size)
    game = Game(mode, map_file=path, heroes=[hero])
    for _ in loop_until(lambda: game.over, most=4000):
        for command in game.suggest():
            game.apply(command)
    assert game.won
