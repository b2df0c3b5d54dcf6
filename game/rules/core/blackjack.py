"""The shop has a blackjack table. Whoever is in the shop can also play for the hero whose hand it is."""

from game.rules.core.commands import Refusal, RefusalError, require
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.events import CardsDealt, HandEnded
from game.rules.core.shop import shop_of
from game.rules.core.state import Hand, Hero, Shop

HANDS_A_FLOOR = 3
BLACKJACK = 21
DEALER_STANDS = 17
RANKS = 13


def total(cards: list[int]) -> int:
    """Return the best count of some cards: an ace is 11 unless that would bust."""
    points = [min(card % RANKS + 1, 10) for card in cards]
    hard = sum(points)
    return hard + 10 if 1 in points and hard + 10 <= BLACKJACK else hard


def is_natural(cards: list[int]) -> bool:
    return len(cards) == 2 and total(cards) == BLACKJACK


def open_hand(shop: Shop) -> Hand | None:
    """Return the hand that is still being played."""
    return shop.hand if shop.hand and shop.hand.payout is None else None


def has_blackjack(dungeon: AnyDungeon, hero: Hero) -> bool:
    shop = shop_of(dungeon, hero)
    return shop is None or shop.has_blackjack


def hands_left(dungeon: AnyDungeon) -> int:
    if not any(has_blackjack(dungeon, hero) for hero in dungeon.party.heroes):
        return 0
    return max(HANDS_A_FLOOR, len(dungeon.party.heroes)) - dungeon.floor.shop.hands_played


def next_seat(dungeon: AnyDungeon, shopper: Hero) -> int:
    """Return whose hand the next one is: the shopper's first, and then each standing hero's in turn."""
    last = dungeon.floor.shop.hand
    if last is None:
        return shopper.id
    seats = [hero.id for hero in dungeon.card_players(shopper)]
    return next((seat for seat in seats if seat > last.seat), seats[0])


def has_the_cards(dungeon: AnyDungeon, hero: Hero) -> bool:
    """Say whether it is a hero's turn to bet or to play. It is enough that any hero is in the shop."""
    shopper, hand = next(filter(dungeon.in_shop, dungeon.party.standing), None), open_hand(dungeon.floor.shop)
    return shopper is not None and hero.id == (hand.seat if hand else next_seat(dungeon, shopper))


def bet(dungeon: AnyDungeon, hero: Hero, stake: int) -> None:
    shop = dungeon.floor.shop
    require(dungeon.in_shop(hero) or has_the_cards(dungeon, hero), Refusal.OUTSIDE_SHOP)
    require(open_hand(shop) is None and stake > 0, Refusal.NOT_NOW)
    require(has_blackjack(dungeon, hero) and hands_left(dungeon) > 0, Refusal.NO_HANDS_LEFT)
    require(stake <= dungeon.party.coins, Refusal.TOO_DEAR)
    dungeon.party.coins -= stake
    shop.hands_played += 1
    deck = shop.rng.shuffled(range(4 * RANKS))
    deal(dungeon, Hand(stake, deck[4:], player=deck[:2], dealer=deck[2:4], seat=next_seat(dungeon, hero)))


def deal(dungeon: AnyDungeon, hand: Hand) -> None:
    """Put a hand on the table. A natural on either side ends it at once."""
    dungeon.floor.shop.hand = hand
    dungeon.emit(CardsDealt())
    if is_natural(hand.player) or is_natural(hand.dealer):
        _settle(dungeon, hand)


def play_hand(dungeon: AnyDungeon, hero: Hero, choice: str) -> None:
    hand = open_hand(dungeon.floor.shop)
    require(dungeon.in_shop(hero) or has_the_cards(dungeon, hero), Refusal.OUTSIDE_SHOP)
    if hand is None:
        raise RefusalError(Refusal.NOT_NOW)
    if choice == "double":
        require(len(hand.player) == 2, Refusal.NOT_NOW)
        require(hand.stake <= dungeon.party.coins, Refusal.TOO_DEAR)
        dungeon.party.coins -= hand.stake
        hand.stake *= 2
    if choice != "stand":
        hand.player.append(hand.deck.pop(0))
        dungeon.emit(CardsDealt())
    if choice != "hit" or total(hand.player) >= BLACKJACK:
        while total(hand.player) <= BLACKJACK and total(hand.dealer) < DEALER_STANDS:
            hand.dealer.append(hand.deck.pop(0))
        _settle(dungeon, hand)


def _settle(dungeon: AnyDungeon, hand: Hand) -> None:
    hand.payout = _payout(hand)
    dungeon.party.coins += hand.payout
    dungeon.emit(HandEnded(hand.stake, hand.payout))


def _payout(hand: Hand) -> int:
    """Return the stake and its winnings, or nothing. A natural pays 3:2, rounded down."""
    player, dealer = total(hand.player), total(hand.dealer)
    if player > BLACKJACK or player < dealer <= BLACKJACK:
        return 0
    if player == dealer:
        return hand.stake
    return hand.stake + (hand.stake * 3 // 2 if is_natural(hand.player) else hand.stake)
