"""An origin names what began a chain of harm, such as the flame that lit a barrel.

An origin is a kind of actor, or an entry such as `boon/firebrand`, `item/staff` or `action/kindle`. It is
empty where nobody is to blame. Origins are only ever shown, and no rule depends on one.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain

from game.content.gains import Gain
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.hero_figures import boons_of
from game.rules.core.rulebook import rulebook
from game.rules.core.state import Hero


@contextmanager
def caused_by(dungeon: AnyDungeon, origin: str) -> Iterator[None]:
    """Put all that happens inside the block down to an origin."""
    outer, dungeon.origin = dungeon.origin, origin
    try:
        yield
    finally:
        dungeon.origin = outer


def origin_now(dungeon: AnyDungeon) -> str:
    """Return the origin that `caused_by` has named, or else the owner of the rule that is running."""
    if dungeon.origin is not None or not dungeon.running_rules:
        return dungeon.origin or ""
    rule, owner_id = dungeon.running_rules[-1]
    actors = chain(dungeon.party.heroes, dungeon.floor.monsters)
    owner = next((actor for actor in actors if actor.id == owner_id), None)
    if isinstance(owner, Hero):
        return _source_of(dungeon, owner, rule)
    return owner.kind if owner else ""


def _source_of(dungeon: AnyDungeon, hero: Hero, rule: str) -> str:
    """Return the boon or the item that gives a hero a rule, or else their class."""
    content = dungeon.content
    gains: dict[str, Gain] = {f"boon/{boon}": kind for boon, kind in boons_of(dungeon.content, hero).items()}
    gains |= {f"item/{item}": content.items[item] for item in hero.items.values()}
    for origin, gain in gains.items():
        if any(each.name == rule for each in rulebook(gain.rule_set, dungeon.mode).rules):
            return origin
    return hero.kind
