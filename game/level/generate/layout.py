"""A floor's terrain and landmarks: a style's passages, an arena at the far end and an alcove on the way."""

from dataclasses import dataclass

import numpy as np

from game.level.generate import alcove
from game.level.generate.board import carve_board
from game.level.generate.plan import Plan
from game.level.generate.rect import Rect, around, dig
from game.level.generate.wide import CARVERS
from game.level.masks import without_slivers
from game.level.model import Cell, Mask
from game.level.pathfinding import distances, path_down, region
from game.level.survey import Survey, survey_floor
from game.rng import Rng

BOARD_ARENA, WIDE_ARENA = (5, 5), (11, 9)
WIDE_WIDTH = 2
"""The narrowest passage of a wide floor."""
BOARD_WALK = (35, 45)
"""The steps from the start to the boss on a board of the usual size."""
USUAL_BOARD_SIDES = range(21, 26)
ALCOVE_TRIES = 4
SPARE_CELLS = 8
"""What an alcove may cut off, to be filled in, before it counts as a flaw."""
SEARCH_CELLS = 20_000
"""Drafts are drawn until one is flawless or this many cells have been tried, so a huge floor takes one."""


@dataclass(frozen=True)
class Layout:
    """The start is in the west and the arena in the east, with its gate facing west."""

    survey: Survey
    start: Cell
    arena: Rect
    shop: Rect
    flaws: int
    """By how much the walk's length, the shop's place and the cells lost to it miss what is wanted."""


def lay_out(rng: Rng, plan: Plan) -> Layout:
    """The best of a few drafts. Its sides are odd: one less than the plan's, if that is even."""
    width, height = ((side - 1) | 1 for side in plan.size)
    best = None
    budget = SEARCH_CELLS
    while best is None or (best.flaws and budget > 0):
        budget -= width * height
        draft = _draft(rng, plan, (width, height))
        if draft and (best is None or draft.flaws < best.flaws):
            best = draft
    return best


def _draft(rng: Rng, plan: Plan, size: tuple[int, int]) -> Layout | None:
    """One attempt, or None if the arena was not reached or no alcove fitted."""
    arena = _arena(plan, size)
    if plan.wide:
        floor, start = CARVERS[plan.style](rng, size, arena)
    else:
        floor, start = carve_board(rng, plan.style, size, arena)
    dig(floor, around(start, 1, 1))
    _build_arena(floor, arena, plan.wide)
    floor = _tidied(floor, start, plan.wide)
    if not floor[arena.slices].any():
        return None
    route = [start, *path_down(distances(floor, [arena.centre]), start)]
    options = []
    for place in alcove.alcoves(floor, route, arena, plan.wide)[:ALCOVE_TRIES]:
        cut = place.cut_into(floor)
        rest = _tidied(cut, start, plan.wide)
        if rest[place.shop.slices].all() and rest[arena.slices].any():
            waste = max(int(np.count_nonzero(cut & ~rest)) - SPARE_CELLS, 0)
            options.append((waste, rest, place.shop))
            if not waste:
                break
    if not options:
        return None
    waste, floor, shop = min(options, key=lambda option: option[0])
    survey = survey_floor(floor, distances(floor, [start]), arena.centre)
    return Layout(survey, start, arena, shop, waste + _flaws(plan, survey, arena, shop))


def _arena(plan: Plan, size: tuple[int, int]) -> Rect:
    """In the south-east corner, or on the axis of wide halls. A small floor gets a smaller one."""
    width, height = size
    across, down = BOARD_ARENA
    if plan.wide:
        across, down = (min(most, side // 3 | 1) for most, side in zip(WIDE_ARENA, size, strict=True))
    y = height // 2 if plan.wide and plan.style == "halls" else height - 2 - down // 2
    return around((width - 2 - across // 2, y), across // 2, down // 2)


def _build_arena(floor: Mask, arena: Rect, wide: bool) -> None:
    """Wall the arena in, and dig westward from its one gate to the first passage."""
    floor[arena.grown(1).slices] = False
    dig(floor, arena, bevel=int(wide and arena.bottom - arena.top >= BOARD_ARENA[1]))
    y = arena.centre[1]
    passages = np.flatnonzero(floor[y, : arena.left])
    end = int(passages[-1]) if passages.size else 1
    dig(floor, Rect(end, y - wide, arena.left, y + wide))


def _tidied(floor: Mask, start: Cell, wide: bool) -> Mask:
    """A floor with a solid border, and without what is too narrow or cannot be reached."""
    inner = np.pad(floor[1:-1, 1:-1], 1)
    return region(without_slivers(inner, WIDE_WIDTH) if wide else inner, start)


def _flaws(plan: Plan, survey: Survey, arena: Rect, shop: Rect) -> int:
    def miss(value: int, wanted: tuple[int, int]) -> int:
        return max(wanted[0] - value, value - wanted[1], 0)

    flaws = miss(int(survey.progress[shop.centre[::-1]]), alcove.PROGRESS)
    if not plan.wide and all(side in USUAL_BOARD_SIDES for side in plan.size):
        flaws += miss(int(survey.from_start[arena.centre[::-1]]), BOARD_WALK)
    return flaws
