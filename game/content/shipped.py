"""Reads the game's own content."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from game.content.model import Registry

DATA = Path(__file__).parent / "data"


@cache
def load_registry() -> Registry:
    """The registry without any packs. It is shared, so change it with `msgspec.structs.replace` only."""
    tables: dict[str, Any] = {}
    for path in sorted(DATA.glob("*.toml")):
        for name, table in tomllib.loads(path.read_text("utf-8")).items():
            tables[name] = tables[name] | table if name in tables else table
    return msgspec.convert(tables, Registry)
