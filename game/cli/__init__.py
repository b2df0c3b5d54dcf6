"""This is the command line. `main` opens the menu, or runs one of the `commands`."""

import io
import os
import sys
from contextlib import nullcontext

from game import i18n
from game.cli.common import open_window
from game.cli.no_terminal import failing_visibly, is_double_clicked
from game.stopping import stop_on_signals, stop_status


def main() -> None:
    from game.storage.settings import load_settings

    stop_on_signals()
    _prepare_streams()
    try:
        with failing_visibly() if is_double_clicked() else nullcontext():
            i18n.set_language(load_settings()[0].language)
            if not sys.argv[1:]:
                open_window()
                sys.exit()
            # The menu does without the commands, because setting them up would make the player wait.
            from game.cli.commands import app

            # On Windows, Typer would take a seed such as * or %PATH% for a pattern, and expand it.
            app(prog_name="bitter-depths", windows_expand_args=False)
    finally:
        if status := stop_status():
            sys.exit(status)


def _prepare_streams() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # An old console cannot show every letter of a name, which is no reason to stop.
            stream.reconfigure(errors="replace")
            # Windows would write a file or a pipe in a code page, which has one language's letters.
            if sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ:
                stream.reconfigure(encoding="utf-8", errors="replace")
