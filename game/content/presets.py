"""Presets are ready-made rules, which content names with a power: `effects = { chill = 2 }`."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from game.content.rules import Rule, RuleSet


class Preset(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    rules: tuple[dict[str, Any], ...]
    most: int = 100
    """A pack may give the preset at most this power."""
    ranks_up_to: int = 1000
    """A boon's rank raises the power to this at most. It is 0 where more power would be no gain."""
    tooltip: str = ""
    """This sentence takes the place of those that are made from the rules.

    It may hold `{power}`, or that as `{health}` or as a `{part}` of a hit.
    """
    tooltip_on_table: str = ""

    def at_power(self, power: int) -> tuple[Rule, ...]:
        return msgspec.convert(_with_power(self.rules, power), tuple[Rule, ...])


class Presets(msgspec.Struct, frozen=True):
    effects: dict[str, Preset]
    action_effects: dict[str, Preset]
    """Tabletop's actions name these presets. Some have the same names as those of other entries."""


@cache
def load_presets() -> Presets:
    return msgspec.convert(tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8")), Presets)


def triggers_of(rules: RuleSet) -> set[str]:
    """Return the names of the triggers that some rules wait for."""
    named = (rule for name in rules.effects for rule in load_presets().effects[name].at_power(1))
    return {rule.when for rule in (*named, *rules.rules)}


def _with_power(value: Any, power: int) -> Any:
    match value:
        case "power":
            return power
        case {"times_power": times}:
            return times * power + value.get("plus", 0)
        case dict():
            return {key: _with_power(inner, power) for key, inner in value.items()}
        case list() | tuple():
            return [_with_power(inner, power) for inner in value]
    return value
