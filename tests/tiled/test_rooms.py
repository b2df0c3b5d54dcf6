from collections import Counter

import pytest

from game import paths
from game.content.room_files import room_files
from game.level.ascii import from_ascii
from game.level.generate.pose import poses
from game.level.room import ROOM_ROLES
from game.tiled import read_room, shipped_rooms
from game.tiled.parsing.tilesets import SharedFiles
from tests.tiled.maps import CONTENT, at, listed, said, things, tiles, write

LEGEND = {
    "D": ("door", None, {"key": "iron"}),
    "k": ("key", "iron"),
    "C": ("chest", None),
    "^": ("trap", "spikes"),
}


def room(folder, drawing, **properties):
    level = from_ascii(drawing, LEGEND)
    size = {"width": level.width, "height": level.height}
    layers = [tiles("floor", [1] * len(level.terrain), **size), tiles("walls", list(level.terrain), **size)]
    objects = [at(each.role, *each.cell, kind=each.kind or "", key=each.key or "") for each in level.markers]
    properties = listed(**{"role": "fight", "mode": "tabletop", **properties})
    return read_room(write(folder, *layers, things(*objects), properties=properties, **size), CONTENT)


def test_the_shipped_rooms_have_no_problems():
    opened = SharedFiles()
    files = room_files(paths.MAPS)
    assert [problem for path in files for problem in read_room(path, CONTENT, opened).problems] == []


@pytest.mark.parametrize("mode", ["action", "tabletop"])
def test_each_mode_has_rooms_of_every_role_and_theme_and_an_arena_for_every_boss(mode):
    rooms = [each for each in shipped_rooms() if mode in each.modes]
    assert len(rooms) >= 40
    assert {each.role for each in rooms} == set(ROOM_ROLES)
    assert {each.boss for each in rooms if each.role == "arena"} >= {"", *(f.boss for f in CONTENT.floors)}
    themed = Counter(theme for each in rooms for theme in each.themes)
    assert all(themed[floor.theme] >= 2 for floor in CONTENT.floors)


def test_a_room_is_read_with_its_properties(tmp_path):
    properties = {"theme": "Forge, crypt", "depth": "2", "max_depth": "4", "rarity": "rare", "title": "Hall"}
    hall = room(tmp_path, "#####\n.....\n#####", **properties).room
    assert (hall.id, hall.level.title, hall.role, hall.modes) == ("map", "Hall", "fight", ("tabletop",))
    assert (hall.themes, hall.depths, hall.rarity) == (("forge", "crypt"), range(2, 5), "rare")
    assert len(hall.exits(2)) == 2


def test_a_room_can_face_every_way(tmp_path):
    closet = room(tmp_path, "#####\nD..C#\n#####", role="treasure").room
    exits = {(pose.span, *pose.exits[0]) for pose in poses(closet, 2)}
    assert exits == {
        ((2, 1), (0, 0), (-1, 0)),
        ((2, 1), (1, 0), (1, 0)),
        ((1, 2), (0, 0), (0, -1)),
        ((1, 2), (0, 1), (0, 1)),
    }


@pytest.mark.parametrize(
    ("drawing", "properties", "words"),
    [
        ("#####\n.....\n#####", {"role": "fite"}, ["“fite”", "fight, rest"]),
        ("#####\n.....\n#####", {"theme": "moon"}, ["“moon”", "crypt"]),
        ("#####\n.....\n#####", {"depth": "3", "max_depth": "2"}, ["max_depth", "from 3"]),
        ("######\n......\n######", {}, ["6×3", "3, 5, 7"]),
        ("#####\n.....\n#####", {"mode": "both"}, ["action", "4, 7, 10"]),
        ("#####\n....#\n#####", {}, ["too few exits"]),
        ("#####\n..^..\n#####", {}, ["no clear way"]),
        ("#####\nD....\n#####", {}, ["no clear way"]),
        ("#####\n..@..\n#####", {}, ["0 of the class start"]),
        ("#####\n.....\n#####", {"role": "rest"}, ["1 of the class well"]),
        ("#####\nD.k.#\n#####", {"role": "treasure"}, ["key cannot be reached"]),
    ],
)
def test_a_room_that_could_spoil_a_floor_is_refused(tmp_path, drawing, properties, words):
    reading = room(tmp_path, drawing, **properties)
    assert reading.room is None
    assert all(word in said(reading, "error") for word in words), reading.problems
