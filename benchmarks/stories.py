"""This benchmark times `adventure check` on generated stories, beside only reading their maps."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time
from unittest.mock import patch

from PIL import Image

from game.adventures.checks import check_adventure
from game.adventures.opening import open_adventure

_SIDE = 12
_QUEST = """
[people.person{n}]
name = "Person {n}"
[[people.person{n}.talk]]
needs = "done{n}"
say = "Thank you."
[[people.person{n}.talk]]
needs = "herb{n} 3"
say = "You found them!"
choices = [{{ say = "Here.", do = {{ take = "herb{n} 3", set = "done{n}" }} }}, {{ say = "Not yet." }}]
[[people.person{n}.talk]]
say = "Bring me three herbs."
"""


def write_story(folder: Path, maps: int) -> Path:
    """Write a tree of maps with a quest and two flags on each. The ending needs every quest.

    Each quest's herbs lie on three maps, and the quests of a map and its parent open the way to its children.
    """
    Image.new("RGB", (16, 16)).save(folder / "tile.png")
    (folder / "pack").mkdir()
    quests = "".join(_QUEST.format(n=n) for n in range(maps))
    (folder / "pack" / "people.toml").write_text(f"format = 1\n{quests}", "utf-8")
    (folder / "adventure.toml").write_text('format = 1\ntitle = "Quests"\nstart = "0.tmj"', "utf-8")
    things: list[list[dict[str, str]]] = [[{"class": "start"}] for _ in range(maps)]
    for n, parent in ((n, max(n - 1, 0) // 3) for n in range(maps)):
        things[n].append({"class": "person", "kind": f"person{n}"})
        for place in (n, parent, max(parent - 1, 0) // 3):
            things[place].append({"class": "key", "kind": f"herb{n}"})
        if n:
            things[n].append({"class": "portal", "next": f"{parent}.tmj"})
            things[parent].append({"class": "portal", "next": f"{n}.tmj", "needs": f"done{parent}"})
    everything = ", ".join(f"done{n}" for n in range(maps))
    things[-1].append({"class": "portal", "ending": "Done.", "needs": everything})
    for n, own in enumerate(things):
        (folder / f"{n}.tmj").write_text(json.dumps(_map_of(own)), "utf-8")
    return folder


def _map_of(things: list[dict[str, str]]) -> dict[str, object]:
    """Return an open map with some things on every second cell."""
    objects = [
        {
            "type": thing["class"],
            "x": 32 * (number % (_SIDE // 2)) + 8,
            "y": 32 * (number // (_SIDE // 2)) + 8,
            "properties": [
                {"name": name, "value": value} for name, value in thing.items() if name != "class"
            ],
        }
        for number, thing in enumerate(things)
    ]
    size, tile = {"width": _SIDE, "height": _SIDE}, {"tilewidth": 16, "tileheight": 16}
    layers = [
        {"type": "tilelayer", "name": "floor", "data": [1] * _SIDE**2, **size},
        {"type": "objectgroup", "name": "things", "objects": objects},
    ]
    tileset = {"firstgid": 1, "name": "floor", "image": "tile.png", **tile}
    return {
        "type": "map",
        "orientation": "orthogonal",
        "tilesets": [tileset],
        "layers": layers,
        **size,
        **tile,
    }


def story_check() -> dict[str, float]:
    """Return the CPU time of checking 100 maps and 200 flags, and its ratio to a check with no search."""

    def seconds(folder: Path) -> float:
        began = process_time()
        if problems := check_adventure(open_adventure(folder)).problems:
            raise ValueError(problems[0].message)
        return process_time() - began

    with TemporaryDirectory() as name:
        folder = write_story(Path(name), maps=100)
        whole = seconds(folder)
        with patch("game.adventures.checks._Check._check_story"):
            reading = seconds(folder)
    return {"story_check_s": whole, "story_check_ratio": whole / reading}


if __name__ == "__main__":
    print(json.dumps(story_check()))
