import pytest

from game.bots.action import Careful
from game.content.attacks import Attack
from game.rng import Rng
from game.rules.action.events import Dashed
from game.rules.action.heroes import LEASH
from game.rules.core.commands import Drink
from game.rules.core.events import Harmed, Hit, ThreatLanded
from game.rules.core.inventory import equip
from game.rules.core.loot import drop
from game.rules.core.state import FULL_CHARGE
from tests.rules.drawn import changed, drawn_dungeon, of_type, run, toughen


def test_once_the_portal_is_open_a_bot_takes_what_lay_there_and_leaves_what_drops_later():
    dungeon, bot = drawn_dungeon("action", "......1..........>"), Careful(Rng(0))
    drop(dungeon, (4.5, 0.5), "coins", amount=5)
    assert dungeon.floor.portal_open
    for step in range(600):
        if step % 60 == 59:
            drop(dungeon, (0.5, 0.5), "coins", amount=100)
        run(dungeon, *bot.decide(dungeon), seconds=1 / 60)
        if dungeon.floor.exit:
            break
    assert (dungeon.floor.exit, dungeon.party.coins) == ((17, 0), 5)


def hook(leash):
    """The second hero is at the end of the leash, in a pocket that opens away from the first."""
    return [
        ">" + "." * 9 + "1" + "." * (leash + 5),
        "#" * (leash + 15) + ".",
        "#" * (leash + 10) + "2.....",
    ]


@pytest.mark.parametrize("heroes", [2, 4])
@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("axis", [0, 1])
def test_bots_go_back_for_a_hero_whom_the_leash_keeps_from_following(axis, mirrored, heroes):
    rows = [row[::-1] if mirrored else row for row in hook(LEASH[axis])]
    drawing = "\n".join(map("".join, zip(*rows, strict=True)) if axis else rows)
    dungeon = drawn_dungeon("action", drawing, ("warrior", "archer", "tank", "mage")[:heroes])
    bot = Careful(Rng(0))
    while not dungeon.floor.exit and dungeon.floor.step < 60 * 60:
        run(dungeon, *bot.decide(dungeon), seconds=1 / 60)
    assert dungeon.floor.exit in dungeon.portals


def test_a_bot_dashes_out_of_a_mark_that_is_too_wide_to_walk_out_of():
    slam = Attack("Slam", form="lob", range=9, pattern=(*["xxxxx"] * 2, "xxBxx", *["xxxxx"] * 2), wind_up=0.7)
    content = changed("enemies", "executioner", speed=0, health=1000, attacks=(slam,))
    hall = "\n".join([*["." * 17] * 6, "......1..e.......", *["." * 17] * 6])
    dungeon, bot, events = drawn_dungeon("action", hall, content=content), Careful(Rng(0)), []
    toughen(dungeon.hero(0))
    for _ in range(900):
        events += run(dungeon, *bot.decide(dungeon), seconds=1 / 60)
    taken = [hit for hit in of_type(events, Hit) if hit.target.id == 0]
    assert of_type(events, Dashed)
    assert 0 < len(taken) < len(of_type(events, ThreatLanded))


def test_a_bot_gets_at_an_item_that_lies_under_one_that_it_does_not_want():
    dungeon, bot = drawn_dungeon("action", "1......>"), Careful(Rng(0))
    equip(dungeon, dungeon.hero(0), "armoured_boots")
    for item in ("sandals", "long_sword"):
        drop(dungeon, (3.5, 0.5), "item", item)
    equip(dungeon, dungeon.hero(0), "rusty_dagger")
    while not dungeon.floor.exit and dungeon.floor.step < 600:
        run(dungeon, *bot.decide(dungeon), seconds=1 / 60)
    assert dungeon.floor.exit
    assert dungeon.hero(0).items == {"boots": "armoured_boots", "weapon": "long_sword"}


def test_a_bot_does_not_stay_to_fight_a_foe_that_the_shop_keeps_from_it():
    dungeon, bot = drawn_dungeon("action", "1Ss......>", ("archer",)), Careful(Rng(0))
    toughen(dungeon.floor.monsters[0])
    while dungeon.hero(0).cell == (0, 0) and dungeon.floor.step < 5 * 60:
        run(dungeon, *bot.decide(dungeon), seconds=1 / 60)
    assert dungeon.in_shop(dungeon.hero(0))


def play(dungeon, seconds):
    bot = Careful(Rng(0))
    return [
        event for _ in range(60 * seconds) for event in run(dungeon, *bot.decide(dungeon), seconds=1 / 60)
    ]


@pytest.mark.parametrize("hero", ["warrior", "rogue", "cleric", "mage"])
@pytest.mark.parametrize("beside", ["1.s.", "1s..", ".1.s"])
def test_a_bot_fights_on_without_blowing_itself_up(hero, beside):
    room = [*["." * 14] * 3, "." * 7 + "x" + "." * 6, "." * 5 + beside + "." * 5, *["." * 14] * 4]
    content = changed("enemies", "swordsman", speed=0, attack=0, health=12)
    dungeon = drawn_dungeon(
        "action", "\n".join(room), (hero,), legend={"x": ("barrel", "powder")}, content=content
    )
    dungeon.hero(0).charge = FULL_CHARGE
    events = play(dungeon, 12)
    assert not [each for each in of_type(events, Harmed) if each.target.id == 0]
    assert not dungeon.floor.monsters


@pytest.mark.parametrize(("foe", "drunk"), [("e", ["potion"]), ("s", [])])
def test_a_bot_at_half_health_drinks_only_if_two_blows_would_fell_it(foe, drunk):
    dungeon = drawn_dungeon("action", f"1.....{foe}", ("rogue",))
    hero = dungeon.hero(0)
    hero.health, hero.potions, hero.elixirs = 30, 1, 1
    assert [each.what for each in Careful(Rng(0)).decide(dungeon) if isinstance(each, Drink)] == drunk


@pytest.mark.parametrize(("hero", "dashes"), [("rogue", True), ("warrior", False)])
def test_a_bot_dashes_for_the_double_hit_that_momentum_gives(hero, dashes):
    content = changed("enemies", "swordsman", speed=0, health=1000, attacks=(Attack("Doze", wind_up=9),))
    hall = "\n".join([*["." * 13] * 5, ".....1.s.....", *["." * 13] * 5])
    assert bool(of_type(play(drawn_dungeon("action", hall, (hero,), content=content), 4), Dashed)) == dashes
