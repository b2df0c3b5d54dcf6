"""The one function that the others register with."""

from functools import singledispatch

from game.rules.core.events import Event
from game.ui.sprites.level_scene import LevelScene


@singledispatch
def show_event(event: Event, scene: LevelScene) -> None:
    """Most events have no look of their own."""
