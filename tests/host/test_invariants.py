"""The invariants hold through careful and random play, mixed, on generated floors of every depth."""

import os

import msgspec
import pytest

from game.bots.autoplayer import Autoplayer
from game.campaign import AtPortal, Descend
from game.content import load_registry
from game.host import Host
from game.host.playback import verify
from game.level.grid import WALKING, Grid
from game.rng import Rng
from game.rules.core.events import Refused
from game.setup import Setup
from game.storage.saves import Save

CONTENT = load_registry()
# Set SEEDS for a longer trial.
SEEDS = range(int(os.environ.get("SEEDS", "5")))


def begin(mode, seed):
    heroes = Rng(seed).shuffled(list(CONTENT.heroes))[: seed % 4 + 1]
    host = Host.start(Setup(seed=f"invariants {seed}", mode=mode, heroes=tuple(heroes)), CONTENT)
    for _floor in range(seed % 5):
        host.game.state.stage = AtPortal()
        host.apply(Descend(mode))
    for hero in host.game.state.party.heroes:
        hero.temporary_health = 40 * host.game.dungeon.scale
    return host


def commands(host, decisions):
    reckless = Autoplayer(host.game, "random")
    for number in range(decisions):
        if host.game.state.is_on_floor:
            yield from reckless.decide() if number * 12 // decisions % 4 == 3 else host.suggest()


def reloaded(host):
    return Host.restore(msgspec.msgpack.decode(msgspec.msgpack.encode(host.snapshot()), type=Save))


def check(dungeon):
    actors = [*dungeon.party.standing, *dungeon.floor.monsters]
    assert all(dungeon.grid.lets(WALKING, actor.cell) for actor in actors)
    assert all(0 < actor.health <= dungeon.stats(actor).health for actor in actors)
    assert dungeon.grid.flags == Grid(dungeon.level, dungeon.floor.cell_flags).flags
    assert dungeon.party.coins >= 0
    if dungeon.mode == "tabletop":
        assert len({actor.cell for actor in actors}) == len(actors)


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
def test_a_tabletop_save_made_at_any_moment_plays_on_exactly_alike(seed):
    host = begin("tabletop", seed)
    for number, command in enumerate(commands(host, 300)):
        if number % 25 == 0:
            twin = reloaded(host)
        events = host.apply(command)
        assert (twin.apply(command), twin.game.state) == (events, host.game.state)
        check(host.game.dungeon)


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
def test_an_action_floor_stays_sound_and_is_saved_whole(seed):
    host = begin("action", seed)
    for number, command in enumerate(commands(host, 2400)):
        events = host.apply(command)
        if number % 20 == 0 and not (events and isinstance(events[0], Refused)):
            check(host.game.dungeon)
    assert reloaded(host).game.state == host.game.state


@pytest.mark.slow
@pytest.mark.parametrize(("mode", "decisions"), [("tabletop", 300), ("action", 2400)])
def test_mixed_play_replays(mode, decisions):
    host = Host.start(Setup(seed="invariants", mode=mode, heroes=("warrior", "mage")), CONTENT)
    for command in commands(host, decisions):
        host.apply(command)
    assert verify(host.recorder.replay).game.state == host.game.state
