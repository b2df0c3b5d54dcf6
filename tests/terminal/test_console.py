import os
import signal

import pytest

from game.bots.chase import careful
from game.level.model import EAST, NORTH, SOUTH, WEST
from game.rng import stream
from game.rules.chase import GiveUp, Step, apply, new_chase
from game.storage.replays import read_replay

pytest.importorskip("termios", reason="Windows has no pseudo-terminals")
from tests.loops import loop_until
from tests.terminal.session import Session

pytestmark = pytest.mark.slow
KEYS = {NORTH: "w", WEST: "a", SOUTH: "s", EAST: "d"}


@pytest.fixture
def start(home):
    sessions = []

    def start(wait_for="Next charge", **options):
        sessions.append(Session(BITTER_DEPTHS_HOME=str(home), **options))
        sessions[-1].wait_for(wait_for)
        return sessions[-1]

    yield start
    for session in sessions:
        session.close()


def recorded(home):
    (path,) = (home / "replays").iterdir()
    return [entry for entry in read_replay(path).entries() if not isinstance(entry, bytes)]


def keys_of_a_game(bot):
    """The keys that a bot presses in the game that a session starts with."""
    chase, rng, keys = new_chase(stream("test", "chase"), (40, 12)), stream("bot"), ""
    for _round in loop_until(lambda: chase.outcome):
        step = bot(chase, rng)
        apply(chase, step)
        keys += KEYS[step.direction]
    return keys


def test_the_screen_is_green_with_a_centred_black_frame_round_half_of_it(start):
    game = start()
    assert game.cells("|", "black") == {(x, y) for x in (19, 60) for y in range(6, 19)}
    assert game.cells("_", "black") >= {(x, y) for x in range(20, 60) for y in (5, 18)}
    assert {game.screen.buffer[y][x].bg for x in range(80) for y in range(24)} == {"green", "brightgreen"}
    assert [line.rstrip() for line in game.screen.display[:2]] == ["Player: 0", "Enemy: 0"]
    assert game.cells("*", "black") == {(40, 12)}
    for symbol, ink in {"#": "brightwhite", "@": "red", "%": "magenta", "$": "brightbrown"}.items():
        assert len(game.cells(symbol, ink)) == 1


def test_a_move_leaves_no_mark_and_repaints_only_what_changed(start):
    game = start()
    game.output = b""
    for keys, cell in [("x w", (40, 11)), ("D", (41, 11)), ("ы", (41, 12)), ("\x1b[D", (40, 12))]:
        game.type(keys)
        game.wait_until(lambda cell=cell: game.cells("*") == {cell})
    assert len(game.cells("%", "brightblack")) == 5
    assert [len(game.cells(symbol)) for symbol in "#@%$"] == [1, 1, 6, 1]
    assert b"|" not in game.output


def test_a_game_can_be_won_and_then_played_again(start):
    game = start()
    game.type(keys_of_a_game(careful))
    game.wait_for("Player wins!")
    assert game.screen.display[0].startswith("Player: 5")
    assert game.cells("!", "red") == {(45, 12)}
    game.type("\r")
    game.wait_for("Player: 0")


def test_a_lost_game_erases_the_player_and_says_so(start):
    game = start()
    game.type(keys_of_a_game(lambda chase, rng: Step(NORTH)))
    game.wait_for("GAME OVER!")
    assert not game.cells("*")
    assert game.cells("G", "red") == {(35, 12)}


def test_escape_leaves_and_restores_the_terminal(start):
    game = start()
    game.type("\x1b")
    assert game.finish() == 0
    assert game.is_restored()


@pytest.mark.parametrize(("number", "status"), [("SIGINT", 130), ("SIGTERM", 143), ("SIGHUP", 129)])
def test_a_signal_leaves_as_escape_does(start, home, number, status):
    game = start()
    game.type("w")
    game.wait_until(lambda: game.cells("*") == {(40, 11)})
    game.process.send_signal(signal.Signals[number])
    assert game.finish() == status
    assert game.is_restored()
    assert b"Traceback" not in game.output
    assert recorded(home) == [Step(NORTH), GiveUp()]


def test_closing_the_terminal_keeps_the_replay(start, home):
    game = start()
    game.type("w")
    game.wait_until(lambda: game.cells("*") == {(40, 11)})
    game.hang_up()
    game.process.wait(30)
    assert recorded(home) == [Step(NORTH), GiveUp()]


def test_suspending_gives_the_terminal_back_and_resuming_paints_it_again(start):
    game = start()
    for y in (11, 10):
        game.process.send_signal(signal.SIGTSTP)
        os.waitpid(game.process.pid, os.WUNTRACED)
        game.wait_until(game.is_restored)
        game.process.send_signal(signal.SIGCONT)
        game.wait_for("Next charge")
        game.type("w")
        game.wait_until(lambda y=y: game.cells("*") == {(40, y)})
    game.type("\x1b")
    assert (game.finish(), game.is_restored()) == (0, True)


def test_an_error_restores_the_terminal(start):
    game = start(prelude="play.Step = None")
    game.type("w")
    assert game.finish() == 1
    assert game.is_restored()


def test_resizing_centres_the_field_again_and_pauses_while_it_does_not_fit(start):
    game = start()
    game.type("w")
    game.wait_until(lambda: game.cells("*") == {(40, 11)})
    game.resize(30, 10)
    game.wait_for("too small")
    game.resize(100, 30)
    game.wait_until(lambda: game.cells("*") == {(50, 14)})
    assert {x for x, _ in game.cells("|")} == {29, 70}


def test_no_color_keeps_the_game_and_drops_the_colours(start):
    assert start(NO_COLOR="1").cells("*", "default") == {(40, 12)}


def test_a_terminal_with_eight_colours_gets_the_bright_ones_as_bold(start):
    game = start(TERM="xterm")
    ((x, y),) = game.cells("#", "white")
    assert game.screen.buffer[y][x].bold


def test_a_small_terminal_gets_a_plain_message(start):
    game = start(size=(80, 13), wait_for="it is 80×13, and Chase needs 22×14")
    assert game.finish() == 1


def test_input_that_is_not_a_terminal_gets_a_plain_message(cli):
    done = cli("play", "--mode", "chase", "--terminal")
    assert (done.exit_code, "needs a terminal" in done.stderr) == (1, True)
