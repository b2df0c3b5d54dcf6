import sys

import pytest

from game import cli
from game.cli import no_terminal
from game.ui.startup import launch


@pytest.fixture
def double_click(monkeypatch):
    """Gives the exit status and the boxes, when opening the window raises an error or does not."""
    boxes = []
    monkeypatch.setattr(no_terminal, "show_box", boxes.append)
    monkeypatch.setattr(cli, "stop_on_signals", lambda: None)
    monkeypatch.setattr(sys, "argv", ["game"])

    def start(error=None):
        def fail(_begin):
            if error:
                raise error from OSError("the driver's words")

        with monkeypatch.context() as patch, pytest.raises(SystemExit) as ending:  # noqa: PT012
            patch.setattr(launch, "launch", fail)
            patch.setattr(sys, "stdout", None)
            patch.setattr(sys, "stderr", None)
            cli.main()
        return ending.value.code or 0, boxes

    return start


@pytest.mark.parametrize("error", [launch.NoWindowError("Нет OpenGL"), KeyError("Нет OpenGL")])
def test_a_failure_to_start_gets_a_box_that_names_the_log(double_click, home, error):
    status, [box] = double_click(error)
    assert (status, "Нет OpenGL" in box, "Traceback" in box) == (1, True, False)
    assert box.endswith(str(home / "log.txt"))
    assert "the driver's words" in (home / "log.txt").read_text("utf-8")


def test_the_box_shows_even_if_there_can_be_no_log(double_click, home):
    home.write_text("a file in the folder's place")
    assert double_click(launch.NoWindowError("No OpenGL")) == (1, ["No OpenGL"])


def test_a_game_that_ends_well_leaves_neither(double_click, home):
    assert (double_click(), home.exists()) == ((0, []), False)
