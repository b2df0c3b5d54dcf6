"""Adds a pack that is written as text to the game's content."""

import tempfile
from pathlib import Path

import pytest

from game.content import load_registry
from game.packs import add_packs
from game.packs.finding import find_packs


def read_pack(text):
    """Return the content with a pack added if it is sound, and the pack's problems."""
    with tempfile.TemporaryDirectory() as home, pytest.MonkeyPatch.context() as patch:
        patch.setenv("BITTER_DEPTHS_HOME", home)
        folder = Path(home, "packs", "test")
        folder.mkdir(parents=True)
        (folder / "test.toml").write_text(text, "utf-8")
        return add_packs(load_registry(), find_packs(folder.parent)[0])


def with_pack(text):
    content, problems = read_pack(text)
    assert problems == []
    return content
