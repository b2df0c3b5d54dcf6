"""These actions change the cells under and around a target."""

from typing import Any

from game.content.references import GroundId
from game.rules.core import features, ground, hazards
from game.rules.core.cells import light_of
from game.rules.core.events import Exploded
from game.rules.core.moment import Moment
from game.rules.core.nearby import features_near
from game.rules.core.state import Placed
from game.rules.core.triggers import Activation
from game.rules.core.words import action
from game.rules.vocabulary.values import AROUND, Radius


@action("lays {value} there", radius="spreads {value} {radius}")
def pour(
    moment: Moment[Any],
    target: Placed,
    value: GroundId,
    *,
    radius: Radius = 0,
    over_all: bool = False,
    spares_owner: bool = False,
) -> None:
    """Lay ground on the bare cells of an area, or with `over_all` on all of them."""
    cells = moment.cells_around(target, radius)
    cells = [cell for cell in cells if not (spares_owner and cell == moment.owner.cell)]
    ground.pour(moment.dungeon, cells, value, over_all)


@action()
def touch(moment: Moment[Any], target: Placed, value: GroundId, *, radius: Radius = 0) -> None:
    """Let fire, ice or other ground meet what lies on an area. Bare cells stay bare."""
    ground.touch(moment.dungeon, moment.cells_around(target, radius), value)


@action()
def scorch(moment: Moment[Any], target: Placed, value: GroundId, *, radius: Radius = 0) -> None:
    """Break the barrels in an area, and let fire, ice or other ground meet what lies there."""
    hazards.scorch(moment.dungeon, moment.cells_around(target, radius), value)


@action()
def flash(moment: Moment[Any], target: Placed, *, radius: Radius = AROUND) -> None:
    """Show an explosion. It does nothing else."""
    moment.dungeon.emit(Exploded(target.point, radius))


@action("spills over the floor {value}", nature=("spills",))
def spill(moment: Moment[Activation], target: Placed, value: Radius) -> None:
    """Pour a feature's own `ground`, which then meets the element of whatever broke the feature."""
    dungeon, activation = moment.dungeon, moment.detail
    ground.pour(dungeon, moment.cells_around(target, value), dungeon.kind_of(activation.feature).ground)
    ground.touch(dungeon, [target.cell], activation.element)


@action("puts out the lights {value}")
def snuff(moment: Moment[Any], target: Placed, value: Radius) -> None:
    """Return the features that were kindled within a radius to their first state."""
    dungeon = moment.dungeon
    for feature in features_near(dungeon, target.point, value):
        if light_of(dungeon, feature) and not features.is_unused(dungeon, feature):
            features.make_ready_again(dungeon, feature)


@action("shows the whole floor")
def reveal(moment: Moment[Any], target: Placed) -> None:
    dungeon = moment.dungeon
    dungeon.floor.seen[:] = b"\1" * len(dungeon.floor.seen)
    dungeon.revision += 1
