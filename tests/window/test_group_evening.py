"""These tests follow a group's windows through an evening: its lobby, chat, breaks and partings."""

import pytest

from game.campaign import AtPortal, Descend
from game.content.tales import VICTORY
from game.host.inn import run_setup, visit_setup
from game.net.messages import Chat, Reason
from game.net.shared_host import SharedHost
from game.rules.core.commands import Buy, EnterPortal, Interact
from game.rules.core.state import Conversation
from game.rules.tabletop import Pass
from game.storage.last_join import last_join_path, load_last_join
from game.storage.profile import Profile
from game.ui.hud import action_bar, pointers
from game.ui.navigation.stages import _tell
from game.ui.widgets.canvas import Box
from tests.net.conftest import CODE
from tests.window.test_after_a_run import lose
from tests.window.test_together import as_guest, as_host, fill_in, to_close  # noqa: F401

# ruff: noqa: F811

HALL = "@>" + "." * 20 + "\n" + "." * 22


def test_the_host_sets_up_another_run_for_the_same_guests(driver, to_close):
    client, wait = as_host(driver, to_close, "tabletop", HALL)
    client.say(Chat("once more?"))
    wait(lambda: driver.shows("once more?"))
    driver.press("ESCAPE")
    driver.click("lobby")
    driver.click("To the lobby")
    assert (driver.is_on("LobbyView"), driver.shows("once more?")) == (True, True)
    driver.click("mode")
    driver.click("difficulty")
    driver.click("house rules")
    driver.click(("rule", "mingle"))
    driver.click("Close")
    wait(lambda: client.guest is None and client.welcome.house_rules == ("mingle",))
    driver.click("Start")
    wait(lambda: client.guest)
    setup = client.guest.game.setup
    assert (setup.mode, setup.difficulty, setup.house_rules) == ("action", "hard", ("mingle",))
    assert setup.seed != "together"


def test_a_guest_follows_to_the_lobby_and_sees_the_next_house_rules_at_the_inn(driver, to_close):
    table, wait = as_guest(driver, to_close, "tabletop", HALL)
    server = table.server
    server.say(Chat("once more?"))
    server.return_to_lobby(run_setup(table.setup))
    wait(lambda: driver.is_on("LobbyView"))
    assert driver.shows("once more?")
    server.begin(SharedHost.start(visit_setup(server.setup, Profile(), table.content), table.content))
    server.choose_house_rules(["mingle", "flambe"])
    wait(lambda: driver.is_on("InnView") and driver.shows("House rules: 2"))


def test_a_guest_gives_their_name_in_the_lobby_and_it_is_kept(driver, to_close):
    table, wait = as_guest(driver, to_close, "tabletop", HALL)
    table.server.return_to_lobby(run_setup(table.setup))
    wait(lambda: driver.is_on("LobbyView"))
    fill_in(driver, ("name", 1), "Мария" + " " * 300)
    wait(lambda: table.server.setup.names[1] == "Мария")
    assert driver.app.choices.player_at(0) == "Мария"


def test_a_stray_press_does_not_end_the_game_for_everyone(driver, to_close):
    client, wait = as_host(driver, to_close, "action", "1.2....")
    lose(driver)
    driver.press("ESCAPE")
    assert driver.shows("End the game for everyone?")
    driver.press("ESCAPE")
    assert driver.is_on("GameOverView")
    driver.press("ESCAPE")
    driver.click("Leave")
    wait(lambda: client.ending is Reason.ENDED)


def test_a_new_run_after_a_defeat_leads_everyone_to_the_lobby(driver, to_close):
    client, wait = as_host(driver, to_close, "action", "1.2....")
    lose(driver)
    driver.click("new")
    wait(lambda: driver.is_on("LobbyView") and client.guest is None)
    assert client.ending is None


def test_the_chat_opens_on_any_screen_and_leaves_it_in_sight(driver, to_close):
    table, wait = as_guest(driver, to_close, "tabletop", HALL)
    table.server.say(Chat("which way?"))
    table.host.apply(EnterPortal(0))
    wait(lambda: driver.is_on("PortalView") and driver.shows("which way?"))
    driver.app.clock += 60
    assert not driver.shows("which way?")
    driver.press("T")
    driver.type("the left one")
    assert (driver.shows("Choose a way down"), driver.shows("which way?")) == (True, True)
    driver.press("ENTER")
    wait(lambda: table.server.talk[-1].text == "the left one")
    assert driver.is_on("PortalView")


def test_the_host_lets_a_bot_play_for_a_friend_who_has_walked_off(driver, to_close):
    client, wait = as_host(driver, to_close, "tabletop", HALL)
    dungeon = driver.screen.dungeon
    driver.screen.send(Pass(0))
    wait(lambda: driver.shows("Waiting for: Mage"))
    driver.press("ESCAPE")
    driver.click("players")
    driver.click(("rest", 1))
    wait(lambda: client.is_resting and driver.shows("On a break"))
    assert driver.shows("A bot plays for Mage")
    driver.press("ESCAPE", "ESCAPE")
    wait(lambda: dungeon.current.id == 0)


@pytest.mark.parametrize("mode", ["action", "tabletop"])
def test_a_guest_takes_a_break_and_comes_back_on_a_later_floor(driver, to_close, mode):
    table, wait = as_guest(driver, to_close, mode, HALL)
    driver.press("ESCAPE")
    driver.click("players")
    driver.click(("rest", 1))
    wait(lambda: driver.shows("A bot is playing for you."))
    table.host.game.state.stage = AtPortal()
    table.host.apply(Descend(mode))
    wait(lambda: driver.app.views[0].dungeon.floor.depth == 2 and driver.is_on("QuestionView"))
    driver.press("ENTER")
    wait(lambda: table.host.is_person(1) and driver.is_on(f"{mode.title()}View"))
    assert driver.screen.hero.id == 1


def test_a_guest_who_has_lost_the_host_needs_to_type_nothing_again(driver, to_close):
    _table, wait = as_guest(driver, to_close, "tabletop", HALL)
    assert (load_last_join().seed, load_last_join().heroes) == ("table", ("warrior",))
    assert CODE not in last_join_path().read_text()
    driver.app.playing._session.close(Reason.LOST)
    wait(lambda: driver.shows("was lost"))
    driver.press("ENTER", "ENTER")
    wait(lambda: driver.is_on("TabletopView"))
    assert driver.app.playing.people == [1]


@pytest.mark.parametrize("view", ["InnView", "LobbyView"])
def test_a_guest_reads_the_ending_to_its_last_page_though_the_host_has_gone_on(driver, to_close, view):
    table, wait = as_guest(driver, to_close, "tabletop", HALL, heroes=("mage", "warrior", "rogue"))
    server, run = table.server, driver.app.playing
    _tell(run, table.content.tales[VICTORY])
    server.return_to_lobby(run_setup(table.setup))
    server.seating.remove_bot(2)
    if view == "InnView":
        server.begin(SharedHost.start(visit_setup(server.setup, Profile(), table.content), table.content))
    wait(lambda: len(run._session.seats) == 2)
    driver.advance(0.1)
    assert driver.is_on("TaleView")
    driver.press("ESCAPE")
    wait(lambda: driver.is_on(view))


def test_a_tip_waits_for_the_players_turn_and_then_for_their_move(driver, to_close):
    table, wait = as_guest(driver, to_close, "tabletop", HALL)
    driver.screen.presenter.output.banner.hide()
    driver.screen.follow_game(30)
    assert "roll" not in driver.app.profile.hints
    table.host.apply(Pass(0))
    wait(lambda: driver.shows("Roll the die with"))
    driver.screen.follow_game(30)
    assert driver.shows("Roll the die with")
    driver.screen.send(Pass(1))
    driver.screen.follow_game(1)
    assert not driver.shows("Roll the die with")


def test_the_log_says_who_spent_the_purse(driver, to_close):
    table, wait = as_guest(driver, to_close, "tabletop", "@.SS\n....")
    real = table.host.game.dungeon
    real.party.coins = 50
    real.put(real.hero(0), (3, 0))
    table.host.apply(Buy(0, 0, recipient=1))
    wait(lambda: driver.shows("Mage buys for Warrior: Potion."))


def test_anothers_conversation_is_clear_of_the_action_bar(driver):
    legend = {"m": ("person", "mrs_sloe")}
    dungeon = driver.start("1.2m\n....", legend, mode="tabletop", heroes=("warrior", "mage"), bots=(1,))
    driver.until(lambda: driver.screen.desk.awaits_person)
    dungeon.floor.conversations.append(Conversation(1, dungeon.floor.features[0].id, ("Tongue out.",)))
    assert driver.shows("Tongue out.")
    assert not any(map(driver.box("shove").overlaps, driver.app.ui_canvas.places.values()))


def test_a_badge_at_the_left_edge_is_clear_of_the_reactions(driver, monkeypatch):
    driver.start("1234.s..\n........", mode="tabletop", heroes=("warrior", "mage", "rogue", "cleric"))
    driver.until(lambda: driver.screen.desk.awaits_person)
    canvas, badges = driver.app.ui_canvas, []
    monkeypatch.setattr(
        pointers, "_subjects", lambda *_all: [((-200, y), "mark/goal") for y in (0, 2, 4, 200)]
    )
    with monkeypatch.context() as patch:
        patch.setattr(canvas, "panel", lambda *box: badges.append(Box(*box[:4])))
        pointers.paint_pointers(canvas, driver.screen.scene, [], action_bar.HEIGHT)
    driver.app.paint()
    reactions = [spot.box for spot in driver.screen.ui.spots if str(spot.key).endswith((" 1", " 2", " 3"))]
    assert (len(badges), len(reactions)) == (4, 6)
    assert not any(badge.inset(-8).overlaps(box) for badge in badges for box in reactions)


def test_the_log_says_who_paid_a_shrine(driver):
    dungeon = driver.start(
        "1t.2", {"t": ("shrine", "tithe")}, mode="action", heroes=("warrior", "mage"), bots=(1,)
    )
    dungeon.party.coins = 100
    driver.screen.send(Interact(0, dungeon.floor.features[0].id))
    assert f"Warrior pays {100 - dungeon.party.coins} coins." in [
        each.text for each, _count in driver.app.playing.log.history
    ]
