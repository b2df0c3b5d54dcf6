"""The figures that both dungeon modes have."""

import msgspec

# One figure for each size of party, from one hero to four.
ByParty = tuple[int, int, int, int]


class ModeTuning(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    size: tuple[int, int]
    """Of a generated floor, in cells."""
    enemies: ByParty
    """How many a generated floor 1 holds when it begins."""
    more_enemies: int
    """How many more, in percent, with each further floor."""
    pickups: ByParty
    health_growth: int
    """How much more health monsters have, in percent, with each further floor."""
    attack_growth: int
    boss_health: ByParty
    """In percent of the registry's figure."""
    coins: ByParty
    """What a heap holds, in percent. A mode with more kills pays less for each."""
    burn: int
    """The damage that burning does in one beat, in this mode's own numbers."""
    rest: int
    """The beats that a monster waits after it has healed, summoned, shielded or charged."""
    starting_potions: ByParty
    """For each hero."""
