"""Boons and items are offered for what they would really give."""

from game.content import load_registry
from game.rules.core.commands import Refusal, SwapItem
from game.rules.core.inventory import can_swap, equip
from game.rules.core.loot import drop
from game.ui.hud.boons import about_boon
from tests.rules.drawn import drawn_dungeon, refusal


def about(boon, kind="warrior", mode="tabletop"):
    dungeon = drawn_dungeon(mode, "1", [kind])
    return " ".join(line[0] for line in about_boon(dungeon, dungeon.hero(0), boon))


def test_a_boon_speaks_in_whole_numbers_in_tabletop_alone():
    assert "deals 2 more damage" in about("opportunist").lower()
    assert "deals 1 more damage" in about("opportunist", "tank").lower()
    assert "60% more damage" in about("opportunist", mode="action")
    told = {boon: about(boon) for boon in load_registry().boons}
    assert [boon for boon, text in told.items() if "% of a hit" in text or "% more damage" in text] == []


def test_a_boon_does_not_offer_an_action_that_the_hero_has():
    assert "Trip" not in about("opportunist")
    assert "New action: Trip" in about("opportunist", "mage")


def test_no_swap_is_offered_for_the_same_item():
    dungeon = drawn_dungeon("tabletop", "1")
    equip(dungeon, hero := dungeon.hero(0), "long_sword")
    drop(dungeon, hero.point, "item", "long_sword")
    assert not can_swap(dungeon, hero)
    assert refusal(dungeon, SwapItem(0)) is Refusal.ALREADY_WORN
