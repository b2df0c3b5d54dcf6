import pytest

from game.content import load_registry
from game.rules.core.commands import Drink, Refusal
from game.rules.core.events import Announced, Hit, ThreatLanded
from game.rules.tabletop import EndTurn, Enraged, FightBegan, Fled, RollDie, Strike, Unleash, situation
from tests.rules.drawn import changed, drawn_dungeon, of_type, refusal, run, toughen
from tests.rules.tabletop.turns import exchange, roll, wait, walk

PAIR = ["warrior", "tank"]
FAR_ALLY = "\n#########\n........2"
GOLEM = load_registry().bosses["stone_golem"]


def blows(events):
    return [(hit.attacker.kind, hit.target.kind, hit.damage) for hit in of_type(events, Hit)]


def test_a_fight_begins_where_the_walk_ends_and_only_the_fighter_rolls_until_the_enemy_dies():
    dungeon = drawn_dungeon("tabletop", "1..s" + FAR_ALLY, PAIR)
    foe = dungeon.floor.monsters[0]
    assert of_type(walk(dungeon, 2, (2, 0)), FightBegan)
    assert blows(run(dungeon, Strike(0, foe.id))) == [
        ("warrior", "swordsman", 2),
        ("swordsman", "warrior", 1),
    ]
    assert refusal(dungeon, RollDie(1)) is Refusal.NOT_YOUR_TURN
    exchange(dungeon)
    assert (dungeon.floor.monsters, dungeon.current.id) == ([], 1)
    assert [(pickup.goods, pickup.cell) for pickup in dungeon.floor.pickups] == [("coins", (3, 0))]


def test_the_turn_ends_when_the_fighter_falls():
    dungeon = drawn_dungeon("tabletop", "1e" + FAR_ALLY, ["mage", "tank"])
    exchange(dungeon)
    assert (dungeon.hero(0).standing, dungeon.current.id) == (False, 1)


def test_flight_to_where_the_enemy_cannot_hit_back_ends_the_turn_unharmed():
    dungeon = drawn_dungeon("tabletop", "..1e" + FAR_ALLY, PAIR)
    exchange(dungeon)
    events = walk(dungeon, 1, (1, 0)) + run(dungeon, EndTurn(0))
    assert (len(of_type(events, Fled)), blows(events), dungeon.current.id) == (1, [], 1)


def test_holding_within_the_range_of_the_enemy_is_no_flight():
    dungeon = drawn_dungeon("tabletop", "..1p" + FAR_ALLY, PAIR)
    exchange(dungeon)
    events = walk(dungeon, 2, (0, 0)) + run(dungeon, EndTurn(0))
    assert (blows(events), dungeon.current.id) == ([("spearman", "warrior", 3)], 0)


def test_the_hero_picks_the_enemy_if_there_are_several():
    dungeon = drawn_dungeon("tabletop", "s1e")
    assert not of_type(walk(dungeon, 1, (1, 0)), FightBegan)
    swordsman, executioner = dungeon.floor.monsters
    run(dungeon, Strike(0, executioner.id))
    roll(dungeon, 1)
    assert refusal(dungeon, Strike(0, swordsman.id)) is Refusal.OUT_OF_RANGE


@pytest.mark.parametrize(("pips", "damage"), [(5, 2), (6, 4)])
def test_a_six_doubles_a_hit_and_allies_add_nothing_unasked(pips, damage):
    dungeon = drawn_dungeon("tabletop", "43.21e", ["warrior", "tank", "archer", "mage"])
    roll(dungeon, pips)
    foe = dungeon.floor.monsters[0]
    assert situation.damage_dealt(dungeon, (4, 0), foe) == damage
    assert blows(run(dungeon, Strike(0, foe.id)))[0] == ("warrior", "executioner", damage)


def test_range_needs_a_line_of_sight():
    dungeon = drawn_dungeon("tabletop", "1#s", ["archer"])
    roll(dungeon, 1)
    assert refusal(dungeon, Strike(0, dungeon.floor.monsters[0].id)) is Refusal.OUT_OF_RANGE


def test_an_enemy_closes_in_and_still_strikes():
    dungeon = drawn_dungeon("tabletop", "1.e", ["archer"])
    assert blows(exchange(dungeon)) == [("archer", "executioner", 2), ("executioner", "archer", 4)]


def test_a_hero_who_walks_out_of_the_range_of_the_enemy_cannot_strike():
    dungeon = drawn_dungeon("tabletop", ".1s" + FAR_ALLY, ["archer", "tank"])
    exchange(dungeon)
    walk(dungeon, 1, (0, 0))
    assert refusal(dungeon, Strike(0, dungeon.floor.monsters[0].id)) is Refusal.OUT_OF_RANGE


def test_an_enemy_that_cannot_reach_the_fighter_strikes_another_hero():
    assert blows(exchange(drawn_dungeon("tabletop", "12e", ["archer", "tank"])))[1] == (
        "executioner",
        "tank",
        3,
    )


def test_if_the_enemy_can_reach_nobody_another_strikes_instead():
    assert blows(exchange(drawn_dungeon("tabletop", "s..1Oe", ["archer"]), target=1))[1] == (
        "swordsman",
        "archer",
        1,
    )


def test_an_enemy_that_is_kept_at_a_distance_gets_faster():
    content = changed("enemies", "executioner", changed("heroes", "archer", range=4), speed=1)
    dungeon = drawn_dungeon("tabletop", "........1...e", ["archer"], content=content)
    toughen(dungeon.floor.monsters[0])
    assert of_type(exchange(dungeon), Enraged)
    for _ in range(2):
        foe = dungeon.floor.monsters[0]
        events = walk(dungeon, 5, (foe.cell[0] - 4, 0)) + run(dungeon, Strike(0, foe.id))
    assert blows(events)[-1] == ("executioner", "archer", 4)


def test_in_a_fight_a_potion_takes_the_place_of_the_strike():
    dungeon = drawn_dungeon("tabletop", "1e")
    dungeon.hero(0).potions = 1
    exchange(dungeon)
    assert refusal(dungeon, Drink(0)) is Refusal.NOT_NOW
    assert blows(roll(dungeon, 1) + run(dungeon, Drink(0))) == [("executioner", "warrior", 3)]


def test_unspent_pips_charge_the_skill():
    dungeon = drawn_dungeon("tabletop", "1..e")
    hero, foe = toughen(dungeon.hero(0)), toughen(dungeon.floor.monsters[0])
    hero.charge = 0
    walk(dungeon, 5, (2, 0))
    assert refusal(dungeon, Unleash(0, foe.id)) is Refusal.SKILL_NOT_READY
    run(dungeon, Strike(0, foe.id))
    assert hero.charge == 3 * dungeon.content.tuning.tabletop.charge_a_pip


def test_a_boss_announces_when_alerted_and_after_each_attack():
    dungeon = drawn_dungeon(
        "tabletop", "1G", content=changed("bosses", "stone_golem", attacks=GOLEM.attacks[:1])
    )
    assert dungeon.floor.monsters[0].threat.cells == ((0, 0),)
    events = exchange(dungeon)
    assert [type(each) for each in events[-3:]] == [ThreatLanded, Hit, Announced]
    assert dungeon.floor.turn.foe


def test_a_fighter_who_ends_an_exchange_unmarked_has_fled_even_after_striking():
    content = changed("bosses", "stone_golem", attacks=GOLEM.attacks[:1])
    dungeon = drawn_dungeon("tabletop", "1G\n.." + FAR_ALLY, PAIR, content=content)
    events = walk(dungeon, 2, (1, 1)) + run(dungeon, Strike(0, dungeon.floor.monsters[0].id))
    assert (blows(events), len(of_type(events, Fled)), dungeon.current.id) == (
        [("warrior", "stone_golem", 2)],
        1,
        1,
    )


def test_the_attack_at_any_distance_lands_at_the_end_of_the_round_wherever_the_hero_is():
    dungeon = drawn_dungeon(
        "tabletop", "1....G", content=changed("bosses", "stone_golem", attacks=GOLEM.attacks[3:])
    )
    assert blows(wait(dungeon)) == [("stone_golem", "warrior", 1)]
