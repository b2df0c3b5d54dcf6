from game.bots.action import Careful
from game.rng import Rng
from game.rules.core.loot import drop
from tests.rules.arena import arena, run


def test_once_the_portal_is_open_a_bot_takes_what_lay_there_and_leaves_what_drops_later():
    dungeon, bot = arena("action", "......1..........>"), Careful(Rng(0))
    drop(dungeon, (4.5, 0.5), "coins", amount=5)
    assert dungeon.floor.portal_open
    for step in range(600):
        if step % 60 == 59:
            drop(dungeon, (0.5, 0.5), "coins", amount=100)
        run(dungeon, *bot.decide(dungeon), seconds=1 / 60)
        if dungeon.floor.exit:
            break
    assert (dungeon.floor.exit, dungeon.party.coins) == ((17, 0), 5)
