"""These types mark a field of an entry, or the value of a word, as the id of another entry.

Each has the name of its family as a note. By that, a rule's value is checked and told in a tooltip, and every
reference follows an entry that is renamed for a pack.
"""

from typing import Annotated

ActionId = Annotated[str, "actions"]
BarrelId = Annotated[str, "barrels"]
BlockId = Annotated[str, "blocks"]
BoonId = Annotated[str, "boons"]
ChampionId = Annotated[str, "champions"]
EnemyId = Annotated[str, "enemies"]
GainId = Annotated[str, "items", "boons"]
GroundId = Annotated[str, "ground"]
HeroId = Annotated[str, "heroes"]
IngredientId = Annotated[str, "ingredients"]
ItemId = Annotated[str, "items"]
MonsterId = Annotated[str, "monsters"]
"""A monster is an enemy or a boss."""
StatusId = Annotated[str, "statuses"]
TrapId = Annotated[str, "traps"]
LandmarkId = Annotated[str, "landmarks"]
"""A landmark is whatever stands on a floor: a monster, a feature, or a place such as the shop."""
