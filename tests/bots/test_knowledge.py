"""Two floors that differ only where the party has not looked get the same commands from a bot."""

import pytest

from game.bots import action, tabletop
from game.rng import Rng
from tests.loops import loop_until
from tests.rules.drawn import drawn_dungeon, run

SEEN = "#...1...#"
UNSEEN = [
    ["#.#####.#", "#.#####.#", "#.#####.#", "#..G#>..#"],
    ["#.#####.#", "#.#####.#", "#.#####.#", "#..>#G.s#"],
    ["#.#####.#", "#.#####.#", "#.#####.#", "#$..G..>#"],
]


@pytest.mark.parametrize("mode", ["action", "tabletop"])
def test_a_bot_does_not_look_through_the_fog(mode):
    def first_moves(unseen):
        dungeon = drawn_dungeon(mode, "\n".join([SEEN, *unseen]))
        bot, commands = (action if mode == "action" else tabletop).Careful(Rng(0)), []
        for _round in loop_until(lambda: any(dungeon.floor.has_seen((x, 4)) for x in range(9))):
            decided = bot.decide(dungeon)
            commands.append(decided)
            run(dungeon, *decided, seconds=1 / 60) if mode == "action" else run(dungeon, decided)
        return commands

    first, *others = map(first_moves, UNSEEN)
    assert len(first) > 1
    assert others == [first, first]
