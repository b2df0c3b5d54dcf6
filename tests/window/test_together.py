"""These tests put the window at either end of a shared game. The other end has no window."""

import socket
import time
from contextlib import ExitStack

import pytest

from game.campaign import ChangeMap, Descend, EnterVault, Vote
from game.net.addresses import LOOPBACK, Address
from game.net.client import Client
from game.net.messages import Chat, Ping, Reason
from game.rules.action import Steer
from game.rules.chase import GiveUp
from game.rules.core.commands import EnterPortal
from game.rules.tabletop import EndTurn, Pass, RollDie
from game.ui.hud.talk import Talk
from game.ui.views.lobby_view import LobbyView
from tests.net.conftest import CODE, Table
from tests.rules.drawn import drawn_level
from tests.window.driver import FRAME


@pytest.fixture
def to_close(driver):
    with ExitStack() as stack:
        yield stack
        driver.app.end_game()


def until(driver, other_end, condition, pause=0.002):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline, type(driver.screen).__name__
        other_end()
        driver.advance(FRAME)
        time.sleep(pause)
    driver.screenshot()
    assert driver.cut_texts() == []


def fill_in(driver, field, text):
    driver.click(field)
    driver.screen.text = text
    driver.press("ENTER")


def as_guest(driver, to_close, mode, drawing, round_trip=0, heroes=("mage", "warrior")):
    table = Table(to_close, mode, heroes=heroes)

    def wait(condition):
        # The proxy delays by the real clock, so the game must not run faster than that.
        until(driver, lambda: table.frame(FRAME), condition, FRAME if round_trip else 0.002)

    driver.click("Join")
    port = table.proxy(round_trip).port if round_trip else table.port
    fill_in(driver, "address", f"{LOOPBACK}:{port} {CODE}")
    driver.click("join")
    wait(lambda: driver.shows("Friend"))
    table.begin(drawing)
    wait(lambda: driver.is_on(f"{mode.title()}View"))
    return table, wait


def as_host(driver, to_close, mode, drawing):
    driver.app.choices = type(driver.app.choices)(seed="together", mode=mode)
    driver.click("Host")
    driver.screen.hosting = driver.screen.hosting._replace(address=Address(LOOPBACK, 0), code=CODE)
    assert driver.cut_texts() == []
    driver.click("open")
    client = Client(driver.app.playing.session.addresses, CODE, ["mage"])
    to_close.callback(client.close)

    def frame():
        client.poll()
        list(client.guest.advance(FRAME, list) if client.guest else ())

    def wait(condition):
        until(driver, frame, condition)

    wait(lambda: driver.shows("Mage has joined"))
    driver.click("Start")
    driver.app.playing.host.apply(ChangeMap(drawn_level(drawing)[0]))
    wait(lambda: client.guest and client.guest.game.dungeon.level.height == drawing.count("\n") + 1)
    return client, wait


def test_a_wrong_code_is_explained_and_can_be_put_right(driver, to_close):
    table = Table(to_close)
    driver.click("Join")
    fill_in(driver, "address", f"{LOOPBACK}:{table.port} wrong")
    driver.click("join")
    until(driver, table.server.poll, lambda: driver.shows("Wrong code"))
    driver.press("ENTER")
    fill_in(driver, "code", CODE)
    driver.click("join")
    until(driver, table.server.poll, lambda: driver.shows("Friend"))


def test_a_guest_walks_in_the_frame_of_the_press_and_shops_while_time_passes(driver, to_close):
    # The guest walks on until the host's word comes, so the shop is deep.
    table, wait = as_guest(driver, to_close, "action", "@.....SSSSSSSSSS.>\n..................")
    real, hero = table.host.game.dungeon, driver.screen.dungeon.hero(1)
    real.party.coins = 50
    real.put(real.hero(1), (2, 0))
    wait(lambda: abs(hero.x - 2.5) < 0.01)
    before, potions = hero.x, hero.potions
    driver.hold("D")
    driver.advance(FRAME * 1.01)
    assert hero.x > before + 0.05
    wait(lambda: driver.is_on("ShopView"))
    step = real.floor.step
    driver.click(0)
    wait(lambda: hero.potions == potions + 1 and real.floor.step > step + 20)
    assert real.floor.stances[1].steer == (0, 0)


@pytest.mark.parametrize("mode", ["action", "tabletop"])
def test_a_guest_mixes_a_recipe_and_writes_it_in_their_own_book(driver, to_close, mode):
    table, wait = as_guest(driver, to_close, mode, "@.SS\n....")
    real, level = table.host.game.dungeon, driver.screen
    real.party.coins, real.party.ingredients = 50, ["rum", "mint"]
    real.put(real.hero(1), (3, 0))
    # On the table, only a command sends a frame.
    table.host.apply(RollDie(0))
    wait(lambda: level.dungeon.party.coins == 50)
    driver.app.go.bar(level.dungeon, level.dungeon.hero(1), level.dungeon.hero(1), level.send_at_once)
    driver.click("mix")
    wait(lambda: driver.shows("New recipe: Mojito"))
    assert real.hero(1).drinks == level.dungeon.hero(1).drinks != []
    assert driver.app.profile.recipes == {"mojito"}


def test_a_far_guest_stops_in_the_shop_before_the_host_says_that_it_opens(driver, to_close):
    table, wait = as_guest(driver, to_close, "action", "@.....S..........>\n..................", 0.6)
    real, hero = table.host.game.dungeon, driver.screen.dungeon.hero(1)
    real.party.coins, potions = 50, hero.potions
    real.put(real.hero(1), (4, 0))
    wait(lambda: abs(hero.x - 4.5) < 0.01)
    driver.hold("D")
    wait(lambda: driver.is_on("ShopView") and real.floor.stances[1].steer == (0, 0))
    assert real.in_shop(real.hero(1))
    driver.click(0)
    wait(lambda: hero.potions == potions + 1)


def test_a_guest_takes_a_boon_and_follows_the_host_through_the_vault_to_another_mode(driver, to_close):
    table, wait = as_guest(driver, to_close, "tabletop", "@>...\n.....")
    host, hero = table.host, table.host.game.dungeon.hero(1)
    hero.offer, hero.offers_due = list(table.content.boons)[:3], 1
    host.apply(RollDie(0))
    wait(lambda: driver.screen.choosers and driver.shows("Waiting for: Mage"))
    driver.press("I")
    driver.advance(0.4)
    driver.press("ENTER")
    wait(lambda: hero.boons and driver.is_on("TabletopView"))
    driver.press("M")
    host.game.state.floor.turn = type(host.game.state.floor.turn)()
    host.apply(EnterPortal(0))
    wait(lambda: driver.is_on("PortalView"))
    host.apply(EnterVault())
    wait(lambda: driver.is_on("ChaseView"))
    host.apply(GiveUp())
    host.apply(Descend("action"))
    wait(lambda: driver.is_on("ActionView"))
    table.server.close()
    wait(lambda: driver.shows("The host has ended the game."))


def test_a_guest_votes_at_the_portal(driver, to_close):
    table, wait = as_guest(driver, to_close, "tabletop", "@>...\n.....")
    table.host.apply(EnterPortal(0))
    wait(lambda: driver.is_on("PortalView"))
    driver.click("action")
    wait(lambda: driver.app.playing.game.state.stage.votes)
    assert driver.shows(f"Yet to vote: {driver.app.playing.title_of(0)}")
    assert len(driver.app.views) == 2
    table.host.apply(Vote(0, "action", 1))
    wait(lambda: driver.is_on("ActionView"))


def test_the_hosts_inventory_freezes_nobody_and_talk_is_shown(driver, to_close):
    client, wait = as_host(driver, to_close, "action", "@" + "." * 20 + ">\n" + "." * 22)
    friend = driver.screen.dungeon.hero(1)
    driver.press("I")
    client.guest.apply(Steer(1, 100, 0))
    client.say(Chat("{on} my way"))
    wait(lambda: friend.x > 5 and driver.shows("Mage: {on} my way"))
    driver.press("ESCAPE", "B")
    wait(lambda: any(isinstance(said, Ping) for said in client.talk))


def test_a_menu_pauses_a_host_whose_guests_have_all_gone(driver, to_close):
    client, wait = as_host(driver, to_close, "action", "@" + "." * 20 + ">\n" + "." * 22)
    floor = driver.screen.dungeon.floor
    driver.press("ESCAPE")
    client.close()
    wait(lambda: not driver.app.playing.friends)
    step = floor.step
    driver.advance(0.5)
    assert floor.step == step


def test_an_invitation_is_pasted_whole_and_joins_at_the_address_that_answers(driver, to_close):
    table, closed = Table(to_close), to_close.enter_context(socket.socket())
    closed.bind((LOOPBACK, 0))
    table.server.addresses.insert(0, Address(*closed.getsockname()))
    driver.app.push(LobbyView(driver.app, table.server, Talk(driver.app, table.server), {"Back": list}, True))
    driver.click("Copy invitation")
    driver.app.go.menu()
    driver.click("Join")
    driver.click("Paste both")
    assert driver.screen.address == ", ".join(map(str, table.server.addresses))
    driver.click("join")
    until(driver, table.server.poll, lambda: driver.shows("Friend"))


def test_the_host_waits_for_a_friends_turn_and_can_remove_them(driver, to_close):
    client, wait = as_host(driver, to_close, "tabletop", "@" + "." * 20 + ">\n" + "." * 22)
    dungeon = driver.screen.dungeon
    driver.screen.send(RollDie(0))
    driver.screen.send(EndTurn(0))
    wait(lambda: driver.shows("Waiting for: Mage"))
    driver.press("SPACE")
    assert (dungeon.current.id, dungeon.floor.turn.phase) == (1, "roll")
    driver.press("ESCAPE")
    driver.click("players")
    driver.click(("remove", 1))
    driver.click("Remove")
    wait(lambda: client.ending is Reason.REMOVED)
    driver.press("ESCAPE", "ESCAPE")
    wait(lambda: dungeon.current.id == 0)


def test_the_die_goes_on_while_a_guest_looks_at_their_inventory(driver, to_close):
    table, wait = as_guest(driver, to_close, "tabletop", "@" + "." * 20 + ">\n" + "." * 22)
    table.host.apply(Pass(0))
    wait(lambda: driver.shows("Warrior, your turn"))
    driver.press("I")
    wait(lambda: table.host.game.dungeon.current.id == 0)
    assert driver.is_on("InventoryView")


@pytest.mark.parametrize("mode", ["action", "tabletop"])
def test_a_late_friend_appears_without_closing_what_is_open(driver, to_close, mode):
    table, wait = as_guest(driver, to_close, mode, "@" + "." * 20 + ">\n" + "." * 22)
    driver.press("I")
    table.join("rogue")
    wait(lambda: driver.shows("Rogue has joined"))
    assert driver.is_on("InventoryView")
    driver.press("ESCAPE")
    wait(lambda: driver.screen.scene.actors.get(2))


def test_chase_says_whose_turn_it_is_and_ends_for_everyone(driver, to_close):
    table, wait = as_guest(driver, to_close, "chase", "@>")
    wait(lambda: driver.shows("Waiting for: Mage"))
    table.host.game.state.player_coins = 1
    table.host.game.apply(*table.host.suggest())
    wait(lambda: driver.shows("Warrior, your turn"))
    table.host.game.apply(GiveUp())
    wait(lambda: driver.screen.chase.outcome)
    assert not driver.shows("Play again")


def test_a_replay_is_sought_by_keys_and_by_a_click(driver, cli, tmp_path):
    cli(
        "simulate",
        "--mode",
        "tabletop",
        "--bot",
        "reckless",
        "--floors",
        1,
        "--record",
        tmp_path / "run.bdreplay",
    )
    driver.send("on_file_drop", 0, 0, [str(tmp_path / "run.bdreplay")])
    viewer = driver.app.playing.host
    driver.click("track")
    assert viewer.position / viewer.length == pytest.approx(0.5, abs=0.03)
    driver.press("LEFT", "LEFT", "RIGHT")
    assert viewer.position / viewer.length == pytest.approx(0.45, abs=0.04)
    assert driver.app.views[0].dungeon is viewer.game.dungeon
    driver.until(lambda: driver.app.playing.log.lines)
    driver.press("LEFT")
    assert driver.app.playing.log.lines == []
    driver.screenshot()


@pytest.mark.parametrize(("mode", "health"), [("action", 50), ("tabletop", 5)])
def test_the_lobbys_classes_open_on_ones_own_with_the_modes_figures(driver, to_close, mode, health):
    driver.app.choices = type(driver.app.choices)(seed="together", mode=mode, heroes=("archer",))
    driver.click("Host")
    driver.screen.hosting = driver.screen.hosting._replace(address=Address(LOOPBACK, 0))
    driver.click("open")
    driver.click(("place", 0))
    assert driver.shows(f", {health} health")
