"""This package holds the registry of heroes, monsters, items and floors, and its TOML files."""

from game.content.registry import Registry, load_registry

__all__ = ["Registry", "load_registry"]
