"""The public Python API plays the rules without a window. Every other module is private, those in here too.

See docs/api.md.
"""

from game.api.game import Game, SaveError
from game.api.packs import PackError
from game.api.things import Conversation, Feature, Figure, Pickup, Portal, Quest
from game.api.walking import WalkError
from game.campaign import Descend, EnterVault, SetupError
from game.content.ways import Way
from game.rules.action import Dash, Shoot, Steer, Tick, Use, UseSkill
from game.rules.chase import Step
from game.rules.core.commands import (
    Answer,
    Bet,
    Buy,
    Choose,
    Destroy,
    Drink,
    EnterPortal,
    Interact,
    Mix,
    PlayHand,
    RaiseRank,
    Redraw,
    StopTalking,
    SwapItem,
    Temper,
)
from game.rules.tabletop import (
    Assist,
    DrawWater,
    EndTurn,
    GoNext,
    HandOver,
    Lead,
    Pass,
    Perform,
    Raise,
    RollDie,
    Strike,
    Undo,
    Unleash,
    Walk,
)
from game.rules.tabletop.actions import Option
from game.tiled import MapError

__all__ = [
    "Answer",
    "Assist",
    "Bet",
    "Buy",
    "Choose",
    "Conversation",
    "Dash",
    "Descend",
    "Destroy",
    "DrawWater",
    "Drink",
    "EndTurn",
    "EnterPortal",
    "EnterVault",
    "Feature",
    "Figure",
    "Game",
    "GoNext",
    "HandOver",
    "Interact",
    "Lead",
    "MapError",
    "Mix",
    "Option",
    "PackError",
    "Pass",
    "Perform",
    "Pickup",
    "PlayHand",
    "Portal",
    "Quest",
    "Raise",
    "RaiseRank",
    "Redraw",
    "RollDie",
    "SaveError",
    "SetupError",
    "Shoot",
    "Steer",
    "Step",
    "StopTalking",
    "Strike",
    "SwapItem",
    "Temper",
    "Tick",
    "Undo",
    "Unleash",
    "Use",
    "UseSkill",
    "Walk",
    "WalkError",
    "Way",
]
