"""A misfit is a part of a rule that is sound alone, but does not suit its trigger or its owner."""

from collections.abc import Iterator
from typing import Any, get_args

from game.content.rules import Rule, Step
from game.i18n import _
from game.problems import Problem, problem_at, quoted, unknown
from game.rules.core.rulebook import make_ready
from game.rules.core.state import Hero, Monster, Placed
from game.rules.core.triggers import BEAT, DEATH, FOE_DIES, TRIGGERS, Blow, Hazard, Owner, Trigger
from game.rules.core.words import (
    Word,
)

Owners = tuple[Owner, ...]

FAMILIES_OF_OWNER: dict[Owner, str] = {
    "hero": "heroes, items, boons",
    "monster": "enemies, bosses",
    "attack": "attacks",
    "powerup": "powerups",
    "skill": "skills",
    "action": "actions",
    "person": "people",
    "quest": "quests, errands",
    "feature": "traps, barrels, chests, switches, shrines, features",
}
_CLASSES: dict[Owner, type] = {
    "hero": Hero,
    "powerup": Hero,
    "skill": Hero,
    "action": Hero,
    "person": Hero,
    "quest": Hero,
    "monster": Monster,
}


def places_of_steps(rule: Rule) -> Iterator[tuple[str, Step]]:
    yield "", rule
    yield from ((f"then[{number}].", step) for number, step in enumerate(rule.then, 1))


def misfits(rule: Rule, owners: Owners) -> Iterator[Problem]:
    """Yield the parts of a rule that do not work with each other, or with its owner."""
    triggers = {each.name: each for each in TRIGGERS if not set(each.owners).isdisjoint(owners)}
    if not (trigger := triggers.get(rule.when)):
        is_known = any(each.name == rule.when for each in TRIGGERS)
        message = _("This entry never meets {name}.") if is_known else _("There is no trigger {name}.")
        yield problem_at(
            "when",
            unknown(_("This field is missing.") if rule.when == "use" else message, rule.when, triggers),
        )
        return
    if trigger.is_forecast and (rule.chance or rule.every > 1 or rule.once_a_floor):
        message = _(
            "Forecasts run the rules of {trigger}, so these cannot have a chance or count their turns."
        )
        yield problem_at("when", message.format(trigger=quoted(trigger.name)))
    ready = make_ready(rule)
    for call in ready.conditions:
        yield from _misplaced(f"if.{call.word.name}", call.word, trigger, owners)
        if call.word.name.startswith("target_") and not _has_target(trigger):
            message = _(
                "There is no target at {trigger}, so this tests the rule's owner. "
                "It does not choose among those that “who” names."
            )
            yield problem_at(f"if.{call.word.name}", message.format(trigger=quoted(trigger.name)), "warning")
    if rule.after or rule.twice or rule.shared:
        if owners != ("hero",) or trigger.is_forecast:
            yield problem_at("when", _("Only a hero's own rule that is no forecast can wait or be shared."))
        # The blow or the roll is over by then, so the steps can do only what they could at a beat.
        trigger = BEAT
    for (place, _step), step in zip(places_of_steps(rule), ready.steps, strict=True):
        yield from _misplaced(f"{place}who", step.who.word, trigger, owners)
        for call in step.do:
            where, word = f"{place}do.{call.word.name}", call.word
            yield from _misplaced(where, word, trigger, owners, is_action=True)
            if not _can_be_done_to(word, step.who.word, owners):
                message = _("This cannot be done to {who} here. Choose another “who”.")
                yield problem_at(where, message.format(who=quoted(step.who.word.name)), "warning")
            elif "calls_enemies" in word.nature and not {"hero", "monster", "attack"}.isdisjoint(owners):
                yield problem_at(
                    where,
                    _("Enemies that an actor's rules call could come without end. Give a monster a minion."),
                )


def _has_target(trigger: Trigger[Any]) -> bool:
    """Say whether a trigger gives its rules somebody to test. At a death that is the monster who died."""
    return trigger.detail in (Blow, Hazard) or trigger in (FOE_DIES, DEATH) or "action" in trigger.owners


def _works_at(word: Word, trigger: Trigger[Any], is_action: bool) -> bool:
    if word.at or (is_action and trigger.is_forecast):
        return trigger.name in word.at and issubclass(trigger.detail, word.detail)
    return issubclass(trigger.detail, word.detail)


def _misplaced(
    where: str, word: Word, trigger: Trigger[Any], owners: Owners, is_action: bool = False
) -> Iterator[Problem]:
    if _works_at(word, trigger, is_action):
        return
    fitting = [each for each in TRIGGERS if _works_at(word, each, is_action)]
    if names := [each.name for each in fitting if not set(each.owners).isdisjoint(owners)]:
        yield problem_at(where, _("This works only when: {triggers}.").format(triggers=", ".join(names)))
    else:
        places = [
            FAMILIES_OF_OWNER[owner]
            for owner in get_args(Owner)
            if any(owner in each.owners for each in fitting)
        ]
        yield problem_at(
            where, _("This does not work here. It belongs in: {places}.").format(places=", ".join(places))
        )


def _can_be_done_to(word: Word, who: Word, owners: Owners) -> bool:
    if who.name == "place":
        return word.target is Placed
    if who.name == "self" and word.target in (Hero, Monster):
        return any(_CLASSES.get(owner, word.target) is word.target for owner in owners)
    return True
