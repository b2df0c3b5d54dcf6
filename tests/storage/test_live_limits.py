"""Limits are for what makers write. Whatever play makes of that is read back from a save and from frames."""

import msgspec
import pytest
import tomli_w
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from game.content.presets import load_presets
from game.host import Host
from game.packs import load_content
from game.packs.attack_checks import PROJECTILE_LIMITS
from game.rules.action import Shoot, Tick
from game.rules.core.boons import grant
from game.setup import Setup
from game.storage.saves import SAVE
from game.stream import Mirror
from tests.rules.drawn import drawn_level

SHOT_EFFECTS = sorted(
    name for name, preset in load_presets().effects.items() if preset.at_power(1)[0].when == "shoot"
)
AT_THE_LIMITS = {name: st.sampled_from(limits) for name, limits in PROJECTILE_LIMITS.items()}
HIGHEST = {name: most for name, (_least, most) in PROJECTILE_LIMITS.items()}


def load_pack(home, projectiles, effects):
    attack = {"name": "Rail", "reload": 0.1, "range": 40, "damage": 1000, "projectiles": projectiles}
    pack = {
        "heroes": {"sniper": {"like": "archer", "name": "Sniper", "attacks": [attack]}},
        "boons": {"knack": {"name": "Knack", "bonus": {"range": 4}, "effects": effects}},
    }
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


@pytest.mark.parametrize("name", PROJECTILE_LIMITS)
def test_a_pack_cannot_write_a_figure_past_its_limit(home, name):
    content, problems = load_pack(home, HIGHEST | {name: HIGHEST[name] + 1}, {})
    assert "sniper" not in content.heroes
    assert any(f"projectiles.{name}" in line and f"to {HIGHEST[name]}," in line for line in problems)
