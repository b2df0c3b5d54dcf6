"""The party chooses who goes next, and a fighter hands a fight over."""

from game.api import Game
from game.bots.autoplayer import Autoplayer
from game.bots.tabletop import Careful
from game.rng import Rng
from game.rules.core.commands import Refusal
from game.rules.core.events import Hit
from game.rules.core.state import Threat
from game.rules.tabletop import Fled, GoNext, HandOver, RollDie, Undo
from tests.rules.drawn import drawn_dungeon, of_type, refusal, run, toughen
from tests.rules.tabletop.turns import roll, wait, walk

FOUR = ["warrior", "tank", "archer", "mage"]


def next_turns(dungeon, count):
    turns = []
    for _turn in range(count):
        turns.append(dungeon.current.id)
        wait(dungeon)
    return turns


def test_the_die_is_given_up_at_once_and_the_usual_order_returns_in_the_next_round():
    dungeon = drawn_dungeon("tabletop", "1234", FOUR)
    run(dungeon, GoNext(0, 2))
    assert next_turns(dungeon, 8) == [2, 0, 1, 3, 0, 1, 2, 3]


def test_a_waiting_hero_may_go_next_but_cannot_take_the_die_or_move_another():
    dungeon = drawn_dungeon("tabletop", "1234", FOUR)
    assert refusal(dungeon, GoNext(3, 2)) is Refusal.NOT_YOUR_TURN
    run(dungeon, GoNext(3, 3))
    assert next_turns(dungeon, 4) == [0, 3, 1, 2]


def test_nobody_gets_two_turns_in_a_round():
    dungeon = drawn_dungeon("tabletop", "1234", FOUR)
    wait(dungeon)
    assert refusal(dungeon, GoNext(1, 0)) is Refusal.NOT_NOW
    roll(dungeon, 1)
    run(dungeon, GoNext(1, 3))
    assert dungeon.current.id == 1


def test_undoing_the_last_walk_of_a_round_brings_its_order_back():
    dungeon = drawn_dungeon("tabletop", ".12", FOUR[:2])
    run(dungeon, GoNext(0, 1))
    wait(dungeon)
    walk(dungeon, 1, (0, 0))
    run(dungeon, Undo())
    assert (dungeon.current.id, dungeon.floor.order) == (0, (1, 0))


def test_in_a_corridor_the_fighter_strikes_and_changes_places_with_an_ally_who_is_answered_and_goes_next():
    dungeon = drawn_dungeon("tabletop", "321s", FOUR[:3])
    toughen(foe := dungeon.floor.monsters[0])
    roll(dungeon, 1)
    events = run(dungeon, HandOver(0, 2))
    assert [(hit.attacker.id, hit.target.id) for hit in of_type(events, Hit)] == [(0, foe.id), (foe.id, 2)]
    assert of_type(events, Fled)
    assert (dungeon.hero(0).cell, dungeon.hero(2).cell, dungeon.current.id) == ((0, 0), (2, 0), 2)


def test_the_fighter_steps_back_from_an_enemy_that_the_ally_already_faces():
    dungeon = drawn_dungeon("tabletop", ".1s2", FOUR[:2])
    toughen(dungeon.floor.monsters[0])
    roll(dungeon, 1)
    run(dungeon, HandOver(0, 1))
    assert (dungeon.hero(0).cell, dungeon.hero(1).cell, dungeon.current.id) == ((0, 0), (3, 0), 1)


def test_a_fight_is_not_handed_over_without_a_way_out_of_reach_or_to_a_far_ally():
    for drawing in ("21p", "2...1s"):
        dungeon = drawn_dungeon("tabletop", drawing, FOUR[:2])
        roll(dungeon, 1)
        assert refusal(dungeon, HandOver(0, 1)) is Refusal.OUT_OF_RANGE


def test_a_fighter_at_range_falls_behind_the_ally_and_is_not_the_one_who_is_answered():
    dungeon = drawn_dungeon("tabletop", "21.s", ["archer", "tank"])
    toughen(foe := dungeon.floor.monsters[0])
    roll(dungeon, 1)
    hits = of_type(run(dungeon, HandOver(0, 1)), Hit)
    assert ([hit.target.id for hit in hits], dungeon.hero(0).cell) == ([foe.id, 1], (0, 0))


def test_a_boss_s_fight_is_handed_to_a_far_ally_whom_it_sees():
    dungeon = drawn_dungeon("tabletop", "....1G.....2\n............\n............", FOUR[:2])
    boss = dungeon.floor.monsters[0]
    boss.threat = Threat(((4, 0),), attack=0)
    roll(dungeon, 1)
    events = run(dungeon, HandOver(0, 1))
    assert [hit.target.id for hit in of_type(events, Hit)] == [boss.id]
    assert (dungeon.current.id, dungeon.hero(1).cell) == (1, (11, 0))


def test_a_tank_gains_attack_with_each_floor_at_the_table_only():
    def attack(mode, depth):
        dungeon = drawn_dungeon(mode, "1.", ["tank"], depth)
        return dungeon.stats(dungeon.hero(0)).attack

    assert [attack("tabletop", 1), attack("tabletop", 5), attack("action", 5)] == [1, 5, 10]


def test_bots_share_a_long_fight_so_that_nobody_watches_more_than_five_rolls():
    dungeon = drawn_dungeon("tabletop", ".....\n4321s\n.....", FOUR)
    toughen(dungeon.floor.monsters[0])
    for hero in dungeon.party.heroes:
        hero.temporary_health = 50
    bot, rollers = Careful(Rng(0)), []
    for _command in range(80):
        run(dungeon, command := bot.decide(dungeon))
        rollers += [command.hero] if isinstance(command, RollDie) else []
    assert len(rollers) > 12
    assert all(len(set(rollers[n : n + 6])) == 4 for n in range(len(rollers) - 5))


def test_bots_at_two_desks_do_not_hand_the_die_back_and_forth():
    game = Game("tabletop", heroes=FOUR[:2], drawing="@.s\n...", legend={"s": "enemy swordsman"})._game
    dungeon, desks = game.dungeon, [Autoplayer(game), Autoplayer(game)]
    toughen(dungeon.floor.monsters[0])
    for hero in dungeon.party.heroes:
        hero.temporary_health = 50
    given = []
    for _command in range(40):
        hero = dungeon.current.id
        given += desks[hero].decide_for([hero], [])
        game.apply(given[-1])
    assert any(isinstance(command, RollDie) for command in given[-8:])
