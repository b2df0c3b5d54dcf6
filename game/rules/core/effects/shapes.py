"""The areas that effects cover."""

from game.rules.core.dungeon import AnyDungeon
from game.rules.core.state import Actor, Point

# A radius that takes in the eight cells around one.
AROUND = 1.5
NEARBY = 3.0
_LINE_HALF_WIDTH = 0.6


def foes_on_line(dungeon: AnyDungeon, owner: Actor, through: Point, length: float) -> list[Actor]:
    """The foes on a straight line from an actor through a point, nearest first."""
    distance = owner.distance_to(through)
    if not distance:
        return []
    dx, dy = (through[0] - owner.x) / distance, (through[1] - owner.y) / distance
    return [
        foe
        for foe in dungeon.near(dungeon.foes_of(owner), owner.point, length)
        if (foe.x - owner.x) * dx + (foe.y - owner.y) * dy > 0
        and abs((foe.x - owner.x) * dy - (foe.y - owner.y) * dx) <= _LINE_HALF_WIDTH
    ]
