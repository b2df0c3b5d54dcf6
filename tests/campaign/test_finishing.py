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
from game.adventures.playing import content_of
from game.api import Game
from game.content import load_registry
from game.host import Host
from game.level.model import Level, Marker
from game.setup import Setup
from game.tiled import read_map, write_map
from tests.adventures.stories import draw, story
from tests.campaign.adventures import END, START, manifest
from tests.rules.core.test_stories import play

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
    host = Host.start(setup, content_of(first.parent)[0] if is_adventure else load_registry())
    for _ in range(DECISIONS[mode]):
        if host.game.over:
            break
        # The check promises a way through, and not that the party survives the spikes on it.
        for hero in host.game.state.party.heroes:
            hero.temporary_health = 1000
        for command in host.suggest():
            host.apply(command)
    return host.game.won


@pytest.mark.slow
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


def random_talk(rng, other_map, may_end):
    """Return a person's entries as TOML. They set, test and take a few flags, and may lead away."""

    def guard():
        flag = rng.choice(["a", "b", "b 2", "herb", "herb 2"])
        return rng.choice(["", f'needs = "{flag}", ', f'unless = "{flag}", '])

    def outcome(topics):
        deed = rng.choice(
            [
                *['set = "a"', 'set = "b"'] * 2,
                *['take = "a"', 'take = "herb", set = "b"', 'set = "herb"', "follow = true", "leave = true"],
                *[f'travel = "{other_map}.tmj"'] * 3,
                *['end = "Talked out."'] * may_end,
            ]
        )
        return f"do = {{ {deed} }}" + rng.choice(["", *(f', next = "{each}"' for each in topics)])

    def entry(start, topics=()):
        choices = [f'{{ {guard()}say = "So.", {outcome(topics)} }}' for _ in range(rng.choice([0, 1, 2]))]
        rest = f'choices = [{", ".join(choices)}, {{ say = "Bye." }}]' if choices else outcome(topics)
        return f'{{ {start}say = "Hm.", {rest} }}'

    if rng.random() < 0.3:
        return entry("", ["more"]) + ", " + entry('topic = "more", ')
    return ", ".join([*[entry(guard())] * rng.randint(0, 1), entry("")])


def random_story(rng, folder, may_end):
    """Write two maps with a person each, herbs, and portals and walls that come and go."""

    def condition():
        flag = rng.choice(["a", "b", "b 2", "herb 2"])
        return rng.choice([{}, {"needs": flag}, {"unless": flag}])

    names, pack = ["hub", "isle"], ""
    ending = {"class": "portal", "ending": "Done.", "needs": rng.choice(["a, b", "b 2", "b, herb", "herb 2"])}
    end_map = rng.choice(names)
    for name, other in zip(names, reversed(names), strict=True):
        moves = rng.choice(["stands", "wanders"])
        talk = random_talk(rng, other, may_end)
        pack += f'people.{name} = {{ name = "P", moves = "{moves}", talk = [{talk}] }}\n'
        signs = ["@", "p", *"h" * rng.randint(0, 2), *">" * rng.randint(0, 1), *"E" * (name == end_map)]
        signs += "." * (8 - len(signs))
        rng.shuffle(signs)
        top, bottom = ".".join(signs[:4]), ".".join(signs[4:])
        legend = {
            "p": {"class": "person", "kind": name, **condition()},
            ">": {"class": "portal", "next": f"{other}.tmj", **condition()},
            "w": {"layer": "walls", "unless": rng.choice(["a", "herb"])},
            "E": ending,
        }
        draw(folder, f"{top} ....... {rng.choice('..w') * 7} {bottom}", name, **legend)
    if rng.random() < 0.5:
        pack += 'quests.q = { name = "Q", steps = [{ say = "Fetch", until = "b 2, herb" }] }'
    (folder / "pack").mkdir(exist_ok=True)
    (folder / "pack/story.toml").write_text(pack, "utf-8")
    return folder / "hub.tmj"


def can_always_be_finished(first):
    """A line that is never said is no obstacle, and most random stories have one."""
    findings = check_adventure(open_adventure(manifest(first.parent, first.name)))
    return findings.ok and not any(
        "stranded" in each.text or "gave up" in each.text for each in findings.problems
    )


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(EXAMPLES))
def test_bots_finish_any_story_that_cannot_strand_them(tmp_path, seed):
    rng = random.Random(seed)
    # Stories that talk can end are the likeliest to pass the check, and the easiest.
    attempts = (random_story(rng, tmp_path, may_end=seed % 3 == 0) for _ in range(300))
    first, heroes = next(filter(can_always_be_finished, attempts)), ("warrior", "mage")[: 1 + seed % 2]
    assert [mode for mode in DECISIONS if not bots_finish(first, mode, heroes, is_adventure=True)] == []


TEMPTER = """
[people.miller]
name = "Miller"
[[people.miller.talk]]
needs = "angry"
say = "Go away."
[[people.miller.talk]]
say = "Well?"
choices = [
  { say = "I give up.", do = { end = "Given up." } },
  { say = "You smell.", do = { set = "angry" } },
  { say = "I will eat one.", do = { take = "herb" } },
  { say = "Farewell.", do = { leave = true } },
  { say = "Here.", do = { take = "herb 2", set = "cured" } },
]
[quests.cold]
name = "A Cold"
steps = [{ say = "Cure him", until = "cured" }]
"""


@pytest.mark.parametrize("mode", DECISIONS)
def test_bots_put_off_the_choices_that_would_spoil_an_open_quest(tmp_path, mode):
    story(tmp_path, "@.m.h..........h ................", TEMPTER, m={"class": "person", "kind": "miller"})
    game = Game(mode, adventure=tmp_path)
    play(game, lambda: game.over)
    assert game.quests[0].state == "done"
