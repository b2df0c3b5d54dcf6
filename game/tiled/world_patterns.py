"""A world can find its maps' files and their places by patterns."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from game.i18n import _
from game.problems import shortened
from game.tiled.problems import PartError

# A stranger's regular expression could take for ever to match, so only these parts are allowed. What can
# match in many ways is limited to the two numbers and one wildcard.
_DIGIT = r"(?:\\d|\[0-9\])"
_SIGN = r"(?:(?:\\?-|\[-\+?\]|\[\+-\])\??)?"
_ANY_LENGTH = rf"(?:0\*\(|\({_SIGN}){_DIGIT}[+*]\)"
_SET_LENGTH = rf"(?:0\*)?\({_SIGN}{_DIGIT}(?:\{{\d(?:,\d)?\}})?\)"
_NUMBER = re.compile(rf"(?<!\\)(?:{_ANY_LENGTH}|{_SET_LENGTH})")
_WILDCARD = re.compile(rf"(?:\.|\\w|{_DIGIT})[*+]")
_TEXT = r"(?:(?:[\w .^$,@#=~-]|\\[^\w]|\\[dw]|\[\w[\w-]*\])(?:\{\d\})?|\x00)*"
_PLAIN_PATTERN = re.compile(rf"{_TEXT}(?:\(\?:\w+(?:\|\w+)+\)\$?)?")
# Zeros before a number of any length do not change its value, and would only slow the search.
_NEEDLESS_ZEROS = re.compile(rf"0\*(?=\({_DIGIT}[+*])")
# A pattern seldom ends in `$`, so it matches an editor's backup of a map too.
_MAP_SUFFIXES = (".tmx", ".tmj", ".json", ".xml")


def matching_files(pattern: str, folder: Path) -> Iterator[tuple[Path, int, int]]:
    """Yield each map of a folder that a pattern matches, with the two numbers in its name."""
    expression = _compiled(unicodedata.normalize("NFC", pattern))
    for path in sorted(folder.iterdir()):
        match = expression.search(unicodedata.normalize("NFC", path.name))
        is_map = path.suffix.lower() in _MAP_SUFFIXES
        if match and is_map and all(part.strip("+-") for part in match.groups()):
            yield path, int(match[1]), int(match[2])


def _compiled(pattern: str) -> re.Pattern[str]:
    # A null character stands for each part that has been accepted, so that nothing can repeat it.
    without_numbers, numbers = _NUMBER.subn("\0", pattern)
    is_plain = _PLAIN_PATTERN.fullmatch(_WILDCARD.sub("\0", without_numbers, count=1))
    if numbers == 2 and is_plain:
        with suppress(re.error):
            return re.compile(_NEEDLESS_ZEROS.sub("", pattern))
    message = _("The pattern “{pattern}” is not read. Use plain text with two numbers, as in {example}")
    raise PartError(message.format(pattern=shortened(pattern), example=r"map_(\d+)_(\d+)\.tmx"))
