"""These functions work in whole numbers, which come out the same on every platform."""


def divide_rounding_up(amount: int, parts: int) -> int:
    return -(-amount // parts)


def percent_of(amount: int, percent: int) -> int:
    """Return a percentage of a figure.

    It is rounded up, so that Tabletop's small figures never come to nothing.
    """
    return divide_rounding_up(amount * percent, 100)
