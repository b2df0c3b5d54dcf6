"""These functions tell the values of rules in words, in the figures that apply where they are read."""

import re
from dataclasses import dataclass
from typing import Any, Literal

from game.content.fields import Stats
from game.content.registry import Registry
from game.content.tuning import Mode
from game.flags import read_flags
from game.i18n import N_, _, ngettext, npgettext, pgettext
from game.rules.core import combat
from game.rules.core.actor_figures import SCALE
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.monsters import grown_attack
from game.rules.core.rounding import percent_of
from game.rules.core.state import Hero
from game.rules.vocabulary.values import AROUND
from game.rules.vocabulary.whole_numbers import whole_numbers

Bearer = Literal["hero", "monster", "status", "ground", "feature", "action"]

_PERCENTAGES = ("of_a_hit", "share", "rounded", "signed")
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
    """A hazard's damage is worked out for this hero."""
    figures: Stats | None = None
    """These are the figures of the hero who has the rules, or would have them."""

    @property
    def own(self) -> Stats | None:
        """Return the hero's figures in Tabletop, where a percentage of so little tells nothing."""
        return self.figures if self.mode == "tabletop" and self.bearer == "hero" else None


def part_of_a_hit(percent: int, setting: Setting) -> str:
    if setting.own:
        return _("{amount} damage").format(amount=percent_of(setting.own.attack, percent))
    return _("{power}% of a hit").format(power=percent)


def own_sentence(tooltip: str, setting: Setting) -> str:
    """Translate an entry's own tooltip, and fill in blanks such as `{hit_40}` in the mode's figures."""

    def figure(blank: re.Match[str]) -> str:
        percent = int(blank[2])
        if blank[1] == "hit":
            return part_of_a_hit(percent, setting)
        if blank[1] == "plus":
            return str(percent_of(setting.own.attack, percent)) if setting.own else f"{percent}%"
        in_action, on_table = _SHARES[blank[1]]
        text = _(on_table) if setting.mode == "tabletop" else _(in_action)
        return text.format(percent=percent, **whole_numbers(percent, None))

    return re.sub(r"{(hit|plus|less|health)_([0-9]{1,4})}", figure, _(tooltip))


def blanks_for(name: str, value: Any, unit: str, setting: Setting) -> dict[str, str]:
    """Return what a value fills a phrase's blanks with. A list fills `{all}` and `{any}`."""
    if isinstance(value, list):
        items = [value_in_words(item, unit, setting) for item in value]
        return {
            "all": listed(items, N_("{first} and {last}")),
            "any": listed(items, N_("{first} or {last}")),
        }
    if value is None or value == "":
        return {}
    if unit in _PERCENTAGES:
        numbers = {blank: str(number) for blank, number in whole_numbers(value, setting.own).items()}
        is_whole = unit == "of_a_hit" and setting.own
        return numbers | {name: numbers["of_hit"] if is_whole else value_in_words(value, unit, setting)}
    if unit == "radius":
        return _distance(name, value)
    return {name: value_in_words(value, unit, setting)}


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


def value_in_words(value: Any, unit: str, setting: Setting) -> str:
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
            return flags_in_words(value, setting, N_("{first} and {last}"))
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
    """Tell some damage. A hazard's grows with the depth, and by more against enemies than against heroes."""
    dungeon, to_hero = setting.dungeon, written * SCALE[setting.mode]
    if dungeon and setting.reader and setting.bearer in ("feature", "ground"):
        to_hero = combat.hazard_damage(dungeon, setting.reader, written)
        if (to_enemy := combat.hazard_damage_to_enemies(dungeon, written)) != to_hero:
            return _("{hero} damage ({enemy} to an enemy)").format(hero=to_hero, enemy=to_enemy)
    return _("{amount} damage").format(amount=to_hero)


def flags_in_words(text: str, setting: Setting, joint: str) -> str:
    """Tell some flags, each by the name of the key that it counts if there is one."""
    keys, told = setting.content.keys, []
    for flag, count in read_flags(text).items():
        name = _("“{name}”").format(name=_(keys[flag].name) if flag in keys else flag.replace("_", " "))
        told.append(name if count == 1 else f"{name} ×{count}")
    return listed(told, joint)


def listed(items: list[str], joint: str) -> str:
    return _(joint).format(first=", ".join(items[:-1]), last=items[-1]) if len(items) > 1 else "".join(items)
