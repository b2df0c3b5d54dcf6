"""Finds the things on a floor that a quest's step or a rule names."""

from game.content.quests import LANDMARKS
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.state import Point, middle


def points_of(dungeon: AnyDungeon, name: str) -> list[Point]:
    """Return where each feature, person or monster with some id is now, or each landmark such as the shop."""
    if not name:
        return []
    if name in LANDMARKS:
        return [middle(marker.cell) for marker in dungeon.level.markers if marker.role == name]
    points = [monster.point for monster in dungeon.floor.monsters if monster.kind == name]
    for feature in dungeon.floor.features:
        if name in (feature.entry, feature.kind) and not dungeon.traits_of(feature).is_door:
            traits = dungeon.traits_of(feature)
            if not (traits.vanishes and feature.state == traits.used_state):
                points.append(middle(feature.position))
    return points


def seen_points_of(dungeon: AnyDungeon, name: str) -> list[Point]:
    """Return those of `points_of` that lie where the party has looked."""
    return [(x, y) for x, y in points_of(dungeon, name) if dungeon.floor.has_seen((int(x), int(y)))]
