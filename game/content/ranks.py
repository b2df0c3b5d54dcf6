"""Works out how a boon's figures grow when its rank rises."""

from typing import Any

from msgspec.structs import replace

from game.content.fields import Stats
from game.content.presets import load_presets
from game.content.rules import Effects, Rule, Step, Words

_UNLIMITED = 1000
# The actions whose figures grow in a rule that is written out, each with the most that it can reach.
GROWING_WORDS = {
    **dict.fromkeys(("damage", "partial_hit", "drain", "more_damage", "more_percent"), _UNLIMITED),
    **dict.fromkeys(("more_for_streak", "more_for_foes", "more_for_coins"), _UNLIMITED),
    **dict.fromkeys(("heal", "temporary_health", "up_to", "coins"), _UNLIMITED),
    **dict.fromkeys(("barrier", "charge", "rise"), 100),
    **dict.fromkeys(("soften", "dodge"), 75),
}


def grown(figure: int, steps: int, growth: int, most: int = _UNLIMITED) -> int:
    """Return a figure after some steps in rank. Each adds `growth` percent of it, and at least one."""
    return max(figure, min(figure + steps * max(figure * growth // 100, 1), most))


def grown_effects(effects: Effects, steps: int, growth: int) -> Effects:
    presets = load_presets().effects
    return {name: grown(power, steps, growth, presets[name].ranks_up_to) for name, power in effects.items()}


def grown_bonus(bonus: Stats, steps: int, growth: int) -> Stats:
    """Return a bonus with more health, attack and armour. What it takes away stays as it is."""
    figures = {name: getattr(bonus, name) for name in ("health", "attack", "armour")}
    return replace(bonus, **{name: grown(each, steps, growth) for name, each in figures.items() if each > 0})


def grown_rule(rule: Rule, steps: int, growth: int) -> Rule:
    def figure(word: str, value: Any) -> Any:
        return grown(value, steps, growth, GROWING_WORDS[word]) if word in GROWING_WORDS else value

    def actions(step: Step) -> Words:
        return {word: figure(word, value) for word, value in step.do.items()}

    return replace(rule, do=actions(rule), then=tuple(replace(step, do=actions(step)) for step in rule.then))
