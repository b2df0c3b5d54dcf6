"""These words go in a rule's `do`. Each is done once to each of the rule's targets."""

from game.rules.vocabulary.actions import (
    blows,
    damage,
    drinks,
    ground,
    health,
    monsters,
    moving,
    rewards,
    sounds,
    statuses,
    story,
)

# Importing a module registers its words.
__all__ = [
    "blows",
    "damage",
    "drinks",
    "ground",
    "health",
    "monsters",
    "moving",
    "rewards",
    "sounds",
    "statuses",
    "story",
]
