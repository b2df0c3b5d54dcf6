"""What traps, barrels, chests and shrines do."""

from game.i18n import N_
from game.level.model import Cell
from game.rules.core import ground, hazards
from game.rules.core.combat import alert, give_status, give_statuses_of_cell, harm
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.events import Exploded, Leapt
from game.rules.core.loot import draw_coins, draw_item, drop
from game.rules.core.monsters import call_enemies
from game.rules.core.state import Actor, Monster, middle
from game.rules.core.triggers import Activation, on_activate, on_death

_FROST_BEATS = 3


def _hurt(dungeon: AnyDungeon, activation: Activation, actors: list[Actor], power: int) -> None:
    for actor in actors:
        harm(dungeon, actor, power, f"{activation.feature.role}/{activation.feature.entry}")


def _around(dungeon: AnyDungeon, activation: Activation, radius: float) -> list[Cell]:
    return dungeon.cells_within(middle(activation.feature.cell), radius)


@on_activate(N_("Deals {amount} dmg to whoever stands on it"))
def stab(dungeon: AnyDungeon, activation: Activation, power: int) -> None:
    _hurt(dungeon, activation, dungeon.actors_on({activation.feature.cell}), power)


@on_activate(N_("Holds whoever stands on it"))
def hold(dungeon: AnyDungeon, activation: Activation, power: int) -> None:
    for actor in dungeon.actors_on({activation.feature.cell}):
        give_statuses_of_cell(dungeon, actor, {"held": power})


@on_activate(N_("Deals {amount} dmg to the first in its lane"))
def dart(dungeon: AnyDungeon, activation: Activation, power: int) -> None:
    start, lane = middle(activation.feature.cell), hazards.lane_of(dungeon, activation.feature)
    struck = sorted(dungeon.actors_on(lane), key=lambda actor: actor.distance_to(start))[:1]
    dungeon.emit(Leapt(start, struck[0].point if struck else middle(lane[-1]) if lane else start))
    _hurt(dungeon, activation, struck, power)


@on_activate(N_("Explodes for {amount} dmg, and sets fire to what it reaches"))
def explode(dungeon: AnyDungeon, activation: Activation, power: int) -> None:
    cells = _around(dungeon, activation, hazards.BLAST_RADIUS)
    dungeon.emit(Exploded(middle(activation.feature.cell), hazards.BLAST_RADIUS))
    _hurt(dungeon, activation, dungeon.actors_on(cells), power)
    hazards.scorch(dungeon, cells)


@on_activate(N_("Spills over the cells around it"))
def pour(dungeon: AnyDungeon, activation: Activation, power: int) -> None:
    ground.pour(dungeon, _around(dungeon, activation, power), dungeon.kind_of(activation.feature).ground)
    ground.touch(dungeon, [activation.feature.cell], activation.element)


@on_activate(N_("Chills all around it"))
def frost(dungeon: AnyDungeon, activation: Activation, power: int) -> None:
    cells = _around(dungeon, activation, power)
    for actor in dungeon.actors_on(cells):
        give_status(dungeon, actor, "chilled", _FROST_BEATS)
    ground.touch(dungeon, cells, "ice")


@on_activate(N_("Throws back by cells: {power}"))
def fling(dungeon: AnyDungeon, activation: Activation, power: int) -> None:
    dx, dy = activation.way
    if activation.actor and (dx or dy):
        hazards.shove(dungeon, activation.actor, (-dx, -dy), power)


@on_activate(N_("Moves whoever steps on it to a cell nearby"))
def displace(dungeon: AnyDungeon, activation: Activation, power: int) -> None:
    # Only where it could have walked, so that nobody lands behind a lock.
    route = dungeon.route_to(activation.feature.cell)
    far = [
        cell for cell in _around(dungeon, activation, power) if power // 2 <= route.steps_from(cell) <= power
    ]
    cells = [cell for cell in far if dungeon.is_free(cell) and not hazards.is_hazard(dungeon, cell)]
    if (actor := activation.actor) and cells:
        hazards.jump(dungeon, actor, dungeon.rng.choice(cells))
        hazards.step_on(dungeon, actor)


@on_activate(N_("Wakes every monster nearby"))
def alarm(dungeon: AnyDungeon, activation: Activation, power: int) -> None:
    for monster in dungeon.floor.monsters:
        if not monster.boss and monster.distance_to(middle(activation.feature.cell)) <= power:
            alert(dungeon, monster)


@on_activate(N_("Calls enemies: {power}"))
def rouse(dungeon: AnyDungeon, activation: Activation, power: int) -> None:
    feature = activation.feature
    call_enemies(dungeon, feature.cell, power, dungeon.kind_of(feature).minion)


@on_activate(N_("Gives an item"))
def gift(dungeon: AnyDungeon, activation: Activation, power: int) -> None:
    feature = activation.feature
    for _ in range(power):
        named = feature.kind if feature.kind in dungeon.content.items else None
        drop(dungeon, middle(feature.cell), "item", named or draw_item(dungeon))


@on_activate(N_("Gives coins"))
def hoard(dungeon: AnyDungeon, activation: Activation, power: int) -> None:
    amount = activation.feature.marker.amount
    coins = sum(draw_coins(dungeon) for _ in range(power)) if amount is None else amount
    drop(dungeon, middle(activation.feature.cell), "coins", amount=coins)


@on_activate(N_("Holds coins {power}% of the time"))
def scraps(dungeon: AnyDungeon, activation: Activation, power: int) -> None:
    if dungeon.rng.chance(power):
        hoard(dungeon, activation, 1)


@on_death(N_("Leaves an item"))
def swallowed(dungeon: AnyDungeon, monster: Monster, power: int) -> None:
    for _ in range(power):
        drop(dungeon, monster.point, "item", draw_item(dungeon))
