"""A drink is a mixture of ingredients, which may match a recipe. It becomes an ordinary rule."""

from collections.abc import Collection, Iterable
from math import prod
from typing import Annotated, Any, Literal, get_args

import msgspec

from game.content.fields import Count, Entry, PoolEntry, Positive, Radius
from game.content.rules import Centre, Delay, Rule, RuleSet, Step, Words
from game.content.tuning import Mode

IngredientPart = Literal["spirit", "mixer", "garnish"]
INGREDIENT_PARTS: tuple[IngredientPart, ...] = get_args(IngredientPart)

_FULL_STRENGTH = 100
# A garnish that widens a drink adds to the figures of these words.
_RADII = ("radius", "foes_near_place")
_WIDEST = 12
# A status loses its first beat almost at once, so a weak drink gives at least two.
_FEWEST_BEATS = 2


class IngredientKind(PoolEntry, frozen=True, kw_only=True, rename={"conditions": "if"}):
    """A spirit says when a drink acts, a mixer says what it does, and a garnish changes either."""

    part: IngredientPart
    price: Positive = 15
    min_depth: Positive = 1
    min_party: Annotated[int, msgspec.Meta(ge=1, le=4)] = 1
    weight: Count = 10
    """The greater its weight, the more often an ingredient is drawn. At 0 it never is."""
    strength: Positive = _FULL_STRENGTH
    """The figures that the mixer's `scales` names are multiplied by this percentage."""
    strength_on_table: Positive | None = None
    steps: tuple[Step, ...] = ()
    scales: tuple[str, ...] = ()
    """The figures of these words and options grow with the drink's strength."""
    widens: Radius = 0
    # The rest become the parts of the drink's rule that have the same names.
    when: str = ""
    conditions: Words = msgspec.field(default_factory=dict)
    every: Annotated[int, msgspec.Meta(ge=1, le=10)] = 1
    chance: Annotated[int, msgspec.Meta(ge=1, le=100)] | None = None
    at: Centre | None = None
    after: Delay = 0
    twice: bool = False
    shared: bool = False

    def strength_in(self, mode: Mode) -> int:
        return (mode == "tabletop" and self.strength_on_table) or self.strength


class RecipeKind(Entry, frozen=True, kw_only=True):
    """A recipe is a named mixture that does more than its parts. Its `description` is the hint to it."""

    spirit: str
    mixer: str
    garnish: str = ""
    """The recipe needs this garnish. One that names none is made with any garnish, or with none."""
    steps: tuple[Step, ...] = ()
    scales: tuple[str, ...] = ()

    @property
    def ingredients(self) -> tuple[str, ...]:
        return Mixture(self.spirit, self.mixer, self.garnish or None).ingredients


class Mixture(msgspec.Struct, frozen=True):
    """A mixture holds the ids of the ingredients of one drink."""

    spirit: str
    mixer: str
    garnish: str | None = None

    @property
    def ingredients(self) -> tuple[str, ...]:
        return (self.spirit, self.mixer, self.garnish) if self.garnish else (self.spirit, self.mixer)


def strength_of(parts: Iterable[IngredientKind], mode: Mode) -> int:
    """Return the strength of a drink of some ingredients, in percent."""
    strength = _FULL_STRENGTH
    for part in parts:
        strength = strength * part.strength_in(mode) // _FULL_STRENGTH
    return strength


def compose(parts: list[IngredientKind], recipe: RecipeKind | None, mode: Mode) -> RuleSet:
    """Return the rule that some ingredients make together, followed by any rules that they have themselves.

    The spirit comes first in `parts`. Where two ingredients set the same part of the rule, the later wins.
    """
    sources: list[IngredientKind | RecipeKind] = [*parts, *([recipe] if recipe else [])]
    strength, widening = strength_of(parts, mode), sum(part.widens for part in parts)
    steps = [_adjusted(step, each.scales, strength, widening) for each in sources for step in each.steps]
    rule = Rule(
        when=parts[0].when,
        conditions={word: value for part in parts for word, value in part.conditions.items()},
        every=min(prod(part.every for part in parts), 100),
        chance=next((part.chance for part in reversed(parts) if part.chance), None),
        at=next((part.at for part in reversed(parts) if part.at and any(map(_uses_place, steps))), None),
        after=max(part.after for part in parts),
        twice=any(part.twice for part in parts),
        shared=any(part.shared for part in parts),
        who=steps[0].who,
        do=steps[0].do,
        then=tuple(steps[1:]),
    )
    return sum((each.rule_set for each in sources), RuleSet(rules=(rule,)))


def _uses_place(step: Step) -> bool:
    return step.who == "place" or "foes_near_place" in step.who


def _adjusted(step: Step, scales: Collection[str], strength: int, widening: float) -> Step:
    """Return a step with its figures scaled to a strength, and its radii widened."""

    def figure(word: str, value: Any) -> Any:
        if word in _RADII:
            return min(value + widening, _WIDEST)
        least = _FEWEST_BEATS if word == "beats" else 1
        return max(least, (value * strength + 50) // _FULL_STRENGTH) if word in scales else value

    def table(words: Words) -> Words:
        return {word: figure(word, value) for word, value in words.items()}

    return Step(who=step.who if isinstance(step.who, str) else table(step.who), do=table(step.do))
