"""A boon's figures grow when its rank rises."""

from typing import Any

from msgspec.structs import replace

from game.content.fields import Stats
from game.content.gains import BoonKind
from game.content.presets import load_presets
from game.content.rules import Effects, Rule, Step, Words
from game.rules.core.words import LARGEST_FIGURE, action


def ranks_of(boon: BoonKind) -> list[BoonKind]:
    """Return a boon as it is at each rank, for as long as a further rank changes anything."""
    found = boon.known_ranks
    if not found:
        found.append(boon)
        for steps in range(1, boon.ranks):
            higher = replace(
                boon,
                effects=_grown_effects(boon.effects, steps, boon.growth),
                bonus=_grown_bonus(boon.bonus, steps, boon.growth),
                rules=tuple(_grown_rule(rule, steps, boon.growth) for rule in boon.rules),
            )
            if higher != found[-1]:
                found.append(higher)
    return found


def at_rank(boon: BoonKind, rank: int) -> BoonKind:
    return ranks_of(boon)[:rank][-1]


def _grown(figure: int, steps: int, growth: int, most: int = LARGEST_FIGURE) -> int:
    """Return a figure after some steps in rank. Each adds `growth` percent of it, and at least one."""
    return max(figure, min(figure + steps * max(figure * growth // 100, 1), most))


def _grown_effects(effects: Effects, steps: int, growth: int) -> Effects:
    presets = load_presets().effects
    return {name: _grown(power, steps, growth, presets[name].ranks_up_to) for name, power in effects.items()}


def _grown_bonus(bonus: Stats, steps: int, growth: int) -> Stats:
    """Return a bonus with more health, attack and armour. What it takes away stays as it is."""
    figures = {name: getattr(bonus, name) for name in ("health", "attack", "armour")}
    return replace(bonus, **{name: _grown(each, steps, growth) for name, each in figures.items() if each > 0})


def _grown_rule(rule: Rule, steps: int, growth: int) -> Rule:
    def actions(step: Step) -> Words:
        limits = _limits_of_growth(step.do)

        def figure(key: str, value: Any) -> Any:
            return _grown(value, steps, growth, limits[key]) if key in limits else value

        return {key: figure(key, value) for key, value in step.do.items()}

    return replace(rule, do=actions(rule), then=tuple(replace(step, do=actions(step)) for step in rule.then))


def _limits_of_growth(written: Words) -> dict[str, int]:
    """Return the most that ranks can make of each word and option that grows, in a table of actions."""
    growing = (action[key] for key in written if key in action and action[key].ranks_up_to)
    return {key: word.ranks_up_to for word in growing for key in (word.name, *word.growing_options)}
