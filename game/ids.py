"""This module reads ids as people type them, in a map or on the command line."""

import unicodedata
from collections.abc import Collection
from functools import lru_cache


def as_id(written: object) -> str:
    """Return the plain spelling of an id: "Stone Golem" and "stone-golem" are both `stone_golem`."""
    return "" if written is None else _plainly_spelled(str(written))


# Looking for a word that is no id goes through every known one, and a pack has many such words.
@lru_cache(4096)
def _plainly_spelled(text: str) -> str:
    return "_".join(unicodedata.normalize("NFC", text).casefold().replace("-", " ").split())


def find_id(written: object, known: Collection[str]) -> str | None:
    """Return the known id that is meant, in its own spelling, which in a pack may have a hyphen."""
    if (exact := str(written)) in known:
        return exact
    wanted = as_id(written)
    return wanted if wanted in known else next((each for each in known if as_id(each) == wanted), None)
