import pytest

from game.autowalk import Exploration, March
from game.rules.core.blackjack import open_hand
from game.rules.core.combat import wound
from game.rules.core.commands import Bet, PlayHand, Refusal
from game.rules.core.events import Hit
from game.rules.core.inventory import equip
from game.rules.tabletop import DrawWater, Lead, Pass, Raise, RollDie, Rolled, Undo, Walk
from game.rules.tabletop.moves import walks_of_hero
from tests.loops import loop_while
from tests.rules.drawn import drawn_dungeon, of_type, refusal, run, snapshot
from tests.rules.tabletop.turns import roll, wait, walk

PAIR = ["warrior", "tank"]


def test_heroes_take_turns_and_the_fallen_are_passed_over():
    dungeon = drawn_dungeon("tabletop", "123", ["warrior", "tank", "mage"])
    assert refusal(dungeon, RollDie(1)) is Refusal.NOT_YOUR_TURN
    order = []
    for turn in range(6):
        order.append((dungeon.floor.round, dungeon.current.id))
        if turn == 3:
            wound(dungeon, dungeon.hero(1), 100, "rat")
        wait(dungeon)
    assert order == [(1, 0), (1, 1), (1, 2), (2, 0), (2, 2), (3, 0)]


def test_the_die_has_six_sides():
    dungeon = drawn_dungeon("tabletop", "1.")
    rolls = [of_type(run(dungeon, RollDie(0), Walk(0, (0, 0))), Rolled)[0].pips for _ in range(100)]
    assert set(rolls) == {1, 2, 3, 4, 5, 6}


def test_a_hero_walks_anything_from_no_cells_to_the_roll_plus_move():
    dungeon = drawn_dungeon("tabletop", "1.......")
    equip(dungeon, dungeon.hero(0), "sandals")
    assert refusal(dungeon, Walk(0, (1, 0))) is Refusal.NOT_NOW
    roll(dungeon, 3)
    assert list(walks_of_hero(dungeon)) == [(x, 0) for x in range(5)]
    assert refusal(dungeon, Walk(0, (5, 0))) is Refusal.TOO_FAR


def test_steps_go_through_allies_but_not_enemies_and_end_on_a_free_cell():
    dungeon = drawn_dungeon("tabletop", ".s12.O.\n#.####.", PAIR)
    roll(dungeon, 6)
    assert set(walks_of_hero(dungeon)) == {(2, 0), (4, 0)}


def test_an_enemy_that_has_seen_a_hero_advances_once_every_two_rounds():
    dungeon = drawn_dungeon("tabletop", "......1.....s")
    foe, places = dungeon.floor.monsters[0], []
    wait(dungeon)
    wait(dungeon)
    assert (foe.alert, foe.cell) == (False, (12, 0))
    for goal in ((7, 0), (1, 0), (0, 0), (0, 0)):
        walk(dungeon, 6, goal)
        places.append(foe.cell[0])
    assert places == [12, 9, 9, 6]


def test_walls_block_the_sight_of_enemies():
    assert not drawn_dungeon("tabletop", "1#s").floor.monsters[0].alert


def test_at_the_end_of_a_round_each_enemy_with_a_hero_in_range_strikes():
    dungeon = drawn_dungeon("tabletop", "b.1.b")
    assert [hit.damage for hit in of_type(wait(dungeon), Hit)] == [1, 1]


@pytest.mark.parametrize(("drawing", "columns"), [("1...ss", [1, 2]), ("1S.s", [3])])
def test_enemies_do_not_pass_each_other_or_enter_the_shop(drawing, columns):
    dungeon = drawn_dungeon("tabletop", drawing)
    wait(dungeon)
    wait(dungeon)
    assert [piece.cell[0] for piece in dungeon.floor.monsters] == columns


def test_the_well_heals_each_hero_once_a_floor():
    dungeon = drawn_dungeon("tabletop", "1O2", PAIR)
    for hero, full in ((0, 8), (1, 10)):
        dungeon.hero(hero).health = 1
        run(dungeon, DrawWater(hero))
        assert dungeon.hero(hero).health == full
        dungeon.hero(hero).health = 1
        assert refusal(dungeon, DrawWater(hero)) is Refusal.WELL_EMPTY
        wait(dungeon)


def test_an_ally_raises_a_fallen_hero_three_times_a_floor_and_it_ends_the_turn():
    dungeon = drawn_dungeon("tabletop", "12", ["tank", "mage"])
    for _ in range(3):
        wound(dungeon, dungeon.hero(1), 100, "rat")
        run(dungeon, Raise(0, 1))
        assert 1 <= dungeon.hero(1).health <= 4
        assert dungeon.current.id == 1
        wait(dungeon)
    wound(dungeon, dungeon.hero(1), 100, "rat")
    assert refusal(dungeon, Raise(0, 1)) is Refusal.NO_RAISINGS_LEFT


def test_a_raising_needs_the_ally_next_to_the_hero():
    dungeon = drawn_dungeon("tabletop", "1.2", PAIR)
    wound(dungeon, dungeon.hero(1), 100, "rat")
    assert refusal(dungeon, Raise(0, 1)) is Refusal.TOO_FAR


def test_a_walk_can_be_undone_until_a_die_is_rolled():
    dungeon = drawn_dungeon("tabletop", "12...", PAIR)
    roll(dungeon, 3)
    before = snapshot(dungeon)
    run(dungeon, Walk(0, (3, 0)), Undo())
    assert snapshot(dungeon) == before
    run(dungeon, Walk(0, (2, 0)), RollDie(1))
    assert refusal(dungeon, Undo()) is Refusal.NOT_NOW


@pytest.mark.parametrize("drawing", ["1.$.", "1...\n###.\n...."])
def test_a_walk_that_finds_something_cannot_be_undone(drawing):
    dungeon = drawn_dungeon("tabletop", drawing)
    walk(dungeon, 3, (3, 0))
    assert refusal(dungeon, Undo()) is Refusal.NOT_NOW


def follow(dungeon, march):
    for command in loop_while(march.decide):
        assert type(command) in (RollDie, Walk, Lead, Pass)
        run(dungeon, command)


def test_a_march_brings_the_party_to_a_far_cell_with_ordinary_rolls():
    dungeon = drawn_dungeon("tabletop", "21........", PAIR)
    follow(dungeon, March(dungeon, (9, 0)))
    assert dungeon.hero(0).cell == (9, 0)
    assert dungeon.hero(1).cell[0] > 0


def test_a_march_stops_when_anything_is_sighted():
    dungeon = drawn_dungeon("tabletop", "1" + "." * 40 + "s")
    follow(dungeon, Exploration(dungeon))
    assert (41, 0) in dungeon.visible
    assert dungeon.hero(0).cell[0] < 39


def test_blackjack_goes_round_the_table_while_someone_is_in_the_shop():
    dungeon = drawn_dungeon("tabletop", "1SS\n234", ["warrior", "tank", "archer", "mage"])
    dungeon.party.coins = 100
    assert refusal(dungeon, Bet(0, 2)) is Refusal.OUTSIDE_SHOP
    walk(dungeon, 1, (1, 0))
    for hero in range(4):
        assert refusal(dungeon, Bet(2 if hero == 3 else 3, 2)) is Refusal.NOT_YOUR_TURN
        run(dungeon, Bet(hero, 2), PlayHand(hero, "stand"))
        assert (dungeon.floor.shop.hand.seat, open_hand(dungeon.floor.shop)) == (hero, None)
    assert refusal(dungeon, Bet(0, 2)) is Refusal.NO_HANDS_LEFT
