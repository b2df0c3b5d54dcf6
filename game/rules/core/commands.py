"""Action and Tabletop share these commands, and the reasons to refuse one."""

from enum import StrEnum, auto
from typing import Literal

import msgspec

from game.content.fields import Slot


class Command(msgspec.Struct, frozen=True, tag=True, array_like=True):
    """A command is what a player asks for. Replays store its class name and its fields in order."""


class Refusal(StrEnum):
    MALFORMED = auto()
    GAME_OVER = auto()
    NOT_NOW = auto()
    NO_SUCH_THING = auto()
    HERO_IS_DOWN = auto()
    TOO_FAR = auto()
    FULL_HEALTH = auto()
    NONE_LEFT = auto()
    WRONG_CLASS = auto()
    SQUARE_FILLED = auto()
    ALREADY_WORN = auto()
    TOO_DEAR = auto()
    OUTSIDE_SHOP = auto()
    INSIDE_SHOP = auto()
    NO_HANDS_LEFT = auto()
    WELL_EMPTY = auto()
    PORTAL_CLOSED = auto()
    NO_RAISINGS_LEFT = auto()
    SKILL_NOT_READY = auto()
    NOT_YOUR_TURN = auto()
    NOT_YOURS = auto()
    BLOCKED = auto()
    LOCKED = auto()
    BARRED = auto()
    TOO_WEAK = auto()
    OUT_OF_RANGE = auto()
    TOO_FEW_PIPS = auto()
    ROLL_TOO_HIGH = auto()
    ALREADY_USED = auto()
    NO_EFFECT = auto()
    NO_SUCH_INGREDIENT = auto()
    TOO_MANY_DRINKS = auto()
    TOO_MANY_POTIONS = auto()
    HIGHEST_RANK = auto()
    STILL_DRINKING = auto()


class RefusalError(Exception):
    """A rule raises this to turn a command down. Callers of the rules see a `Refused` event instead."""

    def __init__(self, reason: Refusal) -> None:
        super().__init__(reason)
        self.reason = reason


def require(condition: object, reason: Refusal) -> None:
    """Refuse the command unless the condition holds. A rule does this before it changes anything."""
    if not condition:
        raise RefusalError(reason)


class HeroCommand(Command, frozen=True):
    hero: int


class Drink(HeroCommand, frozen=True):
    what: Literal["potion", "elixir"] = "potion"


class Destroy(HeroCommand, frozen=True):
    slot: Slot


class SwapItem(HeroCommand, frozen=True):
    """Take the item on the ground, and leave the one that filled its square."""


class EnterPortal(HeroCommand, frozen=True):
    pass


class Interact(HeroCommand, frozen=True):
    """Open a door or a chest, throw a lever, take a shrine's bargain or talk to someone, from beside it."""

    feature: int


class Answer(HeroCommand, frozen=True):
    """Go on with a conversation: turn the page, or make a choice, counted from 0. Any turn will do."""

    choice: int = 0


class StopTalking(HeroCommand, frozen=True):
    """Skip the rest of a conversation, and leave any choice unmade."""


class Buy(HeroCommand, frozen=True):
    """Whoever is in the shop can buy for anyone in the party."""

    offer: int
    recipient: int
    replace: bool = False
    """If this is set, an item that fills the square may be thrown away."""


class Mix(HeroCommand, frozen=True):
    """Have a drink mixed at the shop's bar, from ingredients that the party holds."""

    spirit: str
    mixer: str
    garnish: str | None = None
    replace: int | None = None
    """This is the place, from 0, of the hero's drink that is poured away for it."""


class Temper(HeroCommand, frozen=True):
    """Have the hero's weapon tempered in the shop. The attack that it gains passes to any later weapon."""


class RaiseRank(HeroCommand, frozen=True):
    """Pay in the shop for the next rank of one of the hero's boons."""

    boon: str


class Bet(HeroCommand, frozen=True):
    stake: int


class PlayHand(HeroCommand, frozen=True):
    choice: Literal["hit", "stand", "double"]


class Choose(HeroCommand, frozen=True):
    """Take a boon that is on offer, by its place in the offer or its id. Any time will do."""

    option: int | str


class Redraw(HeroCommand, frozen=True):
    """Pay for other boons in place of those that are on offer. Any time will do."""


SharedCommand = (
    Answer
    | StopTalking
    | Choose
    | Interact
    | Drink
    | Destroy
    | SwapItem
    | EnterPortal
    | Buy
    | Mix
    | Temper
    | RaiseRank
    | Redraw
    | Bet
    | PlayHand
)
