"""What every command and event is made of, and why a command can be refused."""

from enum import StrEnum, auto

import msgspec


class Command(msgspec.Struct, frozen=True, tag=True, array_like=True):
    """Something that a player asks for. Replays store its class name and its fields in order."""


class Event(msgspec.Struct, frozen=True, tag=True):
    """Something that happened. It carries ids and numbers, and the UI makes the sentence."""


class Refusal(StrEnum):
    GAME_OVER = auto()
    NOT_NOW = auto()
    NO_SUCH_THING = auto()
    HERO_IS_DOWN = auto()
    TOO_FAR = auto()
    FULL_HEALTH = auto()
    NONE_LEFT = auto()
    WRONG_CLASS = auto()
    SQUARE_FILLED = auto()
    TOO_DEAR = auto()
    OUTSIDE_SHOP = auto()
    INSIDE_SHOP = auto()
    NO_HANDS_LEFT = auto()
    WELL_EMPTY = auto()
    PORTAL_CLOSED = auto()
    NO_RAISINGS_LEFT = auto()
    SKILL_NOT_READY = auto()
    NOT_YOUR_TURN = auto()
    BLOCKED = auto()
    OUT_OF_RANGE = auto()


class Refused(Event, frozen=True):
    """The only event of a command that changed nothing."""

    reason: Refusal


class RefusalError(Exception):
    """How a rule turns a command down. Callers of the rules see a `Refused` event instead."""

    def __init__(self, reason: Refusal) -> None:
        super().__init__(reason)
        self.reason = reason


def require(condition: object, reason: Refusal) -> None:
    """Refuse the command unless the condition holds. A rule does this before it changes anything."""
    if not condition:
        raise RefusalError(reason)
