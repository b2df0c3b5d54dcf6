"""The commands share these helpers. Results go to standard output, and messages to standard error."""

import json
import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from game.i18n import _
from game.problems import unreadable

if TYPE_CHECKING:
    from game.content import Registry
    from game.tiled import Problem
    from game.ui.app.window import App

BAD_INPUT = 1
WRONG_USAGE = 2

# A name from a user's file must not be able to move the cursor or change the colours.
_CONTROL_CODES = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def show(result: str) -> None:
    print(_CONTROL_CODES.sub("?", result))


def show_json(result: object) -> None:
    # JSON in ASCII survives every console's code page.
    print(json.dumps(result))


def show_problems(problems: Sequence["Problem"]) -> None:
    labels = {"error": _("Error"), "warning": _("Warning")}
    for problem in problems:
        show(f"{labels[problem.severity]}: {problem.message}")


def show_table(headings: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    """Print plain columns, with the numbers aligned to the right."""
    from rich.console import Console
    from rich.table import Table

    table = Table(box=None, pad_edge=False)
    for column, heading in enumerate(headings):
        is_number = all(isinstance(row[column], int) for row in rows)
        table.add_column(heading, justify="right" if is_number else "left", overflow="fold")
    for row in rows:
        table.add_row(*map(str, row))
    # A file or a pipe has no edge to wrap at.
    console = Console(markup=False, emoji=False, highlight=False, width=None if sys.stdout.isatty() else 1000)
    for line in console.render_lines(table, pad=False):
        show("".join(segment.text for segment in line).rstrip())


def say(message: str) -> None:
    """Print a message to standard error, which keeps it out of a piped result."""
    print(_CONTROL_CODES.sub("?", message), file=sys.stderr)


def fail(message: str, status: int = BAD_INPUT) -> NoReturn:
    say(message)
    sys.exit(status)


def registry() -> "Registry":
    """Return the game's content with the user's packs. A faulty pack is reported and left out."""
    from game.packs import load_content

    content, problems = load_content()
    for problem in problems:
        say(problem)
    return content


def open_window(begin: Callable[["App"], object] | None = None) -> None:
    """Run the game until its window closes. `begin` shows the first screen, by default the menu."""
    from game.ui.startup.launch import CrashError, NoWindowError, launch

    try:
        launch(begin)
    except (NoWindowError, CrashError) as error:
        fail(str(error))


def reachable(path: Path | None) -> Path | None:
    """Return a path, or exit with a message if it is relative and the current folder has been deleted."""
    try:
        if path:
            path.absolute()
    except OSError as error:
        fail(unreadable(path, error))
    return path


def parse_size(text: str) -> tuple[int, int]:
    # The last sign is the Cyrillic letter that looks like an x.
    size = re.fullmatch(r"\s*(\d{1,9})\s*[x×х]\s*(\d{1,9})\s*", text, re.IGNORECASE)
    if size is None:
        fail(
            _("“{text}” is not a size. Write the width and the height like this: 21x13").format(text=text),
            WRONG_USAGE,
        )
    return int(size[1]), int(size[2])
