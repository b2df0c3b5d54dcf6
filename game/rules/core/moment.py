"""Every word of a rule is given a moment, which describes the occasion on which the rule runs."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from game.level.model import Cell
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.nearby import cells_within
from game.rules.core.rounding import percent_of
from game.rules.core.state import Placed, Point

Detail_co = TypeVar("Detail_co", covariant=True)


def spot(point: Point) -> Placed:
    """Return a bare place, which a rule can aim at as it does at an actor."""
    return Placed(id=-1, x=point[0], y=point[1])


@dataclass(slots=True)
class Moment(Generic[Detail_co]):
    """A moment holds all that a rule can know about the occasion on which it runs."""

    dungeon: AnyDungeon
    owner: Placed
    """The rule is this actor's. A feature's rule belongs to whoever set it off, or else to its place."""
    target: Placed
    """This is the other party, such as the foe who was hit. Where there is none, it is the owner."""
    place: Placed
    detail: Detail_co
    """The trigger adds this detail, such as the blow or the roll."""
    cause: str = ""
    """This status, ground or feature lends the rule, as in `trap/spikes`. An actor's own have none."""
    last_statuses: Mapping[str, int] | None = None
    """The target died with these statuses, if its death is the occasion."""
    strength: int = 100
    """The rule's figures are scaled to this percentage."""
    _areas: dict[tuple[Point, float], list[Cell]] = field(default_factory=dict)

    def scaled(self, figure: int) -> int:
        return percent_of(figure, self.strength)

    def cells_around(self, centre: Placed, radius: float) -> list[Cell]:
        """Return an area, which stays the same for the whole rule even if the rule breaks a barrel in it."""
        if not radius:
            return [centre.cell]
        if (centre.point, radius) not in self._areas:
            self._areas[centre.point, radius] = cells_within(self.dungeon, centre.point, radius)
        return self._areas[centre.point, radius]
