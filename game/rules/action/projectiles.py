"""Projectiles fly until they hit or reach their range. They are swept, since bodies would tunnel."""

import math
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from game.content.attacks import Attack, Projectiles
from game.level.grid import SHOTS, Grid
from game.level.model import Cell
from game.rules.action.dungeon import ActionDungeon
from game.rules.action.events import BoltBurst, BoltExploded, BoltFaded, BoltFired, Deflected
from game.rules.action.state import PLAIN_BOLT, STEPS_A_SECOND, Bolt, Missile, Mob, steps
from game.rules.action.sweep import look_ahead
from game.rules.action.vectors import length, sized, turned
from game.rules.core import features, ground
from game.rules.core.attacks import blow_with, range_of, volley_of
from game.rules.core.combat import DIE_SIDES, alert, roll_die, strike
from game.rules.core.events import who
from game.rules.core.hazards import scorch
from game.rules.core.nearby import actors_near, cells_within
from game.rules.core.state import MAX_HEROES, Actor, Hero, Point

# How near a bolt must pass. Both favour the player. With a step of flight, each is under a cell.
HERO_SIZE, ENEMY_SIZE, BOSS_SIZE = 0.36, 0.5, 0.75
# For no more than these, looking ahead in arrays costs more than it saves.
_FEW_BOLTS = 16
_USUAL_SPREAD = 10
# Both for one step.
_ORBIT_DEGREES, _LONGEST_STRIDE = 2.5, 0.25


def speed_of(dungeon: ActionDungeon, shooter: Actor, attack: Attack) -> float:
    usual = dungeon.tuning.bolt_speed if isinstance(shooter, Hero) else dungeon.tuning.shot_speed
    return usual * ((attack.projectiles or PLAIN_BOLT).speed / 100)


class Volley(NamedTuple):
    stride: Point
    """A bolt in the middle of the volley flies this far in one step."""
    bolts: list[Bolt]


def unfired_volley(
    dungeon: ActionDungeon, shooter: Actor, attack: Attack, missile: Missile, way: Point, start: Point
) -> Volley:
    """Return the bolts that an attack would send off. They have no ids, and are not on the floor."""
    shape, cells, bolts = attack.projectiles or PLAIN_BOLT, range_of(dungeon, shooter, attack), []
    flight = max(round(cells / speed_of(dungeon, shooter, attack) * STEPS_A_SECOND), 1)
    stride = sized(way, cells / flight)
    for number in range(shape.count):
        dx, dy = turned(stride, (shape.spread or _USUAL_SPREAD) * (number - (shape.count - 1) / 2))
        bolts.append(
            Bolt(
                id=0,
                x=start[0],
                y=start[1],
                missile=missile,
                owner=shooter.id,
                dx=dx,
                dy=dy,
                steps_left=flight + steps(shape.lingers),
                attack=attack,
                arm=sized((dx, dy), shape.orbit),
                volley=volley_of(shooter),
            )
        )
    return Volley(stride, bolts)


def fire(
    dungeon: ActionDungeon, shooter: Actor, attack: Attack, missile: Missile, way: Point, start: Point
) -> None:
    floor, shape = dungeon.floor, attack.projectiles or PLAIN_BOLT
    stride, bolts = unfired_volley(dungeon, shooter, attack, missile, way, start)
    for bolt in bolts:
        bolt.id = floor.new_id()
    floor.bolts += bolts
    dungeon.emit(BoltFired(who(shooter), missile, stride, shape.look, shape.strength))


def fly(dungeon: ActionDungeon) -> None:
    """Move every bolt one step."""
    floor = dungeon.floor
    if not floor.bolts:
        return
    heroes = [h for h in dungeon.party.standing if not (dungeon.in_shop(h) or dungeon.is_dashing(h))]
    for bolt in floor.bolts:
        if bolt.attack.projectiles and bolt.attack.projectiles.lingers and bolt.steps_left > 0:
            _linger(dungeon, bolt)
    # Whoever a hit brings into play is safe until the next step.
    mobs = list(floor.monsters)
    ahead, changes = _look_ahead(dungeon, mobs), _changes(dungeon)
    for bolt in floor.bolts:
        shape = bolt.attack.projectiles or PLAIN_BOLT
        if bolt.owner >= MAX_HEROES:
            near: Sequence[Actor] = heroes
        elif ahead is None or shape.size:
            near = mobs
        elif bolt.steps_left > 1 and bolt.id not in ahead:
            bolt.x += bolt.dx
            bolt.y += bolt.dy
            bolt.steps_left -= 1
            continue
        else:
            near = ahead.get(bolt.id, ())
        if bolt.steps_left > 0:
            _fly(dungeon, bolt, shape, near)
            # A hit may have shoved someone, or spilt something, into the way of a later bolt.
            if ahead is not None and changes != _changes(dungeon):
                ahead, changes = _look_ahead(dungeon, mobs), _changes(dungeon)
    floor.bolts = [bolt for bolt in floor.bolts if bolt.steps_left > 0]


def _look_ahead(dungeon: ActionDungeon, mobs: list[Mob]) -> dict[int, list[Mob]] | None:
    heroes_bolts = (bolt for bolt in dungeon.floor.bolts if bolt.friendly)
    if not any(islice(heroes_bolts, _FEW_BOLTS, None)):
        return None
    return look_ahead(dungeon, mobs, ENEMY_SIZE if dungeon.floor.portal_open else BOSS_SIZE)


def _changes(dungeon: ActionDungeon) -> int:
    return dungeon.physics.placings + dungeon.revision


def _linger(dungeon: ActionDungeon, bolt: Bolt) -> None:
    """Bring a mine to rest, or move an orbit with its thrower. Either of them stops one shot of a foe."""
    if bolt.shape.orbit:
        owner = owner_of(dungeon, bolt)
        bolt.arm, (bolt.dx, bolt.dy) = orbit_step(bolt.shape, owner.point, bolt.arm, bolt.point)
        if not owner.standing:
            bolt.steps_left = 0
    elif bolt.steps_left <= steps(bolt.shape.lingers):
        bolt.dx = bolt.dy = 0
    for other in dungeon.floor.bolts:
        if other.friendly != bolt.friendly and other.distance_to(bolt.point) <= ENEMY_SIZE:
            bolt.steps_left = other.steps_left = 0
            dungeon.emit(BoltBurst(other.point, other.missile))
            return


def orbit_step(shape: Projectiles, centre: Point, arm: Point, at: Point) -> tuple[Point, Point]:
    """Return an orbiting bolt's next `arm`, and the stride that takes it toward the end of that."""
    arm = turned(arm, _ORBIT_DEGREES * shape.speed / 100)
    way = centre[0] + arm[0] - at[0], centre[1] + arm[1] - at[1]
    return arm, sized(way, min(length(way), _LONGEST_STRIDE))


def _fly(dungeon: ActionDungeon, bolt: Bolt, shape: Projectiles, near: Sequence[Actor]) -> None:
    x, y = bolt.x + bolt.dx, bolt.y + bolt.dy
    cell, ahead = (math.floor(bolt.x), math.floor(bolt.y)), (math.floor(x), math.floor(y))
    if ahead != cell and not shape.orbit:
        if is_walled(dungeon.grid, cell, ahead) or (ahead in dungeon.shop_cells and not bolt.friendly):
            _meet_wall(dungeon, bolt, ahead)
            return
        if dungeon.ground_id(ahead) and bolt.friendly:
            ground.touch(dungeon, [ahead], bolt.missile)
    target = _first_met(dungeon, bolt, near, shape.size) if near else None
    bolt.x, bolt.y = x, y
    bolt.steps_left -= 1
    if target:
        dungeon.emit(BoltBurst(bolt.point, bolt.missile))
        bolt.struck += (target.id,)
        if len(bolt.struck) > shape.pierce:
            bolt.steps_left = 0
        _land(dungeon, bolt, target)
        _burst(dungeon, bolt)
    elif not bolt.steps_left:  # the range check: it has flown `range_of` cells
        dungeon.emit(BoltFaded(bolt.point, bolt.missile))
        if shape.lingers:
            _burst(dungeon, bolt)


def _meet_wall(dungeon: ActionDungeon, bolt: Bolt, wall: Cell) -> None:
    if bolt.shape.lingers:
        bolt.steps_left, bolt.dx, bolt.dy = min(bolt.steps_left, steps(bolt.shape.lingers)), 0, 0
        return
    dungeon.emit(BoltBurst(bolt.point, bolt.missile))
    bounces = bolt.bounces < bolt.shape.bounce and not dungeon.grid.lets(SHOTS, wall)
    # The hit may break the wall, so the rebound is found first.
    stride = rebound(dungeon.grid, bolt.cell, wall, (bolt.dx, bolt.dy))
    if dungeon.reaches(bolt.point, (bolt.x + bolt.dx, bolt.y + bolt.dy)):
        features.hit(dungeon, wall, bolt.missile)
    if bounces:
        bolt.dx, bolt.dy = stride
        bolt.bounces, bolt.struck = bolt.bounces + 1, ()
    else:
        bolt.steps_left = 0
        _burst(dungeon, bolt)


def rebound(grid: Grid, cell: Cell, wall: Cell, stride: Point) -> Point:
    """Return a bolt's stride after it comes off a wall. A corner that sticks out sends it straight back."""
    across, down = (not grid.lets(SHOTS, each) for each in ((wall[0], cell[1]), (cell[0], wall[1])))
    return stride[0] * (-1 if across or not down else 1), stride[1] * (-1 if down or not across else 1)


def is_walled(grid: Grid, cell: Cell, ahead: Cell) -> bool:
    """Say whether the next cell is solid, or lies between two walls that meet at a corner."""
    if not grid.lets(SHOTS, ahead):
        return True
    (x, y), (next_x, next_y) = cell, ahead
    is_diagonal = x != next_x and y != next_y
    return is_diagonal and not (grid.lets(SHOTS, (x, next_y)) or grid.lets(SHOTS, (next_x, y)))


def _first_met(dungeon: ActionDungeon, bolt: Bolt, actors: Iterable[Actor], wider: float) -> Actor | None:
    """Return the first actor whom the bolt touches in its coming step."""
    first, earliest = None, (math.inf, 0, 0)
    dx, dy, box = bolt.dx, bolt.dy, 1 + wider
    for actor in actors:
        x, y = actor.x - bolt.x, actor.y - bolt.y
        if not (-box < x < box and -box < y < box and actor.health) or actor.id in bolt.struck:
            continue
        along = (x * dx + y * dy) / (dx * dx + dy * dy or 1)
        nearest = 0 if along < 0 else 1 if along > 1 else along
        x, y = x - dx * nearest, y - dy * nearest
        size = wider + ((BOSS_SIZE if actor.boss else ENEMY_SIZE) if isinstance(actor, Mob) else HERO_SIZE)
        if x * x + y * y > size * size:
            continue
        # Of two monsters that it meets at once, it takes the one whose cell comes first on the map.
        rank = (along, int(actor.y), int(actor.x)) if bolt.friendly else (along, 0, 0)
        if rank < earliest and (not (wider or bolt.shape.orbit) or _is_exposed(dungeon, bolt, actor)):
            first, earliest = actor, rank
    return first


def _is_exposed(dungeon: ActionDungeon, bolt: Bolt, actor: Actor) -> bool:
    """Say whether no wall shields an actor from a bolt.

    A wide shot or an orbit can overlap someone who is behind one.
    """
    return dungeon.reaches(owner_of(dungeon, bolt).point if bolt.shape.orbit else bolt.point, actor.point)


def owner_of(dungeon: ActionDungeon, bolt: Bolt) -> Actor:
    return dungeon.party.heroes[bolt.owner] if bolt.friendly else bolt.slain_owner or dungeon.mobs[bolt.owner]


def _land(dungeon: ActionDungeon, bolt: Bolt, target: Actor) -> None:
    owner = owner_of(dungeon, bolt)
    if isinstance(target, Mob) and dungeon.deflects_bolts(target):
        alert(dungeon, target)
        dungeon.emit(Deflected(who(target), bolt.point))
        return
    blow = blow_with(dungeon, owner, bolt.attack, target)
    blow.strength, blow.sure, blow.volley = bolt.shape.strength, False, bolt.volley
    if isinstance(owner, Hero):
        element = dungeon.tuning.element_effects[bolt.missile]
        blow.rules = blow.rules.with_effect(element, dungeon.tuning.element_beats)
        blow.critical = roll_die(dungeon, owner) == DIE_SIDES
    strike(dungeon, blow)


def _burst(dungeon: ActionDungeon, bolt: Bolt) -> None:
    if not (radius := bolt.shape.burst):
        return
    owner = owner_of(dungeon, bolt)
    dungeon.emit(BoltExploded(bolt.point, bolt.missile, radius))
    for foe in actors_near(dungeon, dungeon.foes_of(owner), bolt.point, radius):
        if foe.id not in bolt.struck:
            blow = blow_with(dungeon, owner, bolt.attack, foe)
            blow.strength, blow.sure, blow.direct = bolt.shape.strength, False, False
            blow.volley = bolt.volley
            strike(dungeon, blow)
    scorch(dungeon, cells_within(dungeon, bolt.point, radius), bolt.missile)
