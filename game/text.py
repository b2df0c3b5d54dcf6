"""This module reads text files as people's editors save them."""

import json
import re

from game.i18n import _

_DOS_END_OF_FILE = "\x1a"


def decode(data: bytes, errors: str = "strict") -> str:
    """Return the text of a Unicode file, with every line ending in a line feed.

    `errors` is as for `bytes.decode`. Raises `ValueError`, with a message for the file's author.
    """
    try:
        # TOML begins with an ASCII character, as JSON does, so the same rule tells UTF-8 from UTF-16.
        text = data.decode(json.detect_encoding(data), errors)
    except UnicodeDecodeError as error:
        before = _tidied(error.object[: error.start].decode(error.encoding, "replace"))
        raise ValueError(not_unicode(before.count("\n") + 1)) from None
    return _tidied(text)


def not_unicode(line: int) -> str:
    """Return the message for a line that was saved in a code page."""
    return _("Line {line} is not Unicode text. Open the file and save it as UTF-8.").format(line=line)


def _tidied(text: str) -> str:
    # Text copied from a web page is often spaced with no-break spaces.
    text = text.replace("\ufeff", "").replace("\N{NO-BREAK SPACE}", " ")
    return re.sub(r"\r+\n|\r", "\n", text).rstrip(_DOS_END_OF_FILE + "\0")
