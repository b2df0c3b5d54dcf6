"""Finds the mistakes in an entry's rules and in the presets that it names."""

from collections.abc import Iterator
from typing import Any, get_args

import game.rules.tabletop  # noqa: F401 - registers the words of Tabletop's actions, and all others
from game.content.presets import Preset, load_presets
from game.content.registry import Registry
from game.content.rules import Rule, RuleSet, Step
from game.content.rules import Words as Written
from game.flags import read_flags
from game.i18n import N_, _
from game.packs.shapes import out_of_range, shape_mistakes
from game.problems import Problem, problem_at, quoted, unknown
from game.rules.core.rulebook import ReadyRule, make_ready
from game.rules.core.state import Hero, Monster, Placed
from game.rules.core.triggers import BEAT, DEATH, FOE_DIES, TRIGGERS, Blow, Hazard, Owner, Trigger
from game.rules.core.words import (
    Call,
    Nature,
    Word,
    Words,
    action,
    as_declared,
    condition,
    single,
    target_word,
    unit_of,
)

Owners = tuple[Owner, ...]

_FAMILIES: dict[Owner, str] = {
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
_NO_SUCH = {
    "statuses": N_("There is no status {name}."),
    "ground": N_("There is no ground {name}."),
    "enemies": N_("There is no enemy {name}."),
    "skills": N_("There is no skill {name}."),
    "ingredients": N_("There is no ingredient {name}."),
    "items": N_("There is no item {name}."),
    "monsters": N_("There is no enemy {name}."),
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


def id_mistakes(content: Registry, family: str, where: str, name: str) -> Iterator[Problem]:
    if name not in (known := getattr(content, family)):
        yield problem_at(where, unknown(_(_NO_SUCH[family]), name, known))


def rule_mistakes(content: Registry, rules: RuleSet, owners: Owners) -> Iterator[Problem]:
    """Yield what is wrong with the `effects` and the `rules` that some kinds of owner are to have."""
    presets = _presets_for(owners)
    for name, power in rules.effects.items():
        where = f"effects.{name}"
        if name not in presets:
            fitting = [each for each, preset in presets.items() if _fits(preset, owners)]
            yield problem_at(where, unknown(_("There is no effect {name}."), name, fitting))
        elif not _fits(presets[name], owners):
            places = [families for owner, families in _FAMILIES.items() if _fits(presets[name], (owner,))]
            message = _("This effect does not work here. It belongs in: {places}.")
            is_harmful = any(each.is_error for each in _misfits_of_preset(presets[name], owners))
            yield problem_at(
                where, message.format(places=", ".join(places)), "error" if is_harmful else "warning"
            )
        elif power > presets[name].most:
            yield out_of_range(where, power, 1, presets[name].most)
    for number, rule in enumerate(rules.rules, 1):
        yield from (each.under(f"rules[{number}]") for each in mistakes_in_rule(content, rule, owners))


def mistakes_in_rule(content: Registry, rule: Rule, owners: Owners) -> list[Problem]:
    mistakes = list(_word_mistakes(content, rule))
    # An empty `do` leaves the other parts readable.
    if all(each.place.field == "do" and not rule.do for each in mistakes):
        mistakes += _misfits(rule, owners)
    return mistakes


def sound_rules(content: Registry, rules: RuleSet) -> Iterator[tuple[str, ReadyRule]]:
    """Yield those of an actor's rules that can be read, each with the field that brings it."""
    presets = load_presets().effects
    for name, power in rules.effects.items():
        for rule in presets[name].at_power(power) if name in presets else ():
            yield f"effects.{name}", make_ready(rule)
    for number, rule in enumerate(rules.rules, 1):
        if not any(_word_mistakes(content, rule)):
            yield f"rules[{number}]", make_ready(rule)


def calls_with(content: Registry, rules: RuleSet, nature: Nature) -> Iterator[tuple[str, Call]]:
    """Yield the actions of some nature among an actor's rules, each with the field that brings it."""
    for where, rule in sound_rules(content, rules):
        yield from ((where, call) for step in rule.steps for call in step.do if nature in call.word.nature)


def _presets_for(owners: Owners) -> dict[str, Preset]:
    return load_presets().action_effects if "action" in owners else load_presets().effects


def _fits(preset: Preset, owners: Owners) -> bool:
    return not _misfits_of_preset(preset, owners)


def _misfits_of_preset(preset: Preset, owners: Owners) -> list[Problem]:
    return [mistake for rule in preset.at_power(1) for mistake in _misfits(rule, owners)]


def _places_of_steps(rule: Rule) -> Iterator[tuple[str, Step]]:
    yield "", rule
    yield from ((f"then[{number}].", step) for number, step in enumerate(rule.then, 1))


def _word_mistakes(content: Registry, rule: Rule) -> Iterator[Problem]:
    """Yield the words that do not exist, and the values that are of the wrong kind."""
    if rule.chance is not None and not 1 <= rule.chance <= 100:
        yield out_of_range("chance", rule.chance, 1, 100)
    yield from _table_mistakes(content, "if", rule.conditions, condition, _("There is no condition {name}."))
    for place, step in _places_of_steps(rule):
        who = {step.who: True} if isinstance(step.who, str) else step.who
        faults = list(
            _table_mistakes(content, f"{place}who", who, target_word, _("There is no target {name}."))
        )
        if not faults and len(who.keys() & target_word.keys()) != 1:
            faults = [problem_at(f"{place}who", _("Name one target. For another, add a step under “then”."))]
        yield from faults
        yield from _table_mistakes(content, f"{place}do", step.do, action, _("There is no action {name}."))
        if not step.do:
            yield problem_at(f"{place}do", _("It must not be empty."))


def _table_mistakes(
    content: Registry, where: str, table: Written, words: Words, no_such: str
) -> Iterator[Problem]:
    options = {name: kind for key in table if key in words for name, kind in words[key].options.items()}
    for key, value in table.items():
        place = f"{where}.{key}"
        if key in words and words[key].value is None:
            if value is not True and not (value is False and words is condition):
                yield problem_at(place, _("This word takes no value. Write {word} = true.").format(word=key))
        elif key in words and value is True:
            yield problem_at(
                place, _("This word needs a value, as in: {example}").format(example=f"{{ {key} = … }}")
            )
        elif key in words or key in options:
            yield from _value_mistakes(
                content, place, value, words[key].value if key in words else options[key]
            )
        elif takers := [word.name for word in words.values() if key in word.options]:
            yield problem_at(place, _("This goes only beside: {words}.").format(words=", ".join(takers)))
        else:
            yield problem_at(place, unknown(no_such, key, [*words, *options]))


def _value_mistakes(content: Registry, where: str, value: Any, declared: Any) -> Iterator[Problem]:
    is_list, kind = single(declared)
    items, unit = as_declared(value, declared) if is_list else [value], unit_of(declared)
    if not items:
        yield problem_at(where, _("It must not be empty."))
    for item in items:
        if faults := list(shape_mistakes(where, item, kind)):
            yield from faults
        elif unit in _NO_SUCH:
            yield from id_mistakes(content, unit, where, item)
        elif unit == "flags" and not read_flags(item):
            yield problem_at(where, _("It must not be empty."))


def _misfits(rule: Rule, owners: Owners) -> Iterator[Problem]:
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
    for (place, _step), step in zip(_places_of_steps(rule), ready.steps, strict=True):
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
            _FAMILIES[owner] for owner in get_args(Owner) if any(owner in each.owners for each in fitting)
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
