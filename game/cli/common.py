"""What the commands share."""

from game.content import Registry, load_registry


def registry() -> Registry:
    return load_registry()
