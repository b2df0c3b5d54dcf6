"""The commands that mean the same in Action and in Tabletop."""

from typing import Literal

from game.content.model import Slot
from game.rules.core.messages import Command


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


class Buy(HeroCommand, frozen=True):
    """Whoever is in the shop can buy for anyone in the party."""

    offer: int
    recipient: int
    replace: bool = False
    """Whether an item that fills the square may be thrown away."""


class Bet(HeroCommand, frozen=True):
    stake: int


class PlayHand(HeroCommand, frozen=True):
    choice: Literal["hit", "stand", "double"]


SharedCommand = Drink | Destroy | SwapItem | EnterPortal | Buy | Bet | PlayHand
