"""These tests cover ranks, and what coins buy besides items: tempering, new offers, relics, potions."""

import pytest
from msgspec.structs import replace

from game.api import Buy, Choose, Drink, Game, RaiseRank, Redraw, Shoot, Temper
from game.content import load_registry
from game.packs import load_content
from game.rules.core import boons
from game.rules.core.commands import Refusal
from game.rules.core.inventory import equip
from game.rules.core.loot import drop
from game.rules.core.monsters import spawn
from game.rules.core.ranks import ranks_of
from game.rules.core.shop import items_worth_selling
from tests.rules.drawn import drawn_dungeon, refusal, run

CONTENT = load_registry()


@pytest.fixture(params=["action", "tabletop"])
def shop(request):
    """A Warrior in the shop, with 500 coins."""
    dungeon = drawn_dungeon(request.param, "SS1....")
    dungeon.put(dungeon.hero(0), (0, 0))
    dungeon.party.coins = 500
    return dungeon


def cost_of(dungeon, command):
    before = dungeon.party.coins
    run(dungeon, command)
    return before - dungeon.party.coins


def test_a_boon_that_is_chosen_again_rises_in_rank(shop):
    hero, powers = shop.hero(0), []
    for _ in range(3):
        hero.offer, hero.offers_due = ["echo"], 1
        run(shop, Choose(0, "echo"))
        powers.append(shop.rules_of(hero).effects["echo"])
    assert (hero.boons, powers) == (["echo"], [100, 150, 200])


def test_written_rules_rank_too_but_only_their_amounts():
    pack = """
    [boons.spite]
    name = "Spite"
    rules = [{ when = "hurt", every = 2, who = { foes_near = 3 }, do = { damage = 2, push = 1 } }]
    """
    kind = Game("tabletop", drawing="@.", pack=pack)._game.content.boons["spite"]
    assert [each.rules[0].do for each in ranks_of(kind)] == [{"damage": n, "push": 1} for n in (2, 3, 4)]
    assert {each.rules[0].every for each in ranks_of(kind)} == {2}


def test_a_boon_that_more_power_would_not_improve_has_one_rank(shop):
    boons.grant(shop, shop.hero(0), "ransom")
    assert refusal(shop, RaiseRank(0, "ransom")) is Refusal.HIGHEST_RANK
    assert refusal(shop, RaiseRank(0, "echo")) is Refusal.NO_SUCH_THING


def test_tempering_costs_more_each_time_and_passes_to_the_next_weapon(shop):
    first, second = cost_of(shop, Temper(0)), cost_of(shop, Temper(0))
    equip(shop, shop.hero(0), "long_sword")
    assert 0 < first < second
    assert shop.stats(shop.hero(0)).attack == (2 + 2 + 1) * shop.scale


def test_ranks_cost_more_each_time_and_a_spent_one_leaves_the_offer(shop):
    hero = shop.hero(0)
    boons.grant(shop, hero, "echo")
    hero.offer, hero.offers_due = ["echo", "static", "venom"], 1
    assert 0 < cost_of(shop, RaiseRank(0, "echo")) < cost_of(shop, RaiseRank(0, "echo"))
    assert (hero.rank_of("echo"), hero.offer[:2], len(hero.offer)) == (3, ["static", "venom"], 3)
    assert boons.choices_made(CONTENT, hero) == 1


def test_a_redrawn_offer_is_all_new_and_costs_more_each_time(shop):
    hero = shop.hero(0)
    assert refusal(shop, Redraw(0)) is Refusal.NOT_NOW
    boons.offer(shop, hero)
    old, price = set(hero.offer), cost_of(shop, Redraw(0))
    assert (len(set(hero.offer) - old), hero.offers_due) == (3, 1)
    assert 0 < price < cost_of(shop, Redraw(0))


@pytest.mark.parametrize("command", [Temper(0), RaiseRank(0, "echo"), Redraw(0)])
def test_nothing_is_given_on_credit(shop, command):
    boons.grant(shop, shop.hero(0), "echo")
    boons.offer(shop, shop.hero(0))
    shop.party.coins = 1
    assert refusal(shop, command) is Refusal.TOO_DEAR


@pytest.mark.parametrize("command", [Temper(0), RaiseRank(0, "echo")])
def test_improvements_are_only_made_in_the_shop(shop, command):
    boons.grant(shop, shop.hero(0), "echo")
    shop.put(shop.hero(0), (5, 0))
    assert refusal(shop, command) is Refusal.OUTSIDE_SHOP


def test_a_shop_has_one_relic_which_is_its_dearest_thing(shop):
    stock = shop.floor.shop.stock
    [index] = [index for index, offer in enumerate(stock) if offer.relic]
    assert cost_of(shop, Buy(0, index, 0)) == max(offer.price for offer in stock)
    assert shop.hero(0).boons == [stock[index].relic]
    assert refusal(shop, Buy(0, index, 0)) is Refusal.NONE_LEFT


def test_a_shop_sells_nothing_that_is_outdone_by_the_depth_or_by_what_is_worn(shop):
    assert "leather_cap" in items_worth_selling(CONTENT, shop.party, 1)
    assert "leather_cap" not in items_worth_selling(CONTENT, shop.party, 3)
    equip(shop, shop.hero(0), "iron_helm")
    assert "leather_cap" not in items_worth_selling(CONTENT, shop.party, 1)


@pytest.mark.parametrize(("carried", "after"), [(2, 3), (3, 3), (9, 9)])
def test_a_hero_gains_no_fourth_potion_but_keeps_any_from_an_older_save(shop, carried, after):
    hero = shop.hero(0)
    hero.potions = carried
    run(shop, Buy(0, 0, 0))
    assert refusal(shop, Buy(0, 0, 0)) is Refusal.TOO_MANY_POTIONS
    potion = drop(shop, hero.point, "potion")
    run(shop, Temper(0), seconds=0.1 if shop.mode == "action" else 0)
    assert (hero.potions, shop.floor.pickups) == (after, [potion])


def test_in_action_a_potion_takes_a_moment_in_which_the_hero_cannot_attack():
    dungeon = drawn_dungeon("action", "1....")
    hero = dungeon.hero(0)
    hero.health, hero.potions = 10, 2
    run(dungeon, Drink(0), seconds=0.5)
    assert (hero.health, hero.potions) == (10, 1)
    assert refusal(dungeon, Drink(0)) is Refusal.STILL_DRINKING
    assert refusal(dungeon, Shoot(0, "fire", 100, 0)) is Refusal.NOT_NOW
    run(dungeon, seconds=0.1)
    assert hero.health == 50


@pytest.mark.parametrize("kind", CONTENT.heroes)
def test_each_class_has_three_boons_of_its_own(kind):
    assert sum(boon.classes == (kind,) for boon in CONTENT.boons.values()) == 3


def test_a_pack_may_copy_or_need_a_merged_boon_and_keep_an_id_that_the_game_now_has(home):
    (home / "packs").mkdir(parents=True)
    text = '[boons.comet]\nlike = "jackpot"\nname = "Windfall"\nneeds = ["war_cry"]'
    (home / "packs" / "old.toml").write_text(text, "utf-8")
    content, problems = load_content()
    assert (problems, content.boons["comet"].name, content.boons["game_comet"].name) == (
        [],
        "Windfall",
        "Comet",
    )
    dungeon = drawn_dungeon("tabletop", "1.", content=content)
    assert not boons.can_take(dungeon, dungeon.hero(0), "comet")
    boons.grant(dungeon, dungeon.hero(0), "thunderclap")
    assert boons.can_take(dungeon, dungeon.hero(0), "comet")
    assert not content.boons["comet"].merged_into


@pytest.mark.parametrize("mode", ["action", "tabletop"])
def test_monsters_grow_more_gently_in_an_adventure_than_in_a_run(mode):
    run_floor = drawn_dungeon(mode, "1...", depth=3)
    floor = replace(run_floor.floor, level=replace(run_floor.floor.level, in_adventure=True))
    adventure = type(run_floor)(CONTENT, run_floor.party, floor)
    gentle, harsh = (spawn(each, "executioner", (2, 0)).stats for each in (adventure, run_floor))
    assert gentle.health < harsh.health
    assert gentle.attack < harsh.attack
