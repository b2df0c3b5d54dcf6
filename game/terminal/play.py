"""The console game's loop shows the field, reads a key and gives the rules a command."""

import sys
from collections.abc import Callable

from game.campaign import ChaseGame
from game.i18n import _, system_language
from game.rules.chase import GiveUp, Size, Step
from game.stopping import stop_on_signals, stop_status
from game.terminal.console import Console
from game.terminal.keys import Keyboard
from game.terminal.picture import ENDINGS, field_size, fits, game_picture, is_large_enough, paused_picture

Starter = Callable[[Size], ChaseGame]


def play_chase(start: Starter) -> None:
    """Play until the player leaves. An unfit terminal is a `TerminalError`.

    The terminal decides the field's size, so `start` is asked for each game once that is known.
    """
    console = Console()
    stop_on_signals(interrupt=False)
    with console.full_screen():
        outcome = _play(console, start).state.outcome
    if outcome in ENDINGS and sys.stdout.isatty():
        print(_(ENDINGS[outcome]))


def _play(console: Console, start: Starter) -> ChaseGame:
    """Play game after game until Escape or a signal, and return the last game."""
    keyboard = Keyboard(system_language())
    game = start(field_size(console.first_size))
    while True:
        screen, chase = console.size, game.state
        # Between games the field follows the screen. During one it keeps its size and is centred again.
        if chase.turn == 0 and chase.size != field_size(screen) and is_large_enough(screen):
            game = start(field_size(screen))
            continue
        playable = fits(chase.size, screen)
        console.show(game_picture(chase, screen) if playable else paused_picture(screen), screen)

        key = console.read_key()
        if key is None or stop_status() or key.name == "KEY_ESCAPE":
            game.apply(GiveUp())
            return game
        if game.over and key.name == "KEY_ENTER":
            game = start(field_size(screen) if is_large_enough(screen) else chase.size)
        elif playable and (direction := keyboard.direction(key)):
            game.apply(Step(direction))
