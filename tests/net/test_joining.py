import socket
import time
from types import SimpleNamespace

import pytest
from msgspec.structs import replace
from PIL import Image

from game.content import load_registry
from game.net import discovery, handshake
from game.net.addresses import LOOPBACK, Address, fresh_code, normal_code, parse_address
from game.net.messages import Chat, Reason
from game.net.seating import Seat, Seating
from game.packs import load_content
from game.stream.changes import public
from tests.net.conftest import CODE
from tests.rules.drawn import changed


def desks(table):
    return {seat.kind: seat.desk for seat in table.server.seats}


@pytest.mark.parametrize(
    ("text", "address"),
    [
        (" Den.local ", ("den.local", 24680)),
        ("10.0.0.2:99", ("10.0.0.2", 99)),
        ("::1", ("::1", 24680)),
        ("[::1]:5", ("::1", 5)),
    ],
)
def test_an_address_may_leave_out_its_port(text, address):
    assert parse_address(text) == parse_address(str(Address(*address))) == address


@pytest.mark.parametrize("text", ["", "a:b", "a:70000", "a:0", "a b", "ws://a/", "[::1"])
def test_what_is_no_address_gets_a_message(cli, text):
    done = cli("join", text, "--code", "x", "--bot")
    assert (done.exit_code, "is not an address" in done.stderr) == (1, True)


def test_a_code_is_words_that_may_be_typed_any_way():
    code = fresh_code()
    assert (code.count("-"), normal_code(code)) == (3, normal_code(f" {code.upper().replace('-', ' ')}\n"))


def test_nothing_at_an_address_says_so(cli):
    with socket.socket() as deaf:
        deaf.bind((LOOPBACK, 0))
        done = cli("join", f"{LOOPBACK}:{deaf.getsockname()[1]}", "--code", "x", "--bot")
    assert (done.exit_code, "Nothing answers" in done.stderr) == (1, True)


def test_a_port_that_is_taken_says_so(cli, table):
    done = cli("host", "--headless", "--interface", LOOPBACK, "--port", table().port)
    assert (done.exit_code, "cannot be opened" in done.stderr) == (1, True)


def test_wrong_codes_say_so_and_are_limited(cli, table, monkeypatch):
    game = table()
    done = cli("join", f"{LOOPBACK}:{game.port}", "--code", "wrong", "--bot")
    assert (done.exit_code, "Wrong code" in done.stderr) == (1, True)
    monkeypatch.setattr(handshake, "WRONG_CODES_A_MINUTE", 2)
    endings = [game.join(code=code).ending for code in (CODE.upper(), "wrong", CODE)]
    assert endings == [None, Reason.WRONG_CODE, Reason.TOO_MANY_TRIES]


def test_another_version_says_so(table, monkeypatch):
    class Older(bytes):
        def __add__(self, half):
            return b"Bitter Depths 0.1\n" + half

    monkeypatch.setattr(handshake, "VERSION", Older(handshake.VERSION))
    assert table().join().ending is Reason.OTHER_VERSION


def test_guests_pick_heroes_in_the_lobby_until_it_is_full(table):
    game = table(heroes=("warrior", "mage"))
    first, pair = game.join("archer"), game.join("warrior", "")
    assert desks(game) == {"warrior": 0, "mage": pair.desk, "archer": first.desk, "tank": pair.desk}
    assert game.join().ending is Reason.FULL
    first.pick(0, "rogue")
    first.pick(2, "mage")
    first.pick(2, "cleric")
    game.until(lambda: pair.seats[2] == Seat("cleric", first.desk))
    assert game.begin().game.setup.heroes == ("warrior", "mage", "cleric", "tank")
    assert (game.host.people, first.guest.people, pair.guest.people) == ([0], [2], [1, 3])


@pytest.mark.parametrize("mode", ["action", "tabletop"])
def test_late_friends_get_a_bots_hero_or_a_new_one_until_there_are_four(table, mode):
    game = table(mode, heroes=("warrior", "mage"))
    host = game.begin()
    late = [game.join(wish) for wish in ("rogue", "warrior", "")]
    assert desks(game) == {"warrior": 0, "mage": late[1].desk, "rogue": late[0].desk, "tank": late[2].desk}
    assert [each.guest.people for each in late] == [[2], [1], [3]]
    assert game.join().ending is Reason.FULL
    game.server.close()
    game.until(lambda: all(each.ending for each in late))
    assert all(public(each.guest.game.state) == public(host.game.state) for each in late)
    assert [hero.kind for hero in host.game.state.party.standing] == list(desks(game))


@pytest.mark.parametrize(
    ("wish", "former_desks", "expected"),
    [("rogue", [1], "mage"), ("tank", [1], "tank"), ("rogue", [], "rogue"), ("mage", [], "tank")],
)
def test_an_absent_players_hero_is_kept_for_someone_at_their_address(wish, former_desks, expected):
    seats = Seat("warrior", 0), Seat("mage", 1, is_away=True), Seat("tank")
    seating = Seating(seats, load_registry().heroes, settled=3)
    seating.sit(2, wish, former_desks)
    assert [seat.kind for seat in seating.seats if seat.desk == 2] == [expected]


def test_in_a_saved_runs_lobby_a_friend_can_give_up_a_new_hero_for_their_old_one():
    seating = Seating([Seat("warrior", 0), Seat("mage")], load_registry().heroes, settled=2)
    seating.sit(1, "rogue")
    assert seating.seats[1:] == [Seat("mage"), Seat("rogue", 1)]
    seating.pick(1, 2, "mage")
    assert seating.seats[1:] == [Seat("mage", 1)]


@pytest.mark.slow
@pytest.mark.parametrize("fault", ["cut", "stall"])
def test_a_bot_stands_in_within_five_seconds_and_hands_the_hero_back(table, fault):
    game = table("action")
    proxy = game.proxy()
    dropped, other = game.join("mage", port=proxy.port), game.join("archer")
    host = game.begin()
    proxy.refusing, proxy.stalled = True, fault == "stall"
    if fault == "cut":
        proxy.cut()
    game.until(lambda: host.game.state.floor.stances[1].follows, seconds=5)
    assert host.game.state.floor.step - other.guest.game.state.floor.step < 30
    assert game.server.expects_a_guest_back
    proxy.refusing = proxy.stalled = False
    game.until(lambda: not host.game.state.floor.stances[1].follows and not dropped.guest.is_waiting)
    assert not game.server.expects_a_guest_back
    game.server.close()
    game.until(lambda: dropped.ending)
    assert (dropped.guest.people, public(dropped.guest.game.state)) == ([1], public(host.game.state))


def test_a_removed_player_is_told_and_stays_out(table):
    game = table()
    guest = game.join()
    game.begin()
    game.server.remove(guest.desk)
    game.until(lambda: guest.ending)
    assert (guest.ending, game.join().ending, game.host.bots) == (Reason.REMOVED, Reason.REMOVED, [1, 2])


def test_chat_is_one_plain_line_from_whoever_sent_it_and_cannot_flood(table):
    game = table()
    guest = game.join("mage")
    for _line in range(20):
        guest.say(Chat("\x1b[2J{hi}\n\u202e!", speaker="warrior"))
    game.until(lambda: guest.talk)
    game.wait(0.1)
    assert list(guest.talk) == list(game.server.talk) == [Chat("[2J{hi}!", "mage")]


def test_only_the_host_needs_a_pack_and_a_guest_writes_nothing(table, home):
    (pack := home / "packs" / "bar").mkdir(parents=True)
    (pack / "pack.toml").write_text('[items.spoon]\nname = "Spoon"\nslot = "weapon"\nprice = 3\n')
    Image.new("RGBA", (16, 16), "red").save(pack / "spoon.png")
    content, problems = load_content()
    files = sorted(home.rglob("*"))
    guest = table(content=content).join()
    assert (problems, guest.content) == ([], content)
    assert guest.pictures == {"packs/bar/spoon.png": (pack / "spoon.png").read_bytes()}
    assert sorted(home.rglob("*")) == files


def test_content_that_a_pack_could_not_have_is_refused(table):
    assert table(content=changed("heroes", "mage", effects={"nonsense": 1})).join().ending is Reason.UNSOUND


@pytest.mark.parametrize("name", ["../../outside.png", "packs/bar/junk.png"])
def test_a_picture_that_a_pack_could_not_have_is_refused(table, monkeypatch, name):
    monkeypatch.setattr("game.net.server.pictures_of", lambda *_content: {name: b"junk"})
    content = load_registry()
    heroes = content.heroes | {"mage": replace(content.heroes["mage"], sprite="packs/bar/junk.png")}
    assert table(content=replace(content, heroes=heroes)).join().ending is Reason.UNSOUND


def test_a_game_is_found_only_while_it_is_announced_and_never_with_its_code(table, monkeypatch):
    services, watchers = {}, []

    class Network:
        def __init__(self, interfaces):
            assert interfaces == [LOOPBACK]
            self.own = []

        def register_service(self, info):
            services[info.name] = info
            self.own.append(info.name)
            self._tell(discovery.ServiceStateChange.Added)

        def close(self):
            self._tell(discovery.ServiceStateChange.Removed)

        def get_service_info(self, _kind, name, timeout):
            return services[name]

        def _tell(self, change):
            for name in self.own:
                watchers[0](self, discovery.SERVICE, name, change)

    monkeypatch.setattr(discovery, "Zeroconf", Network)
    monkeypatch.setattr(
        discovery,
        "ServiceBrowser",
        lambda *_where, handlers: watchers.extend(handlers) or SimpleNamespace(cancel=list),
    )
    monkeypatch.setattr(discovery, "interface_addresses", lambda: [LOOPBACK])
    search, quiet = discovery.Search(), table()
    time.sleep(0.05)
    assert search.games == []
    loud = type(quiet.server)(Address(LOOPBACK, 0), CODE, quiet.setup, quiet.content, announce=True)
    quiet.until(lambda: search.games)
    assert [game.addresses for game in search.games] == [[loud.address]]
    assert CODE not in repr(services)
    loud.close()
    quiet.until(lambda: not search.games)
    search.close()
