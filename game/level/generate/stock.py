"""This module adds what a floor's rooms do not hold: keys, the theme's hazards, patrols and pickups."""

import numpy as np
from msgspec.structs import replace

from game.content.floors import Hazards
from game.level.generate.build import Shell
from game.level.generate.groups import choose_enemies, patrols
from game.level.generate.plan import Plan
from game.level.generate.styles import passages_of
from game.level.locks import clear_floor, missing_keys
from game.level.masks import can_block, cells_in, count_around, grown, shrunk, square, with_cells, without
from game.level.model import DIRECTIONS, Cell, Level, Marker, Mask, neighbours
from game.level.pathfinding import distances
from game.level.scatter import SAFE_STEPS, scatter_enemies, scatter_pickups, spread
from game.level.survey import Survey, survey_floor
from game.level.traits import traits_of
from game.rng import Rng

CELLS_PER_OBSTACLE = 22
MOST_OBSTACLES = 2000
PATCH_CELLS = {"action": 12, "tabletop": 4}
QUIET_STEPS = {"action": 2 * SAFE_STEPS, "tabletop": SAFE_STEPS}
"""No enemy stands this near to the start. Action's wander while a player gets their bearings."""
KEY_DISTANCE = 5
"""A key lies farther than this from its lock, where it can."""


def stock(rng: Rng, shell: Shell, plan: Plan) -> Level | None:
    """Return the finished floor, or None if a key that a room needs has nowhere to lie."""
    level = shell.level
    [start], boss = level.cells_of("start"), level.cells_of("boss")[0]
    clear = clear_floor(level, plan.content)
    survey = survey_floor(clear, distances(clear, [start]), boss)
    survey.free &= shell.passages | shell.fights
    survey.take(cell for marker in level.markers for cell in _reserved_cells(marker))
    keys = _place_keys(survey, rng, shell)
    if keys is None:
        return None
    obstacles = _place_obstacles(survey, rng, shell, plan.hazards)
    placed = [marker for marker in level.markers if marker.role == "enemy"]
    if plan.mode == "action":
        placed += patrols(survey, rng, shell.passages)
    # An enemy behind a lock has no steps from the start.
    too_near = survey.floor & (survey.from_start <= QUIET_STEPS[plan.mode])
    enemies = choose_enemies(
        (each for each in placed if not too_near[each.cell[::-1]]), plan.enemies, plan.depth, survey
    )
    pickups = scatter_pickups(survey, rng, plan.pickups)
    survey.free &= ~too_near
    enemies += scatter_enemies(survey, rng, plan.enemies - len(enemies))
    fixed = [
        replace(marker, kind=plan.boss) if marker.role == "boss" else marker
        for marker in level.markers
        if marker.role != "enemy"
    ]
    level = replace(level, markers=(*fixed, *keys, *obstacles, *enemies, *pickups))
    return level.with_ground(_ground(rng, shell, level, plan))


def _reserved_cells(marker: Marker) -> list[Cell]:
    return [marker.cell, *neighbours(marker.cell)] if traits_of(marker).is_door else [marker.cell]


def _place_keys(survey: Survey, rng: Rng, shell: Shell) -> list[Marker] | None:
    """Place the missing keys where the party needs no key to walk: off the main way, or else among enemies.

    Return None if there is no room for them all.
    """
    names = missing_keys(shell.level)
    locks = (marker.cell for marker in shell.level.markers if marker.key in names)
    far = ~grown(with_cells(np.zeros_like(survey.floor), locks), KEY_DISTANCE) & (
        survey.from_start > SAFE_STEPS
    )
    dead_ends = shell.passages & (count_around(~shell.level.solid, DIRECTIONS) == 1)
    pools = [far & dead_ends, far & shell.fights & (survey.detour > 1), far, survey.floor]
    cells = spread(survey, rng, len(names), pools)
    if len(cells) < len(names):
        return None
    return [Marker("key", cell, name) for name, cell in zip(names, cells, strict=True)]


def _place_obstacles(survey: Survey, rng: Rng, shell: Shell, hazards: Hazards) -> list[Marker]:
    """Place traps, and barrels against the walls, in passage cells that can be walked round."""
    harmless = shell.passages & can_block(survey.floor, 0) & (survey.from_start > SAFE_STEPS)
    exits = count_around(survey.floor, DIRECTIONS)
    count = min(int(np.count_nonzero(shell.passages)) // CELLS_PER_OBSTACLE, MOST_OBSTACLES)
    markers: list[Marker] = []
    crowded: set[Cell] = set()
    for x, y in spread(survey, rng, count, [harmless]):
        # Two that can each be walked round may still close a passage together.
        if (x, y) not in crowded:
            crowded.update(square((x, y), 2))
            in_a_corner = exits[y, x] <= 2
            if in_a_corner or (exits[y, x] < len(DIRECTIONS) and rng.chance(50)):
                markers.append(Marker("barrel", (x, y), rng.choice(hazards.barrels)))
            else:
                markers.append(Marker("trap", (x, y), rng.choice(hazards.traps)))
    return markers


def _ground(rng: Rng, shell: Shell, level: Level, plan: Plan) -> dict[Cell, str]:
    """Return the rooms' own ground, a style's channels, and the theme's patches, which avoid both."""
    ground, hazards = level.ground_cells(), plan.hazards
    bare = without(shell.passages | shell.fights, (marker.cell for marker in level.markers))
    if passages_of(plan).has_channel:
        middle = bare & shell.passages & shrunk(~level.solid, 1)
        ground |= dict.fromkeys(cells_in(middle), hazards.channel)
    bare &= ~grown(with_cells(np.zeros_like(bare), ground), 1)
    by_walls = np.argwhere(bare & grown(level.solid, 1))
    size = PATCH_CELLS[plan.mode]
    wanted = max(int(np.count_nonzero(bare)) * hazards.patch_share // 100 // size, 1)
    for _patch in range(min(len(by_walls), wanted)):
        y, x = by_walls[rng.between(0, len(by_walls) - 1)].tolist()
        ground |= dict.fromkeys(_patch_at(rng, (x, y), bare, size), hazards.patches)
    return ground


def _patch_at(rng: Rng, cell: Cell, bare: Mask, size: int) -> list[Cell]:
    patch: list[Cell] = []
    edge = [cell]
    while edge and len(patch) < size:
        # Taking from the older half keeps the patch round.
        x, y = cell = edge.pop(rng.between(0, len(edge) // 2))
        if bare[y, x] and cell not in patch:
            patch.append(cell)
            edge += neighbours(cell)
    return patch
