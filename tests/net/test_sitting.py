"""A group stays together from run to run, takes breaks, and finds its heroes again."""

from contextlib import closing

import pytest
from msgspec.structs import replace

from game.campaign import AtPortal, Lost, Vote
from game.campaign.stages.inn import LeftInn
from game.host.inn import run_setup
from game.net.client import Client
from game.net.headless_host import HeadlessHost
from game.net.messages import Chat, GoToInn, Order, Reason, Terms
from game.rules.action import Steer
from game.rules.core.commands import EnterPortal
from game.rules.tabletop import Pass, RollDie
from game.storage.last_join import LastJoin, last_join_path, load_last_join
from game.storage.profile import CAMPAIGN, Profile
from tests.net.conftest import CODE


def test_the_lobby_reopens_with_the_same_guests_who_pick_again(table):
    table = table()
    stays, drops = table.join("mage"), table.join("archer")
    table.begin()
    table.clients.remove(drops)
    table.server._disconnect(drops.desk, keeps_seat=True)
    table.server.return_to_lobby(replace(run_setup(table.setup), mode="action", house_rules=("mingle",)))
    table.until(lambda: stays.guest is None)
    assert (stays.welcome.mode, stays.welcome.house_rules) == ("action", ("mingle",))
    assert [seat.desk for seat in stays.seats] == [0, stays.desk, None]
    stays.pick(1, "rogue")
    table.until(lambda: stays.seats[1].kind == "rogue")
    table.begin()
    assert (stays.guest.game.setup.heroes[1], stays.guest.game.dungeon.mode) == ("rogue", "action")


def test_an_order_from_before_the_lobby_is_dropped(table):
    table = table(heroes=("warrior", "mage"))
    guest = table.join("mage")
    table.begin()
    table.server.return_to_lobby(run_setup(table.setup))
    table.until(lambda: guest.guest is None)
    table.begin().apply(Pass(0))
    guest.send(Order(0, RollDie(1), game=0))
    guest.say(Chat("after the order"))
    table.until(lambda: guest.talk)
    assert table.host.game.dungeon.floor.turn.phase == "roll"


def test_terms_that_the_content_lacks_are_refused(table):
    table = table()
    guest = table.join("mage")
    table.server.connections[guest.desk].send(Terms("action", "impossible", ()))
    table.until(lambda: guest.ending)
    assert guest.ending is Reason.UNSOUND


def test_a_bot_takes_the_turns_of_a_player_on_a_break_and_a_newcomer_does_not(table):
    table = table(heroes=("warrior", "mage"))
    guest = table.join("mage")
    host = table.begin()
    host.apply(Pass(0))
    assert host.play_bots() == []
    guest.rest(True)
    table.until(lambda: guest.is_resting)
    assert host.play_bots() != []
    assert not guest.guest.is_person(1)
    assert table.join("mage").guest.people == [2]
    guest.rest(False)
    table.until(lambda: not guest.is_resting)
    assert (host.is_person(1), guest.guest.is_person(1)) == (True, True)


def test_a_vote_does_not_wait_for_a_player_on_a_break(table):
    table = table(heroes=("warrior", "mage"))
    guest = table.join("mage")
    host = table.begin("@>...\n.....")
    host.apply(EnterPortal(0))
    host.apply(Vote(0, "tabletop", 0))
    assert isinstance(host.game.state.stage, AtPortal)
    table.server.rest(True, guest.desk)
    table.until(lambda: host.game.state.floor.depth == 2)


def test_a_hero_stands_still_when_their_player_takes_them_back(table):
    table = table("action", heroes=("warrior", "mage"))
    guest, server = table.join("mage"), table.server
    host = table.begin()
    server.rest(True, guest.desk)
    server.poll()
    host.game.apply(Steer(1, 100, 0))
    server.rest(False, guest.desk)
    server.poll()
    assert host.game.dungeon.floor.stances[1].steer == (0, 0)


@pytest.mark.parametrize(("seed", "kind"), [("table", "archer"), ("another run", "rogue")])
def test_a_guest_gets_the_hero_that_they_played_in_this_run_before(table, seed, kind):
    table = table()
    table.begin()
    last = LastJoin(seed=seed, heroes=("archer",))
    with closing(Client(table.server.addresses, CODE, ["rogue"], last=last)) as guest:
        table.until(lambda: guest.poll() is None or guest.seats)
        assert [seat.kind for seat in guest.seats if seat.desk == guest.desk] == [kind]


@pytest.mark.parametrize("text", ["", "[]", '{"format": 2, "address": "a"}', '{"heroes": [1]}'])
def test_a_record_of_a_join_that_cannot_be_read_is_empty(text):
    last_join_path().parent.mkdir(parents=True, exist_ok=True)
    last_join_path().write_text(text)
    assert load_last_join() == LastJoin()


def headless(table, profile, has_inn):
    table = table(heroes=("mage",), house_rules=("mingle",), wants_memory=True)
    table.server.go_headless(keeps_party=True, has_inn=has_inn)
    guest = table.join("mage")
    host = HeadlessHost(table.server, profile)

    def frame(seconds):
        host.play(seconds)
        guest.poll()

    table.frame = frame
    table.until(lambda: guest.guest)
    return table, host, guest


def test_a_host_with_no_window_remembers_from_run_to_run(table):
    profile = Profile()
    profile.remember(CAMPAIGN, {"mrs_sloe_met": 1})
    table, host, guest = headless(table, profile, has_inn=False)
    assert guest.guest.game.state.party.flags["mrs_sloe_met"] == 1
    host.run.game.state.stage = Lost()
    assert host.is_finished
    host.close()
    assert Profile.load().memory[CAMPAIGN]["runs"] == 1


def test_guests_go_between_the_inn_and_runs_at_a_host_with_no_window(table):
    table, host, guest = headless(table, Profile(), has_inn=True)
    assert guest.guest.game.setup.visit
    host.run.game.state.stage = LeftInn()
    table.until(lambda: not guest.guest.game.setup.visit)
    run = host.run
    assert (run.game.setup.mode, run.game.setup.house_rules) == ("tabletop", ("mingle",))
    guest.send(GoToInn())
    guest.say(Chat("too early"))
    table.until(lambda: guest.talk)
    run.game.state.stage = Lost()
    host.play(0)
    assert (host.run, host.is_finished) == (run, False)
    guest.send(GoToInn())
    table.until(lambda: guest.guest.game.setup.visit)
    assert guest.guest.game.state.party.flags["last_lost"]
    host.close()


@pytest.mark.parametrize("flags", [(), ("--headless", "--floors", 1), ("--headless", "--mode", "chase")])
def test_the_inn_is_refused_where_there_can_be_none(cli, flags):
    result = cli("host", "--interface", "127.0.0.1", "--port", 0, "--inn", *flags)
    assert (result.exit_code, "inn" in result.stderr) == (2, True)
