"""The command line. It imports the window only when a command needs one."""

import typer

from game.cli import maps

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.add_typer(maps.app, name="map")


def main() -> None:
    app(prog_name="bitter-depths")
