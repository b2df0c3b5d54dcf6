"""The registry of heroes, monsters, items and floors, and its TOML files."""

from game.content.model import Registry
from game.content.shipped import load_registry

__all__ = ["Registry", "load_registry"]
