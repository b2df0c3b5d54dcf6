import pytest

from game.autowalk import Exploration, March
from game.campaign import start_game, was_refused
from game.content import load_registry
from game.rules.core.events import PickedUp, ShopEntered
from game.rules.core.loot import drop
from game.rules.tabletop import FightBegan
from game.setup import Setup
from tests.loops import loop_while
from tests.rules.drawn import drawn_dungeon, of_type, run

PAIR = ("warrior", "tank")
MIGHT = {"*": ("powerup", "emblem_of_might")}
SEEDS = "abcdef"


def follow(dungeon, march):
    events = []
    for _ in range(3000):
        if not (command := march.decide()):
            return events
        events += (latest := run(dungeon, command))
        assert not was_refused(latest)
    raise AssertionError("the march never ends")


def explore(dungeon):
    """Press Explore until it halts for more than a sight. Gives why, and all that happened."""
    events = follow(dungeon, march := Exploration(dungeon))
    for _round in loop_while(lambda: march.halt in ("sight", "item")):
        events += follow(dungeon, march := Exploration(dungeon))
    return march.halt, events


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("start", ["21SSS", "S21SS", "21" + "S" * 14])
def test_exploring_goes_through_a_shop_that_is_the_only_way(start, seed):
    dungeon = drawn_dungeon("tabletop", start + "." * 25, PAIR, seed=seed)
    assert (explore(dungeon)[0], all(dungeon.floor.seen)) == ("explored", True)


def test_a_full_purse_does_not_draw_the_party_back_to_the_shop():
    dungeon = drawn_dungeon("tabletop", "SS.1" + "." * 30)
    dungeon.party.coins = 500
    halt, events = explore(dungeon)
    assert (halt, of_type(events, ShopEntered)) == ("explored", [])


@pytest.mark.parametrize("seed", SEEDS)
def test_exploring_stops_at_a_power_up_and_leaves_it_to_the_players(seed):
    dungeon = drawn_dungeon("tabletop", "21" + "." * 15 + "*" + "." * 20, PAIR, legend=MIGHT, seed=seed)
    assert [explore(dungeon)[0] for _press in range(3)] == ["powerup"] * 3
    assert len(dungeon.floor.pickups) == 1
    walker = dungeon.current.id
    [taken] = of_type(follow(dungeon, March(dungeon, (17, 0))), PickedUp)
    assert taken.hero.id == walker


def test_a_power_up_that_was_passed_over_is_walked_round():
    dungeon = drawn_dungeon("tabletop", "21.*" + "." * 25 + "\n" + "." * 29, PAIR, legend=MIGHT)
    assert (explore(dungeon)[0], len(dungeon.floor.pickups)) == ("explored", 1)


def test_exploring_gathers_coins():
    dungeon = drawn_dungeon("tabletop", "....1....")
    drop(dungeon, (0.5, 0.5), "coins", amount=7)
    assert (explore(dungeon)[0], dungeon.party.coins) == ("explored", 7)


@pytest.mark.parametrize(("heroes", "worn"), [(("warrior",), True), (PAIR, False)])
def test_exploring_takes_an_item_only_for_a_lone_hero(heroes, worn):
    dungeon = drawn_dungeon("tabletop", "....1....\n" + "." * 9, heroes)
    drop(dungeon, (0.5, 0.5), "item", "vampire_blade")
    assert explore(dungeon)[0] == "explored"
    assert any("weapon" in hero.items for hero in dungeon.party.heroes) == worn


def test_exploring_leaves_what_a_hero_has_no_room_for():
    dungeon = drawn_dungeon("tabletop", "....1" + "." * 25, ("warrior",))
    hero = dungeon.hero(0)
    hero.items["weapon"], hero.potions = "long_sword", 3
    drop(dungeon, (0.5, 0.5), "item", "vampire_blade")
    drop(dungeon, (2.5, 0.5), "potion")
    assert (explore(dungeon)[0], len(dungeon.floor.pickups)) == ("explored", 2)


@pytest.mark.parametrize(("goods", "kind"), [("item", "vampire_blade"), ("powerup", "emblem_of_might")])
def test_exploring_halts_for_what_appears_on_the_cell_of_a_known_chest(goods, kind):
    dungeon = drawn_dungeon("tabletop", "*..21" + "." * 25, PAIR, legend={"*": ("chest", "")})
    march = Exploration(dungeon)
    drop(dungeon, (0.5, 0.5), goods, kind)
    assert (march.decide(), march.halt) == (None, goods)


def test_exploring_does_not_set_out_with_an_enemy_in_sight():
    dungeon = drawn_dungeon("tabletop", "1" + "." * 40 + "s")
    assert explore(dungeon)[0] == "enemy"
    assert explore(dungeon) == ("enemy", [])


@pytest.mark.parametrize("seed", SEEDS)
def test_exploring_stops_short_of_an_enemy_round_a_corner(seed):
    drawing = "1.....\n#####.\n####e.\n#####.\n......"
    dungeon = drawn_dungeon("tabletop", drawing, ("mage",), seed=seed)
    halt, events = explore(dungeon)
    assert (halt in ("enemy", "ambush"), of_type(events, FightBegan)) == (True, [])


def test_a_weak_hero_follows_a_fit_one_and_does_not_explore_alone():
    dungeon = drawn_dungeon("tabletop", "21" + "." * 40 + "s", PAIR)
    weak, fit = dungeon.party.heroes
    weak.health = 2
    assert (explore(dungeon)[0], weak.x < fit.x) == ("enemy", True)
    dungeon = drawn_dungeon("tabletop", "1" + "." * 40)
    dungeon.hero(0).health = 2
    assert explore(dungeon) == ("hurt", [])


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("heroes", [("archer",), ("mage", "warrior", "tank")])
def test_exploring_a_generated_floor_meets_the_boss_with_no_fight_and_no_power_up_taken(seed, heroes):
    dungeon = start_game(Setup(seed=seed, mode="tabletop", heroes=heroes), load_registry()).dungeon
    floor, dungeon.party.coins = dungeon.floor, 500
    floor.hidden.clear()  # no march can foresee an ambush
    for _press in range(200):
        halt, events = explore(dungeon)
        assert of_type(events, FightBegan) == []
        assert "powerup" not in [event.goods for event in of_type(events, PickedUp)]
        if halt == "boss":
            assert not any(piece.alert for piece in floor.monsters if piece.boss)
            return
        assert halt in ("enemy", "ambush", "door", "powerup")
        # The players' part: whatever stopped the party is dealt with, and everyone is well again.
        things = floor.pickups if halt == "powerup" else floor.monsters
        met = min(things, key=lambda each: min(each.distance_to(hero.point) for hero in dungeon.party.heroes))
        if getattr(met, "boss", False):
            return
        things.remove(met)
        for hero in dungeon.party.heroes:
            hero.health = dungeon.stats(hero).health
    raise AssertionError("the boss was never met")
