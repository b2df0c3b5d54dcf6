"""Keys and switches are flags. A key counts for the run, and a switch only on its own map."""

from collections import Counter
from collections.abc import Mapping

from game.flags import read_flags
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.state import Feature, Party


def add_key(party: Party, name: str) -> None:
    party.keys.append(name)
    party.flags[name] = party.flags.get(name, 0) + 1


def add_flags(dungeon: AnyDungeon, text: str) -> None:
    """Add to the run's flags: one to each that a text names, or the count that follows its name."""
    flags = dungeon.party.flags
    for name, count in read_flags(text).items():
        flags[name] = flags.get(name, 0) + count
        dungeon.revision += 1


def take_from_flag(party: Party, name: str, count: int) -> None:
    """Lower a flag, and drop it once nothing is left."""
    if (left := party.flags.get(name, 0) - count) > 0:
        party.flags[name] = left
    else:
        party.flags.pop(name, None)


def has_key(party: Party, name: str) -> bool:
    """Say whether the party can open a lock. A rule that sets or takes the key's flag decides this too."""
    return party.flags.get(name, 0) > 0


def keys_held(dungeon: AnyDungeon) -> dict[str, int]:
    """Return how many the party has of each kind of key that it picked up, or that a rule gave it."""
    party = dungeon.party
    names = (*party.keys, *(name for name in party.flags if name in dungeon.content.keys))
    return {name: party.flags[name] for name in names if has_key(party, name)}


def give_up_keys(party: Party) -> None:
    """Take back what the keys added to the flags. What rules have added stays."""
    for name in party.keys:
        take_from_flag(party, name, 1)
    party.keys.clear()


def _is_switch(dungeon: AnyDungeon, feature: Feature) -> bool:
    return dungeon.traits_of(feature).is_switch


def flags_here(dungeon: AnyDungeon) -> Mapping[str, int]:
    """Return the run's flags, with one more for each switch or trigger of this map that has gone off."""
    floor, flags = dungeon.floor, Counter(dungeon.party.flags)
    absent = (each for each in floor.absent_features if _is_switch(dungeon, each))
    for switch in (*dungeon.features_where(_is_switch), *absent):
        if switch.marker.switch and switch.state == dungeon.traits_of(switch).used_state:
            flags[switch.marker.switch] += 1
    for marker in dungeon.named_triggers:
        if marker.switch and marker not in floor.triggers:
            flags[marker.switch] += 1
    return flags
