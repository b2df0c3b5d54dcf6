"""Every effect that content can name. Each is one function, and works in both modes."""

from game.rules.core.effects import (
    abilities,
    dashing,
    defence,
    elements,
    features,
    offence,
    perks,
    powerups,
    skills,
    tactics,
)
from game.rules.core.triggers import EFFECTS

# Importing a module registers its effects.
__all__ = [
    "EFFECTS",
    "abilities",
    "dashing",
    "defence",
    "elements",
    "features",
    "offence",
    "perks",
    "powerups",
    "skills",
    "tactics",
]
