"""This module decides how monsters notice heroes and get to them."""

import math

from game.level.sight import in_line
from game.rules.action.dungeon import ActionDungeon
from game.rules.action.pace import hero_speed, monster_speed
from game.rules.action.state import STILL, Mob
from game.rules.action.vectors import sized, toward, turned
from game.rules.core.attacks import range_of
from game.rules.core.cells import view_of
from game.rules.core.combat import alert
from game.rules.core.hazards import is_hazard
from game.rules.core.state import Hero, Point, middle

# Another hero must be this many cells nearer to draw a monster off, or it would dither between two.
_LOYALTY = 2.0
# It walks in to this share of its range, so that one step back is no escape.
_STANDS_AT = 0.55
_CLOSE_ENOUGH = 1.1
_FLANKING_ANGLE, _FLANKING_LEAD, _TURNS_IN_AT = 40, 0.5, 2.2
_LONGEST_LEAD = 4


def rectangle_of(dungeon: ActionDungeon, mob: Mob) -> tuple[int, int]:
    """Return half the width and height of the rectangle around a hero in which this monster gives chase."""
    sight = dungeon.content.monster(mob.kind).sight
    return sight + 3, sight + 1


def choose_quarry(dungeon: ActionDungeon, mob: Mob, heroes: list[Hero]) -> Hero | None:
    """Return the hero whom a monster is after, of those outside the shop."""
    quarry, least = None, math.inf
    for hero in heroes:
        if hero.health and (mob.alert or _notices(dungeon, mob, hero)):
            distance = mob.distance_to(hero.point) - (_LOYALTY if hero.id == mob.quarry else 0)
            if distance < least:
                quarry, least = hero, distance
    if quarry is None:
        mob.quarry = None
        return None
    mob.quarry, mob.goal = quarry.id, None
    if not mob.alert:
        alert(dungeon, mob)
    return quarry


def _notices(dungeon: ActionDungeon, mob: Mob, hero: Hero) -> bool:
    """Say whether a monster notices a hero. A boss waits in its lair until it is seen."""
    across, down = rectangle_of(dungeon, mob)
    return (
        abs(hero.x - mob.x) <= across
        and abs(hero.y - mob.y) <= down
        and not dungeon.is_hidden(hero, mob.point)
        and (not mob.boss or sees(dungeon, mob, hero))
    )


def sees(dungeon: ActionDungeon, mob: Mob, hero: Hero) -> bool:
    # Sight is the same both ways, so one view from a hero serves every monster.
    return mob.cell in view_of(dungeon, hero.cell)


def heading_for(dungeon: ActionDungeon, mob: Mob, hero: Hero) -> Point:
    """Return the velocity that takes a monster round walls, wells and shops toward a hero."""
    x, y = mob.x, mob.y
    cell = dungeon.route_to(hero.cell).next_from((int(x), int(y)))
    return toward((x, y), middle(cell), monster_speed(dungeon, mob)) if cell else STILL


def ahead_of(dungeon: ActionDungeon, hero: Hero, seconds: float) -> Point:
    """Return where a hero will be if they keep on as they are, unless that is behind a wall."""
    (dx, dy), far = dungeon.floor.stances[hero.id].steer, hero_speed(dungeon, hero) * seconds
    point = hero.x + dx * min(far, _LONGEST_LEAD), hero.y + dy * min(far, _LONGEST_LEAD)
    return point if min(point) >= 0 and dungeon.reaches(hero.point, point) else hero.point


def approach(dungeon: ActionDungeon, mob: Mob, hero: Hero) -> Point:
    """Return the velocity that a monster's gait gives it between its attacks, toward a hero whom it sees."""
    gait, distance = dungeon.content.monster(mob.kind).gait, mob.distance_to(hero.point)
    walks_up = gait in ("close", "flank") or (mob.boss and gait == "hold")
    is_there = distance <= _CLOSE_ENOUGH if walks_up else distance / range_of(dungeon, mob) <= _STANDS_AT
    if gait == "flank" and distance > _TURNS_IN_AT:
        way = _aside(dungeon, mob, ahead_of(dungeon, hero, _FLANKING_LEAD), _FLANKING_ANGLE)
    elif gait == "circle" and is_there:
        way = _aside(dungeon, mob, hero.point, 90)
    else:
        way = None
    return way or (STILL if is_there else heading_for(dungeon, mob, hero))


def _aside(dungeon: ActionDungeon, mob: Mob, goal: Point, degrees: int) -> Point | None:
    """Steer at an angle to a goal, if the floor there is clear.

    Half of the monsters go left, and each changes sides at times.
    """
    side = 1 if (mob.id + mob.attacks_made // 2) % 2 else -1
    dx, dy = turned(toward(mob.point, goal), degrees * side)
    cell = math.floor(mob.x + dx), math.floor(mob.y + dy)
    is_clear = (
        dungeon.monsters_can_walk(cell)
        and not is_hazard(dungeon, cell)
        and in_line(dungeon.grid, mob.cell, cell)
        and cell in dungeon.visible
    )
    return sized((dx, dy), monster_speed(dungeon, mob)) if is_clear else None
