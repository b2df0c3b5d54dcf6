"""These tests go through the menu, saves, replays, maps and pads."""

import shutil
import subprocess
import sys

import pytest

from game import paths
from game.storage.locations import has_save
from game.storage.settings import load_settings


def test_the_menu_sets_up_a_party_and_a_seed(driver, app):
    driver.click("mode")
    driver.click(("hero", 0))
    driver.press("DOWN", "DOWN", "ENTER")
    driver.click(("hero", 1))
    driver.press("ENTER")
    driver.click("seed")
    driver.type("Негрони")
    driver.press("ENTER")
    driver.click("start")
    setup = app.playing.game.setup
    assert (setup.mode, setup.heroes, setup.bots, setup.seed) == (
        "tabletop",
        ("archer", "warrior"),
        (1,),
        "Негрони",
    )


def test_the_start_panel_is_no_rectangle(app):
    from game.ui.views.menu_view import splash

    alpha = splash().image.getchannel("A")
    lefts = {alpha.crop((0, y, alpha.width, y + 1)).getbbox()[0] for y in range(60, 200)}
    assert len(lefts) > 8


def test_quitting_saves_and_a_new_run_replaces_nothing(driver, app):
    dungeon = driver.start()
    driver.advance(1)
    driver.press("ESCAPE")
    driver.click("quit")
    driver.click("start")
    assert driver.is_on("ActionView")
    app.go.menu()
    driver.click("continue")
    assert driver.shows("Floor 1")
    driver.click("delete")
    driver.click("Delete")
    driver.click("resume")
    driver.advance(1)
    assert driver.screen.dungeon.floor == dungeon.floor


def test_an_exception_keeps_the_run_and_says_where(driver, app, monkeypatch, home):
    from game.ui.startup.launch import save_after_crash

    driver.start()
    driver.advance(0.2)
    monkeypatch.setattr(app, "run", lambda: None)
    message = save_after_crash(app, ZeroDivisionError())
    assert all(name in message for name in (".bdsave", ".bdreplay", "crash.txt"))
    assert (has_save(), driver.shows("The game has to close")) == (True, True)


@pytest.mark.parametrize("mode", ["action", "tabletop", "chase"])
def test_a_dropped_replay_plays_to_its_end_and_can_be_paused(driver, app, cli, tmp_path, mode):
    replay = tmp_path / "run.bdreplay"
    cli("simulate", "--mode", mode, "--bot", "random", "--heroes", "mage", "--record", replay)
    driver.send("on_file_drop", 0, 0, [str(replay)])
    driver.press("SPACE")
    driver.advance(1)
    assert not app.playing.game.over
    driver.press("SPACE", "UP", "UP", "UP")
    driver.until(lambda: app.playing.game.over, seconds=120)
    driver.screenshot()
    assert driver.shows("The end")


def test_a_dropped_map_is_played_and_a_bad_one_is_explained(driver, tmp_path):
    (tmp_path / "bad.tmx").write_text("<map")
    driver.send("on_file_drop", 0, 0, [str(tmp_path / "bad.tmx")])
    assert driver.shows("bad.tmx")
    driver.press("ENTER")
    driver.send("on_file_drop", 0, 0, [str(paths.MAPS / "gatehouse.tmx")])
    assert driver.shows("The Gatehouse")


def test_saving_a_watched_map_reloads_it_and_a_broken_save_keeps_the_last_good_one(driver, app, tmp_path):
    from game.setup import Setup
    from game.ui.navigation.runs import start_run

    path = shutil.copytree(paths.MAPS, tmp_path / "maps") / "gatehouse.tmx"
    start_run(app, Setup(seed="", map=str(path)), watch=True)
    driver.hold("W")
    driver.advance(0.5)
    driver.send("on_deactivate")
    game, text = app.playing.game, path.read_text()
    cell = game.dungeon.hero(0).cell
    path.write_text(text[:500])
    driver.advance(1)
    assert driver.shows("The last good map stays")
    path.write_text(text.replace("The Gatehouse", "The Porch"))
    driver.advance(1)
    assert (driver.shows("The Porch"), driver.is_on("ActionView"), game.dungeon.hero(0).cell) == (
        True,
        True,
        cell,
    )
    assert not has_save()
    driver.press("ESCAPE")
    assert "Quit to the menu" in driver.texts()


def test_chase_has_its_classic_look_and_a_key_for_sprites(driver, app):
    driver.start(mode="chase")
    driver.advance(1)
    driver.press("D")
    classic = driver.screenshot()
    red, green, blue = classic.getpixel((5, 200))
    assert (green > max(red, blue), app.playing.game.state.turn, driver.shows("Player: 0")) == (True, 1, True)
    driver.press("TAB")
    assert driver.screenshot() != classic
    driver.press("ESCAPE")
    assert driver.is_on("MenuView")


def test_a_key_is_rebound_its_conflict_is_shown_and_the_settings_are_kept(driver):
    driver.click("Settings")
    driver.press("LEFT")
    driver.click("controls")
    driver.press("DOWN", "ENTER", "S")
    assert driver.shows("Down")
    assert driver.app.input.bindings.conflicts("keys1", "up") == ["down"]
    driver.press("ESCAPE", "ESCAPE")
    settings, _problems = load_settings()
    assert (settings.effects_volume, settings.bindings) == (75, {"keys1": {"up": "S"}})


def test_a_pad_works_the_menu(driver, pad):
    pad.tap("a")
    assert driver.is_on("ActionView")
    pad.tap("start")
    assert driver.is_on("PauseView")
    pad.tap("b", "back")
    assert driver.is_on("InventoryView")


def test_a_pad_plays_the_second_hero_and_unplugging_it_pauses(driver, app, pad):
    dungeon = driver.start("1.........\n..........", heroes=("warrior", "mage"))
    pad.push("leftstick", 1, 0)
    pad.push("rightstick", -1, 0)
    pad.pull("righttrigger", 1)
    driver.advance(0.02)
    assert [(bolt.owner, bolt.dx < 0) for bolt in dungeon.floor.bolts] == [(1, True)]
    driver.advance(1)
    assert [hero.x > 4 for hero in dungeon.party.heroes] == [False, True]
    app.input.unplug(pad.controller)
    assert (driver.is_on("PauseView"), pad.is_open) == (True, False)


def test_a_pad_plays_tabletop(driver, pad):
    table = driver.start("1.....", mode="tabletop")
    pad.tap("a")
    pad.push("leftstick", 1, 0)
    pad.push("leftstick", 0, 0)
    pad.tap("a")
    assert table.hero(0).cell == (1, 0)


def test_a_pad_does_nothing_while_another_program_has_the_focus(driver, app, pad):
    driver.start()
    driver.send("on_deactivate")
    pad.tap("a", "start")
    pad.push("leftstick", 1, 0)
    assert (driver.is_on("PauseView"), app.input.movement(app.input.devices[-1])) == (True, (0, 0))
    driver.send("on_activate")
    pad.tap("a")
    assert driver.is_on("ActionView")


@pytest.mark.parametrize("step", ["set_fullscreen", "paint"])
def test_a_setting_that_crashes_is_not_stored(driver, app, monkeypatch, step):
    from game.ui.startup.launch import save_after_crash

    def switch():
        driver.press("F11")
        driver.screenshot()

    driver.click("Settings")
    driver.press("LEFT")
    for name in ("run", "set_fullscreen"):
        monkeypatch.setattr(app, name, lambda *_arguments: None)
    with monkeypatch.context() as patch:
        patch.setattr(app, step, lambda *_arguments: 1 / 0)
        with pytest.raises(ZeroDivisionError) as crash:
            switch()
    save_after_crash(app, crash.value)
    driver.screenshot()
    assert not load_settings()[0].fullscreen


@pytest.mark.slow
def test_the_menu_opens_without_the_rules(app):
    program = (
        "import sys, game.ui.startup.launch as l; "
        "a = l.open_window(); a.go.menu(); a.on_draw(); print(*sys.modules)"
    )
    modules = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    ).stdout
    assert ("game.ui.views.menu_view" in modules, "game.rules" in modules) == (True, False)
