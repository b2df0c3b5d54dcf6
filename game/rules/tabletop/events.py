"""Only Tabletop has these events."""

from game.level.model import Cell
from game.rules.core.events import Event, Who


class TurnBegan(Event, frozen=True):
    hero: Who


class Rolled(Event, frozen=True):
    hero: Who
    pips: int
    steps: int
    """The hero may walk this far, counting their move and any chill."""


class Nudged(Event, frozen=True):
    hero: Who
    pips: int


class Performed(Event, frozen=True):
    hero: Who
    action: str
    cell: Cell
    reaction: bool


class MarkLingered(Event, frozen=True):
    """An attack has landed around a hero who had no chance to move, and waits for their next roll."""

    hero: Who
    monster: Who


class Walked(Event, frozen=True):
    actor: Who
    """This is the walker as it was before the walk."""
    path: tuple[Cell, ...]
    """The walker entered these cells. The one that it left is not among them."""


class FeatureStruck(Event, frozen=True):
    hero: Who
    cell: Cell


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
