"""These tests check which addresses a host gives out, and how a guest tries them.

The computer's networks are made up.
"""

import asyncio
import socket
import struct
from contextlib import ExitStack, closing
from types import SimpleNamespace

import ifaddr
import pytest
from zeroconf import ServiceStateChange

from game.net import addresses, discovery, handshake
from game.net.addresses import (
    EVERY_INTERFACE,
    LOOPBACK,
    Address,
    addresses_for_guests,
    format_addresses,
    parse_addresses,
    split_invitation,
)
from game.net.client import Client
from game.net.connection import in_background
from game.net.messages import Reason
from tests.net.conftest import CODE

BRIDGE, PRIVATE, HOME = "172.17.0.1", "100.64.0.7", "192.168.1.20"


def make_up_networks(monkeypatch, hosts, default):
    class RouteOnly:
        """A UDP socket that has no way to send."""

        def __init__(self, _family, kind):
            assert kind == socket.SOCK_DGRAM

        def __enter__(self):
            return self

        def __exit__(self, *_error):
            pass

        def connect(self, _address):
            if default is None:
                raise OSError("Network is unreachable")

        def getsockname(self):
            return default, 50000

    adapters = [SimpleNamespace(ips=[SimpleNamespace(ip=host)]) for host in hosts]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    module = SimpleNamespace(socket=RouteOnly, AF_INET=socket.AF_INET, SOCK_DGRAM=socket.SOCK_DGRAM)
    monkeypatch.setattr(addresses, "socket", module)


@pytest.fixture
def to_close():
    with ExitStack() as stack:
        yield stack


def unanswered_port(to_close, listens):
    """Return a port that refuses callers, or that lets them wait for ever."""
    own = to_close.enter_context(socket.socket())
    own.bind((LOOPBACK, 0))
    if listens:
        own.listen()
    return own.getsockname()[1]


def joined(game, to_close, where, code=CODE):
    client = to_close.enter_context(closing(Client(where, code)))
    game.until(lambda: client.poll() or client.seats or client.ending)
    return client


@pytest.mark.parametrize(
    ("default", "expected"), [(HOME, [HOME, BRIDGE, PRIVATE]), (None, [BRIDGE, PRIVATE, HOME])]
)
def test_the_default_routes_address_is_given_first(monkeypatch, default, expected):
    make_up_networks(monkeypatch, [LOOPBACK, BRIDGE, "169.254.3.3", PRIVATE, HOME], default)
    assert addresses_for_guests(Address(EVERY_INTERFACE, 9)) == [Address(host, 9) for host in expected]
    assert addresses_for_guests(Address(PRIVATE, 9)) == [Address(PRIVATE, 9)]


def test_an_invitation_from_a_computer_with_many_networks_is_read_back(monkeypatch):
    make_up_networks(monkeypatch, [*(f"172.{number}.0.1" for number in range(17, 31)), HOME], HOME)
    given = addresses_for_guests(Address(EVERY_INTERFACE))
    where, code = split_invitation(f"{format_addresses(given)} pale, wet otter")
    assert (given[0], parse_addresses(where), code) == (Address(HOME), given, "pale, wet otter")


@pytest.mark.parametrize("text", ["a,b:5 x y", " a , b:5\tx y\n", "a,\nb:5  x y", "a, a, b:5 x y"])
def test_an_invitation_may_be_spaced_any_way(text):
    where, code = split_invitation(text)
    assert (parse_addresses(where), code) == ([Address("a"), Address("b", 5)], "x y")


def test_too_many_addresses_are_refused():
    with pytest.raises(ValueError, match="at most"):
        parse_addresses("a,b,c,d,e,f,g")


def test_a_game_that_is_found_has_all_its_addresses_with_the_hosts_first_in_front(monkeypatch):
    announced, watchers = [], []
    network = SimpleNamespace(
        register_service=announced.append, close=list, get_service_info=lambda *_name, timeout: announced[0]
    )
    monkeypatch.setattr(discovery, "Zeroconf", lambda interfaces: network)
    monkeypatch.setattr(discovery, "ServiceBrowser", lambda *_where, handlers: watchers.extend(handlers))
    given = [Address(host) for host in (HOME, BRIDGE, PRIVATE)]
    announcement, search = discovery.Announcement(given), discovery.Search()
    announcement._thread.shutdown()
    announced[0].addresses = announced[0].addresses[::-1]
    watchers[0](network, discovery.SERVICE, "game", ServiceStateChange.Added)
    [found] = search.games
    assert (found.addresses[0], set(found.addresses)) == (given[0], set(given))


def test_a_guest_gets_past_addresses_that_refuse_or_are_silent(table, to_close, monkeypatch):
    monkeypatch.setitem(handshake.SOCKET_OPTIONS, "open_timeout", 600)
    game = table()
    ports = unanswered_port(to_close, listens=True), unanswered_port(to_close, listens=False), game.port
    assert joined(game, to_close, [Address(LOOPBACK, port) for port in ports]).seats


def test_several_ways_to_one_host_cost_one_guess_and_take_one_seat(table, to_close, monkeypatch):
    monkeypatch.setattr(handshake, "_HEAD_START_SECONDS", 0)
    monkeypatch.setattr(handshake, "WRONG_CODES_A_MINUTE", 2)
    game = table()
    where = [Address(LOOPBACK, port) for port in (game.port, game.proxy().port, game.proxy().port)]
    assert joined(game, to_close, where, "wrong").ending is Reason.WRONG_CODE
    assert (joined(game, to_close, where).ending, game.server.people_present) == (None, 1)


def test_a_name_whose_first_address_is_silent_is_reached_at_its_second(table, to_close, monkeypatch):
    game, connect = table(), asyncio.SelectorEventLoop.sock_connect
    silent = LOOPBACK, unanswered_port(to_close, listens=False)
    found = [(socket.AF_INET, socket.SOCK_STREAM, 0, "", each) for each in (silent, (LOOPBACK, game.port))]

    async def connect_or_hang(loop, own, address):
        await (asyncio.Event().wait() if address == silent else connect(loop, own, address))

    monkeypatch.setattr(socket, "getaddrinfo", lambda *_name, **_options: found)
    monkeypatch.setattr(asyncio.SelectorEventLoop, "sock_connect", connect_or_hang)
    assert joined(game, to_close, [Address("den.test")]).seats


def test_the_port_stays_open_after_callers_that_reset_at_once(table):
    async def running_loop():
        return asyncio.get_running_loop()

    game = table()
    for _caller in range(20):
        with socket.create_connection((LOOPBACK, game.port)) as caller:
            caller.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    assert game.join().seats
    assert isinstance(in_background(running_loop()).result(), asyncio.SelectorEventLoop)


def test_callers_beyond_the_limit_are_cut_off_until_others_go(table, monkeypatch):
    monkeypatch.setattr(handshake, "_MOST_CALLERS", 2)
    game = table()
    first, _second = game.join(), game.join()
    assert game.join().ending is Reason.NOTHING_THERE
    first.close()
    game.until(lambda: game.server.people_present == 1)
    assert game.join().seats
