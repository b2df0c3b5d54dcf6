import msgspec
import pytest

from game.campaign import Recruit
from game.content import load_registry
from game.host import Host
from game.host.playback import verify
from game.host.viewer import Viewer
from game.rules.core import boons
from game.rules.core.commands import Refusal
from game.rules.core.events import Refused
from game.setup import Setup
from game.storage.saves import Save
from game.stream.changes import public
from tests.loops import loop_until


def start(mode="tabletop", heroes=("warrior",)):
    return Host.start(Setup(seed="late", mode=mode, heroes=heroes), load_registry())


def play(host, moves):
    for _move in range(moves):
        for command in host.suggest():
            host.apply(command)


def test_a_latecomer_stands_whole_beside_the_party_with_the_offers_that_they_missed():
    host = start()
    dungeon = host.game.dungeon
    for _level in range(2):
        boons.offer(dungeon, dungeon.hero(0))
    boons.choose(dungeon, dungeon.hero(0), 0)
    host.apply(Recruit("mage"))
    first, late = dungeon.party.heroes
    assert (late.kind, late.health, late.offers_due) == ("mage", dungeon.stats(late).health, 2)
    assert 0 < late.distance_to(first.point) < 2


def test_a_party_has_no_class_twice_and_no_fifth_hero():
    host = start(heroes=("warrior", "mage", "tank"))
    assert host.apply(Recruit("mage")) == [Refused(Refusal.NOT_NOW)]
    assert host.apply(Recruit("nobody")) == [Refused(Refusal.NO_SUCH_THING)]
    assert host.apply(Recruit("archer")) == []
    assert host.apply(Recruit("rogue")) == [Refused(Refusal.NOT_NOW)]


@pytest.mark.parametrize("mode", ["action", "tabletop"])
def test_a_party_that_has_grown_is_saved_replayed_and_shown(mode):
    host = start(mode)
    host.recorder.start_frame_log(host.game)
    play(host, 10)
    host.apply(Recruit("mage"))
    play(host, 30)
    replay = host.recorder.with_frame_log()
    assert verify(replay).game.state == host.game.state
    viewer = Viewer(replay)
    for _round in loop_until(lambda: viewer.has_ended):
        viewer.next_frame()
    viewer.mirror.show_truth()
    assert viewer.game.state == public(host.game.state)
    again = Host.restore(msgspec.msgpack.decode(msgspec.msgpack.encode(host.snapshot()), type=Save))
    assert (again.game.setup.heroes, again.people, again.bots) == (("warrior", "mage"), [0], [1])
