"""This module sends each shared command to its rule."""

from game.content.drinks import Mixture
from game.rules.core import bar, blackjack, conversations, improvements, interacting, inventory, shop
from game.rules.core.commands import (
    Answer,
    Bet,
    Buy,
    Command,
    Destroy,
    Drink,
    EnterPortal,
    Interact,
    Mix,
    PlayHand,
    RaiseRank,
    Refusal,
    RefusalError,
    StopTalking,
    SwapItem,
    Temper,
)
from game.rules.core.dungeon import AnyDungeon


def carry_out_shared(dungeon: AnyDungeon, command: Command) -> None:
    """Carry out a command that both modes share. A mode calls this for whatever is not one of its own."""
    standing = dungeon.standing_hero
    match command:
        case Drink(hero, what):
            inventory.drink(dungeon, standing(hero), what)
        case Destroy(hero, slot):
            inventory.destroy(dungeon, dungeon.hero(hero), slot)
        case SwapItem(hero):
            inventory.swap(dungeon, standing(hero))
        case EnterPortal(hero):
            interacting.enter_portal(dungeon, standing(hero))
        case Interact(hero, feature):
            interacting.interact(dungeon, standing(hero), dungeon.feature(feature))
        case Answer(hero, choice):
            conversations.answer(dungeon, standing(hero), choice)
        case StopTalking(hero):
            conversations.stop_talking(dungeon, standing(hero))
        case _:
            _carry_out_in_shop(dungeon, command)


def _carry_out_in_shop(dungeon: AnyDungeon, command: Command) -> None:
    standing = dungeon.standing_hero
    match command:
        case Buy(hero, offer, recipient, replace):
            shop.buy(dungeon, standing(hero), offer, dungeon.hero(recipient), replace)
        case Mix(hero, spirit, mixer, garnish, replaced):
            bar.mix(dungeon, standing(hero), Mixture(spirit, mixer, garnish or None), replaced)
        case Temper(hero):
            improvements.temper(dungeon, standing(hero))
        case RaiseRank(hero, boon):
            improvements.raise_rank(dungeon, standing(hero), boon)
        case Bet(hero, stake):
            blackjack.bet(dungeon, standing(hero), stake)
        case PlayHand(hero, choice):
            blackjack.play_hand(dungeon, standing(hero), choice)
        case _:
            raise RefusalError(Refusal.NOT_NOW)
