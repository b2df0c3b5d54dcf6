"""Puts rules into sentences for tooltips, from the phrases of their parts.

Each phrase is translated in the context of its kind: `trigger`, `condition` or `action`. Russian declines
nouns, so a target's phrase is translated twice: as the object (`whom`) and as the recipient (`to whom`).
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from game.content.fields import Stats
from game.content.presets import load_presets
from game.content.registry import Registry
from game.content.rules import Rule, RuleSet
from game.content.tuning import Mode
from game.flags import read_flags
from game.i18n import N_, _, ngettext, npgettext, pgettext
from game.rules.core import combat
from game.rules.core.dungeon import SCALE, AnyDungeon
from game.rules.core.monsters import grown_attack
from game.rules.core.rounding import percent_of
from game.rules.core.rulebook import ReadyStep, make_ready, rulebook
from game.rules.core.state import Hero
from game.rules.core.triggers import BEAT, TRIGGERS
from game.rules.core.words import Call, Phrase, action, condition, target_word, unit_of
from game.rules.vocabulary.values import AROUND
from game.rules.vocabulary.whole_numbers import whole_numbers

Bearer = Literal["hero", "monster", "status", "ground", "feature", "action"]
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
_PERCENTAGES = ("of_a_hit", "share", "rounded", "signed")
_CASES = {"whom": "whom", "to_whom": "to whom"}
# What a blank of an entry's own tooltip reads in Action, and in Tabletop.
_SHARES = {
    "less": (N_("{percent}% less"), N_("{part} less in every {parts}")),
    "health": (N_("{percent}% health"), N_("{part} health in {parts}")),
}
_SORTS = {
    "self": N_("the one who has it"),
    "hero": N_("a hero"),
    "monster": N_("a monster"),
    "enemy": N_("not a boss"),
    "champion": N_("a champion"),
    "boss": N_("a boss"),
}


@dataclass(frozen=True)
class Setting:
    """A setting says where some rules are described, which decides the figures that apply."""

    content: Registry
    mode: Mode
    bearer: Bearer = "hero"
    dungeon: AnyDungeon | None = None
    """If a floor is given, what grows with the depth is told as it is there."""
    reader: Hero | None = None
    """The hero for whom a hazard's damage is worked out."""
    figures: Stats | None = None
    """The figures of the hero who has the rules, or would have them."""

    @property
    def own(self) -> Stats | None:
        """Return the hero's figures in Tabletop, where a percentage of so little tells nothing."""
        return self.figures if self.mode == "tabletop" and self.bearer == "hero" else None


def _part_of_a_hit(percent: int, setting: Setting) -> str:
    if setting.own:
        return _("{amount} damage").format(amount=percent_of(setting.own.attack, percent))
    return _("{power}% of a hit").format(power=percent)


def own_sentence(tooltip: str, setting: Setting) -> str:
    """Translate an entry's own tooltip, and fill in blanks such as `{hit_40}` in the mode's figures."""

    def figure(blank: re.Match[str]) -> str:
        percent = int(blank[2])
        if blank[1] == "hit":
            return _part_of_a_hit(percent, setting)
        if blank[1] == "plus":
            return str(percent_of(setting.own.attack, percent)) if setting.own else f"{percent}%"
        in_action, on_table = _SHARES[blank[1]]
        text = _(on_table) if setting.mode == "tabletop" else _(in_action)
        return text.format(percent=percent, **whole_numbers(percent, None))

    return re.sub(r"{(hit|plus|less|health)_([0-9]{1,4})}", figure, _(tooltip))


def sentences(rules: RuleSet, setting: Setting) -> list[str]:
    """Return a sentence for each of some rules that does something in this mode which a player can see."""
    found = []
    for name, power in rules.effects.items():
        preset = load_presets().effects[name]
        made = [sentence(rule, setting) for rule in preset.at_power(power)]
        own = (setting.mode == "tabletop" and preset.tooltip_on_table) or preset.tooltip
        part = _part_of_a_hit(power, setting)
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
    text = _listed(deeds, N_("{first} and {last}"))
    if occasion := ", ".join(filter(None, parts)):
        text = _("{occasion}, {deeds}").format(occasion=occasion, deeds=text)
    return f"{text[0].upper()}{text[1:]}."


def _every_few_beats(rule: Rule, setting: Setting) -> str:
    """Return the opening of a rule that acts at every second, third or later beat, and else nothing."""
    is_counted = rule.when == BEAT.name and rule.every > 1
    return _("every {time}").format(time=_told(rule.every, "beats", setting)) if is_counted else ""


def _provisos(rule: Rule, setting: Setting) -> Iterator[str]:
    if rule.needs:
        yield _("if the party has {flags}").format(
            flags=_flags(rule.needs, setting, N_("{first} and {last}"))
        )
    if rule.unless:
        yield _("unless the party has {flags}").format(
            flags=_flags(rule.unless, setting, N_("{first} or {last}"))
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
        yield _("after {time}").format(time=_told(rule.after, "beats", setting))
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
        blanks |= _blanks(name, value, unit_of(kind), setting)
    return text.format_map(blanks)


def _blanks(name: str, value: Any, unit: str, setting: Setting) -> dict[str, str]:
    """Return what a value fills a phrase's blanks with. A list fills `{all}` and `{any}`."""
    if isinstance(value, list):
        items = [_told(item, unit, setting) for item in value]
        return {
            "all": _listed(items, N_("{first} and {last}")),
            "any": _listed(items, N_("{first} or {last}")),
        }
    if value is None or value == "":
        return {}
    if unit in _PERCENTAGES:
        numbers = {blank: str(number) for blank, number in whole_numbers(value, setting.own).items()}
        is_whole = unit == "of_a_hit" and setting.own
        return numbers | {name: numbers["of_hit"] if is_whole else _told(value, unit, setting)}
    if unit == "radius":
        return _distance(name, value)
    return {name: _told(value, unit, setting)}


def _distance(name: str, radius: float) -> dict[str, str]:
    cells = int(radius)
    if radius <= AROUND:
        return {name: _("close by"), "near_it": _("next to the target")}
    return {
        name: ngettext("within {count} cell", "within {count} cells", cells).format(count=cells),
        "near_it": ngettext(
            "within {count} cell of the target", "within {count} cells of the target", cells
        ).format(count=cells),
    }


def _told(value: Any, unit: str, setting: Setting) -> str:
    """Return one value in words, in the numbers of the mode."""
    scale, dungeon = SCALE[setting.mode], setting.dungeon
    match unit:
        case "health":
            return str(value * scale)
        case "monster_damage":
            return str(grown_attack(dungeon, value) if dungeon else value * scale)
        case "damage":
            return _damage(value, setting)
        case "beats" | "cells" | "coins":
            return _counted(value, unit, setting.mode).format(count=value)
        case "rounded" | "signed":
            return f"{value:+}" if unit == "signed" else str(round(value))
        case "sort":
            return _(_SORTS[value])
        case "flags":
            return _flags(value, setting, N_("{first} and {last}"))
        case "" | "of_a_hit" | "share" | "free text":
            return str(value)
    return pgettext("name in a rule", "{name}").format(name=_(getattr(setting.content, unit)[value].name))


def _counted(count: int, unit: str, mode: Mode) -> str:
    if unit == "cells":
        return ngettext("{count} cell", "{count} cells", count)
    if unit == "coins":
        return npgettext("whom", "{count} coin", "{count} coins", count)
    if mode == "action":
        return ngettext("{count} second", "{count} seconds", count)
    # Players see the count of rounds, and never the word "beat".
    return ngettext("{count} round", "{count} rounds", count)


def _damage(written: int, setting: Setting) -> str:
    """A hazard grows with the depth, and by more against enemies than against heroes."""
    dungeon, to_hero = setting.dungeon, written * SCALE[setting.mode]
    if dungeon and setting.reader and setting.bearer in ("feature", "ground"):
        to_hero = combat.hazard_damage(dungeon, setting.reader, written)
        if (to_enemy := combat.hazard_damage_to_enemies(dungeon, written)) != to_hero:
            return _("{hero} damage ({enemy} to an enemy)").format(hero=to_hero, enemy=to_enemy)
    return _("{amount} damage").format(amount=to_hero)


def _flags(text: str, setting: Setting, joint: str) -> str:
    """A flag is told by the name of the key that it counts, if there is one."""
    keys, told = setting.content.keys, []
    for flag, count in read_flags(text).items():
        name = _("“{name}”").format(name=_(keys[flag].name) if flag in keys else flag.replace("_", " "))
        told.append(name if count == 1 else f"{name} ×{count}")
    return _listed(told, joint)


def _listed(items: list[str], joint: str) -> str:
    return _(joint).format(first=", ".join(items[:-1]), last=items[-1]) if len(items) > 1 else "".join(items)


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
