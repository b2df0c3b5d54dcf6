"""This View shows the blackjack table in the shop."""

from collections.abc import Sequence
from functools import partial

from game.i18n import _
from game.rules.core.blackjack import BLACKJACK, RANKS, hands_left, next_seat, open_hand, total
from game.rules.core.commands import Bet, PlayHand
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.state import Hand, Hero
from game.ui.app.window import App
from game.ui.input import Control
from game.ui.names import name_of
from game.ui.routes import Send
from game.ui.view import GameView
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.frames import above_buttons, bottom_row, paint_dialog
from game.ui.widgets.widgets import side_by_side

_RANK_NAMES = ("A", *map(str, range(2, 11)), "J", "Q", "K")
_SUITS = {"hearts": "blood", "diamonds": "blood", "clubs": "ink", "spades": "ink"}
_LEAST_STAKE = 2
# These are multiplied by the depth, so that a hand can win something that is worth having there.
_STAKES = (10, 20, 50, 100)
_CARD_WIDTH = 26


class BlackjackView(GameView):
    see_through = True

    def __init__(self, app: App, dungeon: AnyDungeon, hero: Hero, send: Send) -> None:
        super().__init__(app)
        self._dungeon, self._hero, self._send = dungeon, hero, send
        self._stakes = [_LEAST_STAKE, *(stake * dungeon.floor.depth for stake in _STAKES)]
        self._stake = self._stakes[1]
        self.ui.focus = "first"

    @property
    def _player(self) -> int:
        hand = open_hand(self._dungeon.floor.shop)
        seat = hand.seat if hand else next_seat(self._dungeon, self._hero)
        return seat if self._dungeon.hero(seat).standing else self._hero.id

    def players(self, control: Control) -> Sequence[int]:
        """Return the heroes whose devices may press a control. Between hands, anybody may leave the table."""
        is_leaving = control is Control.BACK and not open_hand(self._dungeon.floor.shop)
        return () if is_leaving or not self._has_cards_to_play else [self._player]

    @property
    def _has_cards_to_play(self) -> bool:
        return bool(hands_left(self._dungeon) or open_hand(self._dungeon.floor.shop))

    def _play(self, command: Bet | PlayHand) -> None:
        """Send a command. When the hand ends, ignore presses briefly, so that a stray one stakes nothing."""
        self._send(command)
        if not open_hand(self._dungeon.floor.shop):
            self.ui.guard()

    def _name(self, seat: int) -> str:
        if len(self._dungeon.party.heroes) == 1:
            return _("You")
        return name_of(self._dungeon.content, self._dungeon.hero(seat).kind)

    def paint(self, canvas: Canvas) -> None:
        shop, coins = self._dungeon.floor.shop, self._dungeon.party.coins
        room = paint_dialog(canvas, _("Blackjack"), 360, 210)
        hands = hands_left(self._dungeon)
        canvas.text(_("Hands left: {count}").format(count=hands), room.x, room.y, "silver")
        canvas.text(_("Coins: {count}").format(count=coins), room.right, room.y, "gold", "right")
        if len(self._dungeon.party.heroes) > 1 and self._has_cards_to_play:
            turn = _("The cards go to: {hero}").format(hero=self._name(self._player))
            canvas.text(turn, room.centre[0], room.y, "lemon", "centre")
        felt = above_buttons(room._replace(y=room.y + 13, height=room.height - 13))
        canvas.rect(*felt, "leather")
        canvas.rect(*felt.inset(2), "pine")
        if shop.hand:
            self._paint_hand(canvas, felt, shop.hand)
        else:
            rules = _(
                "Get nearer to 21 than the dealer, but not over. The dealer stands on 17. A natural pays 3:2."
            )
            canvas.paragraph(rules, felt.x + 40, felt.centre[1] - 15, felt.width - 80, align="centre")
        first, second, third = side_by_side(bottom_row(room), 3)
        if hand := open_hand(shop):
            play = partial(PlayHand, self._player)
            can_double = len(hand.player) == 2 and hand.stake <= coins
            self.ui.button(_("Hit"), first, partial(self._play, play("hit")), key="first")
            self.ui.button(_("Stand"), second, partial(self._play, play("stand")))
            self.ui.button(_("Double"), third, partial(self._play, play("double")), enabled=can_double)
            return
        stakes = sorted({min(stake, max(coins, 1)) for stake in self._stakes})
        stake = min(stakes, key=lambda each: abs(each - self._stake))
        deal = partial(self._play, Bet(self._player, stake))
        self.ui.button(_("Deal"), first, deal, key="first", enabled=hands > 0 and coins > 0, main=True)
        names = {each: _("Stake: {coins}").format(coins=each) for each in stakes}
        self.ui.choice("stake", second, names, stake, partial(setattr, self, "_stake"))
        self.ui.button(_("Leave"), third, self.close)

    def on_back(self) -> None:
        """Leave the table, or stand on an open hand. A remote player's hand does not keep this View open."""
        is_ours = self._player in self.app.input.seats.people
        if hand := open_hand(self._dungeon.floor.shop):
            self._send(PlayHand(self._player, "stand"))
        if not (hand and is_ours):
            super().on_back()

    def _paint_hand(self, canvas: Canvas, felt: Box, hand: Hand) -> None:
        is_over = hand.payout is not None
        rows = (
            (_("Dealer"), hand.dealer, len(hand.dealer) if is_over else 1),
            (self._name(hand.seat), hand.player, len(hand.player)),
        )
        for (name, cards, shown), top in zip(rows, (felt.y + 8, felt.bottom - 44), strict=True):
            canvas.text(f"{name}: {total(cards[:shown])}", felt.x + 10, top + 13)
            pitch = min(_CARD_WIDTH + 3, 200 // len(cards))
            for index, card in enumerate(cards):
                _paint_card(canvas, card if index < shown else None, felt.x + 100 + index * pitch, top)
        canvas.text(_verdict(hand), felt.centre[0], felt.centre[1] - 5, "lemon", "centre")


def _verdict(hand: Hand) -> str:
    if hand.payout is None:
        return _("Stake: {coins}").format(coins=hand.stake)
    if hand.payout > hand.stake:
        return _("You win {coins}!").format(coins=hand.payout - hand.stake)
    if hand.payout:
        return _("A tie. The stake comes back.")
    return (
        _("Bust! You lose {coins}.") if total(hand.player) > BLACKJACK else _("You lose {coins}.")
    ).format(coins=hand.stake)


def _paint_card(canvas: Canvas, card: int | None, x: int, y: int) -> None:
    canvas.image("ui/card_back" if card is None else "ui/card", x, y)
    if card is not None:
        suit, colour = list(_SUITS.items())[card // RANKS]
        canvas.text(_RANK_NAMES[card % RANKS], x + 4, y + 3, colour)
        canvas.image(f"ui/suit_{suit}", x + 6, y + 16, scale=2)
