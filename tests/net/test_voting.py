"""Friends on a network vote for the way on."""

import pytest

from game.campaign import AtPortal, Descend, Vote
from game.host.playback import verify
from game.rules.core.commands import EnterPortal, Refusal
from game.rules.core.events import Refused


@pytest.fixture
def at_portal(table):
    game = table(heroes=("warrior", "mage"))
    guest = game.join("mage")
    host = game.begin("@>...\n.....")
    host.apply(EnterPortal(0))
    game.until(lambda: guest.guest.game.ways)
    return game, host, guest


def test_the_party_waits_for_every_vote_and_the_host_breaks_a_tie(at_portal):
    game, host, guest = at_portal
    ways = guest.guest.game.ways
    assert game.give(guest, Vote(0, "tabletop", 1)) == [Refused(Refusal.NOT_YOURS)]
    host.apply(Vote(0, "tabletop", 2))
    game.until(lambda: guest.guest.game.state.stage == AtPortal((Vote(0, "tabletop", 2),)))
    game.give(guest, Vote(1, "action", 1))
    assert (guest.guest.game.state.party.route, guest.guest.game.dungeon.mode) == ([ways[2]], "tabletop")


def test_a_guests_descend_is_only_a_vote_which_the_host_may_close(at_portal):
    game, host, guest = at_portal
    ways = host.game.ways
    game.give(guest, Descend("tabletop", 1))
    assert host.game.state.stage == AtPortal((Vote(1, "tabletop", 1),))
    host.follow_vote(is_closed=True)
    assert host.game.state.party.route == [ways[1]]


def test_a_guest_waits_until_the_last_frame_of_their_order_has_come(at_portal, monkeypatch):
    game, host, guest = at_portal
    host.apply(Vote(0, "tabletop", 2))
    follower, seen = guest.guest, []
    take = follower.take

    def watched(*arguments):
        events = take(*arguments)
        seen.append((follower.is_waiting, follower.game.state.floor.depth))
        return events

    monkeypatch.setattr(follower, "take", watched)
    game.give(guest, Vote(1, "tabletop", 2))
    assert (True, 1) in seen
    assert [depth for is_waiting, depth in seen if not is_waiting] == [2]


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_the_replay_of_a_vote_is_verified(table, order):
    table = table(heroes=("warrior", "mage"))
    guest = table.join("mage")
    host = table.begin("@>...\n.....")
    host.apply(EnterPortal(0))
    for hero in order:
        host.apply_from_desk(guest.desk * hero, Vote(hero, "tabletop", 1))
    assert verify(host.recorder.replay).game.state.floor.depth == 2
