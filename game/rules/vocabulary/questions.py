"""The bots and the window ask these questions about rules, so that neither needs an effect's name."""

from game.content.rules import RuleSet
from game.content.statuses import Trait
from game.level.model import Cell
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.hazards import lane_of
from game.rules.core.nearby import cells_within
from game.rules.core.rulebook import Rulebook, rulebook
from game.rules.core.state import Actor, Feature, middle
from game.rules.core.words import Call
from game.rules.vocabulary.actions.ground import spill, touch
from game.rules.vocabulary.actions.statuses import status
from game.rules.vocabulary.targets import everyone_near


def _rules_of(dungeon: AnyDungeon, feature: Feature) -> Rulebook:
    return rulebook(dungeon.kind_of(feature).rule_set, dungeon.mode)


def explodes(dungeon: AnyDungeon, feature: Feature) -> bool:
    """Say whether a feature hurts everyone around it when it is set off."""
    actions = _rules_of(dungeon, feature).actions()
    return any(who.word.run is everyone_near and "hurts" in call.word.nature for who, call in actions)


def _radius_of(who: Call, call: Call) -> float:
    areas = (each.value for each in (who, call) if each.word.run in (everyone_near, spill))
    return float(max([*areas, call.options.get("radius", 0)]))


def threatened_cells(dungeon: AnyDungeon, trap: Feature) -> list[Cell]:
    """Return the cells that a trap will reach when it goes off. The window marks these while it warns."""
    rules = _rules_of(dungeon, trap)
    if "shoots_lane" in rules.nature:
        return lane_of(dungeon, trap)
    radius = max((_radius_of(who, call) for who, call in rules.actions()), default=0)
    return cells_within(dungeon, middle(trap.cell), radius)


def radius_with_trait(dungeon: AnyDungeon, rules: RuleSet, trait: Trait, when: str = "use") -> float | None:
    """Return how far around a trigger's rules give a status with some trait, or None if they give none."""
    with_trait = dungeon.content.statuses_with[trait]
    actions = rulebook(rules, dungeon.mode).actions(when)
    radii = [
        _radius_of(who, call) for who, call in actions if call.word.run is status and call.value in with_trait
    ]
    return max(radii, default=None)


def element_of(dungeon: AnyDungeon, actor: Actor) -> str:
    """Return `fire` or `ice` if each of an actor's hits touches the ground with it, and else nothing."""
    rules = rulebook(dungeon.rules_of(actor), dungeon.mode).by_trigger.get("hit", ())
    calls = (call for rule in rules if not rule.conditions for step in rule.steps for call in step.do)
    touched = {call.value for call in calls if call.word.run is touch}
    return next((element for element in ("fire", "ice") if element in touched), "")
