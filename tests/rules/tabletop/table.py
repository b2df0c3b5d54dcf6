"""Shorthand for playing turns with a loaded die."""

from game.rules.tabletop import EndTurn, RollDie, Strike, Walk
from tests.rules.arena import load_die, run


def roll(table, pips):
    load_die(table, pips)
    return run(table, RollDie(table.current.id))


def walk(table, pips, to):
    return roll(table, pips) + run(table, Walk(table.current.id, to))


def exchange(table, pips=1, target=0):
    """Roll, stay, and strike."""
    return roll(table, pips) + run(table, Strike(table.current.id, table.floor.monsters[target].id))


def wait(table):
    return roll(table, 1) + run(table, EndTurn(table.current.id))
