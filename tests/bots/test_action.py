import pytest

from game.bots.action import Careful
from game.content.attacks import Attack
from game.rng import Rng
from game.rules.action.events import Dashed
from game.rules.action.heroes import LEASH
from game.rules.core.events import Hit, ThreatLanded
from game.rules.core.inventory import equip
from game.rules.core.loot import drop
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
