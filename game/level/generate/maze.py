"""This module grows passages between the rooms, joins some into loops, and fills in dead ends."""

from collections import deque

from game.level.generate.layout import Layout, PlacedRoom
from game.level.generate.styles import Passages
from game.level.model import EAST, SOUTH
from game.level.room import PITCHES, Block, Exit
from game.rng import Rng

MOST_RANKS_IN_A_LOOP = 2
"""A loop spans no more of the main way than this, so that there is no short cut to the boss."""
MAZE_LOOP_PERCENT = 12
# A maze's dead ends are cut back by this many blocks, by pitch. Empty steps are duller in a wide maze.
MAZE_TRIM = {2: 1, 3: 6}

# This maps each grown block to its steps from the way out that it grew from.
Depths = dict[Block, int]


def add_loops(rng: Rng, layout: Layout, passages: Passages) -> None:
    ways_out = {way_out: placed for placed in layout.rooms for way_out in layout.ways_out(placed)}
    depths = _grow(rng, layout, ways_out, passages)
    _join(rng, layout, ways_out, depths, passages)
    ends = list(depths)
    for _round in range(MAZE_TRIM[layout.pitch] if passages.maze else passages.longest_loop):
        ends = [block for block in dict.fromkeys(ends) if block in depths and len(layout.links[block]) == 1]
        before = [layout.links[block][0] for block in ends]
        for block in ends:
            layout.remove_passage(block)
            del depths[block]
        ends = before


def _grow(rng: Rng, layout: Layout, ways_out: dict[Exit, PlacedRoom], passages: Passages) -> Depths:
    """Grow passages into the rock, winding in a maze and straight elsewhere.

    Wide passages go no farther than a loop could.
    """
    farthest = layout.area if layout.pitch == PITCHES["tabletop"] else passages.longest_loop
    depths: Depths = {}
    frontier = deque(rng.shuffled([(owner, *way_out) for way_out, owner in ways_out.items()]))
    while frontier:
        wanders = passages.maze and rng.chance(passages.winding)
        owner, (x, y), (dx, dy) = frontier.pop() if wanders else frontier.popleft()
        block, depth = (x + dx, y + dy), depths.get((x, y), 0) + 1
        if layout.is_free(block) and depth <= farthest:
            layout.add_passage(block, owner)
            layout.link((x, y), block)
            depths[block] = depth
            steps = [(dx, dy), (dy, dx), (-dy, -dx)]
            frontier += [(owner, block, step) for step in (rng.shuffled(steps) if passages.maze else steps)]
    return depths


def _join(
    rng: Rng, layout: Layout, ways_out: dict[Exit, PlacedRoom], depths: Depths, passages: Passages
) -> None:
    """Join each two rooms' passages once, where that is shortest. A maze gets further loops by chance."""

    def owner(block: Block, step: Block) -> PlacedRoom | None:
        return layout.passages[block] if block in depths else ways_out.get(Exit(block, step))

    walls = []
    for x, y in dict.fromkeys([*depths, *(way_out.block for way_out in ways_out)]):
        for dx, dy in (EAST, SOUTH):
            near, far = (x, y), (x + dx, y + dy)
            one, other = owner(near, (dx, dy)), owner(far, (-dx, -dy))
            if (
                one
                and other
                and abs(one.rank - other.rank) <= MOST_RANKS_IN_A_LOOP
                and far not in layout.links.get(near, ())
            ):
                walls.append((depths.get(near, 0) + depths.get(far, 0), near, far, frozenset((one, other))))
    joined = set() if passages.maze else _joined_pairs(layout)
    for length, near, far, pair in sorted(walls, key=lambda wall: wall[0]):
        is_new = len(pair) > 1 and pair not in joined and length <= passages.longest_loop
        if is_new or (passages.maze and rng.chance(MAZE_LOOP_PERCENT)):
            layout.link(near, far)
            layout.loops += 1
            joined.add(pair)


def _joined_pairs(layout: Layout) -> set[frozenset[PlacedRoom]]:
    """Return the pairs of rooms that are joined already."""
    owners = layout.room_at | layout.passages
    return {
        frozenset((owners[one], owners[other])) for one, others in layout.links.items() for other in others
    }
