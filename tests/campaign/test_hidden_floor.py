"""These tests follow the way to the Still, and the end of a run that takes it."""

import pytest

from game.campaign import Descend, Ended, RunWon
from game.campaign.ways import way_to_hidden_place
from game.content import load_registry
from game.host import Host
from game.rules.core import combat
from game.setup import Setup
from tests.generated import remembered_level

CONTENT = load_registry()
USUAL, CURSED = 0, 2


def leave(game):
    """Slay the boss, take the portal, and return the events of leaving."""
    dungeon = game.dungeon
    for boss in [each for each in dungeon.floor.monsters if each.boss]:
        for _phase in range(3):
            if boss.standing:
                combat.lose_health(dungeon, boss, boss.health, "wall", "")
    dungeon.floor.exit = next(iter(dungeon.portals))
    return game.state.stage.after_command(game)


def at_portal(depth, memory, last_way=USUAL):
    game = Host.start(
        Setup(seed="still", mode="tabletop", memory=memory), CONTENT, levels=remembered_level
    ).game
    for floor in range(2, depth + 1):
        leave(game)
        game.apply(Descend("tabletop", last_way if floor == depth else USUAL))
    leave(game)
    return game


@pytest.mark.parametrize(
    ("memory", "way", "is_offered"),
    [("wins 3", CURSED, True), ("wins 2", CURSED, False), ("wins 3", USUAL, False)],
)
def test_the_still_takes_three_wins_and_a_cursed_way_to_the_queen(memory, way, is_offered):
    places = [each.place for each in at_portal(5, memory, way).ways]
    assert places == ["crypt", "crypt", "still" if is_offered else "crypt"]


def test_bots_take_a_curse_to_the_queen_only_when_it_opens_the_still():
    assert way_to_hidden_place(at_portal(4, "wins 2")) is None
    game = at_portal(4, "wins 3")
    assert game.ways[way_to_hidden_place(game)].curse


def test_the_still_ends_the_run_which_is_won_only_once():
    game = at_portal(5, "wins 3", CURSED)
    game.apply(Descend("tabletop", way_to_hidden_place(game)))
    assert [each.kind for each in game.dungeon.floor.monsters if each.boss] == ["butler"]
    assert "party_held" not in game.state.party.flags
    assert RunWon() not in leave(game)
    assert (game.state.stage, game.won) == (Ended("the_party"), True)
    assert game.state.party.flags["party_held"] == 1


def test_the_endless_descent_passes_the_still_by():
    game = at_portal(5, "wins 3", CURSED)
    for _depth in range(6, 12):
        game.apply(Descend("tabletop", USUAL if game.state.floor.depth == 5 else CURSED))
        leave(game)
        assert "still" not in [way.place for way in game.ways]
    assert not game.over
