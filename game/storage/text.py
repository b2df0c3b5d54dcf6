"""Text files as people's editors save them."""

import codecs
import re

# UTF-32 comes first, because its mark begins with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_DOS_END_OF_FILE = "\x1a"


def decode(data: bytes) -> str:
    """The text of a file in any usual encoding, with every line ending in a line feed."""
    text = data.decode(_encoding_of(data), "replace").replace("\ufeff", "")
    # Text copied from a web page is often spaced with these.
    text = text.replace("\N{NO-BREAK SPACE}", " ")
    return re.sub(r"\r+\n|\r", "\n", text).rstrip(_DOS_END_OF_FILE + "\0")


def _encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    if 0 in data[:2]:
        return "utf-16-le" if data[0] else "utf-16-be"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return _code_page_of(data)
    return "utf-8"


def _code_page_of(data: bytes) -> str:
    """Cyrillic fills whole words with high bytes, and a Western language puts them among plain letters."""
    words = [word for word in re.findall(rb"[A-Za-z\xc0-\xff]{2,}", data) if not word.isascii()]
    cyrillic = sum(min(word) >= 0xC0 for word in words)
    return "cp1251" if 2 * cyrillic > len(words) else "cp1252"
