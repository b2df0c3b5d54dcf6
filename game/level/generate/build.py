"""This module turns a layout of blocks into a level of cells, with the contents of its rooms."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from msgspec.structs import replace

from game.level.generate.layout import Layout, PlacedRoom
from game.level.generate.plan import Plan
from game.level.generate.styles import Passages
from game.level.generate.widening import widen_corridors
from game.level.locks import missing_keys
from game.level.masks import beside, count_around, grown, square, with_cells, without_slivers
from game.level.model import Cell, Level, Marker, Mask
from game.level.pathfinding import distances, region
from game.level.room import THROUGH_ROLES, Block, Exit
from game.level.traits import door_cells, traits_of
from game.rng import Rng

WEAR_PERCENT = 55
WEAR_ROUNDS = 2
SHORTEST_WALK = 0.75
"""Widening the passages must leave at least this share of the walk to the boss."""


@dataclass(frozen=True)
class Shell:
    """A shell is a floor that has its rooms, but nothing in its passages yet."""

    level: Level
    passages: Mask
    """These are the open cells outside the rooms."""
    fights: Mask
    """These are the open cells of the fight rooms."""


def build(rng: Rng, layout: Layout, plan: Plan, style: Passages) -> Shell:
    width, height = plan.size
    floor, passages, walled, private, fights = np.zeros((5, height, width), np.bool_)
    for block in layout.passages:
        passages[_cells_of(block, layout.pitch)] = True
    for (column, row), others in layout.links.items():
        for other in others:
            for x, y in Exit((column, row), (other[0] - column, other[1] - row)).gap(layout.pitch):
                floor[y, x] = True
    for placed in layout.rooms:
        inside = _cells_of(placed.corner, layout.pitch, placed.pose.span)
        whole = _cells_of(placed.corner, layout.pitch, placed.pose.span, margin=1)
        floor[inside] = ~placed.pose.turn.mask(placed.room.level.solid)[1:-1, 1:-1]
        walled[whole] = True
        fights[inside] = placed.room.role == "fight"
        private[whole] |= placed.room.role not in THROUGH_ROLES or _has_inner_door(placed)
    floor |= passages
    markers, ground = _contents(layout, floor, plan.content.defaults.spare_keys)
    rock = _rock(layout, floor.shape)
    cells = {marker.role: marker.cell for marker in markers}
    ends = cells["start"], cells["boss"]
    if style.widened:
        floor = _widened(floor, grown(floor & ~walled, 1) & grown(rock, 1) & ~walled, layout.pitch, *ends)
    if style.worn:
        floor = _widened(floor, _wear(rng, floor, grown(rock, 1) & ~private), layout.pitch, *ends)
    if plan.mode == "tabletop" and not plan.hazards.has_pits:
        # Bridges stay narrow, since shots pass beside them.
        # A door needs the walls on both sides of it, and a side room's secrets need all of its walls.
        doors = with_cells(
            np.zeros_like(floor), (marker.cell for marker in markers if traits_of(marker).is_door)
        )
        floor = widen_corridors(floor, private | beside(doors), floor & fights, *ends)
    level = Level(width, height, (~floor).tobytes(), markers, title=plan.title, theme=plan.theme)
    level = _with_pits(level, layout, plan.hazards.has_pits)
    return Shell(level.with_ground(ground), floor & ~walled, floor & fights)


def _with_pits(level: Level, layout: Layout, has_pits: bool) -> Level:
    """Add the rooms' low walls. On a floor with pits, the rock and the walls of open rooms fall away."""
    low = np.pad(np.full((level.height - 2, level.width - 2), has_pits), 1)
    for placed in layout.rooms:
        room, turn = placed.room, placed.pose.turn
        # Walls stay where they hold a door, hide a reward, or keep the start and the shop out of sight.
        if room.role not in ("fight", "rest") or door_cells(room.level):
            low[_cells_of(placed.corner, layout.pitch, placed.pose.span, margin=1)] = False
        low[_cells_of(placed.corner, layout.pitch, placed.pose.span)] = turn.mask(room.level.low)[1:-1, 1:-1]
    low &= level.solid
    return replace(level, low_cells=low.tobytes(), has_pits=has_pits) if low.any() else level


def _cells_of(
    corner: Block, pitch: int, span: tuple[int, int] = (1, 1), margin: int = 0
) -> tuple[slice, slice]:
    across, down = (
        slice(first * pitch + 1 - margin, (first + count) * pitch + margin)
        for first, count in zip(corner, span, strict=True)
    )
    return down, across


def _has_inner_door(placed: PlacedRoom) -> bool:
    level = placed.room.level
    return any(0 < x < level.width - 1 and 0 < y < level.height - 1 for x, y in door_cells(level))


def _rock(layout: Layout, shape: tuple[int, ...]) -> Mask:
    """Return the cells of the blocks that hold nothing."""
    rock = np.zeros(shape, np.bool_)
    for block in np.ndindex(layout.columns, layout.rows):
        if block not in layout.room_at and block not in layout.passages:
            rock[_cells_of((block[0], block[1]), layout.pitch)] = True
    return rock


def _wear(rng: Rng, floor: Mask, soft: Mask) -> Mask:
    """Return hollows in the soft cells beside the floor, smoothed by a cellular automaton."""
    near = soft & grown(floor, 2) & ~floor
    hollows = np.zeros_like(floor)
    hollows[near] = [rng.chance(WEAR_PERCENT) for _cell in range(np.count_nonzero(near))]
    around = square((0, 0), 1)
    for _round in range(WEAR_ROUNDS):
        hollows = near & (count_around(floor | hollows, around) > len(around) // 2)
    return hollows


def _widened(floor: Mask, extra: Mask, pitch: int, start: Cell, boss: Cell) -> Mask:
    """Add to the floor the extra cells that join it, are as wide as a passage and are not on the border.

    If they would open a short cut to the boss, the floor stays as it is.
    """
    extra = np.pad(extra[1:-1, 1:-1], 1)
    wider = floor | region(floor | extra & without_slivers(floor | extra, pitch - 1), start)
    before, after = (int(distances(each, [start])[boss[1], boss[0]]) for each in (floor, wider))
    return wider if after >= SHORTEST_WALK * before else floor


def _contents(
    layout: Layout, floor: Mask, spare_keys: Sequence[str]
) -> tuple[tuple[Marker, ...], dict[Cell, str]]:
    """Return the rooms' markers and ground. Each room's switches, groups and keys get names of their own."""
    markers: list[Marker] = []
    doors: dict[Cell, Marker] = {}
    ground: dict[Cell, str] = {}
    key_names: list[str] = []
    for number, placed in enumerate(layout.rooms):
        level = placed.room.level
        keys = {name: _reserve_key_name(name, spare_keys, key_names) for name in _key_names(level)}
        to_floor = _RoomToFloor(placed, layout)
        for marker in level.markers:
            if cell := to_floor.convert(marker.cell):
                moved = replace(
                    marker,
                    cell=cell,
                    area=tuple(filter(None, map(to_floor.convert, marker.area))),
                    cells=tuple(filter(None, map(to_floor.convert, marker.cells))),
                    kind=keys.get(marker.kind or "") if traits_of(marker).is_key else marker.kind,
                    key=keys.get(marker.key or ""),
                    switch=marker.switch and f"{marker.switch}_{number}",
                    group=f"{marker.group or 'room'}_{number}"
                    if marker.group or marker.role == "enemy"
                    else "",
                )
                if traits_of(marker).is_door:
                    # Two rooms may share a doorway. The later is the side room, whose lock must stay.
                    doors[cell] = moved
                else:
                    markers.append(moved)
        ground |= {
            cell: placed.pose.turn.ground(kind)
            for own, kind in level.ground_cells().items()
            if (cell := to_floor.convert(own))
        }
    return (*markers, *doors.values()), {(x, y): kind for (x, y), kind in ground.items() if floor[y, x]}


def _key_names(level: Level) -> list[str]:
    held = [marker.kind for marker in level.markers if traits_of(marker).is_key and marker.kind]
    return list(dict.fromkeys([*held, *missing_keys(level)]))


def _reserve_key_name(wanted: str, spares: Sequence[str], taken: list[str]) -> str:
    """Reserve and return a key name that no other room has, so that the key opens no other lock."""
    name = next((name for name in (wanted, *spares) if name not in taken), f"{wanted}_{len(taken)}")
    taken.append(name)
    return name


class _RoomToFloor:
    def __init__(self, placed: PlacedRoom, layout: Layout) -> None:
        self._placed, self._pitch = placed, layout.pitch
        self._gaps = {
            cell for each in filter(layout.is_linked, placed.exits) for cell in each.gap(layout.pitch)
        }

    def convert(self, cell: Cell) -> Cell | None:
        """Return where a room's cell lies on the floor, or None if it is in a gap that was walled up."""
        level, (column, row) = self._placed.room.level, self._placed.corner
        x, y = self._placed.pose.turn.place(cell, (level.width, level.height))
        moved = x + column * self._pitch, y + row * self._pitch
        inside = 0 < cell[0] < level.width - 1 and 0 < cell[1] < level.height - 1
        return moved if inside or moved in self._gaps else None
