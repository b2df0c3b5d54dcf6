"""This module turns a plan and a choice of rooms into a furnished level."""

import math
from collections.abc import Sequence

from msgspec.structs import replace

from game.i18n import _
from game.level.arenas import arena_name, with_gates
from game.level.generate.build import build
from game.level.generate.layout import Layout
from game.level.generate.maze import add_loops
from game.level.generate.plan import Plan
from game.level.generate.room_order import place_rooms
from game.level.generate.room_pool import RoomPool
from game.level.generate.stock import stock
from game.level.generate.styles import passages_of
from game.level.model import Level, Marker
from game.level.room import PITCHES, Room
from game.rng import Rng

SEARCH_BLOCKS = 4000
"""Drafting stops at a flawless layout or after this many blocks, so a huge floor gets one draft."""
MOST_SEARCHES = 100
LOOPS_WANTED = 2
FIGHTS_WANTED = 2
WAY_WANTED = 0.7
"""The way from the start to the arena should be this share of the floor's width plus its height."""


def generate(rng: Rng, plan: Plan, rooms: Sequence[Room]) -> Level:
    """Generate a floor with a start, a shop, a well, a boss and a portal.

    The boss and the portal need no key, switch or secret.
    Raises ValueError if the rooms cannot make one, which the game's own rooms always can.
    """
    for _search in range(MOST_SEARCHES):
        layout = _best_layout(rng, plan, rooms)
        if layout and (level := stock(rng, build(rng, layout, plan, passages_of(plan)), plan)):
            return replace(_with_arena(level, layout) if plan.wide else level, safe_start=True)
    message = _("The rooms do not make a floor of {width}x{height}.")
    raise ValueError(message.format(width=plan.size[0], height=plan.size[1]))


def _with_arena(level: Level, layout: Layout) -> Level:
    """Make an arena of all that lies within the walls of the boss's room."""
    (column, row), (columns, rows), pitch = layout.rooms[0].corner, layout.rooms[0].pose.span, layout.pitch
    xs, ys = (
        range(column * pitch + 1, (column + columns) * pitch),
        range(row * pitch + 1, (row + rows) * pitch),
    )
    middle = xs[len(xs) // 2], ys[len(ys) // 2]
    arena = Marker("arena", middle, group=arena_name(middle), cells=tuple((x, y) for y in ys for x in xs))
    # An arena that is drawn in the room itself gives way to this one.
    markers = (marker for marker in level.markers if marker.role != "arena")
    return with_gates(replace(level, markers=(*markers, arena)), arena)


def _best_layout(rng: Rng, plan: Plan, rooms: Sequence[Room]) -> Layout | None:
    drafts: list[tuple[int, Layout]] = []
    budget = SEARCH_BLOCKS
    while budget > 0 and all(flaws for flaws, _layout in drafts):
        layout = Layout(plan.size, PITCHES[plan.mode])
        budget -= layout.area
        missing = place_rooms(rng, layout, RoomPool(rooms, plan, layout.area), passages_of(plan))
        if missing is not None:
            add_loops(rng, layout, passages_of(plan))
            drafts.append((missing + _flaws(layout), layout))
    return min(drafts, key=lambda draft: draft[0])[1] if drafts else None


def _flaws(layout: Layout) -> int:
    """Return how far a layout falls short in loops, and in the length and the fights of its shortest way."""
    start = next(placed for placed in layout.rooms if placed.room.role == "start")
    way = layout.shortest_way(start, layout.rooms[0])
    rooms = {layout.room_at[block] for block in way if block in layout.room_at}
    shortfalls = (
        LOOPS_WANTED - layout.loops,
        FIGHTS_WANTED - sum(placed.room.role == "fight" for placed in rooms),
        math.ceil((WAY_WANTED * (layout.columns + layout.rows) - len(way)) / 2),
    )
    return sum(max(shortfall, 0) for shortfall in shortfalls)
