"""The recap has figures for each hero."""

from game.campaign.tally import Deeds, Tally
from game.rules.tabletop import Assist
from tests.rules.drawn import drawn_dungeon, run
from tests.rules.tabletop.turns import exchange, roll


def test_each_hero_is_credited_with_their_own_hits_wounds_kills_and_reactions():
    dungeon, tally = drawn_dungeon("tabletop", "21s", ["mage", "archer"]), Tally()
    for events in (exchange(dungeon), roll(dungeon, 1), run(dungeon, Assist(1, "cover"))):
        tally.count(events, dungeon.content, "tabletop")
    assert tally.deeds == {0: Deeds(dealt=3, taken=1), 1: Deeds(dealt=1, kills=1, helps=1)}
