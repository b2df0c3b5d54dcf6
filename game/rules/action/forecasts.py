"""A forecast says whether an enemy's shot will hurt a hero who stays put. It changes nothing."""

import math
from typing import NamedTuple

from game.level.grid import SHOTS
from game.rules.action.attacking import origin_of_throw, throw_at
from game.rules.action.dungeon import ActionDungeon
from game.rules.action.projectiles import (
    HERO_SIZE,
    is_walled,
    orbit_step,
    owner_of,
    rebound,
    speed_of,
    unfired_volley,
)
from game.rules.action.state import PLAIN_BOLT, STEPS_A_SECOND, Bolt, Mob, steps
from game.rules.core.state import Hero, Point


class ComingHit(NamedTuple):
    steps: int
    """The hit comes after this many steps."""
    path: tuple[Point, ...]
    """The shot flies straight to each of these points in turn, and hits at the last. An orbit has none."""


def coming_hit(dungeon: ActionDungeon, bolt: Bolt, hero: Hero, within: int) -> ComingHit | None:
    """Return the hit that a shot will make within some steps, if nobody moves or gets in its way."""
    shape, x, y = bolt.shape, hero.x - bolt.x, hero.y - bolt.y
    reach, stride = max(HERO_SIZE + shape.size, shape.burst), math.hypot(bolt.dx, bolt.dy)
    # Nearly all shots are ruled out here, which is much quicker than following them.
    if shape.orbit:
        centre = owner_of(dungeon, bolt).point
        if hero.distance_to(centre) > reach + max(shape.orbit, bolt.distance_to(centre)):
            return None
    elif math.hypot(x, y) > reach + stride * min(within, bolt.steps_left):
        return None
    elif bolt.bounces >= shape.bounce:
        aside, ahead = abs(x * bolt.dy - y * bolt.dx), x * bolt.dx + y * bolt.dy
        if max(aside, -ahead) > reach * stride:
            return None
    return None if hero.id in bolt.struck or dungeon.in_shop(hero) else _follow(dungeon, bolt, hero, within)


def coming_throw(dungeon: ActionDungeon, mob: Mob, hero: Hero, within: int) -> tuple[Bolt, ComingHit] | None:
    """Return a shot that a monster is winding up, if it will hit a hero within some steps of its throw."""
    if mob.strikes_at is None or mob.quarry is None or not mob.attack.throws:
        return None
    shape = mob.attack.projectiles or PLAIN_BOLT
    # Most throwers are ruled out here, which is much quicker than making their volleys.
    flight = speed_of(dungeon, mob, mob.attack) * (within + 1) / STEPS_A_SECOND
    reach = flight + shape.orbit + max(HERO_SIZE + shape.size, shape.burst)
    if hero.distance_to(start := origin_of_throw(mob, mob.threat)) > reach:
        return None
    if dungeon.has_trait(mob, "stops_acting"):
        return None
    missile, way = throw_at(mob, start, dungeon.hero(mob.quarry).point)
    bolts = unfired_volley(dungeon, mob, mob.attack, missile, way, start).bolts
    hits = [(bolt, hit) for bolt in bolts if (hit := coming_hit(dungeon, bolt, hero, within))]
    return min(hits, key=lambda each: each[1].steps, default=None)


def _follow(dungeon: ActionDungeon, bolt: Bolt, hero: Hero, within: int) -> ComingHit | None:
    """Follow a shot step by step, as `projectiles.fly` will move it."""
    shape, grid, rests_for = bolt.shape, dungeon.grid, steps(bolt.shape.lingers)
    x, y, dx, dy, arm, left = bolt.x, bolt.y, bolt.dx, bolt.dy, bolt.arm, bolt.steps_left
    cell, turns = bolt.cell, list[Point]()
    for step in range(1, within + 1):
        if shape.orbit:
            arm, (dx, dy) = orbit_step(shape, owner_of(dungeon, bolt).point, arm, (x, y))
        elif left <= rests_for:
            dx = dy = 0
        ahead = math.floor(x + dx), math.floor(y + dy)
        if (
            ahead != cell
            and not shape.orbit
            and (is_walled(grid, cell, ahead) or ahead in dungeon.shop_cells)
        ):
            if shape.lingers:
                left = min(left, rests_for)
            elif bolt.bounces + len(turns) < shape.bounce and not grid.lets(SHOTS, ahead):
                dx, dy = rebound(grid, cell, ahead, (dx, dy))
                turns.append((x, y))
            else:
                left = 0
            is_touched, bursts = False, not left
        else:
            share = ((hero.x - x) * dx + (hero.y - y) * dy) / (dx * dx + dy * dy or 1)
            share = 0 if share < 0 else 1 if share > 1 else share
            gap = math.hypot(hero.x - x - dx * share, hero.y - y - dy * share)
            is_touched = gap <= HERO_SIZE + shape.size
            if is_touched and (shape.size or shape.orbit):
                source = owner_of(dungeon, bolt).point if shape.orbit else (x, y)
                is_touched = dungeon.reaches(source, hero.point)
            x, y, cell, left = x + dx, y + dy, ahead, left - 1
            bursts = not left and bool(shape.lingers)
        if is_touched or (
            bursts and hero.distance_to((x, y)) <= shape.burst and dungeon.reaches((x, y), hero.point)
        ):
            return ComingHit(step, () if shape.orbit else (*turns, (x, y)))
        if left <= 0:
            break
    return None
