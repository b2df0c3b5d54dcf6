"""The search sees an adventure as areas, flags, and the moves that a party can make."""

from collections.abc import Hashable
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

# A run's own flag is its name. The check adds flags of its own, such as "this boss is dead", as tuples.
Flag = Hashable


class Test(NamedTuple):
    """A test holds when a flag has reached a count or, if `reached` is false, when it has not."""

    flag: Flag
    least: int = 1
    reached: bool = True


# A guard holds when each of its clauses does, and a clause when any one of its tests does.
Clause = tuple[Test, ...]
Guard = tuple[Clause, ...]
ALWAYS: Guard = ()
NEVER: Guard = ((),)


def is_set(flag: Flag, least: int = 1) -> Guard:
    return ((Test(flag, least),),)


def is_unset(flag: Flag) -> Guard:
    return ((Test(flag, reached=False),),)


def any_of(*guards: Guard) -> Guard:
    """Return the guard that holds when at least one of some others does."""
    return tuple(tuple(test for clause in clauses for test in clause) for clauses in product(*guards))


def opposite(guard: Guard) -> Guard:
    """Return the guard that holds exactly when another does not."""
    return any_of(*(tuple((test._replace(reached=not test.reached),) for test in each) for each in guard))


@dataclass(eq=False)
class Area:
    """An area is a stretch of floor that a party can roam freely, or a door or wall that can open."""

    level: str
    """This is the path of the area's level. It is empty for the area that stands for every ending."""


@dataclass(eq=False)
class Move:
    """A move is a walk from one area to another, a change of some flags, or both."""

    origin: Area
    to: Area
    guard: Guard = ALWAYS
    changes: tuple[tuple[Flag, int], ...] = ()
    """Each amount is added to its flag in turn. No flag goes below zero."""
    once: Flag | None = None
    """All the moves that name the same thing here can be made only once between them."""
    cause: object = None
    """This is what a message about the move should name."""
