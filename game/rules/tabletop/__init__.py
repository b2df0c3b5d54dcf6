"""Tabletop: dice and turns."""

import game.rules.tabletop.words  # noqa: F401 - registers the words that rules are written in
from game.rules.tabletop.commands import (
    Assist,
    DrawWater,
    EndTurn,
    Lead,
    Pass,
    Perform,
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
    MarkLingered,
    Nudged,
    Performed,
    Rolled,
    RoundEnded,
    TurnBegan,
    Undone,
    Walked,
)
from game.rules.tabletop.state import Piece, TabletopFloor, Turn

__all__ = [
    "Assist",
    "DrawWater",
    "EndTurn",
    "Enraged",
    "FightBegan",
    "Fled",
    "Lead",
    "MarkLingered",
    "Nudged",
    "Pass",
    "Perform",
    "Performed",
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
