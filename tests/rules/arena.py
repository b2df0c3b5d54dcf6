"""Small dungeons drawn as text, for the tests of the rules."""

from textwrap import dedent

from msgspec.structs import replace

from game.campaign.floors import arrive, dungeon_of, lay_floor
from game.campaign.state import Run
from game.content import load_registry
from game.level.ascii import from_ascii
from game.level.model import Marker
from game.lobby import Setup
from game.rules.core.state import Hero, Party

LEGEND = {
    "s": ("enemy", "swordsman"),
    "b": ("enemy", "bowman"),
    "e": ("enemy", "executioner"),
    "p": ("enemy", "spearman"),
    "G": ("boss", "stone_golem"),
}
HEROES = "1234"


def arena(
    mode, drawing, heroes=("warrior",), depth=1, legend=None, content=None, seed="test", mob_cap=0, **setup
):
    """A dungeon in play. Digits place the heroes, and those with no digit begin near the first."""
    content = content or load_registry()
    level, places = drawn_level(drawing, legend, mob_cap)
    party = Party([Hero(id=place, kind=kind) for place, kind in enumerate(heroes)])
    floor = lay_floor(Setup(seed=seed, heroes=tuple(heroes), **setup), content, party, level, depth, mode)
    dungeon = dungeon_of(content, Run(party, floor))
    arrive(dungeon, places)
    return dungeon


def drawn_level(drawing, legend=None, mob_cap=0):
    rows = dedent(drawing).strip("\n").splitlines()
    places = {
        HEROES.index(mark): (x, y)
        for y, row in enumerate(rows)
        for x, mark in enumerate(row)
        if mark in HEROES
    }
    bare = "\n".join(rows).translate(str.maketrans(dict.fromkeys(HEROES, ".")))
    level = from_ascii(bare, LEGEND | (legend or {}))
    start = () if level.cells_of("start") else (Marker("start", places[0]),)
    return replace(level, markers=level.markers + start, mob_cap=mob_cap), places


def of_type(events, kind):
    return [event for event in events if isinstance(event, kind)]
