"""These helpers read the pages of docs/."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]


def page(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def section(name, heading):
    """With the sections under it."""
    level, rest = re.split(rf"^(#+) {re.escape(heading)}\n", page(name), maxsplit=1, flags=re.MULTILINE)[1:]
    return re.split(rf"^#{{2,{len(level)}}} ", rest, flags=re.MULTILINE)[0] if len(level) > 1 else rest


def rows(name, heading):
    """Of the tables in a section, without their headings. An empty first cell repeats the one above."""
    found = []
    for table in re.findall(r"^\|---.*\n((?:\|.*\n)+)", section(name, heading), re.MULTILINE):
        for line in table.splitlines():
            first, *rest = (cell.strip() for cell in line.split("|")[1:-1])
            found.append([first or found[-1][0], *rest])
    return found


def words(text):
    """Those that begin a piece of code."""
    return {word for code in re.findall(r"`([^`\n]+)`", text) for word in re.findall(r"^\[?(\w+)", code)}
