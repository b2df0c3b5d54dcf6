import json

import pytest
from typer.testing import CliRunner

from game.adventures.checks import check_adventure
from game.adventures.opening import open_adventure
from game.cli.commands import app
from tests.adventures.stories import story

BLOCK = {"class": "block"}
PLATE = {"class": "switch", "kind": "held_plate", "name": "gate"}
DOOR = {"class": "door", "switch": "gate"}


def messages(folder):
    return [each.text for each in check_adventure(open_adventure(folder)).problems]


@pytest.mark.parametrize("mode", ["action", "tabletop"])
def test_the_check_says_that_it_cannot_solve_a_block_puzzle_and_bots_finish_it(tmp_path, mode):
    story(tmp_path, "@....#.. .O.p.D.E .....#..", O=BLOCK, p=PLATE, D=DOOR)
    [message] = messages(tmp_path)
    assert "cannot solve a block puzzle" in message
    arguments = [
        "simulate",
        "--adventure",
        str(tmp_path),
        "--mode",
        mode,
        "--runs",
        "1",
        "--jobs",
        "1",
        "--json",
    ]
    assert json.loads(CliRunner().invoke(app, arguments).stdout)["wins"] == 1


def test_a_plate_with_no_block_is_a_warning(tmp_path):
    story(tmp_path, "@.p..D.E", p=PLATE, D=DOOR)
    assert any("a lone hero or a bot cannot pass" in each for each in messages(tmp_path))


def test_the_check_follows_the_flag_that_closes_a_door(tmp_path):
    story(
        tmp_path,
        "@.t..D.E",
        t={"class": "trigger", "set": "alarm"},
        D={"class": "door", "closed_by": "alarm"},
    )
    assert not check_adventure(open_adventure(tmp_path)).ok
