import json

from game.bots.chase import careful, random
from game.host.batch import trace_line
from game.level.model import EAST, NORTH, SOUTH
from game.rng import stream
from game.rules.chase import Step, apply, new_chase
from tests.loops import loop_until
from tests.rules.chase.fields import field

DRAWING = """
    ...........
    .#.........
    ...........
    .....*.$...
    ...........
    .........@.
    %..........
"""


def wins(bot, games):
    outcomes = []
    for run in range(games):
        chase, rng = new_chase(stream("game", run)), stream("bot", run)
        for _round in loop_until(lambda chase=chase: chase.outcome):
            apply(chase, bot(chase, rng))
        outcomes.append(chase.outcome)
    return outcomes.count("player_wins")


def test_the_careful_bot_heads_for_the_coin():
    assert careful(field(DRAWING), stream("bot")) == Step(EAST)


def test_the_careful_bot_keeps_off_the_trail_and_out_of_the_hinted_charge():
    drawing = """
        .#.........
        ...........
        ..%....$...
        ....~*~....
        ...........
        ...........
        .........@.
    """
    assert careful(field(drawing, heading=EAST), stream("bot")) == Step(SOUTH)


def test_the_careful_bot_usually_wins_and_the_random_one_does_not():
    assert wins(careful, 20) >= 15
    assert wins(random, 20) == 0


def test_a_trace_line_holds_the_whole_field():
    chase = field(DRAWING)
    assert json.loads(trace_line(3, chase))["move"] is None
    apply(chase, Step(NORTH))
    assert json.loads(trace_line(3, chase, Step(NORTH))) == {
        "run": 3,
        "turn": 1,
        "size": [11, 7],
        "move": "up",
        "player": [5, 2],
        "wanderer": list(chase.pieces["wanderer"]),
        "stalker": [9, 4],
        "charger": [5, 6],
        "trail": [[x, 6] for x in range(5)],
        "coin": [7, 3],
        "score": {"player": 0, "enemy": 0},
        "outcome": None,
    }
