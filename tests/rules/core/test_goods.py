"""These tests cover the inventory, the shop and its blackjack table."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.content import load_registry
from game.rng import Rng
from game.rules.core import blackjack
from game.rules.core.combat import blow_of, strike
from game.rules.core.commands import Bet, Buy, Destroy, Drink, PlayHand, Refusal, SwapItem
from game.rules.core.inventory import collect, equip
from game.rules.core.loot import drop
from game.rules.core.shop import items_worth_selling, stock_shop
from game.rules.core.state import Hand, Hero, Offer, Party
from tests.rules.drawn import drawn_dungeon, refusal, run

CONTENT = load_registry()
ACE, TWO, FIVE, SIX, SEVEN, NINE, KING = 0, 1, 4, 5, 6, 8, 12


@pytest.fixture(params=["action", "tabletop"])
def dungeon(request):
    return drawn_dungeon(request.param, "1S.......s")


@pytest.fixture
def shop(dungeon):
    dungeon.put(dungeon.hero(0), (1, 0))
    dungeon.party.coins = 100
    dungeon.floor.shop.stock = [
        Offer(None, 12),
        Offer("long_sword", 24),
        Offer("staff", 30),
        Offer("aegis", 101),
    ]
    return dungeon


def test_a_hero_holds_one_item_of_each_kind_and_swaps_only_when_asked(dungeon):
    hero = dungeon.hero(0)
    for kind in ("long_sword", "sandals", "vampire_blade"):
        drop(dungeon, hero.point, "item", kind)
        collect(dungeon, hero)
    assert hero.items == {"weapon": "long_sword", "boots": "sandals"}
    run(dungeon, SwapItem(0))
    assert hero.items["weapon"] == "vampire_blade"
    assert [pickup.kind for pickup in dungeon.floor.pickups] == ["long_sword"]


def test_an_item_for_another_class_stays_on_the_ground(dungeon):
    drop(dungeon, dungeon.hero(0).point, "item", "staff")
    collect(dungeon, dungeon.hero(0))
    assert refusal(dungeon, SwapItem(0)) is Refusal.WRONG_CLASS
    assert len(dungeon.floor.pickups) == 1


def test_a_destroyed_item_is_gone_and_pays_nothing(dungeon):
    equip(dungeon, dungeon.hero(0), "long_sword")
    run(dungeon, Destroy(0, "weapon"))
    assert (dungeon.hero(0).items, dungeon.party.coins, dungeon.floor.pickups) == ({}, 0, [])
    assert dungeon.stats(dungeon.hero(0)).range == 1


@pytest.mark.parametrize(("what", "health"), [("potion", 5), ("elixir", 8)])
def test_a_potion_restores_half_of_full_health_and_an_elixir_all(dungeon, what, health):
    hero = dungeon.hero(0)
    hero.potions = hero.elixirs = 1
    assert refusal(dungeon, Drink(0, what)) is Refusal.FULL_HEALTH
    hero.health = dungeon.scale
    run(dungeon, Drink(0, what), seconds=0.6 if dungeon.mode == "action" else 0)
    assert hero.health == health * dungeon.scale
    assert refusal(dungeon, Drink(0, what)) is Refusal.NONE_LEFT


def test_the_shop_takes_coins_and_never_runs_out_of_potions(shop):
    run(shop, Buy(0, 0, 0), Buy(0, 0, 0), Buy(0, 1, 0))
    assert (shop.party.coins, shop.hero(0).potions, shop.hero(0).items) == (52, 2, {"weapon": "long_sword"})
    reasons = [refusal(shop, Buy(0, offer, 0)) for offer in (1, 2, 3, 4)]
    assert reasons == [Refusal.NONE_LEFT, Refusal.WRONG_CLASS, Refusal.TOO_DEAR, Refusal.NO_SUCH_THING]


def test_buying_for_a_filled_square_changes_nothing_unless_the_answer_is_yes(shop):
    equip(shop, shop.hero(0), "vampire_blade")
    assert refusal(shop, Buy(0, 1, 0)) is Refusal.SQUARE_FILLED
    run(shop, Buy(0, 1, 0, replace=True))
    assert shop.hero(0).items == {"weapon": "long_sword"}


def test_nothing_is_sold_outside_the_shop(dungeon):
    assert refusal(dungeon, Buy(0, 0, 0)) is refusal(dungeon, Bet(0, 1)) is Refusal.OUTSIDE_SHOP


def test_nobody_is_hurt_inside_the_shop(shop):
    strike(shop, blow_of(shop, shop.floor.monsters[0], shop.hero(0)))
    assert shop.hero(0).health == 8 * shop.scale


@given(
    st.integers(0, 2**32),
    st.integers(1, 6),
    st.lists(st.sampled_from(list(CONTENT.heroes)), min_size=1, unique=True),
)
def test_the_stock_fits_the_floor_and_has_something_for_every_hero(seed, depth, kinds):
    party = Party([Hero(id=place, kind=kind) for place, kind in enumerate(kinds)])
    items = [
        CONTENT.items[offer.item]
        for offer in stock_shop(
            CONTENT, party, items_worth_selling(CONTENT, party, depth), depth, "action", Rng(seed)
        ).stock[1:]
    ]
    assert all(item.min_depth <= depth and any(map(item.suits, kinds)) for item in items)
    assert all(any(item.suits(kind) for item in items) for kind in kinds)


@pytest.mark.parametrize(
    ("player", "dealer", "deck", "choices", "gain"),
    [
        ([ACE, KING], [KING, NINE], [], [], 15),
        ([ACE, KING], [ACE, KING], [], [], 0),
        ([KING, NINE], [KING, SEVEN], [TWO], ["stand"], 10),
        ([KING, NINE], [KING, SIX], [FIVE], ["stand"], -10),
        ([KING, SIX], [KING, SIX], [KING], ["hit"], -10),
        ([FIVE, SIX], [KING, NINE], [KING], ["double"], 20),
        ([KING, NINE], [ACE, SIX], [TWO], ["stand"], 10),
    ],
)
def test_blackjack_pays_as_at_a_table(shop, player, dealer, deck, choices, gain):
    shop.party.coins -= 10
    blackjack.deal(shop, Hand(10, list(deck), list(player), list(dealer)))
    run(shop, *(PlayHand(0, choice) for choice in choices))
    assert shop.party.coins == 100 + gain


def test_there_are_three_hands_a_floor(shop):
    for _ in range(3):
        run(shop, Bet(0, 2), PlayHand(0, "stand"))
    assert refusal(shop, Bet(0, 2)) is Refusal.NO_HANDS_LEFT


def test_the_shop_neither_stocks_nor_sells_what_a_hero_already_wears():
    dungeon = drawn_dungeon("tabletop", "1SS", ("warrior", "mage"))
    warrior, mage = dungeon.party.heroes
    equip(dungeon, warrior, "long_sword")
    for hero in (warrior, mage):
        equip(dungeon, hero, "sandals")
    shops = [
        stock_shop(
            dungeon.content,
            dungeon.party,
            items_worth_selling(dungeon.content, dungeon.party, 1),
            1,
            "action",
            Rng(seed),
        )
        for seed in range(50)
    ]
    assert not {"long_sword", "sandals"} & {offer.item for shop in shops for offer in shop.stock}
    dungeon.floor.shop.stock, dungeon.party.coins = [Offer("sandals", 1)], 5
    dungeon.put(warrior, (1, 0))
    assert refusal(dungeon, Buy(0, 0, 1, replace=True)) == "already_worn"


@pytest.mark.parametrize(
    ("mode", "prices"), [("action", [12, 12, 18, 28, 40, 40]), ("tabletop", [12, 12, 12, 12, 12, 12])]
)
def test_potions_cost_more_on_the_deep_floors_of_action(mode, prices):
    shops = (drawn_dungeon(mode, "1.", depth=depth).floor.shop for depth in range(1, 7))
    assert [shop.stock[0].price for shop in shops] == prices
