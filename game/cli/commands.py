"""This module lists the commands. Each imports what it needs when it runs, so that all start quickly."""

from typing import Annotated

import typer

from game.cli import adventures, maps, packs, tiled
from game.cli.common import open_window, show
from game.cli.content import content
from game.cli.doctor import doctor
from game.cli.network import host, join
from game.cli.play import play, replay
from game.cli.simulate import simulate
from game.cli.translate import translate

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
