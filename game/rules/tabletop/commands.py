"""A player gives these commands in Tabletop."""

from game.level.model import Cell
from game.rules.core.commands import Command, HeroCommand

# The id of a monster, a hero or a feature, or else a cell.
Target = int | Cell


class RollDie(HeroCommand, frozen=True):
    pass


class Walk(HeroCommand, frozen=True):
    """Walk by a shortest way. The hero's own cell is a walk of no steps."""

    to: Cell
    keeps_turn: bool = False
    """If this is set, the turn goes on even with nothing to do there, so that a barrel can be struck."""


class Strike(HeroCommand, frozen=True):
    """The target is a monster's id, or that of a barrel or a lever."""

    target: int


class Unleash(HeroCommand, frozen=True):
    """Use the hero's skill. One that hurts nobody takes no target."""

    target: int | None = None


class Lead(HeroCommand, frozen=True):
    """Spend the roll on moving the whole party toward a cell that it has seen, if no enemy is alert."""

    to: Cell
    goes_on: bool = False
    """If this is set, the steps that are left over may be walked afterwards."""
    staying: tuple[int, ...] = ()
    """These heroes are not led, because players at other desks move them."""


class Pass(HeroCommand, frozen=True):
    """Hand the die on instead of rolling it, if no enemy is alert."""


class GoNext(HeroCommand, frozen=True):
    """Let a hero who has not had their turn in this round go next.

    The current hero may choose anyone, who goes at once if the die is not rolled yet. Any other hero may
    choose only themselves.
    """

    chosen: int


class HandOver(HeroCommand, frozen=True):
    """Strike the foe once more, and flee while an ally takes the fight over."""

    ally: int


class Perform(HeroCommand, frozen=True):
    """Spend pips on an action. Without a target it takes the foe, or else the nearest that would do."""

    action: str
    target: Target | None = None


class Assist(HeroCommand, frozen=True):
    """Use a reaction in another hero's fight: one a round, or for a fallen hero one a turn."""

    action: str
    target: Target | None = None


class Raise(HeroCommand, frozen=True):
    fallen: int


class DrawWater(HeroCommand, frozen=True):
    """Drink from the well."""


class EndTurn(HeroCommand, frozen=True):
    """Do nothing more. In a fight this ends the exchange, which is flight if the foe cannot hit back."""


class Undo(Command, frozen=True):
    """Take the last walk back, whoever's turn it has become."""


TabletopCommand = (
    RollDie
    | Walk
    | Lead
    | Pass
    | GoNext
    | HandOver
    | Strike
    | Perform
    | Assist
    | Unleash
    | Raise
    | DrawWater
    | EndTurn
    | Undo
)
