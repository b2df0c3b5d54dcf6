"""A party of bots turns to pushing blocks when it has nothing else left to do on a floor."""

from collections.abc import Collection
from itertools import product

from game.bots.block_search import Blocks, Board, Push
from game.level.masks import beside, cells_in, with_cells, without
from game.level.model import Cell, neighbours
from game.rules.core import features
from game.rules.core.blocks import blocks_here, cells_closed_to_blocks
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.known_floor import known_costs, seen_cells
from game.rules.core.switches import held_plates

# A search takes a block no further than this from the box round the puzzle's blocks and plates.
_MARGIN = 3


class BlockPuzzles:
    def __init__(self, dungeon: AnyDungeon) -> None:
        self._dungeon = dungeon
        self._plan: list[tuple[Blocks, Push]] = []
        """These are the pushes to come, each with where the blocks are before it."""
        self._unsolved: set[tuple[Blocks, int]] = set()

    def next_push(self, wanted: Collection[Cell]) -> Push | None:
        """Return a push toward opening a door, or toward a way to a wanted cell or to what is unseen."""
        dungeon = self._dungeon
        blocks = self._seen_blocks()
        if self._plan and self._plan[0][0] != blocks:
            del self._plan[0]
        if self._plan and self._plan[0][0] == blocks:
            return self._plan[0][1]
        self._plan = []
        if (
            not blocks
            or (attempt := (blocks, int(known_costs(dungeon).astype(bool).sum()))) in self._unsolved
        ):
            return None
        for push in self._solve(wanted):
            self._plan.append((blocks, push))
            (x, y), (from_x, from_y) = push.block, push.stand
            blocks = blocks - {push.block} | {(2 * x - from_x, 2 * y - from_y)}
        if not self._plan:
            self._unsolved.add(attempt)
        return self._plan[0][1] if self._plan else None

    def _seen_blocks(self, group: str | None = None) -> Blocks:
        blocks = (each for each in blocks_here(self._dungeon) if group in (None, each.marker.group))
        return frozenset(each.position for each in blocks if self._dungeon.floor.has_seen(each.position))

    def _solve(self, wanted: Collection[Cell]) -> list[Push]:
        dungeon, hero = self._dungeon, self._dungeon.party.standing[0].cell
        goals = [*wanted, *cells_in(beside(~dungeon.level.solid & ~seen_cells(dungeon)))]
        plates = [each for each in held_plates(dungeon) if dungeon.floor.has_seen(each.cell)]
        for group in dict.fromkeys(each.marker.group for each in blocks_here(dungeon)):
            blocks = self._seen_blocks(group)
            for name in dict.fromkeys(each.marker.switch for each in plates):
                cells = {each.cell for each in plates if each.marker.switch == name}
                if len(cells) <= len(blocks) and not cells <= self._seen_blocks():
                    # Blocks that hold another door's plates stay where they are.
                    free = blocks - {each.cell for each in plates if each.marker.switch != name}
                    board = self._board(free, cells)
                    if free and (
                        pushes := board.cover(cells, free, hero, self._before_doors(name) or [hero])
                    ):
                        return pushes
            free = blocks - {each.cell for each in plates}
            if free and (pushes := self._board(free, ()).clear_way(free, hero, goals)):
                return pushes
        return []

    def _before_doors(self, name: str | None) -> list[Cell]:
        """Return the cells beside the closed doors that wait for a switch."""
        dungeon = self._dungeon
        waiting = (
            each
            for each in dungeon.floor.features
            if dungeon.traits_of(each).is_door and each.marker.switch == name
        )
        return [
            cell for door in waiting if features.is_unused(dungeon, door) for cell in neighbours(door.cell)
        ]

    def _board(self, blocks: Blocks, plates: Collection[Cell]) -> Board:
        dungeon = self._dungeon
        floor = with_cells(known_costs(dungeon) > 0, blocks)
        room = set(cells_in(without(floor, cells_closed_to_blocks(dungeon))))
        spans = (
            range(min(each) - _MARGIN, max(each) + _MARGIN + 1) for each in zip(*blocks, *plates, strict=True)
        )
        return Board(floor, room.intersection(product(*spans)))
