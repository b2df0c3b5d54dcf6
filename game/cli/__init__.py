"""This is the command line. Each command imports what it needs when it runs, so that all start quickly."""

import io
import os
import sys
from contextlib import nullcontext
from typing import Annotated, NoReturn

import typer

from game import i18n
from game.cli import adventures, maps, packs, tiled
from game.cli.common import open_window, show
from game.cli.content import content
from game.cli.doctor import doctor
from game.cli.network import host, join
from game.cli.no_terminal import failing_visibly, is_double_clicked
from game.cli.play import play, replay
from game.cli.simulate import simulate
from game.cli.translate import translate
from game.stopping import stop_on_signals, stop_status

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for command in (play, host, join, simulate, replay, content, translate, doctor):
    app.command()(command)
app.add_typer(maps.app, name="map")
app.add_typer(adventures.app, name="adventure")
app.add_typer(packs.app, name="pack")
app.add_typer(tiled.app, name="tiled")


@app.callback(invoke_without_command=True)
def menu(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """A dungeon game for one to four people. With no command, it opens the menu."""
    if version:
        from importlib import metadata

        show(metadata.version("bitter-depths"))
        raise typer.Exit
    if context.invoked_subcommand is None:
        open_window()


def main() -> None:
    from game.storage.settings import load_settings

    stop_on_signals()
    _prepare_streams()
    try:
        with failing_visibly() if is_double_clicked() else nullcontext():
            i18n.set_language(load_settings()[0].language)
            if not sys.argv[1:]:
                _open_menu()
            # On Windows, Typer would take a seed such as * or %PATH% for a pattern, and expand it.
            app(prog_name="bitter-depths", windows_expand_args=False)
    finally:
        if status := stop_status():
            sys.exit(status)


def _open_menu() -> NoReturn:
    """Open the menu without Typer, whose setting up of every command would make the player wait."""
    try:
        open_window()
    except typer.Exit as failure:
        sys.exit(failure.exit_code)
    sys.exit()


def _prepare_streams() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # An old console cannot show every letter of a name, which is no reason to stop.
            stream.reconfigure(errors="replace")
            # Windows would write a file or a pipe in a code page, which has one language's letters.
            if sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ:
                stream.reconfigure(encoding="utf-8", errors="replace")
