"""These tests meet house rules, the best wins, feats that test flags and the chronicle as a player does."""

from contextlib import ExitStack

import pytest
from msgspec.structs import replace

from game.campaign import AtPortal
from game.net.addresses import LOOPBACK, Address
from game.storage.choices import load_choices
from game.storage.chronicle import Record, list_runs, read_record, write_record
from game.storage.locations import replay_path
from game.storage.profile import CAMPAIGN, Profile
from game.ui.navigation.shared_run import SharedRun
from tests.storage.test_chronicle import old_replay
from tests.window.test_after_a_run import lose
from tests.window.test_together import as_guest


def win(driver, **choices):
    driver.start("1.", mode="tabletop", **choices)
    state = driver.app.playing.game.state
    state.stage, state.floors_cleared = AtPortal(), 5
    driver.until(lambda: driver.is_on("VictoryView"))


def open_chronicle(driver):
    driver.app.go.menu()
    driver.click("Books")
    driver.press("ENTER")
    driver.until(lambda: not driver.screen.is_moving)


def test_house_rules_are_chosen_remembered_and_shown_in_the_run_and_its_recap(driver, app):
    driver.click("house rules")
    for rule in ("mingle", "flambe", "settle_up", "mingle"):
        driver.click(("rule", rule))
    assert driver.shows("Every third hit")
    driver.press("ESCAPE")
    assert load_choices(app.content).house_rules == ("flambe", "settle_up")
    driver.click("start")
    assert app.playing.game.state.party.house_rules == ("flambe", "settle_up")
    driver.start("1.", house_rules=("flambe",))
    driver.click("house rules")
    assert (driver.shows("Flambé"), driver.shows("Mingle")) == (True, False)
    driver.press("ESCAPE")
    lose(driver)
    driver.screen.ui.focus = "house rule", "flambe"
    assert driver.shows("Flambé")


def test_chase_begins_whatever_house_rules_are_chosen(driver, app):
    app.choices = replace(app.choices, mode="chase", house_rules=("flambe", "of_a_removed_pack"))
    driver.click("start")
    assert driver.is_on("ChaseView")


def test_the_lobby_shows_the_house_rules_that_guests_are_sent(driver, app):
    app.choices = replace(app.choices, house_rules=("flambe",))
    driver.click("Host")
    driver.screen.hosting = driver.screen.hosting._replace(address=Address(LOOPBACK, 0))
    driver.click("open")
    assert (driver.shows("House rules: 1"), app.playing.session.welcome.house_rules) == (True, ("flambe",))


def test_a_guests_lobby_names_each_house_rule(driver):
    with ExitStack() as to_close:
        table, wait = as_guest(driver, to_close, "tabletop", "@...\n....")
        table.server.return_to_lobby(replace(table.setup, house_rules=("flambe",)))
        wait(lambda: driver.is_on("LobbyView"))
        driver.screen.ui.focus = "house rule", "flambe"
        assert driver.shows("Flambé")


def test_a_win_counts_for_the_classes_that_people_played(driver, app):
    win(driver, heroes=("mage", "tank"), bots=(1,), house_rules=("flambe", "mingle", "regulars"))
    assert driver.shows("A new best!")
    kept = Profile.load()
    assert kept.feats == {"win", "mage", "house_1", "house_3"}
    assert kept.best_win("tank", "tabletop") is kept.best_win("mage", "action") is None
    win(driver, heroes=("mage",), house_rules=("flambe",))
    app.go.menu()
    driver.click("house rules")
    driver.screen.ui.focus = "tabletop", "mage"
    assert driver.shows("Flambé, Mingle, Regulars")


def test_a_feat_tests_the_flags_that_last_between_runs_too(driver, app):
    app.profile.remember(CAMPAIGN, {"party_held": 1})
    driver.start("1.")
    assert app.profile.feats == {"party_held"}


def test_the_chronicle_lists_a_lost_run_and_opens_its_replay_until_that_is_gone(driver, app):
    driver.start("1.")
    lose(driver)
    open_chronicle(driver)
    assert driver.shows("Felled by: Spikes")
    driver.click("watch")
    assert driver.is_on("ReplayView")
    driver.press("ESCAPE")
    assert driver.is_on("ChronicleView")
    [name] = list_runs()
    replay_path(name).unlink()
    assert driver.shows("Its replay is gone.")


def test_time_stands_still_for_the_chronicle_while_the_game_is_paused(driver, app):
    driver.start("1.", mode="tabletop")
    driver.advance(2)
    driver.press("ESCAPE")
    driver.advance(3)
    app.go.menu()
    assert [read_record(name).seconds for name in list_runs()] == [2]


def test_the_chronicle_shows_the_replays_of_release_2_and_says_what_is_wrong_with_a_bad_one(driver):
    old_replay(2, "tabletop")
    replay_path("2020-01-01-000000-bad").write_text("junk")
    open_chronicle(driver)
    assert driver.shows("2025-03-04 10:11")
    driver.press("DOWN")
    assert "sound replay" in " ".join(driver.texts())


def test_a_long_chronicle_reads_only_the_runs_in_view(driver):
    for number in range(100):
        write_record(f"2025-01-01-000000-{number:03}", Record(mode="chase", seed=str(number), end="lost"))
    open_chronicle(driver)
    assert (driver.shows("Runs: 100"), driver.shows("Seed: 99")) == (True, True)
    assert len(driver.screen._read) < 20


def test_a_guest_has_one_record_of_a_run_though_the_connection_drops(driver, app):
    with ExitStack() as to_close:
        as_guest(driver, to_close, "tabletop", "@...\n....")
        run, app.playing = app.playing, None
        run.update(0)
        SharedRun(app, run.host, run._session, run._talk).move_on()
        open_chronicle(driver)
        assert (driver.shows("You were a guest."), len(list_runs())) == (True, 1)


@pytest.mark.parametrize(("mode", "scale"), [("action", 10), ("tabletop", 1)])
def test_a_kit_is_described_in_the_figures_of_the_chosen_mode(driver, app, mode, scale):
    kit = next(each for each in app.content.kits.values() if each.life)
    app.profile.feats, app.choices = {kit.feat}, replace(app.choices, mode=mode)
    driver.click("kit")
    driver.press("DOWN")
    assert driver.shows(f"Price: {kit.life * scale} of")
