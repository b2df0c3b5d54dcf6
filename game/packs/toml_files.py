"""Parses the TOML of packs and manifests. This imports no rules, so the menu can list adventures."""

import re
import tomllib
from typing import Any

from game.i18n import _
from game.problems import quoted
from game.text import decode

LARGEST_FILE = 1 << 20


def format_fault(written: object, known: int) -> str | None:
    """Return why a file of the `written` format cannot be read, or None if it can."""
    message = _("This version of the game reads format {known}, not {value}. A newer one may read it.")
    return None if str(written).strip() == str(known) else message.format(known=known, value=quoted(written))


def parse_toml(data: bytes) -> dict[str, Any]:
    """Parse a file that a person wrote. Raises `ValueError`, with a message for its author."""
    text = decode(data)
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise ValueError(_explain_syntax(text, str(error))) from error


def _explain_syntax(text: str, reason: str) -> str:
    sentences = [_("It is not valid TOML: {reason}.").format(reason=reason)]
    if place := re.search(r"at line (\d+)", reason):
        line = text.split("\n")[int(place[1]) - 1].strip()
        sentences.append(_("The line is {line}.").format(line=quoted(line)))
        if re.search(r"[=\[,]\s*[“”„«‘’]", line):
            sentences.append(_('Write plain quotes ("), not curly ones.'))
        elif "\\" in line:
            sentences.append(_("In a path, write / and not \\."))
    return " ".join(sentences)
