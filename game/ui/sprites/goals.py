"""This module marks what the open quests lead to, and the edge of any area around it."""

from collections.abc import Callable, Iterator

from game.level.model import Cell, neighbours
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.landmarks import seen_points_of
from game.rules.core.nearby import cells_within
from game.rules.core.quests import open_steps
from game.ui.sprites.marks import FILL, Mark


def goal_marks(dungeon: AnyDungeon, is_shown: Callable[[Cell], bool], clock: float) -> Iterator[Mark]:
    """Yield an arrow over each goal but people, who have a mark of their own."""
    bob = 0.0625 * (int(clock * 3) % 2)
    for _name, step in open_steps(dungeon):
        if step.at in dungeon.content.people:
            continue
        for x, y in seen_points_of(dungeon, step.at):
            cell = int(x), int(y)
            if is_shown(cell) and (cell in dungeon.visible or step.at not in dungeon.content.enemies):
                yield Mark("mark/goal", (x - 0.5, y - 1.5 - bob))
                area = set(cells_within(dungeon, (x, y), step.within)) if step.within else set()
                edge = (each for each in sorted(area) if not area.issuperset(neighbours(each)))
                yield from (Mark(FILL, each, "lime", 75) for each in edge if dungeon.can_walk(each))
