"""The game's pixel font: glyphs, measuring and wrapping. Nothing here needs a window."""

import unicodedata
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from game.ui import sheets

LINE_HEIGHT = 10
BASELINE = 8
LETTER_GAP = 1
SPACE_WIDTH = 2
ELLIPSIS = "…"
FOLDER = "font/"

_LOOKALIKES = dict(zip("АВЕКМНОРСТХаеорсух", "ABEKMHOPCTXaeopcyx", strict=True))
_FALLBACK_FILE = "resources/system/fonts/ttf/Liberation/Liberation_Sans_Regular.ttf"
_FALLBACK_SIZE = 9
_INVISIBLE_CATEGORIES = {"Cc", "Cf", "Cs", "Mn"}


@cache
def glyph(character: str) -> Image.Image:
    """A character in white, one line high."""
    if character.isspace():
        return Image.new("RGBA", (SPACE_WIDTH, LINE_HEIGHT))
    drawn = sheets.pictures(f"{FOLDER}{ord(_LOOKALIKES.get(character, character)):04x}")
    shape = drawn[0].getchannel("A") if drawn else _rasterise(character)
    picture = Image.new("RGBA", shape.size, "white")
    picture.putalpha(shape)
    return picture


def alphabet() -> list[str]:
    """The characters that the sheets have a picture for."""
    codes = [name.removeprefix(FOLDER) for name in sheets.names() if name.startswith(FOLDER)]
    return [*(chr(int(code, 16)) for code in codes), *_LOOKALIKES]


def printable(text: str) -> str:
    """The text with accents joined to their letters, and without what has no shape."""
    return "".join(
        character
        for character in unicodedata.normalize("NFC", text)
        if character.isspace() or unicodedata.category(character) not in _INVISIBLE_CATEGORIES
    )


@cache
def advance(character: str) -> int:
    return glyph(character).width + LETTER_GAP


@lru_cache(maxsize=4096)
def width(text: str) -> int:
    return max(0, sum(map(advance, printable(text))) - LETTER_GAP)


def shorten(text: str, room: int) -> str:
    """The text, ending in an ellipsis if it is wider than `room`."""
    if width(text) <= room:
        return text
    return _start_within(printable(text), room - advance(ELLIPSIS)).rstrip() + ELLIPSIS


@lru_cache(maxsize=512)
def wrap(text: str, room: int) -> tuple[str, ...]:
    """Lines no wider than `room`, broken at newlines and spaces, and inside a word only if it must be."""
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
    """As much of the text as fits, but at least one character."""
    used = -LETTER_GAP
    for count, character in enumerate(text):
        used += advance(character)
        if used > room:
            return text[: max(count, 1)]
    return text


def _rasterise(character: str) -> Image.Image:
    """Seeds, map titles and packs may use any alphabet."""
    face = _fallback()
    left, _top, right, _bottom = face.getbbox(character, mode="1")
    shape = Image.new("L", (max(1, int(right - left)), LINE_HEIGHT))
    pen = ImageDraw.Draw(shape)
    pen.fontmode = "1"
    pen.text((-left, BASELINE), character, fill="white", font=face, anchor="ls")
    return shape


@cache
def _fallback() -> ImageFont.FreeTypeFont:
    arcade = find_spec("arcade")
    assert arcade is not None
    assert arcade.origin is not None
    return ImageFont.truetype(Path(arcade.origin).parent / _FALLBACK_FILE, _FALLBACK_SIZE)
