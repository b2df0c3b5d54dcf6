"""This module keeps the traceback of a fault where a player can find it."""

import traceback
from pathlib import Path

from game import paths
from game.files import write_atomically


def write_crash_report(error: Exception) -> Path:
    """Write the traceback into the user's folder, and return the file. Raises `OSError`."""
    report = paths.home() / "crash.txt"
    text = paths.without_home("".join(traceback.format_exception(error)))
    write_atomically(report, text.encode("utf-8", "replace"))
    return report
