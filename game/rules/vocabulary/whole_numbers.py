"""Tabletop tells whole numbers in place of a percentage of damage or health."""

from fractions import Fraction

from game.content.fields import Stats
from game.rules.core.rounding import percent_of
from game.rules.vocabulary.values import LONGEST_STREAK


def whole_numbers(percent: float, own: Stats | None) -> dict[str, int]:
    """Return what a percentage comes to, by the name of the blank that a phrase has for it.

    `part` in `parts` is the percentage as a ratio. `of_4` and `of_10` are its share of those figures, and
    `from_4` is 4 with it added. The rest need a hero's `own` figures.
    """
    ratio, rounded = Fraction(round(percent), 100), round(percent)
    numbers = {
        "part": ratio.numerator,
        "parts": ratio.denominator,
        "of_4": percent_of(4, rounded),
        "of_10": percent_of(10, rounded),
        "from_4": 4 + percent_of(4, rounded),
    }
    if own:
        numbers["of_hit"] = percent_of(own.attack, rounded)
        numbers["most"] = percent_of(own.attack, rounded * LONGEST_STREAK)
        numbers["of_health_rounded"] = max(percent_of(own.health, min(rounded, 100)), 1)
        numbers["of_health"] = max(int(own.health * percent // 100), 1)
    return numbers
