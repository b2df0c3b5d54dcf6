"""A rule becomes a tooltip's sentence, which is made from the phrases of its parts.

Each phrase is translated in the context of its kind: `trigger`, `condition` or `action`. Russian declines
nouns, so a target's phrase is translated twice: as the object (`whom`) and as the recipient (`to whom`).
"""

from collections.abc import Iterator

from game.content.presets import load_presets
from game.content.rules import Rule, RuleSet
from game.content.tuning import Mode
from game.i18n import N_, _, ngettext, npgettext, pgettext
from game.rules.core.actor_figures import SCALE
from game.rules.core.rounding import percent_of
from game.rules.core.rulebook import ReadyStep, make_ready, rulebook
from game.rules.core.triggers import BEAT, TRIGGERS
from game.rules.core.words import Call, Phrase, action, condition, target_word, unit_of
from game.rules.vocabulary.wording import (
    Bearer,
    Setting,
    blanks_for,
    flags_in_words,
    listed,
    part_of_a_hit,
    value_in_words,
)

# A message of a catalogue: its context, and its text or its singular and plural.
Message = tuple[str, Phrase]

_SELF: dict[Bearer, str] = {
    "hero": "the hero",
    "monster": "itself",
    "status": "its bearer",
    "ground": "whoever stands on it",
    "feature": "whoever sets it off",
    "action": "the hero",
}
_AGAIN, _AIMED_AT = "them", "the target"
# An action is only offered where it would do something, so its tooltip need not say where that is.
_OFFERED_BY = ("target_is", "contested")
_CASES = {"whom": "whom", "to_whom": "to whom"}


def sentences(rules: RuleSet, setting: Setting) -> list[str]:
    """Return a sentence for each of some rules that does something in this mode which a player can see."""
    found = []
    for name, power in rules.effects.items():
        preset = load_presets().effects[name]
        made = [sentence(rule, setting) for rule in preset.at_power(power)]
        own = (setting.mode == "tabletop" and preset.tooltip_on_table) or preset.tooltip
        part = part_of_a_hit(power, setting)
        of_4 = percent_of(4, power)
        found += (
            [_(own).format(power=power, health=power * SCALE[setting.mode], part=part, of_4=of_4)]
            if own and any(made)
            else made
        )
    return list(filter(None, [*found, *(sentence(rule, setting) for rule in rules.rules)]))


def statuses_named(rules: RuleSet, mode: Mode) -> list[str]:
    """Return the statuses that some rules give."""
    calls = (call for _who, call in rulebook(rules, mode).actions())
    return list(
        dict.fromkeys(
            c.value for c in calls if unit_of(c.word.value) == "statuses" and isinstance(c.value, str)
        )
    )


def sentence(rule: Rule, setting: Setting) -> str:
    ready = make_ready(rule)
    deeds = [deed for step in ready.steps for deed in _deeds(step, setting)]
    if not deeds or rule.mode not in (None, setting.mode):
        return ""
    trigger = next(each for each in TRIGGERS if each.name == rule.when)
    opening = (setting.mode == "tabletop" and trigger.phrase_on_table) or trigger.phrase
    parts = [
        _every_few_beats(rule, setting) or pgettext("trigger", opening),
        *(
            _phrase(call, "condition", setting)
            for call in ready.conditions
            if not (setting.bearer == "action" and call.word.name in _OFFERED_BY)
        ),
        *_provisos(rule, setting),
    ]
    text = listed(deeds, N_("{first} and {last}"))
    if occasion := ", ".join(filter(None, parts)):
        text = _("{occasion}, {deeds}").format(occasion=occasion, deeds=text)
    return f"{text[0].upper()}{text[1:]}."


def _every_few_beats(rule: Rule, setting: Setting) -> str:
    """Return the opening of a rule that acts at every second, third or later beat, and else nothing."""
    is_counted = rule.when == BEAT.name and rule.every > 1
    return _("every {time}").format(time=value_in_words(rule.every, "beats", setting)) if is_counted else ""


def _provisos(rule: Rule, setting: Setting) -> Iterator[str]:
    if rule.needs:
        yield _("if the party has {flags}").format(
            flags=flags_in_words(rule.needs, setting, N_("{first} and {last}"))
        )
    if rule.unless:
        yield _("unless the party has {flags}").format(
            flags=flags_in_words(rule.unless, setting, N_("{first} or {last}"))
        )
    if rule.every > 1 and rule.when != BEAT.name:
        usual = {2: _("every second time"), 3: _("every third time")}
        counted = ngettext("once in {count} time", "once in {count} times", rule.every)
        yield usual.get(rule.every, counted.format(count=rule.every))
    if rule.chance is not None and rule.chance < 100:
        yield _("{chance}% of the time").format(chance=rule.chance)
    if rule.once_a_floor:
        yield _("once a floor")
    if rule.after:
        yield _("after {time}").format(time=value_in_words(rule.after, "beats", setting))
    if rule.twice:
        yield _("twice over")
    if rule.at:
        yield _("around the foe") if rule.at == "target" else _("around the toughest foe")
    if rule.shared:
        yield _("for each ally nearby too")


def _deeds(step: ReadyStep, setting: Setting) -> Iterator[str]:
    """Yield the phrase of each action. Once a group of targets has been named, it is "them"."""
    who = step.who
    names = {blank: _target(who, case, setting) for blank, case in _CASES.items()}
    for call in step.do:
        if text := _phrase(call, "action", setting, **names):
            yield text
            if who.word.value and any(name in text for name in names.values()):
                names = {blank: pgettext(case, _AGAIN) for blank, case in _CASES.items()}


def _target(who: Call, case: str, setting: Setting) -> str:
    if who.word.name == "target" and setting.bearer == "action":
        return pgettext(case, _AIMED_AT)
    return _phrase(who, case, setting) or pgettext(case, _SELF[setting.bearer])


def _phrase(call: Call, context: str, setting: Setting, **blanks: str) -> str:
    word = call.word
    on_table = setting.mode == "tabletop"
    occasions = {
        "false": call.value is False,
        "whole": setting.own,
        "whole_for_self": setting.own and blanks.get("whom") == pgettext("whom", _SELF["hero"]),
        "half": on_table and call.value == 50,
        "table": on_table,
    }
    given = [*call.options, *(name for name, holds in occasions.items() if holds)]
    phrase, count = next(
        ((variant, call.options.get(name)) for name, variant in word.variants.items() if name in given),
        (word.phrase, call.value),
    )
    if isinstance(phrase, str):
        text = pgettext(context, phrase)
    else:
        # The first of a pair is for exactly one, since the singular of Russian serves for 21 too.
        one, many = phrase
        text = pgettext(context, one) if count == 1 else npgettext(context, many, many, int(count or 0))
    values = {"value": (call.value, word.value)}
    values |= {
        name: (call.options.get(name, word.defaults[name]), kind) for name, kind in word.options.items()
    }
    for name, (value, kind) in values.items():
        blanks |= blanks_for(name, value, unit_of(kind), setting)
    return text.format_map(blanks)


def messages() -> Iterator[Message]:
    """Yield every phrase of the vocabulary and of the presets, for the catalogues."""
    for trigger in TRIGGERS:
        yield from (("trigger", phrase) for phrase in (trigger.phrase, trigger.phrase_on_table))
    kinds = [("condition", condition), ("action", action), *((case, target_word) for case in _CASES.values())]
    for context, words in kinds:
        for phrase in (each for word in words.values() for each in (word.phrase, *word.variants.values())):
            one, *many = (phrase,) if isinstance(phrase, str) else phrase
            yield context, one
            yield from ((context, (text, text)) for text in many)
    yield from ((case, text) for case in _CASES.values() for text in (*_SELF.values(), _AGAIN, _AIMED_AT))
    for preset in load_presets().effects.values():
        yield from (("", preset.tooltip), ("", preset.tooltip_on_table))
