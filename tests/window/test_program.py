"""These tests run the whole program, as a player meets it.

`.ci/windows` and the check of a bundle run these too.
"""

import json
from contextlib import suppress

import pytest

from game.problems import StorageError
from game.storage.saves import read_save
from game.storage.slots import newest_slot
from game.tiled.writer import write_map
from tests.rules.drawn import drawn_level

pytestmark = pytest.mark.slow


def saved():
    with suppress(FileNotFoundError, StorageError):
        return read_save(newest_slot()).state


def quit_game(desktop):
    desktop.press("alt+F4")
    assert desktop.ending() == (0, "")


def test_a_floor_is_played_saved_and_continued(desktop, tmp_path):
    hall = tmp_path / "Мои карты" / "зал.tmx"
    write_map(drawn_level("1..s......$....>")[0], hall)
    desktop.play("play", "--map", hall, "--seed", "con *", "--difficulty", "easy")
    desktop.xdotool("keydown", "space")
    desktop.until(lambda: (run := saved()) and not run.floor.monsters)
    desktop.xdotool("keyup", "space")
    picture = desktop.screenshot()
    picture.save(tmp_path / "floor.png")
    assert len(picture.getcolors(2**24)) > 20
    quit_game(desktop)
    assert read_save(newest_slot()).replay.setup.seed == "con *"

    paused_at = saved().floor.step
    desktop.play("play", "--continue")
    desktop.until(lambda: desktop.press("Return") or ((run := saved()) and run.floor.step > paused_at))
    desktop.xdotool("keydown", "d")
    desktop.until(lambda: (run := saved()) and run.party.heroes[0].x > 15)
    desktop.xdotool("keyup", "d")
    desktop.until(lambda: desktop.press("Return") or ((run := saved()) and run.floor.depth == 2))
    quit_game(desktop)
    assert saved().party.coins > 0
    assert desktop.output("replay", next(newest_slot().parents[1].glob("replays/*")), "--verify")


def test_simulate_starts_workers_and_agrees_with_this_python(desktop, cli):
    flags = "simulate", "--mode", "chase", "--runs", 4, "--json"
    assert json.loads(desktop.output(*flags, "--jobs", 2)) == json.loads(cli(*flags, "--jobs", 1).stdout)


def test_doctor_names_the_renderer_and_a_folder_in_any_script(desktop, tmp_path):
    desktop.environment["BITTER_DEPTHS_HOME"] = str(tmp_path / "Мои игры")
    facts = dict(line.split(":", 1) for line in desktop.output("doctor").splitlines())
    assert list(facts) == [
        "Game",
        "System",
        "Python",
        "Libraries",
        "Folder",
        "Screen",
        "OpenGL",
        "Audio",
        "Pads",
    ]
    assert ("Мои игры" in facts["Folder"], "Mesa" in facts["OpenGL"]) == (True, True)
    assert [fact for fact in facts.values() if "Error" in fact] == []
