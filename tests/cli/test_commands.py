import json
import os
import subprocess
import sys

import pytest

from game import paths


def test_content_lists_the_registry(cli):
    listing = json.loads(cli("content", "--json").stdout)
    assert list(listing) == [
        "heroes",
        "enemies",
        "bosses",
        "items",
        "powerups",
        "traps",
        "barrels",
        "shrines",
        "features",
        "people",
        "quests",
        "encounters",
        "patrons",
        "errands",
        "ground",
        "places",
        "rewards",
        "curses",
        "house_rules",
        "champions",
        "boons",
        "actions",
        "statuses",
        "ingredients",
        "recipes",
        "rooms",
    ]
    least = {"heroes": 6, "enemies": 30, "items": 60, "boons": 40, "traps": 8, "champions": 6, "rooms": 40}
    assert [family for family, count in least.items() if len(listing[family]) < count] == []
    assert (
        listing["heroes"]["mage"].items()
        >= {"health": 4, "attack": 3, "armour": 0, "range": 2, "vampirism": 1}.items()
    )
    sword = {"slot": "weapon", "min_depth": 1, "classes": ["warrior"], "bonus": {"attack": 1, "range": 1}}
    assert listing["items"]["long_sword"].items() >= sword.items()
    assert "Stone Golem" in cli("content").stdout


def test_map_check_prints_json_for_good_and_bad_maps(cli):
    good, bad = (cli("map", "check", paths.MAPS / name, "--json") for name in ("gatehouse.tmx", "gone.tmx"))
    assert {"class": "enemy", "kind": "executioner", "x": 24, "y": 9} in json.loads(good.stdout)["objects"]
    assert (good.exit_code, bad.exit_code, json.loads(bad.stdout)["ok"]) == (0, 1, False)


def test_nothing_overwrites_a_map_without_force(cli, tmp_path):
    path = tmp_path / "mine.tmx"
    path.write_text("mine")
    assert cli("map", "new", path).exit_code == 1
    assert cli("map", "render", paths.MAPS / "gatehouse.tmx", "-o", path).exit_code == 2
    assert cli("simulate", "--mode", "chase", "--trace", path).exit_code == 2
    assert path.read_text() == "mine"
    assert cli("map", "new", path, "--force", "--size", "20x17").exit_code == 0
    assert "20×17" in cli("map", "check", path).stdout


@pytest.mark.parametrize(
    ("arguments", "status", "word"),
    [
        ("play --heroes wizard", 2, "wizard"),
        ("play --heroes mage,mage", 2, "different"),
        ("play --map gone.tmx", 1, "gone.tmx"),
        ("play --watch", 2, "--map"),
        ("play --terminal", 2, "chase"),
        ("play --continue", 1, "no saved run"),
        ("simulate --mode chase --size 3x3", 2, "11"),
        ("simulate --mode chase --size 1001x20", 2, "at most 1000×1000"),
        ("simulate --mode action --bot reckless", 2, "careful"),
        ("map new a.tmx --style moon", 2, "moon"),
        ("replay gone --verify", 1, "gone"),
    ],
)
def test_bad_input_gets_a_message_and_a_status(cli, arguments, status, word):
    done = cli(*arguments.split())
    assert (done.exit_code, done.stdout) == (status, "")
    assert word in done.stderr


@pytest.mark.slow
def test_equal_arguments_give_an_equal_digest_on_any_number_of_cores(cli):
    base = ["simulate", "--mode", "tabletop", "--heroes", "mage", "--runs", 4, "--floors", 1, "--json"]
    one, two, other = (
        json.loads(cli(*base, *more).stdout) for more in (["--jobs", 1], ["--jobs", 2], ["--seed", "b"])
    )
    assert one == two
    assert (one["runs"], one["wins"] + one["losses"], one["stalled"]) == (4, 4, 0)
    assert one["digest"] != other["digest"]


@pytest.mark.slow
def test_a_recorded_run_on_a_map_verifies(cli, tmp_path):
    gatehouse, replay = paths.MAPS / "gatehouse.tmx", tmp_path / "run.bdreplay"
    report = cli(
        "simulate", "--mode", "tabletop", "--map", gatehouse, "--floors", 2, "--record", replay, "--by-class"
    )
    assert all(word in report.stdout for word in ("Survival", "warrior", "Median length"))
    assert cli("replay", replay, "--verify").exit_code == 0


def test_a_trace_of_chase_has_a_line_for_the_start_and_each_turn(cli, tmp_path):
    cli("simulate", "--mode", "chase", "--runs", 2, "--size", "12x8", "--trace", tmp_path / "trace")
    lines = [json.loads(line) for line in (tmp_path / "trace").read_text().splitlines()]
    for run in (0, 1):
        own = [line for line in lines if line["run"] == run]
        assert [line["turn"] for line in own] == list(range(len(own)))
        assert (own[0]["move"], own[0]["size"], bool(own[-1]["outcome"])) == (None, [12, 8], True)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only X11 can be taken away like this")
def test_with_no_display_there_is_one_plain_message():
    environment = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    done = subprocess.run([sys.executable, "-m", "game"], env=environment, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n"), "no display" in done.stderr) == (1, 1, True)
