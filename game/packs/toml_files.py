"""This module parses the TOML of packs and manifests. It imports no rules, so the menu can use it."""

import re
import tomllib
from itertools import islice
from typing import Any

from game.i18n import N_, _
from game.problems import quoted
from game.text import decode

LARGEST_FILE = 1 << 20

# Each has a pattern for what the parser says, one for the line, and the advice. The first that fits is given.
_HINTS = (
    ("", r"[=\[,]\s*[“”„«‘’]", N_('Write plain quotes ("), not curly ones.')),
    (r"Unescaped|Invalid hex", "", N_("In a path, write / and not \\.")),
    (
        r"Illegal character '\\n'|Found invalid character '\\n'",
        "",
        N_('The text lacks its closing quote (").'),
    ),
    ("", "^```", N_("Remove this line, which only marked the example.")),
    (
        "Invalid value",
        r"=\s*(True|False|TRUE|FALSE|[Yy]es|[Nn]o)\s*($|[,}])",
        N_("Write true or false, in small letters."),
    ),
    ("Invalid value", "", N_('Give it a value, and put text in quotes, as in name = "Tom".')),
    ("Expected '='", "", N_('Write a name, an equals sign and a value, as in name = "Tom".')),
    ("Expected newline|Unclosed", r'= *"[^"]*"\w', N_('Write a quote inside a text as \\".')),
    ("Unclosed array", "", N_("A comma or a ] is missing before this. Look at the line above too.")),
    (
        "Unclosed inline|Invalid initial",
        "{",
        N_("Keep all that is between curly brackets on one line, with commas only between its parts."),
    ),
    (
        "Cannot",
        r"^\[",
        N_("This heading is used twice. Give a list double brackets, as in [[people.tom.talk]]."),
    ),
    (
        "Cannot|Duplicate",
        "",
        N_('This name is used twice. Add the missing heading, or join flags as in set = "a, b".'),
    ),
)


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
        hints = (
            _(hint) for said, written, hint in _HINTS if re.match(said, reason) and re.search(written, line)
        )
        sentences += islice(hints, 1)
    return " ".join(sentences)
