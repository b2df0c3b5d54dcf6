"""These tests take the way to the inn and from it, alone and with a guest."""

import pytest
from msgspec.structs import replace

from game.rules.core import conversations
from game.rules.core.people import people_here
from game.rules.core.state import middle
from game.storage.choices import load_choices
from game.storage.chronicle import list_runs
from game.storage.locations import saved_slots
from game.storage.profile import CAMPAIGN, Profile
from tests.window.test_after_a_run import lose
from tests.window.test_together import as_host, to_close  # noqa: F401

READABLE = {"recipe_book": "RecipesView", "chronicle": "ChronicleView", "house_rules": "HouseRulesBoardView"}


def talk_to(driver, name):
    dungeon = driver.screen.dungeon
    other = next(each for each in people_here(dungeon) if each.entry == name)
    dungeon.put(dungeon.hero(0), (other.cell[0], other.cell[1] + 1))
    driver.screen.receive(dungeon.events_of(lambda: conversations.begin(dungeon, dungeon.hero(0), other)))
    driver.until(lambda: driver.is_on("ConversationView"))


def take_the_stair(driver):
    driver.click_cell(driver.screen.dungeon.portals[0])
    driver.until(lambda: not (driver.is_on("InnView") and driver.app.playing.game.setup.visit))


def test_a_visit_leaves_no_files_but_what_was_said(driver, app, home):
    driver.click("The inn")
    talk_to(driver, "innkeeper")
    driver.press("ESCAPE")
    app.go.menu()
    assert (saved_slots(), list_runs(), list(home.glob("replays/*"))) == ([], [], [])
    assert Profile.load().memory[CAMPAIGN] == {"met_innkeeper": 1}


@pytest.mark.parametrize(("thing", "view"), READABLE.items())
def test_what_can_be_read_opens_its_screen(driver, thing, view):
    driver.click("The inn")
    talk_to(driver, thing)
    driver.press("ESCAPE")
    driver.until(lambda: driver.is_on(view))


@pytest.mark.parametrize("thing", READABLE)
def test_what_has_been_read_before_opens_with_no_page_to_turn(driver, app, thing):
    driver.click("The inn")
    talk_to(driver, thing)
    driver.press("ESCAPE")
    app.go.inn(app.choices)
    driver.click_cell(
        next(each for each in people_here(driver.screen.dungeon) if each.entry == thing).position
    )
    driver.until(lambda: not driver.is_on("InnView"))
    assert driver.is_on(READABLE[thing])


@pytest.mark.parametrize("name", ["innkeeper", "mrs_sloe"])
def test_a_click_on_someone_walks_up_and_talks(driver, app, name):
    app.profile.memory[CAMPAIGN] = dict.fromkeys(app.content.memories, 1)
    driver.click("The inn")
    dungeon = driver.screen.dungeon
    other = next(each for each in people_here(dungeon) if each.entry == name)
    driver.click_cell(other.position)
    driver.until(lambda: driver.is_on("ConversationView"))
    assert [each.person for each in dungeon.floor.conversations] == [other.id]
    # At the very edge of reach, the host would tell a guest that they are too far.
    assert dungeon.hero(0).distance_to(middle(other.position)) < dungeon.reach - 0.3


def test_nobody_fights_at_the_inn_and_its_stair_keeps_the_chosen_mode(driver, app):
    app.choices = replace(app.choices, mode="tabletop")
    driver.click("The inn")
    given = []
    app.playing.game.observers.append(lambda command, _events: given.append(type(command).__name__))
    for key in ("SPACE", "F", "R"):
        driver.press(key)
        driver.advance(0.2)
    assert {*given} <= {"Steer", "Tick"}
    assert driver.shows("The next run Tabletop")
    take_the_stair(driver)
    assert driver.is_on("TabletopView")


def test_a_lost_run_leads_to_the_inn_and_its_stair_to_a_run_that_remembers(driver, app):
    driver.start(heroes=("mage", "tank"), bots=(1,))
    lose(driver)
    driver.advance(1)
    driver.click("inn")
    assert app.playing.game.state.party.flags["last_killer_spikes"] == 1
    take_the_stair(driver)
    setup = app.playing.game.setup
    assert (setup.heroes, setup.bots, setup.memory, setup.map) == (("mage", "tank"), (1,), "runs", None)
    assert app.playing.host.is_saved


def test_a_host_takes_a_guest_to_the_inn_and_down_the_stair(driver, app, to_close):  # noqa: F811
    client, wait = as_host(driver, to_close, "action", "1.2....")
    lose(driver)
    driver.advance(1)
    driver.click("inn")
    wait(lambda: client.guest.game.setup.visit)
    take_the_stair(driver)
    driver.click("Stay")
    driver.advance(0.5)
    assert driver.is_on("InnView")
    driver.press("E")
    driver.click("Go down")
    wait(lambda: not client.guest.game.setup.visit)
    assert (client.guest.game.setup.seed, client.guest.people) == (app.playing.game.setup.seed, [1])


def choose_the_next_class_in_tabletop(driver):
    driver.click("The inn")
    driver.click("Change the next run")
    for keys in (["ENTER"], ["DOWN", "ENTER"], ["UP"], ["RIGHT"]):
        driver.texts()
        driver.press(*keys)
    driver.click("difficulty")


def test_the_next_run_is_changed_at_the_inn_and_the_stair_keeps_the_change(driver, app):
    choose_the_next_class_in_tabletop(driver)
    driver.press("ESCAPE")
    assert (driver.is_on("InnView"), driver.screen.dungeon.hero(0).kind) == (True, "tank")
    take_the_stair(driver)
    setup = app.playing.game.setup
    assert (setup.heroes, setup.mode, setup.difficulty) == (("tank",), "tabletop", "hard")
    assert load_choices(app.content).heroes == ("tank",)


def test_a_changed_run_begins_without_the_walk_to_the_stair(driver, app):
    app.profile.memory[CAMPAIGN] = {"runs": 9}
    app.choices = replace(app.choices, seed="typed", house_rules=("mingle",))
    choose_the_next_class_in_tabletop(driver)
    driver.click("Go down")
    setup = app.playing.game.setup
    assert (setup.heroes, setup.house_rules, setup.memory, setup.map) == (
        ("tank",),
        ("mingle",),
        "runs 9",
        None,
    )
    assert driver.is_on("TabletopView")


def test_the_next_run_begins_as_the_last_one_was_and_not_as_the_start_screen_stands(driver, app):
    driver.start("1.", heroes=("mage",), difficulty="easy")
    lose(driver)
    driver.click("inn")
    inn = driver.screen
    driver.press("I")
    assert driver.shows("Mage")
    assert driver.shows("Easy")
    driver.press("I")
    assert driver.screen is inn
