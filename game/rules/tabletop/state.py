"""Tabletop adds this to the shared state."""

from typing import Literal

import msgspec

from game.level.model import Cell
from game.rules.core.state import Floor, Hero, Monster, QuestProgress, Threat

Phase = Literal["roll", "walk", "act"]


class Piece(Monster, kw_only=True):
    """A piece is a monster on the board."""

    quarry: int | None = None
    """The monster saw this hero last."""
    rage: int = 0
    """The monster has earned these extra steps by being hit with no way to hit back."""
    warned: list[int] = msgspec.field(default_factory=list)
    """These heroes have rolled since the monster marked its attack."""


class Lingering(msgspec.Struct):
    """An attack lingers for a hero who had not rolled when it landed."""

    monster: int
    threat: Threat
    due: bool = False
    """This is set once they have rolled since."""


class Turn(msgspec.Struct, frozen=True):
    """This is a hero's turn. In a fight it goes through its phases once for each exchange."""

    hero: int = 0
    phase: Phase = "roll"
    pips: int = 0
    walked: int = 0
    origin: Cell | None = None
    """The hero stood on this cell when the die was rolled."""
    foe: int | None = None
    """The hero is fighting this monster."""
    spent: int = 0
    """Actions have taken this many pips from the roll."""
    owed: int = 0
    """A reaction has taken this many pips from actions. They can still be walked."""
    used: tuple[str, ...] = ()
    """These actions have been used. Each is good once a turn, however many exchanges the turn has."""
    guard: int | None = None
    """This ally takes the blows that are meant for the hero in this exchange."""
    helped_by: tuple[int, ...] = ()
    """These fallen heroes have reacted in this turn."""


class Snapshot(msgspec.Struct, frozen=True):
    """A snapshot holds all that a walk, and the round's end after it,
    can change without using up the undo.
    """

    turn: Turn
    round: int
    heroes: list[Hero]
    monsters: list[Piece]
    pulses: int = 0
    order: tuple[int, ...] = ()
    quests: dict[str, QuestProgress] = {}


class TabletopFloor(Floor[Piece], kw_only=True, tag=True):
    turn: Turn = Turn()
    round: int = 1
    order: tuple[int, ...] = ()
    """The players have chosen this order of the heroes for the round, if they have chosen one."""
    well_users: list[int] = msgspec.field(default_factory=list)
    undo: Snapshot | None = None
    reacted: dict[int, int] = msgspec.field(default_factory=dict)
    """The round of each hero's last reaction."""
    owed: dict[int, int] = msgspec.field(default_factory=dict)
    """This gives the pips that each hero's last reaction takes from their next roll."""
    lingering: dict[int, Lingering] = msgspec.field(default_factory=dict)
