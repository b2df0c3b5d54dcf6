"""A rule, as content writes it, says what is done to whom, when, and on what condition."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Any, Literal

import msgspec

# Words of the vocabulary, each with its value, and the options of those words.
Words = dict[str, Any]
# The name of each preset, and its power.
Effects = dict[str, Annotated[int, msgspec.Meta(ge=1, le=100)]]
Centre = Literal["target", "toughest"]
Delay = Annotated[int, msgspec.Meta(ge=0, le=10)]


class Step(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A step holds some actions, and says whom they are done to."""

    who: str | Words = "self"
    do: Words

    @property
    def who_as_table(self) -> Words:
        """Return `who` as a table of one word, even if it was written as a bare name."""
        return {self.who: True} if isinstance(self.who, str) else self.who


class Rule(Step, frozen=True, kw_only=True, rename={"conditions": "if"}):
    when: str = "use"
    conditions: Words = {}
    needs: str = ""
    """The run must have these flags."""
    unless: str = ""
    """Any one of these flags stops the rule."""
    chance: int | None = None
    """A preset's percentage can pass 100 as its power grows, so only the check of packs limits it."""
    every: Annotated[int, msgspec.Meta(ge=1, le=100)] = 1
    """The rule acts only on each second, third or later occasion. A light hit counts for less than one."""
    once_a_floor: bool = False
    by_strength: bool = False
    """If this is set, a light hit lowers the chance, the damage and the healing in proportion."""
    mode: Literal["action", "tabletop"] | None = None
    """If a mode is given, the rule works only in that mode."""
    at: Centre | None = None
    """This moves the rule's place to the trigger's target, or to the foe nearby who has the most health."""
    after: Delay = 0
    """This many beats pass before the steps are done."""
    twice: bool = False
    """If this is set, the steps are done again a beat later."""
    shared: bool = False
    """If this is set, each ally nearby does the steps too, from where they stand."""
    then: tuple[Step, ...] = ()
    """A rule that does different things to different targets has these further steps."""

    @property
    def steps(self) -> tuple[Step, ...]:
        return self, *self.then


class RuleSet(msgspec.Struct, frozen=True, array_like=True, dict=True):
    """A rule set holds all of one owner's rules: the presets that it names, and those written out."""

    effects: dict[str, int] = {}
    """The powers of several items add up, and so these have no limit."""
    rules: tuple[Rule, ...] = ()

    @cached_property
    def ready(self) -> dict[str, Any]:
        """Return the place where the engine keeps these rules as it has prepared them, by mode."""
        return {}

    @cached_property
    def _with_effects(self) -> dict[tuple[str, int], "RuleSet"]:
        return {}

    def with_effect(self, name: str, power: int) -> "RuleSet":
        """Return these rules with a preset added. Every bolt asks, so the answer is kept."""
        if (name, power) not in self._with_effects:
            self._with_effects[name, power] = self + RuleSet({name: power})
        return self._with_effects[name, power]

    def __bool__(self) -> bool:
        return bool(self.effects or self.rules)

    def __or__(self, other: "RuleSet") -> "RuleSet":
        """Join two sets. Where both name a preset, the power in the second one counts."""
        return RuleSet(self.effects | other.effects, self.rules + other.rules) if other else self

    def __add__(self, other: "RuleSet") -> "RuleSet":
        """Join two sets. Where both name a preset, its powers add up."""
        added = {name: power + self.effects.get(name, 0) for name, power in other.effects.items()}
        return self | RuleSet(added, other.rules)


class HasRules(msgspec.Struct, frozen=True, kw_only=True, dict=True):
    effects: Effects = {}
    rules: tuple[Rule, ...] = ()

    @cached_property
    def tables(self) -> tuple[tuple[str, msgspec.Struct], ...]:
        """Return this and every table inside it, each with its place in the TOML, which ends in a dot."""
        return tuple(_tables_in(self))

    @cached_property
    def all_steps(self) -> tuple[Step, ...]:
        """Return every step of every rule, however deep it lies in attacks or phases."""
        return tuple(part for _where, part in self.tables if isinstance(part, Step))

    @cached_property
    def rule_set(self) -> RuleSet:
        return RuleSet(self.effects, self.rules)


def _tables_in(value: object, field: str = "") -> Iterator[tuple[str, msgspec.Struct]]:
    if isinstance(value, msgspec.Struct):
        yield field, value
        for name, inner in zip(value.__struct_encode_fields__, msgspec.structs.astuple(value), strict=True):
            if isinstance(inner, tuple | list):
                for number, item in enumerate(inner, 1):
                    yield from _tables_in(item, f"{field}{name}[{number}].")
            elif isinstance(inner, msgspec.Struct):
                yield from _tables_in(inner, f"{field}{name}.")
