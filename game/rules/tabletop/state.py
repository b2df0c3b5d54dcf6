"""Defines what Tabletop adds to the shared state."""

from typing import Literal

import msgspec

from game.level.model import Cell
from game.rules.core.state import Floor, Hero, Monster, Threat

Phase = Literal["roll", "walk", "act"]


class Piece(Monster, kw_only=True):
    """A monster on the board."""

    quarry: int | None = None
    """The hero whom it saw last."""
    rage: int = 0
    """The extra steps that it has earned by being hit with no way to hit back."""
    warned: list[int] = msgspec.field(default_factory=list)
    """The heroes who have rolled since it marked its attack."""


class Lingering(msgspec.Struct):
    """An attack lingers for a hero who had not rolled when it landed."""

    monster: int
    threat: Threat
    due: bool = False
    """Whether they have rolled since."""


class Turn(msgspec.Struct, frozen=True):
    """A hero's turn. In a fight it goes through its phases once for each exchange."""

    hero: int = 0
    phase: Phase = "roll"
    pips: int = 0
    walked: int = 0
    origin: Cell | None = None
    """Where the hero stood when the die was rolled."""
    foe: int | None = None
    """The monster that the hero is fighting."""
    spent: int = 0
    """The pips that actions have taken from this roll."""
    owed: int = 0
    """The pips that a reaction has taken from actions. They can still be walked."""
    used: tuple[str, ...] = ()
    """The actions used so far. Each is good once a turn, however many exchanges the turn has."""
    guard: int | None = None
    """The ally who takes the blows that are meant for the hero in this exchange."""
    helped_by: tuple[int, ...] = ()
    """The fallen heroes who have reacted in this turn."""


class Snapshot(msgspec.Struct, frozen=True):
    """All that a walk, and the end of the round after it, can change without using up the undo."""

    turn: Turn
    round: int
    heroes: list[Hero]
    monsters: list[Piece]
    pulses: int = 0
    order: tuple[int, ...] = ()


class TabletopFloor(Floor[Piece], kw_only=True, tag=True):
    turn: Turn = Turn()
    round: int = 1
    order: tuple[int, ...] = ()
    """The heroes in the order that the players have chosen for this round, if they have chosen one."""
    well_users: list[int] = msgspec.field(default_factory=list)
    undo: Snapshot | None = None
    reacted: dict[int, int] = msgspec.field(default_factory=dict)
    """The round of each hero's last reaction."""
    owed: dict[int, int] = msgspec.field(default_factory=dict)
    """The pips that each hero's last reaction takes from their next roll."""
    lingering: dict[int, Lingering] = msgspec.field(default_factory=dict)
