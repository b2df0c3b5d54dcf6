"""These conditions test who else is near a rule's owner."""

from typing import Any

from game.rules.core.words import Moment, condition
from game.rules.vocabulary.targets import allies_near, foes_near
from game.rules.vocabulary.values import Radius


@condition("with no foe {value}")
def no_foe_within(moment: Moment[Any], value: Radius) -> bool:
    return not foes_near(moment, value)


@condition("with an ally {value}")
def ally_within(moment: Moment[Any], value: Radius) -> bool:
    return bool(allies_near(moment, value))
