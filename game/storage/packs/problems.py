"""How a mistake in a pack is named."""

import difflib
from collections.abc import Iterable
from typing import NamedTuple

from game.i18n import _

_MOST_LISTED = 16
_LONGEST_QUOTATION = 60


class Problem(NamedTuple):
    where: str
    """The dotted path to the value, as TOML writes it: `items.pike.bonus.attack`."""
    message: str


def quoted(value: object) -> str:
    text = str(value).lower() if isinstance(value, bool) else str(value)
    text = text if len(text) <= _LONGEST_QUOTATION else f"{text[:_LONGEST_QUOTATION]}…"
    return f"“{text}”" if isinstance(value, str) else text


def unknown(message: str, name: str, known: Iterable[str]) -> str:
    """A message about a `{name}` that does not exist, followed by the nearest that does."""
    choices = list(known)
    sentences = [message.format(name=quoted(name))]
    if nearest := difflib.get_close_matches(name.lower(), choices, n=1):
        sentences.append(_("Did you mean {nearest}?").format(nearest=quoted(nearest[0])))
    elif 0 < len(choices) <= _MOST_LISTED:
        sentences.append(_("The choices are: {choices}.").format(choices=", ".join(choices)))
    elif choices:
        closest = difflib.get_close_matches(name.lower(), choices, n=3, cutoff=0)
        sentences.append(_("The nearest are: {choices}.").format(choices=", ".join(closest)))
    return " ".join(sentences)
