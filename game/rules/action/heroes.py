"""What heroes do in real time: walk, shoot, use their skill, and raise the fallen."""

from game.rules.action import wells
from game.rules.action.arena import WAKING_RADIUS, Arena
from game.rules.action.bolts import bolt_range, fire
from game.rules.action.commands import FULL
from game.rules.action.events import SkillCharged
from game.rules.action.state import STEPS_A_SECOND, STILL, Element, steps
from game.rules.action.vectors import length, sized
from game.rules.core import skills
from game.rules.core.combat import beat, raise_hero
from game.rules.core.events import ShopEntered, who
from game.rules.core.fog import look_around
from game.rules.core.inventory import collect
from game.rules.core.messages import Refusal, require
from game.rules.core.state import FULL_CHARGE, Hero, Point

# How far apart standing heroes can get, across and down: what the camera can always hold.
LEASH = (22, 11)
CHILLED_PACE = 0.55
RAISING_STEPS = steps(2)
_AIM_STRIDE = 0.25
# A hero retreats when more than this share of full speed is straight back, so a dodge to the side is free.
_BACKWARD = 0.5
# Monsters fall asleep a little beyond the waking radius, and need walls until then.
_WALLS_RADIUS = WAKING_RADIUS + 6


def steer(arena: Arena, hero: Hero, x: int, y: int) -> None:
    stance, way = arena.floor.stances[hero.id], (x / FULL, y / FULL)
    stance.steer = sized(way, 1) if length(way) > 1 else way
    if x or y:
        stance.facing = sized(way, 1)


def can_shoot(arena: Arena, hero: Hero) -> bool:
    return (
        hero.standing
        and arena.floor.step >= arena.floor.stances[hero.id].loaded_at
        and not arena.in_shop(hero)
    )


def shoot(arena: Arena, hero: Hero, element: Element, x: int, y: int) -> None:
    require(not arena.in_shop(hero), Refusal.INSIDE_SHOP)
    require(can_shoot(arena, hero), Refusal.NOT_NOW)
    stance = arena.floor.stances[hero.id]
    stance.loaded_at = arena.floor.step + steps(arena.tuning.hero_reload)
    way = (x, y) if x or y else stance.facing
    stance.shot_way = sized(way, 1)
    fire(arena, hero, element, way)


def is_retreat(arena: Arena, hero: Hero, way: Point) -> bool:
    """Whether going some way would delay the reload. Were backing away free, it would beat holding ground."""
    stance = arena.floor.stances[hero.id]
    backward = -way[0] * stance.shot_way[0] - way[1] * stance.shot_way[1]
    return arena.floor.step < stance.loaded_at and backward > _BACKWARD


def _pay_for_retreat(arena: Arena, hero: Hero) -> None:
    stance = arena.floor.stances[hero.id]
    if is_retreat(arena, hero, stance.steer):
        stance.loaded_at += steps(arena.tuning.retreat_delay)
        # With no shot to back away from, a reload is delayed only once.
        stance.shot_way = STILL


def delayed_reload(arena: Arena, hero: Hero) -> float | None:
    """How far a reload has come, from 0 to 1, if a retreat has delayed it."""
    stance, tuning = arena.floor.stances[hero.id], arena.tuning
    left = stance.loaded_at - arena.floor.step
    if left <= 0 or stance.shot_way != STILL:
        return None
    return 1 - left / (steps(tuning.hero_reload) + steps(tuning.retreat_delay))


def use_skill(arena: Arena, hero: Hero, x: int, y: int) -> None:
    skills.use_skill(arena, hero, aim(arena, hero, x, y))


def aim(arena: Arena, hero: Hero, x: int, y: int) -> Point:
    """Where a skill that is aimed some way comes down: short of any wall, and within the hero's range."""
    way = (x / FULL, y / FULL) if x or y else sized(arena.floor.stances[hero.id].facing, 3)
    dx, dy = sized(way, _AIM_STRIDE)
    at_x, at_y = hero.point
    for _ in range(max(1, round(min(length(way), bolt_range(arena, hero)) / _AIM_STRIDE))):
        if not arena.level.is_open((int((at_x + dx) // 1), int((at_y + dy) // 1))):
            break
        at_x, at_y = at_x + dx, at_y + dy
    return at_x, at_y


def speed_of(arena: Arena, hero: Hero) -> float:
    speed = arena.tuning.hero_speed + arena.tuning.move_speed * min(arena.stats(hero).move, 8)
    return speed * CHILLED_PACE if "chilled" in hero.statuses else speed


def leashed(arena: Arena, hero: Hero, way: Point) -> Point:
    """What is left of a way without the parts that would stretch the party past the leash."""
    dx, dy = way
    for other in arena.party.standing:
        dx = 0 if dx * (hero.x - other.x) > 0 and abs(hero.x - other.x) >= LEASH[0] else dx
        dy = 0 if dy * (hero.y - other.y) > 0 and abs(hero.y - other.y) >= LEASH[1] else dy
    return dx, dy


def drive(arena: Arena) -> None:
    """Before the physics: the standing have bodies, and push the way they steer."""
    physics = arena.physics
    for hero in arena.party.heroes:
        if not hero.standing:
            physics.remove(hero)
            continue
        if not physics.has(hero):
            physics.add(hero)
        if (way := arena.floor.stances[hero.id].steer) != STILL:
            dx, dy = leashed(arena, hero, way)
            speed = speed_of(arena, hero)
            physics.drive(hero, (dx * speed, dy * speed))


def follow_party(arena: Arena) -> None:
    """Lift the fog and build the walls around wherever the heroes have got to."""
    cells = [hero.cell for hero in arena.party.heroes]
    if cells != arena.hero_cells:
        arena.hero_cells = cells
        look_around(arena)
        for cell in cells:
            arena.physics.raise_walls(cell, _WALLS_RADIUS)


def settle(arena: Arena, hero: Hero) -> None:
    """After the physics: all that follows from where a standing hero now is."""
    stance = arena.floor.stances[hero.id]
    collect(arena, hero)
    _pay_for_retreat(arena, hero)
    if stance.steer != STILL:
        wells.drink_on_touch(arena, hero)
    was_in_shop, stance.in_shop = stance.in_shop, arena.in_shop(hero)
    if stance.in_shop and not was_in_shop:
        arena.emit(ShopEntered(who(hero)))
    if stance.raising is not None:
        _go_on_raising(arena, hero, arena.party.heroes[stance.raising])
    if arena.floor.step % STEPS_A_SECOND == 0:
        beat(arena, hero)
        _recharge(arena, hero)


def raising_progress(arena: Arena, helper: Hero) -> float:
    return (arena.floor.step - arena.floor.stances[helper.id].raising_since) / RAISING_STEPS


def _go_on_raising(arena: Arena, helper: Hero, fallen: Hero) -> None:
    stance = arena.floor.stances[helper.id]
    # A helper who fell meanwhile, and was raised, has to begin again.
    interrupted = raising_progress(arena, helper) > 1 or helper.distance_to(fallen.point) > arena.reach
    if interrupted or fallen.standing or not arena.floor.raisings_left:
        stance.raising = None
    elif raising_progress(arena, helper) == 1:
        stance.raising = None
        raise_hero(arena, helper, fallen)
        risen = arena.floor.stances[fallen.id]
        # The grace of a hero who was just hit, so that nobody falls again before they can move.
        risen.hit_at, risen.raising = arena.floor.step, None


def _recharge(arena: Arena, hero: Hero) -> None:
    if hero.charge < FULL_CHARGE:
        skills.charge_skill(hero, arena.tuning.skill_charge)
        if hero.charge == FULL_CHARGE:
            arena.emit(SkillCharged(who(hero)))
