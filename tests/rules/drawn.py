"""The tests of the rules play on these small dungeons, which are drawn as text."""

from textwrap import dedent

import msgspec
from msgspec.structs import replace

from game.campaign.floors import arrive, dungeon_of, lay_floor, play
from game.campaign.run import Run
from game.content import load_registry
from game.level.ascii import from_ascii
from game.level.model import Marker
from game.rng import Rng
from game.rules.action import Tick
from game.rules.core.state import Hero, Party
from game.setup import Setup

LEGEND = {
    "s": ("enemy", "swordsman"),
    "b": ("enemy", "bowman"),
    "e": ("enemy", "executioner"),
    "p": ("enemy", "spearman"),
    "G": ("boss", "stone_golem"),
}
HEROES = "1234"


def drawn_dungeon(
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


def run(dungeon, *commands, seconds=0.0):
    """Give commands, then let time pass, and return all that happened."""
    ticks = [Tick()] * round(seconds * 60)
    return [event for command in (*commands, *ticks) for event in play(dungeon, command)]


def refusal(dungeon, command):
    """Why a command is refused, having checked that it changed nothing."""
    before = snapshot(dungeon)
    [event] = play(dungeon, command)
    assert snapshot(dungeon) == before
    return event.reason


def snapshot(dungeon):
    return msgspec.msgpack.encode((dungeon.party, dungeon.floor))


def load_die(dungeon, pips):
    """Wind the stream on until the next roll is this one."""
    while Rng(dungeon.rng.state).between(1, 6) != pips:
        dungeon.rng.between(1, 6)


def changed(family, kind, content=None, **fields):
    """The registry with one entry altered."""
    content = content or load_registry()
    entries = getattr(content, family)
    return replace(content, **{family: entries | {kind: replace(entries[kind], **fields)}})


def toughen(actor, health=1000):
    """So that a test is not cut short by a death."""
    actor.temporary_health = health
    return actor


def until(dungeon, kind, seconds=10):
    """Let time pass until some event, and return it."""
    for _ in range(seconds * 60):
        if found := of_type(run(dungeon, Tick()), kind):
            return found[0]
    raise AssertionError(f"no {kind.__name__}")
