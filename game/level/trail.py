"""The way to a goal from every cell near it, for walkers that move freely and not cell by cell."""

from collections.abc import Sequence

from game.level.model import DIRECTIONS, Cell, Mask
from game.level.paths import UNREACHABLE, distances, path_down

_DIAGONALS = ((1, 1), (1, -1), (-1, 1), (-1, -1))


class Trail:
    def __init__(self, passable: Mask, goals: Sequence[Cell], radius: int | None = None) -> None:
        """With a radius, only the square around the first goal is searched, whatever the map's size."""
        x, y = goals[0]
        self._left, self._top = (0, 0) if radius is None else (max(x - radius, 0), max(y - radius, 0))
        if radius is not None:
            passable = passable[self._top : y + radius + 1, self._left : x + radius + 1]
        self._field = distances(passable, [(x - self._left, y - self._top) for x, y in goals])
        self._height, self._width = passable.shape
        self._next: dict[Cell, Cell | None] = {}

    def steps_from(self, cell: Cell) -> int:
        x, y = cell[0] - self._left, cell[1] - self._top
        return int(self._field[y, x]) if 0 <= x < self._width and 0 <= y < self._height else UNREACHABLE

    def path_from(self, cell: Cell) -> list[Cell]:
        """A shortest walk in four directions, without the cell that it starts from."""
        path = path_down(self._field, (cell[0] - self._left, cell[1] - self._top))
        return [(x + self._left, y + self._top) for x, y in path]

    def next_from(self, cell: Cell) -> Cell | None:
        """The neighbour to head for, if any is nearer. It is diagonal only where that cuts no corner."""
        if cell not in self._next:
            x, y = cell
            steps = {(dx, dy): self.steps_from((x + dx, y + dy)) for dx, dy in DIRECTIONS}
            for dx, dy in _DIAGONALS:
                if steps[dx, 0] != UNREACHABLE and steps[0, dy] != UNREACHABLE:
                    steps[dx, dy] = self.steps_from((x + dx, y + dy))
            dx, dy = min(steps, key=steps.__getitem__)
            self._next[cell] = (x + dx, y + dy) if steps[dx, dy] < self.steps_from(cell) else None
        return self._next[cell]
