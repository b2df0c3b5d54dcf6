"""Words take these kinds of value. Each has the limits that packs are held to, and a unit for tooltips.

A word whose value is the id of an entry takes one of the types in `game.content.references`.
"""

from typing import Annotated, Literal

from msgspec import Meta

# A radius that takes in the eight cells around one.
AROUND = 1.5
NEARBY = 3.0
# A status loses its first beat almost at once, so two is the least that is felt.
BRIEFLY = 2
# Hits in a row count up to so many.
LONGEST_STREAK = 4

Health = Annotated[int, Meta(ge=1, le=1000), "health"]
"""This is health, attack or armour as Tabletop counts it. Action multiplies it by ten."""
Damage = Annotated[int, Meta(ge=1, le=1000), "damage"]
MonsterDamage = Annotated[int, Meta(ge=1, le=1000), "monster_damage"]
"""This damage grows with the depth, as a monster's attack does."""
Percent = Annotated[int, Meta(ge=1, le=1000)]
PercentOfHit = Annotated[int, Meta(ge=1, le=1000), "of_a_hit"]
"""This is a percentage of the owner's attack. Tabletop tells what it comes to, in the `whole` phrase."""
Share = Annotated[int, Meta(ge=1, le=100), "share"]
"""This is a percentage. A word that takes one of damage or health has a `table` phrase in whole numbers."""
HealthShare = Annotated[float, Meta(ge=0, le=100), "rounded"]
Change = Annotated[int, Meta(ge=-100, le=1000), "signed"]
Number = Annotated[int, Meta(ge=1, le=12)]
Pips = Annotated[int, Meta(ge=1, le=6)]
Move = Annotated[int, Meta(ge=1, le=4)]
Beats = Annotated[int, Meta(ge=1, le=100), "beats"]
Cells = Annotated[int, Meta(ge=1, le=12), "cells"]
Radius = Annotated[float, Meta(ge=0, le=12), "radius"]
Coins = Annotated[int, Meta(ge=1, le=10_000), "coins"]

MapName = Annotated[str, Meta(min_length=1, max_length=40), "free text"]
"""This is the name that a map gives to a key, a switch, a group or a start."""
LandmarkName = Annotated[MapName, "landmarks"]
LockName = Annotated[MapName, "locks"]
GroupName = Annotated[MapName, "groups"]
StartName = Annotated[MapName, "starts"]
MapFile = Annotated[str, Meta(min_length=1, max_length=200), "free text"]
EndingText = Annotated[str, Meta(min_length=1, max_length=1200), "free text"]
EndingTitle = Annotated[MapName, "titles"]
Flags = Annotated[str, Meta(min_length=1, max_length=200), "flags"]
Sort = Annotated[Literal["self", "hero", "monster", "enemy", "champion", "boss"], "sort"]
Look = Literal[
    "frost", "spark", "flame", "oil", "foam", "wave", "whirl", "acid", "blood", "steam", "leaves", "cork"
]
"""A look says how a splash is drawn and how it sounds."""
