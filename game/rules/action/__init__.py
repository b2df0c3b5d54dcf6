"""Action plays the dungeon in real time."""

import game.rules.vocabulary  # noqa: F401 - registers the words that rules are written in
from game.rules.action.commands import FULL, ActionCommand, Dash, Shoot, Steer, Tick, Use, UseSkill
from game.rules.action.dungeon import ActionDungeon
from game.rules.action.state import STEPS_A_SECOND, ActionFloor, Bolt, Mob

__all__ = [
    "FULL",
    "STEPS_A_SECOND",
    "ActionCommand",
    "ActionDungeon",
    "ActionFloor",
    "Bolt",
    "Dash",
    "Mob",
    "Shoot",
    "Steer",
    "Tick",
    "Use",
    "UseSkill",
]
