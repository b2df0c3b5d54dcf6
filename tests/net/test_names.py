"""Players have names, at one desk and over a network, and a guest has a say in who goes next."""

import time

from game.content import load_registry
from game.net.addresses import LOOPBACK, Address
from game.net.client import Client
from game.net.rights import may_give
from game.net.seating import Seat, Seating
from game.net.server import Server
from game.rules.tabletop import GoNext, HandOver
from game.setup import Setup
from game.storage.choices import choices_path, load_choices, save_choices
from tests.net.conftest import CODE

CONTENT = load_registry()
SETUP = Setup(seed="names", mode="tabletop", heroes=("warrior", "tank"), bots=(1,), names=("Ann", "Old"))


def test_a_name_is_one_short_line_and_a_bot_has_none():
    assert Setup(seed="", names=("  Ана \u202e Мария-Луиза\n",)).names == ("Ана Мария-Лу",)
    assert [SETUP.player_at(place) for place in range(3)] == ["Ann", "", ""]


def test_names_are_remembered_and_choices_without_them_still_open():
    save_choices(SETUP)
    assert load_choices(CONTENT).names == SETUP.names
    choices_path().write_text(choices_path().read_text().replace(',"names":["Ann","Old"]', ""))
    assert (load_choices(CONTENT).heroes, load_choices(CONTENT).names) == (SETUP.heroes, ())


def test_a_guest_s_name_reaches_every_desk():
    server = Server(Address(LOOPBACK, 0), CODE, SETUP, CONTENT)
    client = Client([server.address], CODE, ["mage"], names=["Bo\x1bb"])
    try:
        deadline = time.monotonic() + 30
        while not client.seats and time.monotonic() < deadline:
            server.poll()
            client.poll()
            time.sleep(0.01)
        assert [seat.name for seat in client.seats if seat.has_person] == ["Ann", "Bob"]
    finally:
        client.close()
        server.close()


def test_a_name_stays_with_its_player_who_picks_another_class():
    seating = Seating.of(SETUP, CONTENT.heroes)
    for kind in ("tank", "mage"):
        seating.pick(0, 0, kind)
        assert [(seat.kind, seat.name) for seat in seating.seats] == [(kind, "Ann"), ("warrior", "")]


def test_a_guest_chooses_and_hands_over_only_as_their_own_hero():
    seats = [Seat("warrior", 0), Seat("tank", 1)]
    commands = [GoNext(1, 1), HandOver(1, 0), GoNext(0, 1), HandOver(0, 1)]
    assert [may_give(command, None, seats, 1) for command in commands] == [True, True, False, False]


def test_a_desk_renames_only_its_own_places_and_the_name_is_made_plain():
    seating = Seating([Seat("warrior", 0, name="Ann"), Seat("tank", 1), Seat("mage")], CONTENT.heroes)
    for place in range(4):
        seating.rename(1, place, "Bo\x1bb")
    assert [seat.name for seat in seating.seats] == ["Ann", "Bob", ""]
