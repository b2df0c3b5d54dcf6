"""The rules that a whole floor lends to those who are on it."""

from typing import Any

from game.content import Registry
from game.content.presets import triggers_of
from game.content.rules import RuleSet
from game.rules.core.state import Floor


def rules_of_floor(content: Registry, floor: Floor[Any]) -> dict[str, list[tuple[RuleSet, str]]]:
    """Return, for each trigger, the rules of the floor's place, with the cause that names their harm."""
    if not (place := floor.level.place):
        return {}
    rules = content.places[place].rule_set
    return {trigger: [(rules, f"place/{place}")] for trigger in triggers_of(rules)}
