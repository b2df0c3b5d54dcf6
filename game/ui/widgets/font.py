"""This module draws, measures and wraps text in the game's pixel font."""

import os
import re
import subprocess
import unicodedata
from bisect import bisect
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from importlib.resources import files
from math import ceil

from PIL import Image, ImageDraw, ImageFont

from game.ui import sheets

LINE_HEIGHT = 10
BASELINE = 8
LETTER_GAP = 1
SPACE_WIDTH = 2
ELLIPSIS = "…"
FOLDER = "font/"

_LOOKALIKES = dict(zip("АВЕКМНОРСТХаеорсух", "ABEKMHOPCTXaeopcyx", strict=True))
ALPHABETS_FILE = "resources/system/fonts/ttf/Liberation/Liberation_Sans_Regular.ttf"
_WINDOWS_AND_MAC_FILES = ("segoeui.ttf", "msyh.ttc", "malgun.ttf", "Nirmala.ttf", "Arial Unicode.ttf")
_FALLBACK_SIZE = 9
# A system font is drawn with this many pixels to each of the pixel font's.
_FINE = 2
# Hebrew, Arabic and the scripts of India, whose letters join or run leftward and so are drawn by the phrase.
_JOINED = re.compile(r"[\u0590-\u0dff]+(?: [\u0590-\u0dff]+)*")
_PIECE = re.compile(f"{_JOINED.pattern}|.", re.DOTALL)
_INVISIBLE_CATEGORIES = {"Cc", "Cf", "Cs", "Mn"}

# System fonts that have served are tried first, because asking fontconfig takes as long as a frame.
_served: list[str] = []


@lru_cache(maxsize=4096)
def glyph(piece: str) -> Image.Image:
    """Return one of a text's `pieces` in white. It is one line high, times its `detail`."""
    if piece.isspace():
        return Image.new("RGBA", (SPACE_WIDTH, LINE_HEIGHT))
    drawn = sheets.pictures(f"{FOLDER}{ord(_LOOKALIKES.get(piece, piece[0])):04x}")
    shape = drawn[0].getchannel("A") if drawn else _rasterise(piece)
    picture = Image.new("RGBA", shape.size, "white")
    picture.putalpha(shape)
    return picture


def alphabet() -> list[str]:
    """Return the characters that the sheets have a picture for."""
    codes = [name.removeprefix(FOLDER) for name in sheets.names() if name.startswith(FOLDER)]
    return [*(chr(int(code, 16)) for code in codes), *_LOOKALIKES]


def printable(text: str) -> str:
    """Return the text with accents joined to their letters, and without what has no shape."""
    return "".join(
        character
        for character in unicodedata.normalize("NFC", text)
        if character.isspace() or unicodedata.category(character) not in _INVISIBLE_CATEGORIES
    )


def pieces(text: str) -> list[str]:
    """Split a text into what is drawn as one picture: a character, or a phrase in a joined script."""
    return _PIECE.findall(printable(text))


def detail(piece: str) -> int:
    return glyph(piece).height // LINE_HEIGHT


@lru_cache(maxsize=4096)
def advance(piece: str) -> int:
    return glyph(piece).width // detail(piece) + LETTER_GAP


@lru_cache(maxsize=4096)
def width(text: str) -> int:
    return max(0, sum(map(advance, pieces(text))) - LETTER_GAP)


def shorten(text: str, room: int) -> str:
    """Return the text, ending in an ellipsis if it is wider than `room`."""
    if width(text) <= room:
        return text
    return _start_within(printable(text), room - advance(ELLIPSIS)).rstrip() + ELLIPSIS


@lru_cache(maxsize=512)
def wrap(text: str, room: int) -> tuple[str, ...]:
    """Break a text into lines no wider than `room`. A word is broken only if it is too long for one."""
    lines = []
    for paragraph in printable(text).split("\n"):
        line = ""
        for word in paragraph.split(" "):
            longer = f"{line} {word}" if line else word
            if width(longer) <= room:
                line = longer
                continue
            if line:
                lines.append(line)
            line = word
            while len(start := _start_within(line, room)) < len(line):
                lines.append(start)
                line = line[len(start) :]
        lines.append(line)
    return tuple(lines)


def _start_within(text: str, room: int) -> str:
    """Return as much of the text as fits, but at least one character."""
    if width(text) <= room:
        return text
    # No character is narrower than a pixel, which bounds the search.
    lengths = range(1, min(len(text), max(room, 1)) + 1)
    return text[: max(1, bisect(lengths, room, key=lambda length: width(text[:length])))]


def _rasterise(piece: str) -> Image.Image:
    """Draw text with a system font, since seeds, map titles and packs may use any script.

    Only alphabets can be read at the font's own size.
    """
    face, fineness = _face(str(files("arcade") / ALPHABETS_FILE), _FALLBACK_SIZE), 1
    if _JOINED.match(piece) or not _has(face, piece):
        for file in _system_files(piece[0]):
            with suppress(OSError):
                if _has(found := _face(file, _FALLBACK_SIZE * _FINE), piece[0]):
                    face, fineness = found, _FINE
                    if file not in _served:
                        _served.append(file)
                    break
    mode = "1" if fineness == 1 else "L"
    left, _top, right, _bottom = face.getbbox(piece, mode=mode)
    shape = Image.new("L", (max(1, ceil((right - left) / fineness)) * fineness, LINE_HEIGHT * fineness))
    pen = ImageDraw.Draw(shape)
    pen.fontmode = mode
    pen.text((-left, BASELINE * fineness), piece, fill="white", font=face, anchor="ls")
    return shape


def _system_files(character: str) -> Iterator[str]:
    yield from _served
    with suppress(OSError):
        query = ["fc-match", "--format=%{file}", f"sans:charset={ord(character):x}"]
        yield os.fsdecode(subprocess.run(query, capture_output=True).stdout)
    yield from _WINDOWS_AND_MAC_FILES


@cache
def _face(file: str, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file, size)


def _has(face: ImageFont.FreeTypeFont, character: str) -> bool:
    """Say whether a font has a character. It draws the same box for everything that it lacks."""
    return bytes(face.getmask(character)) != bytes(face.getmask("\U0010ffff"))
