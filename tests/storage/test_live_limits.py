"""Limits are for what makers write. Whatever play makes of that is read back from a save and from frames."""

from typing import get_args

import msgspec
import pytest
import tomli_w
from hypothesis import HealthCheck, assume, example, given, settings
from hypothesis import strategies as st
from msgspec import inspect
from msgspec.structs import replace

from game.bots.autoplayer import Autoplayer
from game.campaign.run import Run
from game.content import load_registry
from game.content.attacks import Attack, Form, Projectiles
from game.content.presets import load_presets
from game.content.tuning import Difficulty
from game.host import Host
from game.packs import load_content
from game.packs.attack_checks import PROJECTILE_LIMITS
from game.rules.action import Shoot, Tick
from game.rules.core.boons import grant
from game.rules.core.words import action, single
from game.setup import Setup
from game.storage.saves import SAVE
from game.stream import Mirror
from tests.rules.drawn import drawn_level
from tests.rules.vocabulary.test_random_rules import sound_rules

SHOT_EFFECTS = sorted(
    name for name, preset in load_presets().effects.items() if preset.at_power(1)[0].when == "shoot"
)
BOOSTS = sorted(load_registry().powerups)
AT_THE_LIMITS = {name: st.sampled_from(limits) for name, limits in PROJECTILE_LIMITS.items()}
HIGHEST = {name: most for name, (_least, most) in PROJECTILE_LIMITS.items()}


def load_pack(home, projectiles, effects):
    attack = {"name": "Rail", "reload": 0.1, "range": 40, "damage": 1000, "projectiles": projectiles}
    pack = {
        "heroes": {"sniper": {"like": "archer", "name": "Sniper", "attacks": [attack]}},
        "boons": {"knack": {"name": "Knack", "bonus": {"range": 4}, "effects": effects}},
    }
    return write_pack(home, pack)


def write_pack(home, pack):
    (home / "packs").mkdir(parents=True, exist_ok=True)
    (home / "packs" / "p.toml").write_text(tomli_w.dumps(pack))
    return load_content()


@settings(max_examples=12, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    projectiles=st.fixed_dictionaries(
        {"lingers": st.just(10)}, optional={k: v for k, v in AT_THE_LIMITS.items() if k != "lingers"}
    ),
    effects=st.dictionaries(st.sampled_from(SHOT_EFFECTS), st.integers(1, 5), max_size=4),
)
@example(projectiles=HIGHEST, effects=dict.fromkeys(SHOT_EFFECTS, 5))
@example(projectiles={"charge": 100, "pierce": 20}, effects={})
def test_whatever_a_valid_pack_can_reach_is_read_back(home, projectiles, effects):
    content, problems = load_pack(home, projectiles, effects)
    assert "sniper" in content.heroes, problems
    setup = Setup(seed="s", heroes=("sniper",))
    host = Host.start(setup, content, levels=lambda _request: drawn_level("1" + "." * 30)[0])
    dungeon = host.game.dungeon
    grant(dungeon, dungeon.hero(0), "knack")
    host.recorder.start_frame_log(host.game)
    for command in [*[Tick()] * 60, Shoot(0, "fire", 100, 0), Tick()]:
        host.apply(command)
    assert dungeon.floor.bolts
    assert msgspec.msgpack.decode(host.snapshot().encoded(), type=SAVE.shape).state == host.game.state
    first, *rest = (frame for block in host.recorder.with_frame_log().blocks for frame in block.frames())
    guest = Mirror(setup, content, first)
    for frame in rest:
        guest.take(frame, 0)
    assert [bolt.shape.pierce for bolt in guest.game.state.floor.bolts] == [
        bolt.shape.pierce for bolt in dungeon.floor.bolts
    ]


ARENA = """
############
#1..e...G..#
#2..e.e....#
############
"""
STRONGEST = {"health": 100, "attack": 100, "armour": 100, "vampirism": 100, "range": 4, "move": 4}


def strongest_rules(owners, random):
    """Draw sound rules, and raise each action's figures to the most that a pack may write."""
    rules = msgspec.json.decode(msgspec.json.encode(sound_rules(owners, random)))
    for rule in rules:
        words = [action[name] for name in rule["do"] if name in action]
        declared = {
            name: kind for word in words for name, kind in {word.name: word.value, **word.options}.items()
        }
        for name, value in rule["do"].items():
            if type(value) is int:
                rule["do"][name] = int(inspect.type_info(single(declared[name])[1]).le)
    return [{name: part for name, part in rule.items() if part is not None} for rule in rules]


def monsters_attack(random):
    thrown = {name: random.choice(limits) for name, limits in PROJECTILE_LIMITS.items()}
    attack = {"name": "Worst", "damage": random.choice([1, 1000]), "repeat": 30, "reload": 0.1}
    attack |= random.choice([{}, {"range": 40}])
    shapes = [{"projectiles": thrown | {"charge": 0, "lingers": 10, "count": random.choice([1, 3])}}]
    shapes += [
        {"form": random.choice(get_args(Form)), "leaves": "fire"},
        {"pattern": ["x" * 15, "B" + "x" * 14]},
    ]
    return attack | {"wind_up": random.choice([0, 0.2]), "lead": True} | random.choice(shapes)


def pack_at_the_limits(random):
    def tough(like, owner):
        return {"like": like, "health": 1000, "rules": strongest_rules((owner,), random)}

    phase = {
        "name": "Rage",
        "at": 99,
        "speed": 12,
        "calls": 2,
        "waves": 5,
        "attacks": [monsters_attack(random)],
    }
    champion = {"name": "Peer", "health": 1000, "speed": random.choice([-6, 6]), "bonus": STRONGEST}
    return {
        "heroes": {"titan": tough("archer", "hero") | {"armour": 1000}},
        "enemies": {"ogre": tough("bowman", "monster") | {"speed": 12, "attacks": [monsters_attack(random)]}},
        "bosses": {
            "king": tough("stone_golem", "monster")
            | {"attacks": [monsters_attack(random)], "phases": [phase]}
        },
        "champions": {"peer": champion | {"rules": strongest_rules(("monster",), random)}},
        "boons": {
            "knack": {"name": "Knack", "bonus": STRONGEST, "rules": strongest_rules(("hero",), random)}
        },
        "powerups": {
            "draught": {"like": random.choice(BOOSTS), "rules": strongest_rules(("powerup",), random)}
        },
    }


@pytest.mark.slow
@pytest.mark.parametrize(("mode", "decisions"), [("action", 150), ("tabletop", 20)])
@settings(max_examples=4, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
@given(random=st.randoms(use_true_random=True))
def test_monsters_champions_boosts_and_rules_at_their_limits_are_read_back(home, mode, decisions, random):
    content, problems = write_pack(home, pack_at_the_limits(random))
    # Each rule is sound by itself, but an entry may refuse one, such as a boss that is to charge.
    assume(not any("rules[" in line or "minion" in line for line in problems))
    assert "titan" in content.heroes, problems
    legend = {"e": ("enemy", "ogre"), "G": ("boss", "king"), "p": ("powerup", "draught")}
    level = drawn_level(ARENA.replace("1.", "1p").replace("2.", "2p"), legend)[0]
    markers = tuple(replace(each, champion="peer") if each.cell == (4, 1) else each for each in level.markers)
    setup = Setup(seed="s", mode=mode, heroes=("titan", "warrior"))
    host = Host.start(setup, content, levels=lambda _request: replace(level, markers=markers))
    grant(host.game.dungeon, host.game.dungeon.hero(0), "knack")
    host.recorder.start_frame_log(host.game)
    bots = Autoplayer(host.game)
    for decision in range(decisions):
        for command in () if host.game.over else bots.decide():
            host.apply(command)
        if decision % 10 == 9:
            assert msgspec.msgpack.decode(host.snapshot().encoded(), type=SAVE.shape).state == host.game.state
    first, *rest = (frame for block in host.recorder.with_frame_log().blocks for frame in block.frames())
    guest = Mirror(setup, content, first)
    for frame in rest:
        guest.take(frame, 0)
    assert [hero.health for hero in guest.game.state.party.heroes] == [
        hero.health for hero in host.game.state.party.heroes
    ]


def limited_fields(kind, path, seen):
    """Yield the path of each number, text or list in a type that decoding holds to a limit."""
    if any(getattr(kind, limit, None) is not None for limit in ("ge", "le", "gt", "lt", "max_length")):
        yield path
    if isinstance(kind, inspect.StructType):
        if kind.cls not in seen:
            seen.add(kind.cls)
            for field in kind.fields:
                yield from limited_fields(field.type, f"{kind.cls.__name__}.{field.name}", seen)
    else:
        inner = [getattr(kind, name, None) for name in ("item_type", "key_type", "value_type")]
        for each in filter(None, (*inner, *getattr(kind, "types", ()), *getattr(kind, "item_types", ()))):
            yield from limited_fields(each, path, seen)


def test_no_figure_of_the_live_state_has_a_limit():
    assert "Attack.range" in limited_fields(inspect.type_info(Attack), "", set())
    # The state holds copies of these two, in which play changes only what has no limit.
    assert list(limited_fields(inspect.type_info(Run), "", {Attack, Difficulty})) == []
    assert list(limited_fields(inspect.type_info(Projectiles), "", set())) == []


@pytest.mark.parametrize("name", PROJECTILE_LIMITS)
def test_a_pack_cannot_write_a_figure_past_its_limit(home, name):
    content, problems = load_pack(home, HIGHEST | {name: HIGHEST[name] + 1}, {})
    assert "sniper" not in content.heroes
    assert any(f"projectiles.{name}" in line and f"to {HIGHEST[name]}," in line for line in problems)
