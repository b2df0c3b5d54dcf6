"""This action plays a sound."""

from typing import Any

from game.rules.core.events import Sounded
from game.rules.core.moment import Moment
from game.rules.core.state import Placed
from game.rules.core.words import action


@action()
def sound(moment: Moment[Any], target: Placed, value: str) -> None:
    """Play one of the game's effects, or a pack's recording, where the target is."""
    moment.dungeon.emit(Sounded(value, target.point))
