"""Text files as people's editors save them."""

import re

from game.i18n import _

# A few names are too little to choose among every code page, so only these are weighed.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1251", "cp1252"]
_DOS_END_OF_FILE = "\x1a"


def decode(data: bytes) -> tuple[str, str | None]:
    """A file's text, with every line ending in a line feed, and a warning if it was not Unicode.

    Raises `ValueError`, with a message for the player, if it is not text.
    """
    from charset_normalizer import from_bytes  # with no settings and no packs, the game starts without it

    # The thresholds are for TOML, which is mostly signs and English keys whatever language its names are in.
    readings = from_bytes(
        data, cp_isolation=_ENCODINGS, threshold=1, language_threshold=0.5, preemptive_behaviour=False
    )
    if not readings:
        raise ValueError(_("It is not text. Save it as UTF-8."))
    # The library's own ranking can put a code page above sound UTF-8, as it does for “Spoon™”.
    best = min(readings, key=lambda reading: reading.encoding != "utf_8")
    # Text copied from a web page is often spaced with no-break spaces.
    text = str(best).replace("\ufeff", "").replace("\N{NO-BREAK SPACE}", " ")
    text = re.sub(r"\r+\n|\r", "\n", text).rstrip(_DOS_END_OF_FILE + "\0")
    if best.encoding.startswith("utf"):
        return text, None
    warning = _("It is not Unicode, and was read as {encoding}, so letters may be wrong. Save it as UTF-8.")
    return text, warning.format(encoding=best.encoding)
