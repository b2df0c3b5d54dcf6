"""This module adds patrols, and chooses which enemies a floor keeps for the size of its party."""

from collections import Counter
from collections.abc import Iterable

import numpy as np
from msgspec.structs import replace

from game.level.masks import square
from game.level.model import Marker, Mask
from game.level.pathfinding import UNREACHABLE
from game.level.scatter import SAFE_STEPS, spread
from game.level.survey import Survey
from game.rng import Rng

SMALLEST_GROUP = 2
CELLS_PER_PATROL = 70
PATROLS = (("melee", "ranged", "melee"), ("swarm", "swarm", "swarm"), ("shield", "ranged", "ranged"))
FIRST_CHAMPION_DEPTH = 2


def patrols(survey: Survey, rng: Rng, passages: Mask) -> list[Marker]:
    """Place small groups in the passages, so that the walk between two rooms is not always safe."""
    allowed = passages & (survey.from_start > 2 * SAFE_STEPS)
    markers = []
    leaders = spread(survey, rng, int(np.count_nonzero(passages)) // CELLS_PER_PATROL, [allowed])
    for number, leader in enumerate(leaders):
        cells = [leader, *((x, y) for x, y in square(leader, 1) if allowed[y, x] and survey.free[y, x])]
        for cell, part in zip(cells, rng.choice(PATROLS), strict=False):
            markers.append(Marker("enemy", cell, part, group=f"patrol_{number}"))
            survey.free[cell[1], cell[0]] = False
    return markers


def choose_enemies(enemies: Iterable[Marker], count: int, depth: int, survey: Survey) -> list[Marker]:
    """Choose `count` enemies: a pair from each group in order, and then one more from each in turn.

    The first group guards the arena, and from the second floor on it is led by a champion. The group that is
    nearest to the start comes next, so that even a lone hero has a fight soon.
    """
    groups: dict[str, list[Marker]] = {}
    for enemy in enemies:
        groups.setdefault(enemy.group, []).append(enemy)
    ranked = list(groups.values())
    if len(ranked) > 1:
        nearest = min(ranked[1:], key=lambda group: _steps_to(group, survey))
        ranked.remove(nearest)
        ranked.insert(1, nearest)
    dealt = [
        (max(place + 1, SMALLEST_GROUP), enemy)
        for group in ranked
        for place, enemy in enumerate(_by_importance(group))
    ]
    chosen = [enemy for _round, enemy in sorted(dealt, key=lambda each: each[0])[:count]]
    if chosen and depth >= FIRST_CHAMPION_DEPTH:
        chosen[0] = replace(chosen[0], champion=chosen[0].champion or "any")
    return chosen


def _steps_to(group: list[Marker], survey: Survey) -> int:
    cells = [enemy.cell[::-1] for enemy in group]
    return min((int(survey.from_start[cell]) for cell in cells if survey.floor[cell]), default=UNREACHABLE)


def _by_importance(group: list[Marker]) -> list[Marker]:
    """Sort a group so that it stays varied when thinned: champions, then one of each kind, then the rest."""
    seen: Counter[str | None] = Counter()
    order = []
    for enemy in group:
        order.append((enemy.champion is None, seen[enemy.kind]))
        seen[enemy.kind] += 1
    return [enemy for _key, enemy in sorted(zip(order, group, strict=True), key=lambda each: each[0])]
