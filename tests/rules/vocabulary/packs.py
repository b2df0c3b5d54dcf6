"""These helpers add a pack that is written as text to the game's content."""

from game.api import PackError
from game.api.packs import load_pack
from game.content import load_registry


def read_pack(text):
    """Return the content with a pack added if it is sound, and the pack's problems."""
    try:
        pack = load_pack(load_registry(), text)
    except PackError as error:
        return load_registry(), str(error).splitlines()
    return pack.content, pack.warnings


def with_pack(text):
    content, problems = read_pack(text)
    assert problems == []
    return content
