"""A floor lends rules to all who are on it, from its place, its way and the house rules."""

from typing import Any, Literal

from game.content import Registry
from game.content.fields import Entry
from game.content.presets import triggers_of
from game.content.rules import RuleSet
from game.content.ways import Way
from game.rules.core.state import Floor, Party

Side = Literal["heroes", "monsters"]


def way_taken(party: Party, floor: Floor[Any]) -> Way | None:
    """Return the way by which the party came to a floor, if it had a choice."""
    return party.route[-1] if party.route and party.route[-1].depth == floor.depth else None


def rules_of_floor(
    content: Registry, party: Party, floor: Floor[Any], side: Side
) -> dict[str, list[tuple[RuleSet, str]]]:
    """Return, for each trigger, the rules that one side is lent, with the cause that names their harm."""
    way, place = way_taken(party, floor), floor.level.place
    lenders: dict[str, Entry] = {f"place/{place}": content.places[place]} if place else {}
    if way and way.reward and side == "heroes":
        lenders[f"reward/{way.reward}"] = content.rewards[way.reward]
    if way and way.curse and side == content.curses[way.curse].borne_by:
        lenders[f"curse/{way.curse}"] = content.curses[way.curse]
    if place and side == "heroes":
        lenders |= {f"encounter/{name}": each for name, each in content.encounters.items()}
        lenders |= {f"patron/{name}": each for name, each in content.patrons.items()}
    for name in party.house_rules:
        if content.house_rules[name].borne_by == side:
            lenders[f"house_rule/{name}"] = content.house_rules[name]
    found: dict[str, list[tuple[RuleSet, str]]] = {}
    for cause, entry in lenders.items():
        for trigger in triggers_of(entry.rule_set):
            found.setdefault(trigger, []).append((entry.rule_set, cause))
    return found
