"""How each event looks. One function an event, chosen by its type."""

# Importing a module registers its looks.
from game.ui.sprites.event_looks import action, actors, floor
from game.ui.sprites.event_looks.dispatch import show_event

__all__ = ["action", "actors", "floor", "show_event"]
