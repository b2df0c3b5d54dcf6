"""These entries describe the actions and reactions of Tabletop."""

from functools import cached_property
from typing import Annotated, Literal

import msgspec

from game.content.fields import (
    Cells,
    Entry,
    Positive,
)
from game.content.presets import load_presets
from game.content.references import GroundId, StatusId
from game.content.rules import Rule, RuleSet


class ActionKind(Entry, frozen=True, kw_only=True):
    """An action is bought with pips in Tabletop. A reaction is one too."""

    effects: dict[str, Positive] = msgspec.field(default_factory=dict)
    use: Literal["quick", "blow", "reaction"] = "quick"
    """A blow takes the place of the strike, and after a quick one the hero goes on."""
    cost: Annotated[int, msgspec.Meta(ge=0, le=6)] = 1
    highest_roll: Annotated[int, msgspec.Meta(ge=1, le=6)] = 6
    target: Literal["foe", "self", "ally", "hero", "fighter", "cell"] = "foe"
    range: Cells | None = None
    """The action reaches this many cells. If it is left out, the hero's own range counts."""
    area: Annotated[float, msgspec.Meta(ge=0, le=6)] = 0.0
    """The action reaches enemies and lays ground within this radius of its target."""
    gives: dict[StatusId, Annotated[int, msgspec.Meta(ge=1, le=12)]] = msgspec.field(default_factory=dict)
    ground: GroundId = ""
    for_fallen: bool = False
    """Every fallen hero has such a reaction, at any distance, and no standing one does."""

    @cached_property
    def all_rules(self) -> RuleSet:
        """Return its presets, its own rules and those that `gives` stands for, in the order of running."""
        presets = load_presets().action_effects
        named = [rule for name, power in self.effects.items() for rule in presets[name].at_power(power)]
        giving = [
            Rule(conditions=conditions, who="target", do={"status": status, "beats": beats})
            for status, beats in self.gives.items()
            for conditions in ({"target_is": "monster"}, {"target_is": "hero", "contested": True})
        ]
        return RuleSet(rules=(*named, *self.rules, *giving))
