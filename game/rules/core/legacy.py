"""What release 1 did in both modes, where no field of the registry can say so. Its replays need it."""

from typing import Any

from game.rules.core.state import Floor

# Release 1 ran out of stack a little deeper than this.
_DEEPEST_CHAIN = 120


def chains_depth_first(floor: Floor[Any], depth: int) -> bool:
    """A death's effects ran inside those of the death that caused it."""
    return floor.rules == 1 and depth < _DEEPEST_CHAIN


def takes_first_portal(floor: Floor[Any]) -> bool:
    """Of two portals in reach, a hero took the one that the map lists first."""
    return floor.rules == 1


def forgets_maps(floor: Floor[Any]) -> bool:
    """A portal to a map that had been played began it afresh, as the next floor."""
    return floor.rules == 1
