"""These tests check what a host holds on to as a game goes on."""

import gc
import tracemalloc
import weakref

from game.campaign import Descend
from game.content import load_registry
from game.host import Host
from game.level.ascii import from_ascii
from game.net.headless import free_past_floors
from game.rules.core.commands import EnterPortal
from game.rules.tabletop import EndTurn, RollDie
from game.setup import Setup


def start():
    setup = Setup(seed="memory", mode="tabletop")
    return Host.start(setup, load_registry(), levels=lambda _request: from_ascii("@>..."))


def test_a_replays_frames_take_only_their_compressed_size():
    host = start()
    log = host.recorder.start_frame_log(host.game)
    log.finish_block()
    for command in (RollDie(0), EndTurn(0)) * 150:
        host.apply(command)
    tracemalloc.start()
    log.finish_block()
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert held < len(log.blocks[-1].data) + 1000


def test_a_floor_that_is_left_is_freed():
    host = start()
    host.game.observers.append(free_past_floors)
    first = weakref.ref(host.game.dungeon)
    gc.collect()
    host.apply(EnterPortal(0))
    host.apply(Descend("tabletop"))
    assert first() is None
