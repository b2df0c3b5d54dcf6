"""What heroes do in real time: walk, shoot, use their skill, and raise the fallen."""

from game.level.grid import SHOTS
from game.level.model import Cell
from game.rules.action import wells
from game.rules.action.commands import FULL
from game.rules.action.dungeon import WAKING_RADIUS, ActionDungeon
from game.rules.action.events import SkillCharged
from game.rules.action.projectiles import bolt_range, fire
from game.rules.action.state import STEPS_A_SECOND, STILL, Element, steps
from game.rules.action.vectors import length, sized
from game.rules.core import hazards, places
from game.rules.core.attacks import facing_toward, next_attack
from game.rules.core.cells import cells_around, look_around
from game.rules.core.combat import beat, raise_hero
from game.rules.core.commands import Refusal, require
from game.rules.core.effects import skills
from game.rules.core.events import Balked, ShopEntered, who
from game.rules.core.inventory import collect
from game.rules.core.state import FULL_CHARGE, Actor, Hero, Point, middle

# How far apart standing heroes can get, across and down: what the camera can always hold.
LEASH = (22, 11)
CHILLED_PACE = 0.55
RAISING_STEPS = steps(2)
# A follower who is this many cells behind hurries, and at the second figure is lost.
_LAGGING, _LOST = 4, 14
_HURRY = 1.4
_WADING_PACE = 0.65
# A hero touches what is this far ahead of their middle.
_TOUCH = 0.4
_AIM_STRIDE = 0.25
# A hero retreats when more than this share of full speed is straight back, so a dodge to the side is free.
_BACKWARD = 0.5
# Monsters fall asleep a little beyond the waking radius, and need walls until then.
_WALLS_RADIUS = WAKING_RADIUS + 6


def steer(dungeon: ActionDungeon, hero: Hero, x: int, y: int) -> None:
    stance, way = dungeon.floor.stances[hero.id], (x / FULL, y / FULL)
    stance.steer = sized(way, 1) if length(way) > 1 else way
    if x or y:
        stance.facing = sized(way, 1)


def can_shoot(dungeon: ActionDungeon, hero: Hero) -> bool:
    return (
        hero.standing
        and dungeon.floor.step >= dungeon.floor.stances[hero.id].loaded_at
        and not dungeon.in_shop(hero)
    )


def shoot(dungeon: ActionDungeon, hero: Hero, element: Element, x: int, y: int) -> None:
    require(not dungeon.in_shop(hero), Refusal.INSIDE_SHOP)
    require(can_shoot(dungeon, hero), Refusal.NOT_NOW)
    stance = dungeon.floor.stances[hero.id]
    stance.loaded_at = dungeon.floor.step + steps(dungeon.tuning.hero_reload)
    way = (x, y) if x or y else stance.facing
    stance.shot_way = sized(way, 1)
    fire(dungeon, hero, next_attack(dungeon, hero)[1], element, way)


def is_retreat(dungeon: ActionDungeon, hero: Hero, way: Point) -> bool:
    """Whether going some way would delay the reload. Were backing away free, it would beat holding ground."""
    stance = dungeon.floor.stances[hero.id]
    backward = -way[0] * stance.shot_way[0] - way[1] * stance.shot_way[1]
    return dungeon.floor.step < stance.loaded_at and backward > _BACKWARD


def _pay_for_retreat(dungeon: ActionDungeon, hero: Hero) -> None:
    stance = dungeon.floor.stances[hero.id]
    if is_retreat(dungeon, hero, stance.steer):
        stance.loaded_at += steps(dungeon.tuning.retreat_delay)
        # With no shot to back away from, a reload is delayed only once.
        stance.shot_way = STILL


def delayed_reload(dungeon: ActionDungeon, hero: Hero) -> float | None:
    """How far a reload has come, from 0 to 1, if a retreat has delayed it."""
    stance, tuning = dungeon.floor.stances[hero.id], dungeon.tuning
    left = stance.loaded_at - dungeon.floor.step
    if left <= 0 or stance.shot_way != STILL:
        return None
    return 1 - left / (steps(tuning.hero_reload) + steps(tuning.retreat_delay))


def use_skill(dungeon: ActionDungeon, hero: Hero, x: int, y: int) -> None:
    skills.use_skill(dungeon, hero, aim(dungeon, hero, x, y))


def aim(dungeon: ActionDungeon, hero: Hero, x: int, y: int) -> Point:
    """Where a skill that is aimed some way comes down: short of any wall, and within the hero's range."""
    way = (x / FULL, y / FULL) if x or y else sized(dungeon.floor.stances[hero.id].facing, 3)
    dx, dy = sized(way, _AIM_STRIDE)
    at_x, at_y = hero.point
    for _ in range(max(1, round(min(length(way), bolt_range(dungeon, hero)) / _AIM_STRIDE))):
        cell, ahead = (int(at_x), int(at_y)), (int((at_x + dx) // 1), int((at_y + dy) // 1))
        squeezed = not (
            dungeon.tuning.reaches_through_corners or dungeon.reaches(middle(cell), middle(ahead))
        )
        if squeezed or not dungeon.grid.lets(SHOTS, ahead):
            break
        at_x, at_y = at_x + dx, at_y + dy
    return at_x, at_y


def speed_of(dungeon: ActionDungeon, hero: Hero) -> float:
    speed = dungeon.tuning.hero_speed + dungeon.tuning.move_speed * min(dungeon.stats(hero).move, 8)
    return slowed(dungeon, hero, speed)


def slowed(dungeon: ActionDungeon, actor: Actor, speed: float) -> float:
    if "held" in actor.statuses:
        return 0
    if (ground := dungeon.ground_at(actor.cell)) and ground.slows:
        speed *= _WADING_PACE
    return speed * CHILLED_PACE if "chilled" in actor.statuses else speed


def note_step(dungeon: ActionDungeon, actor: Actor, last: Cell | None) -> Cell:
    """Let the floor act on an actor who has left the last cell, and give the cell that they came onto."""
    if (cell := actor.cell) != last:
        hazards.step_on(dungeon, actor, facing_toward(last, cell) if last else (0, 0))
    return cell


def leashed(dungeon: ActionDungeon, hero: Hero, way: Point) -> Point:
    """What is left of a way without the parts that would stretch the party past the leash."""
    dx, dy = way
    for other in [] if dungeon.floor.stances[hero.id].follows else _leaders(dungeon):
        dx = 0 if dx * (hero.x - other.x) > 0 and abs(hero.x - other.x) >= LEASH[0] else dx
        dy = 0 if dy * (hero.y - other.y) > 0 and abs(hero.y - other.y) >= LEASH[1] else dy
    return dx, dy


def _leaders(dungeon: ActionDungeon) -> list[Hero]:
    return [hero for hero in dungeon.party.standing if not dungeon.floor.stances[hero.id].follows]


def _catch_up(dungeon: ActionDungeon, follower: Hero) -> float:
    """How much faster a follower runs. One who is left out of the picture comes straight to the party."""
    leader = min(_leaders(dungeon), key=lambda each: follower.distance_to(each.point), default=follower)
    gap = follower.distance_to(leader.point)
    if gap > _LOST:
        dungeon.put(follower, next(filter(dungeon.is_free, cells_around(dungeon, leader.cell)), leader.cell))
    return _HURRY if gap > _LAGGING else 1


def drive(dungeon: ActionDungeon) -> None:
    """Before the physics: the standing have bodies, and push the way they steer."""
    physics = dungeon.physics
    for hero in dungeon.party.heroes:
        if not hero.standing:
            physics.remove(hero)
            continue
        if not physics.has(hero):
            physics.add(hero)
        stance = dungeon.floor.stances[hero.id]
        hurry = _catch_up(dungeon, hero) if stance.follows else 1
        if (way := stance.steer) != STILL:
            dx, dy = leashed(dungeon, hero, way)
            speed = speed_of(dungeon, hero) * hurry
            physics.drive(hero, (dx * speed, dy * speed))


def follow_party(dungeon: ActionDungeon) -> None:
    """Lift the fog and build the walls around wherever the heroes have got to."""
    cells = [hero.cell for hero in dungeon.party.heroes]
    if cells != dungeon.hero_cells:
        dungeon.hero_cells = cells
        look_around(dungeon)
        for cell in cells:
            dungeon.physics.raise_walls(cell, _WALLS_RADIUS)


def settle(dungeon: ActionDungeon, hero: Hero) -> None:
    """After the physics: all that follows from where a standing hero now is."""
    stance = dungeon.floor.stances[hero.id]
    stance.cell = note_step(dungeon, hero, stance.cell)
    if not hero.standing:
        return
    collect(dungeon, hero)
    _push(dungeon, hero)
    _pay_for_retreat(dungeon, hero)
    if stance.steer != STILL:
        wells.drink_on_touch(dungeon, hero)
    was_in_shop, stance.in_shop = stance.in_shop, dungeon.in_shop(hero)
    if stance.in_shop and not was_in_shop:
        dungeon.emit(ShopEntered(who(hero)))
    if stance.raising is not None:
        _go_on_raising(dungeon, hero, dungeon.party.heroes[stance.raising])
    if dungeon.floor.step % STEPS_A_SECOND == 0:
        beat(dungeon, hero)
        _recharge(dungeon, hero)


def _push(dungeon: ActionDungeon, hero: Hero) -> None:
    """Walking into a door, a chest or a lever uses it. A shrine has a price, so it waits for the use key."""
    stance = dungeon.floor.stances[hero.id]
    (dx, dy), before, stance.pushing = stance.steer, stance.pushing, None
    for x, y in ((dx, 0), (0, dy)):
        reach = _TOUCH / (abs(x + y) or 1)
        feature = dungeon.features.get((int(hero.x + x * reach), int(hero.y + y * reach)))
        if feature and feature.role != "shrine" and feature in places.features_at_hand(dungeon, hero):
            stance.pushing = feature.id
            if not (obstacle := places.obstacle_to_using(dungeon, hero, feature)):
                places.interact(dungeon, hero, feature)
            elif before is None:
                dungeon.emit(Balked(who(hero), obstacle))


def raising_progress(dungeon: ActionDungeon, helper: Hero) -> float:
    return (dungeon.floor.step - dungeon.floor.stances[helper.id].raising_since) / RAISING_STEPS


def _go_on_raising(dungeon: ActionDungeon, helper: Hero, fallen: Hero) -> None:
    stance = dungeon.floor.stances[helper.id]
    # A helper who fell meanwhile, and was raised, has to begin again.
    interrupted = raising_progress(dungeon, helper) > 1 or not dungeon.is_at_hand(helper, fallen.point)
    if interrupted or fallen.standing or not dungeon.floor.raisings_left:
        stance.raising = None
    elif raising_progress(dungeon, helper) == 1:
        stance.raising = None
        raise_hero(dungeon, helper, fallen)
        risen = dungeon.floor.stances[fallen.id]
        # The grace of a hero who was just hit, so that nobody falls again before they can move.
        risen.hit_at, risen.raising = dungeon.floor.step, None


def _recharge(dungeon: ActionDungeon, hero: Hero) -> None:
    if hero.charge < FULL_CHARGE:
        skills.charge_skill(hero, dungeon.tuning.skill_charge)
        if hero.charge == FULL_CHARGE:
            dungeon.emit(SkillCharged(who(hero)))
