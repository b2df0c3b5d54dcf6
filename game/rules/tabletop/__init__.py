"""Tabletop: dice and turns."""

from game.rules.tabletop.dungeon import TabletopDungeon
from game.rules.tabletop.messages import (
    DrawWater,
    EndTurn,
    Enraged,
    FightBegan,
    Fled,
    Raise,
    RollDie,
    Rolled,
    RoundEnded,
    Strike,
    TabletopCommand,
    TurnBegan,
    Undo,
    Undone,
    Unleash,
    Walk,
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
