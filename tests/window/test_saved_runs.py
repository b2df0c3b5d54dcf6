from game import paths
from game.net.addresses import LOOPBACK, Address
from game.setup import Setup
from game.storage.locations import has_save
from game.storage.slots import list_runs
from game.ui.navigation.runs import start_run


def test_deleting_the_last_run_by_keys_takes_continue_off_the_menu(driver, app):
    driver.start()
    app.go.menu()
    for keys in (["ENTER"], ["RIGHT", "ENTER"], ["LEFT", "ENTER"]):
        driver.texts()
        driver.press(*keys)
    assert (driver.is_on("MenuView"), has_save(), driver.shows("Continue")) == (True, False, False)


def test_a_host_chooses_an_older_run_and_offers_its_pictures_to_guests(driver, app):
    app.go.adventure(paths.ADVENTURES / "the_last_cask", Setup(seed="group"))
    driver.start(seed="solo")
    app.go.menu()
    driver.click("Host")
    driver.screen.hosting = driver.screen.hosting._replace(address=Address(LOOPBACK, 0))
    driver.click("run")
    driver.texts()
    driver.press("DOWN", "ENTER")
    driver.click("open")
    server = app.playing.session
    assert (server.setup.seed, server.setup.adventure) == ("group", "The Last Cask")
    assert "pack/last_cask.png" in server.welcome.pictures
    assert server.welcome.adventure == "The Last Cask"


def test_the_lobby_names_its_adventure(driver):
    driver.click("Host")
    driver.screen.hosting = driver.screen.hosting._replace(
        address=Address(LOOPBACK, 0), path=paths.ADVENTURES / "the_last_cask"
    )
    driver.click("open")
    assert driver.shows("The Last Cask · Action · Medium")


def test_tidying_asks_and_deletes_only_older_runs_that_got_nowhere(driver, app):
    def seeds():
        return {run.save.replay.setup.seed for run in list_runs()}

    app.go.adventure(paths.LESSONS, Setup(seed="adventure"))
    for seed in ("deep", "one", "two", "newest"):
        start_run(app, Setup(seed=seed, mode="tabletop"))
        app.playing.game.state.floors_cleared = int(seed == "deep")
    app.go.menu()
    driver.click("continue")
    driver.click("tidy")
    assert driver.shows("Delete 2 older runs")
    driver.press("ENTER")
    assert len(seeds()) == 5
    driver.click("tidy")
    driver.click("Delete")
    assert (seeds(), driver.shows("Tidy up")) == ({"adventure", "deep", "newest"}, False)
