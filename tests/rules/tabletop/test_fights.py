import pytest

from game.content import load_registry
from game.rules.core.commands import Drink
from game.rules.core.events import Announced, Hit, ThreatLanded
from game.rules.core.messages import Refusal
from game.rules.tabletop import EndTurn, Enraged, FightBegan, Fled, RollDie, Strike, Unleash, outlook
from tests.rules.arena import arena, changed, of_type, refusal, run, toughen
from tests.rules.tabletop.table import exchange, roll, wait, walk

PAIR = ["warrior", "tank"]
FAR_ALLY = "\n#########\n........2"
GOLEM = load_registry().bosses["stone_golem"]


def blows(events):
    return [(hit.attacker.kind, hit.target.kind, hit.damage) for hit in of_type(events, Hit)]


def test_a_fight_begins_where_the_walk_ends_and_only_the_fighter_rolls_until_the_enemy_dies():
    table = arena("tabletop", "1..s" + FAR_ALLY, PAIR)
    foe = table.floor.monsters[0]
    assert of_type(walk(table, 2, (2, 0)), FightBegan)
    assert blows(run(table, Strike(0, foe.id))) == [("warrior", "swordsman", 2), ("swordsman", "warrior", 1)]
    assert refusal(table, RollDie(1)) is Refusal.NOT_YOUR_TURN
    exchange(table)
    assert (table.floor.monsters, table.current.id) == ([], 1)
    assert [(pickup.goods, pickup.cell) for pickup in table.floor.pickups] == [("coins", (3, 0))]


def test_the_turn_ends_when_the_fighter_falls():
    table = arena("tabletop", "1e" + FAR_ALLY, ["mage", "tank"])
    exchange(table)
    assert (table.hero(0).standing, table.current.id) == (False, 1)


def test_flight_to_where_the_enemy_cannot_hit_back_ends_the_turn_unharmed():
    table = arena("tabletop", "..1e" + FAR_ALLY, PAIR)
    exchange(table)
    events = walk(table, 1, (1, 0)) + run(table, EndTurn(0))
    assert (len(of_type(events, Fled)), blows(events), table.current.id) == (1, [], 1)


def test_holding_within_the_range_of_the_enemy_is_no_flight():
    table = arena("tabletop", "..1p" + FAR_ALLY, PAIR)
    exchange(table)
    events = walk(table, 2, (0, 0)) + run(table, EndTurn(0))
    assert (blows(events), table.current.id) == ([("spearman", "warrior", 3)], 0)


def test_the_hero_picks_the_enemy_if_there_are_several():
    table = arena("tabletop", "s1e")
    assert not of_type(walk(table, 1, (1, 0)), FightBegan)
    swordsman, executioner = table.floor.monsters
    run(table, Strike(0, executioner.id))
    roll(table, 1)
    assert refusal(table, Strike(0, swordsman.id)) is Refusal.OUT_OF_RANGE


@pytest.mark.parametrize(("pips", "damage"), [(5, 4), (6, 8)])
def test_each_ally_within_three_steps_adds_one_and_a_six_doubles_the_total(pips, damage):
    table = arena("tabletop", "43.21e", ["warrior", "tank", "archer", "mage"])
    roll(table, pips)
    foe = table.floor.monsters[0]
    assert outlook.damage_dealt(table, (4, 0), foe) == damage
    assert blows(run(table, Strike(0, foe.id)))[0] == ("warrior", "executioner", damage)


def test_range_needs_a_line_of_sight():
    table = arena("tabletop", "1#s", ["archer"])
    roll(table, 1)
    assert refusal(table, Strike(0, table.floor.monsters[0].id)) is Refusal.OUT_OF_RANGE


def test_an_enemy_closes_in_and_still_strikes():
    table = arena("tabletop", "1.e", ["archer"])
    assert blows(exchange(table)) == [("archer", "executioner", 2), ("executioner", "archer", 4)]


def test_a_hero_who_walks_out_of_the_range_of_the_enemy_cannot_strike():
    table = arena("tabletop", ".1s" + FAR_ALLY, ["archer", "tank"])
    exchange(table)
    walk(table, 1, (0, 0))
    assert refusal(table, Strike(0, table.floor.monsters[0].id)) is Refusal.OUT_OF_RANGE


def test_an_enemy_that_cannot_reach_the_fighter_strikes_another_hero():
    assert blows(exchange(arena("tabletop", "12e", ["archer", "tank"])))[1] == ("executioner", "tank", 3)


def test_if_the_enemy_can_reach_nobody_another_strikes_instead():
    assert blows(exchange(arena("tabletop", "s..1Oe", ["archer"]), target=1))[1] == ("swordsman", "archer", 1)


def test_an_enemy_that_is_kept_at_a_distance_gets_faster():
    content = changed("enemies", "executioner", changed("heroes", "archer", range=4), speed=1)
    table = arena("tabletop", "........1...e", ["archer"], content=content)
    toughen(table.floor.monsters[0])
    assert of_type(exchange(table), Enraged)
    for _ in range(2):
        foe = table.floor.monsters[0]
        events = walk(table, 5, (foe.cell[0] - 4, 0)) + run(table, Strike(0, foe.id))
    assert blows(events)[-1] == ("executioner", "archer", 4)


def test_in_a_fight_a_potion_takes_the_place_of_the_strike():
    table = arena("tabletop", "1e")
    table.hero(0).potions = 1
    exchange(table)
    assert refusal(table, Drink(0)) is Refusal.NOT_NOW
    assert blows(roll(table, 1) + run(table, Drink(0))) == [("executioner", "warrior", 3)]


def test_unspent_pips_charge_the_skill():
    table = arena("tabletop", "1..e")
    hero, foe = toughen(table.hero(0)), toughen(table.floor.monsters[0])
    hero.charge = 0
    walk(table, 5, (2, 0))
    assert refusal(table, Unleash(0, foe.id)) is Refusal.SKILL_NOT_READY
    run(table, Strike(0, foe.id))
    assert hero.charge == 3 * table.content.tuning.tabletop.charge_a_pip


def test_a_boss_announces_when_alerted_and_after_each_attack():
    table = arena("tabletop", "1G", content=changed("bosses", "stone_golem", attacks=GOLEM.attacks[:1]))
    assert table.floor.monsters[0].threat.cells == ((0, 0),)
    events = exchange(table)
    assert [type(each) for each in events[-3:]] == [ThreatLanded, Hit, Announced]
    assert table.floor.turn.foe


def test_a_fighter_who_ends_an_exchange_unmarked_has_fled_even_after_striking():
    content = changed("bosses", "stone_golem", attacks=GOLEM.attacks[:1])
    table = arena("tabletop", "1G\n.." + FAR_ALLY, PAIR, content=content)
    events = walk(table, 2, (1, 1)) + run(table, Strike(0, table.floor.monsters[0].id))
    assert (blows(events), len(of_type(events, Fled)), table.current.id) == (
        [("warrior", "stone_golem", 2)],
        1,
        1,
    )


def test_the_attack_at_any_distance_lands_at_the_end_of_the_round_wherever_the_hero_is():
    table = arena("tabletop", "1....G", content=changed("bosses", "stone_golem", attacks=GOLEM.attacks[3:]))
    assert blows(wait(table)) == [("stone_golem", "warrior", 1)]
