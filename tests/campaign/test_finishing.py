"""Whatever passes the check with no problem can be played to its ending."""

import json
import os
import random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.adventures.checks import check_adventure
from game.adventures.opening import open_adventure
from game.content import load_registry
from game.host import Host
from game.level.model import Level, Marker
from game.setup import Setup
from game.tiled import read_map, write_map
from tests.campaign.adventures import END, START, manifest

EXAMPLES = int(os.environ.get("MAPS", "10"))
DECISIONS = {"action": 20_000, "tabletop": 4_000}
WIDTH, HEIGHT = 6, 4
THINGS = [
    [{"role": "door"}],
    [{"role": "door", "secret": True}],
    [{"role": "door", "key": "a"}, {"role": "key", "kind": "a"}],
    [{"role": "door", "key": "b"}, {"role": "key", "kind": "b"}],
    [{"role": "chest", "kind": "coins", "key": "a"}, {"role": "key", "kind": "a"}],
    [{"role": "door", "switch": "s"}, {"role": "switch", "kind": "lever", "switch": "s"}],
    [{"role": "door", "switch": "t"}, {"role": "switch", "kind": "plate", "switch": "t"}],
    [{"role": "chest", "kind": "coins"}],
    [{"role": "barrel", "kind": "crate"}] * 2,
    [{"role": "barrel", "kind": "powder"}],
    [{"role": "shrine", "kind": "tithe"}],
    [{"role": "trap", "kind": "spikes"}],
    [{"role": "trap", "kind": "spring"}],
    [{"role": "trap", "kind": "snare"}, {"role": "trap", "kind": "rift"}],
    [{"role": "door", "switch": "u"}, {"role": "trigger", "switch": "u"}],
    [{"role": "sign", "text": "Hello."}],
    [{"role": "well"}],
    [{"role": "shop"}],
]


def write_with_triggers(path, terrain, markers):
    """The game's own writer has no tile for a trigger, so those are added as points."""
    others = tuple(each for each in markers if each.role != "trigger")
    write_map(Level(WIDTH, HEIGHT, terrain, others, mob_cap=0), path)
    triggers = "".join(
        f'<object type="trigger" x="{16 * each.cell[0] + 8}" y="{16 * each.cell[1] + 8}">'
        f'<properties><property name="switch" value="{each.switch}"/></properties><point/></object>'
        for each in markers
        if each.role == "trigger"
    )
    text = path.read_text("utf-8").replace("</map>", f"<objectgroup>{triggers}</objectgroup></map>")
    path.write_text(text, "utf-8")


def random_maps(rng, folder, count):
    """Write maps with things strewn anywhere, even on each other and on the rim. A key may be on any map."""
    names = [f"m{n}.tmx" for n in range(count)]
    things = {name: [] for name in names}
    things[names[0]].append(START)
    things[names[-1]].append(END)
    for name in names:
        for group in rng.choices(THINGS, k=rng.randint(1, 4)):
            for thing in group:
                things[rng.choice(names) if thing["role"] == "key" else name].append(thing)
    if count > 1 and rng.random() < 0.3:
        things[rng.choice(names)].append({"role": "portal", "next_map": names[0]})
    for name in names:
        terrain = bytes(rng.random() < 0.3 for _ in range(WIDTH * HEIGHT))
        floor = [(i % WIDTH, i // WIDTH) for i, solid in enumerate(terrain) if not solid]
        markers = [Marker(cell=rng.choice(floor), **thing) for thing in things[name]]
        markers = [replace(each, area=(each.cell,)) if each.role == "shop" else each for each in markers]
        write_with_triggers(folder / name, terrain, markers)
    places = [
        {"fileName": n, "x": i % 2 * WIDTH * 16, "y": i // 2 * HEIGHT * 16} for i, n in enumerate(names)
    ]
    (folder / "all.world").write_text(json.dumps({"maps": places}), "utf-8")
    return folder / names[0]


def has_problems(first, count):
    if count == 1:
        return read_map(first, load_registry()).problems
    return check_adventure(open_adventure(manifest(first.parent, first.name))).problems


def bots_finish(first, mode, heroes, is_adventure):
    adventure = str(first.parent) if is_adventure else None
    setup = Setup(seed="s", mode=mode, heroes=heroes, map=str(first), adventure=adventure)
    host = Host.start(setup, load_registry())
    for _ in range(DECISIONS[mode]):
        if host.game.over:
            break
        # The check promises a way through, and not that the party survives the spikes on it.
        for hero in host.game.state.party.heroes:
            hero.temporary_health = 1000
        for command in host.suggest():
            host.apply(command)
    return host.game.won


@pytest.mark.parametrize("counts", [[1], [2, 3, 4]], ids=["map", "world"])
@settings(max_examples=EXAMPLES, deadline=None, derandomize=True)
@given(seed=st.integers(0, 2**32), heroes=st.sampled_from([("warrior",), ("tank", "archer", "mage")]))
def test_bots_finish_whatever_passes_the_check(tmp_path_factory, counts, seed, heroes):
    rng, folder = random.Random(seed), tmp_path_factory.mktemp("maps")
    count = rng.choice(counts)
    attempts = (random_maps(rng, folder, count) for _ in range(30))
    first = next((each for each in attempts if not has_problems(each, count)), None)
    assume(first)
    assert [mode for mode in DECISIONS if not bots_finish(first, mode, heroes, count > 1)] == []
