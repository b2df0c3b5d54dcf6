"""These checks find the mistakes in an entry's rules and in the presets that it names."""

from collections.abc import Iterator
from typing import Any

import game.rules.tabletop  # noqa: F401 - registers the words of Tabletop's actions, and all others
from game.content.presets import Preset, load_presets
from game.content.registry import Registry
from game.content.rules import Rule, RuleSet, Words
from game.flags import read_flags
from game.i18n import N_, _
from game.packs.rule_misfits import FAMILIES_OF_OWNER, Owners, misfits, places_of_steps
from game.packs.shapes import out_of_range, shape_mistakes
from game.problems import Problem, closest, problem_at, unknown
from game.rules.core.rulebook import ReadyRule, make_ready
from game.rules.core.words import (
    Call,
    Nature,
    WordTable,
    action,
    as_declared,
    condition,
    single,
    target_word,
    unit_of,
)

_NO_SUCH = {
    "statuses": N_("There is no status {name}."),
    "ground": N_("There is no ground {name}."),
    "enemies": N_("There is no enemy {name}."),
    "skills": N_("There is no skill {name}."),
    "ingredients": N_("There is no ingredient {name}."),
    "items": N_("There is no item {name}."),
    "monsters": N_("There is no enemy {name}."),
}


def id_mistakes(content: Registry, family: str, where: str, name: str) -> Iterator[Problem]:
    if name not in (known := getattr(content, family)):
        message = unknown(_(_NO_SUCH[family]), name, known)
        if family == "items" and not closest(name, tuple(known)):
            message += " " + _("To give something else, use “potions”, “ingredient”, or “set” for a key.")
        yield problem_at(where, message)


def rule_mistakes(content: Registry, rules: RuleSet, owners: Owners) -> Iterator[Problem]:
    """Yield what is wrong with the `effects` and the `rules` that some kinds of owner are to have."""
    presets = _presets_for(owners)
    for name, power in rules.effects.items():
        where = f"effects.{name}"
        if name not in presets:
            fitting = [each for each, preset in presets.items() if _fits(preset, owners)]
            yield problem_at(where, unknown(_("There is no effect {name}."), name, fitting))
        elif not _fits(presets[name], owners):
            places = [
                families for owner, families in FAMILIES_OF_OWNER.items() if _fits(presets[name], (owner,))
            ]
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
        mistakes += misfits(rule, owners)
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
    return [mistake for rule in preset.at_power(1) for mistake in misfits(rule, owners)]


def _word_mistakes(content: Registry, rule: Rule) -> Iterator[Problem]:
    """Yield the words that do not exist, and the values that are of the wrong kind."""
    if rule.chance is not None and not 1 <= rule.chance <= 100:
        yield out_of_range("chance", rule.chance, 1, 100)
    yield from _table_mistakes(content, "if", rule.conditions, condition, _("There is no condition {name}."))
    for place, step in places_of_steps(rule):
        who = step.who_as_table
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
    content: Registry, where: str, table: Words, words: WordTable, no_such: str
) -> Iterator[Problem]:
    options = words.options_for(table)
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
