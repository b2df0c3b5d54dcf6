"""These tests play A Slice of Orange to both its endings with `game.api`, as a maker might.

The errands and the puzzle are scripted, and the careful bot does the fighting.
"""

from pathlib import Path

import pytest

from game.adventures.checks import check_adventure
from game.adventures.opening import open_adventure
from game.api import Answer, EnterPortal, Game, Interact, RollDie
from tests.loops import MOST_ROUNDS, loop_until, loop_while
from tests.sturdy import protect_heroes

ADVENTURE = Path(__file__).parents[2] / "maps" / "adventures" / "a_slice_of_orange"
UP, RIGHT, DOWN = (0, -1), (1, 0), (0, 1)
# Each sack's first cell, and the pushes that bring it to a plate.
SACKS = {
    (4, 6): [UP, UP, RIGHT],
    (10, 6): [DOWN, DOWN, DOWN],
    (13, 7): [UP, UP, UP, RIGHT, RIGHT, UP],
    (11, 5): [RIGHT, RIGHT, UP, UP],
}


def use(game, feature):
    if game.turn is not None:
        game.apply(RollDie(0))
    events = game.apply(Interact(0, feature.id))
    assert "Refused" not in [event["type"] for event in events], events


def find(game, kind):
    return next(each for each in game.features if each.kind == kind and each.state != "gone")


def talk(game, person, *choices):
    """Talk to someone, make the choices that begin with some words, and return all that they said."""
    for _ in loop_until(lambda: is_beside(game, find(game, person).cell), most=5):
        game.walk_to(0, find(game, person).cell)
    use(game, find(game, person))
    said, wanted = [], list(choices)
    for page in loop_while(lambda: game.conversation(0)):
        said.append(page.text)
        words = wanted.pop(0) if page.choices else ""
        game.apply(Answer(0, next((n for n, each in enumerate(page.choices) if each.startswith(words)), 0)))
    assert wanted == []
    return " ".join(said)


def is_beside(game, cell):
    (x, y), (other_x, other_y) = game.heroes[0].cell, cell
    return abs(x - other_x) + abs(y - other_y) <= 1


def go(game, name):
    game.walk_to(0, next(each.cell for each in game.portals if each.next == f"{name}.tmx"))
    arrive(game, name)


def arrive(game, name):
    """Go on from a portal that has been taken. The bot may choose a boon first."""
    let_the_bot_play(game, until=lambda: game.map_name == f"{name}.tmx", most=4)


def let_the_bot_play(game, until, most=MOST_ROUNDS):
    for _ in loop_until(until, most):
        protect_heroes(game)
        for command in game.suggest():
            game.apply(command)


def push(game, cell, steps):
    sack = next(each for each in game.features if each.role == "block" and each.cell == cell)
    for dx, dy in steps:
        game.walk_to(0, (cell[0] - dx, cell[1] - dy))
        use(game, sack)
        cell = cell[0] + dx, cell[1] + dy


def start_the_mill(game):
    go(game, "mill")
    talk(game, "miller")
    for cell, steps in SACKS.items():
        push(game, cell, steps)
    game.walk_to(0, find(game, "lever").cell)
    if "mill_turning" not in game.flags:
        use(game, find(game, "lever"))
    talk(game, "miller")
    go(game, "green")


def make_marmalade(game):
    go(game, "cottage")
    talk(game, "pith")
    go(game, "green")
    go(game, "orchard")
    let_the_bot_play(game, until=lambda: game.map_name == "green.tmx")
    go(game, "cottage")
    talk(game, "pith")
    go(game, "green")


def fetch_the_goat(game):
    talk(game, "pip")
    go(game, "meadow")
    let_the_bot_play(game, until=lambda: game.map_name == "green.tmx")
    talk(game, "pip")


@pytest.fixture(scope="module", params=["action", "tabletop"])
def before_the_choice(request, tmp_path_factory):
    """Play until the Dowager is beaten, and return a save from which each ending can be tried."""
    game = Game(request.param, adventure=ADVENTURE, seed="orange", difficulty="easy")
    talk(game, "mayor", "I will")
    talk(game, "constable")
    start_the_mill(game)
    make_marmalade(game)
    fetch_the_goat(game)
    talk(game, "constable")
    go(game, "lane")
    let_the_bot_play(game, until=lambda: "dowager_beaten" in game.flags)
    game.save(file := tmp_path_factory.mktemp("orange") / "run.bdsave")
    return file


@pytest.mark.slow
@pytest.mark.parametrize(
    ("choice", "mayor_says", "ending_says"),
    [("Take", "still warm", "a slice for every glass"), ("Leave", "Toast Fair", "It has two leaves")],
)
def test_the_choice_decides_the_ending(before_the_choice, choice, mayor_says, ending_says):
    game = Game.load(before_the_choice)
    assert "known all along" in talk(game, "dowager_calm", "Lend", choice, "Run down")
    arrive(game, "green")
    assert not any(each.ending for each in game.portals)
    assert mayor_says in talk(game, "mayor")
    [table] = [each for each in game.portals if each.ending]
    assert ending_says in table.ending
    game.walk_to(0, table.cell)
    assert [quest.state for quest in game.quests] == ["done"] * 4
    game.apply(EnterPortal(0))
    assert game.won


def test_the_gate_stays_shut_until_the_constable_has_had_breakfast():
    game = Game("tabletop", adventure=ADVENTURE)
    talk(game, "constable")
    start_the_mill(game)
    assert "I do not make the rules" in talk(game, "constable")
    assert game.rows[2][19:22] == "###"


@pytest.mark.slow
def test_the_check_follows_the_whole_story_and_doubts_only_the_two_block_puzzles():
    problems = check_adventure(open_adventure(ADVENTURE)).problems
    assert ["block puzzle" in problem.message for problem in problems] == [True, True]
