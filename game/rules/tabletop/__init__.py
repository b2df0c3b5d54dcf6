"""Tabletop: dice and turns."""

from game.rules.tabletop.commands import (
    DrawWater,
    EndTurn,
    Raise,
    RollDie,
    Strike,
    TabletopCommand,
    Undo,
    Unleash,
    Walk,
)
from game.rules.tabletop.dungeon import TabletopDungeon
from game.rules.tabletop.events import (
    Enraged,
    FightBegan,
    Fled,
    Rolled,
    RoundEnded,
    TurnBegan,
    Undone,
    Walked,
)
from game.rules.tabletop.state import Piece, TabletopFloor, Turn

__all__ = [
    "DrawWater",
    "EndTurn",
    "Enraged",
    "FightBegan",
    "Fled",
    "Piece",
    "Raise",
    "RollDie",
    "Rolled",
    "RoundEnded",
    "Strike",
    "TabletopCommand",
    "TabletopDungeon",
    "TabletopFloor",
    "Turn",
    "TurnBegan",
    "Undo",
    "Undone",
    "Unleash",
    "Walk",
    "Walked",
]
