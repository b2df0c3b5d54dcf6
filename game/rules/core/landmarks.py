"""Landmarks are the things on a floor that a quest's step or a rule names."""

from collections.abc import Callable
from functools import cache

from game.content.quests import LANDMARKS
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.state import Feature, Point, middle


def points_of(dungeon: AnyDungeon, name: str) -> list[Point]:
    """Return where each feature, person or monster with some id is now, or each landmark such as the shop."""
    if not name:
        return []
    if name in LANDMARKS:
        return [middle(marker.cell) for marker in dungeon.level.markers if marker.role == name]
    points = [monster.point for monster in dungeon.floor.monsters if monster.kind == name]
    for feature in dungeon.features_where(_test_for(name)):
        traits = dungeon.traits_of(feature)
        if not (traits.vanishes and feature.state == traits.used_state):
            points.append(middle(feature.position))
    return points


@cache
def _test_for(name: str) -> Callable[[AnyDungeon, Feature], bool]:
    """Return the test of whether a feature has some id. It is always the same, so its answers are kept."""
    return lambda dungeon, each: name in (each.entry, each.kind) and not dungeon.traits_of(each).is_door


def seen_points_of(dungeon: AnyDungeon, name: str) -> list[Point]:
    """Return those of `points_of` that lie where the party has looked."""
    return [(x, y) for x, y in points_of(dungeon, name) if dungeon.floor.has_seen((int(x), int(y)))]
