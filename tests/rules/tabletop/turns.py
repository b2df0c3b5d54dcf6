"""These helpers play turns with a loaded die."""

from game.rules.tabletop import EndTurn, RollDie, Strike, Walk
from tests.rules.drawn import load_die, run


def roll(dungeon, pips):
    load_die(dungeon, pips)
    return run(dungeon, RollDie(dungeon.current.id))


def walk(dungeon, pips, to):
    return roll(dungeon, pips) + run(dungeon, Walk(dungeon.current.id, to))


def exchange(dungeon, pips=1, target=0):
    """Roll, stay, and strike."""
    return roll(dungeon, pips) + run(dungeon, Strike(dungeon.current.id, dungeon.floor.monsters[target].id))


def wait(dungeon):
    return roll(dungeon, 1) + run(dungeon, EndTurn(dungeon.current.id))
