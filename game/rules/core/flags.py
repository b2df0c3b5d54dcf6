"""Keys and switches as flags. A key counts for the run, and a switch only on its own map."""

from collections import Counter
from collections.abc import Mapping

from game.rules.core.dungeon import AnyDungeon
from game.rules.core.state import Party


def add_key(party: Party, name: str) -> None:
    party.keys.append(name)
    party.flags[name] = party.flags.get(name, 0) + 1


def has_key(party: Party, name: str) -> bool:
    """Say whether the party can open a lock. A rule that sets or takes the key's flag decides this too."""
    return party.flags.get(name, 0) > 0


def keys_held(party: Party) -> list[str]:
    """Return the names of the keys that were picked up and have not been taken away, each once."""
    return [name for name in dict.fromkeys(party.keys) if has_key(party, name)]


def give_up_keys(party: Party) -> None:
    """Take back what the keys added to the flags. What rules have added stays."""
    for name in party.keys:
        if (left := party.flags.get(name, 0) - 1) > 0:
            party.flags[name] = left
        else:
            party.flags.pop(name, None)
    party.keys.clear()


def flags_here(dungeon: AnyDungeon) -> Mapping[str, int]:
    """Return the run's flags, with one more for each switch or trigger of this map that has gone off."""
    floor, flags = dungeon.floor, Counter(dungeon.party.flags)
    for feature in floor.features:
        traits = dungeon.traits_of(feature)
        if traits.is_switch and feature.marker.switch and feature.state == traits.used_state:
            flags[feature.marker.switch] += 1
    for marker in floor.level.markers:
        if marker.role == "trigger" and marker.switch and marker not in floor.triggers:
            flags[marker.switch] += 1
    return flags
