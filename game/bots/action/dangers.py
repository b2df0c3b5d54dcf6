"""A bot keeps track of the dangers that it has noticed.

Like a person, it needs a moment, and overlooks some.
"""

from collections import deque

from game.bots.knowledge import warned_cells
from game.level.model import Cell
from game.rules.action import STEPS_A_SECOND, ActionDungeon, Bolt
from game.rules.action.threat_shapes import cells_touched
from game.rules.action.vectors import length
from game.rules.core import features
from game.rules.core.hazards import is_hazard
from game.rules.core.state import Hero, Point, middle
from game.rules.vocabulary.questions import explodes

_LOOKS_TO_NOTICE = 2
_OVERLOOKS_ONE_IN = 6
# The bot heeds the nearest few shots within this many cells. It avoids any that would pass within the margin.
_SHOT_RADIUS, _MOST_SHOTS, _MARGIN = 3.5, 5, 0.5
_STEPS_AHEAD = STEPS_A_SECOND * 2 // 3
# This is a little more than a powder barrel's radius, since a blast takes in whole cells.
CLEAR_OF_A_BLAST = 3.0


class Dangers:
    def __init__(self) -> None:
        self.marked: dict[Cell, int] = {}
        """Each marked cell has the step at which it is hit, as the mark's filling shows."""
        self._bolts: list[Bolt] = []
        self._explosives: list[Point] = []
        self._last_looks: deque[tuple[set[Cell], int]] = deque([(set(), 0)], maxlen=_LOOKS_TO_NOTICE)

    def look(self, dungeon: ActionDungeon) -> None:
        floor, visible = dungeon.floor, dungeon.visible
        soon = floor.step + _STEPS_AHEAD
        marked = dict.fromkeys(warned_cells(dungeon), soon)
        for mob in floor.monsters:
            if mob.threat and _is_noticed(mob.id + mob.attacks_made + mob.repeats):
                marked |= dict.fromkeys(
                    visible.intersection(cells_touched(mob.threat)), mob.strikes_at or soon
                )
        marked_before, first_new_id = self._last_looks[0]
        self._last_looks.append((set(marked), floor.next_id))
        self.marked = {cell: due for cell, due in marked.items() if cell in marked_before}
        self._bolts = [
            bolt
            for bolt in floor.bolts
            if not bolt.friendly and bolt.id < first_new_id and bolt.cell in visible and _is_noticed(bolt.id)
        ]
        seen = (dungeon.features[cell] for cell in dungeon.features.keys() & visible)
        self._explosives = sorted(
            middle(each.cell)
            for each in seen
            if features.awaits_a_strike(dungeon, each) and explodes(dungeon, each)
        )

    def explosives_near(self, hero: Hero, radius: float = CLEAR_OF_A_BLAST) -> list[Point]:
        """Return the places of the barrels that a stray shot would blow up."""
        return [barrel for barrel in self._explosives if hero.distance_to(barrel) < radius]

    def bolts_near(self, hero: Hero) -> list[Bolt]:
        near = [bolt for bolt in self._bolts if bolt.distance_to(hero.point) < _SHOT_RADIUS]
        return sorted(near, key=lambda bolt: bolt.distance_to(hero.point))[:_MOST_SHOTS]


def _is_noticed(number: int) -> bool:
    return number % _OVERLOOKS_ONE_IN > 0


def would_hit(bolt: Bolt, hero: Hero, stride: Point) -> bool:
    """Return whether a shot meets a hero who keeps moving by a stride in each step."""
    x, y, dx, dy = hero.x - bolt.x, hero.y - bolt.y, bolt.dx - stride[0], bolt.dy - stride[1]
    when = min(max((x * dx + y * dy) / (dx * dx + dy * dy + 1e-9), 0), bolt.steps_left, _STEPS_AHEAD)
    return length((x - dx * when, y - dy * when)) < _MARGIN + bolt.shape.size


def is_harmful(dungeon: ActionDungeon, cell: Cell, passing: bool = False) -> bool:
    """Return whether a cell's ground hurts heroes. With `passing`, it must also be about to go."""
    ground = dungeon.ground_at(cell)
    return bool(ground and ground.damage and is_hazard(dungeon, cell) and (ground.lasts or not passing))
