"""The commands and events that only Tabletop has."""

from game.level.model import Cell
from game.rules.core.commands import HeroCommand
from game.rules.core.events import Who
from game.rules.core.messages import Command, Event


class RollDie(HeroCommand, frozen=True):
    pass


class Walk(HeroCommand, frozen=True):
    """Walk by a shortest way. The hero's own cell is a walk of no steps."""

    to: Cell


class Strike(HeroCommand, frozen=True):
    target: int


class Unleash(HeroCommand, frozen=True):
    """Use the hero's skill. One that hurts nobody takes no target."""

    target: int | None = None


class Raise(HeroCommand, frozen=True):
    fallen: int


class DrawWater(HeroCommand, frozen=True):
    """Drink from the well."""


class EndTurn(HeroCommand, frozen=True):
    """Do nothing more. In a fight this ends the exchange, which is flight if the foe cannot hit back."""


class Undo(Command, frozen=True):
    """Take the last walk back, whoever's turn it has become."""


TabletopCommand = RollDie | Walk | Strike | Unleash | Raise | DrawWater | EndTurn | Undo


class TurnBegan(Event, frozen=True):
    hero: Who


class Rolled(Event, frozen=True):
    hero: Who
    pips: int
    steps: int
    """How far the hero may walk, with their move and any chill."""


class Walked(Event, frozen=True):
    actor: Who
    """As it was before the walk."""
    path: tuple[Cell, ...]
    """Without the cell that it left."""


class FightBegan(Event, frozen=True):
    hero: Who
    foe: Who


class Fled(Event, frozen=True):
    hero: Who
    foe: Who


class Enraged(Event, frozen=True):
    monster: Who


class RoundEnded(Event, frozen=True):
    """Every hero has had a turn. What the monsters do comes after this."""

    round: int


class Undone(Event, frozen=True):
    """Every piece is as it was before a hero's walk."""

    hero: Who
