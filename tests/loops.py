"""These loops fail when they go on for too long, where a plain `while` would hang the suite."""

import pytest

# This is about fourteen minutes of Action's ticks.
MOST_ROUNDS = 50_000


def loop_while(condition, most=MOST_ROUNDS):
    """Yield the condition's value for as long as it is true."""
    for _round in range(most):
        if not (value := condition()):
            return
        yield value
    pytest.fail(f"The loop had not ended after {most} rounds.")


def loop_until(condition, most=MOST_ROUNDS):
    return loop_while(lambda: not condition(), most)
