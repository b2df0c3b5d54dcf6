"""Heroes walk, push things open and raise the fallen in real time."""

from game.level.model import Cell
from game.rules.action import dashing, shooting, wells
from game.rules.action.commands import FULL
from game.rules.action.dungeon import WAKING_RADIUS, ActionDungeon
from game.rules.action.events import SkillCharged
from game.rules.action.pace import hero_speed
from game.rules.action.state import STEPS_A_SECOND, STILL, steps
from game.rules.action.vectors import length, sized
from game.rules.core import blocks, features, hazards, interacting, skills
from game.rules.core.attacks import facing_toward
from game.rules.core.cells import cells_around, look_around
from game.rules.core.combat import beat, raise_hero
from game.rules.core.events import Balked, ShopEntered, who
from game.rules.core.inventory import collect
from game.rules.core.state import FULL_CHARGE, Actor, Hero, Point

# How far apart standing heroes can get, across and down: what the camera can always hold.
LEASH = (22, 11)
RAISING_STEPS = steps(2)
# A follower who is this many cells behind hurries, and at the second figure is lost.
_LAGGING, _LOST = 4, 14
_HURRY = 1.4
# A hero touches what is this far ahead of their middle.
_TOUCH = 0.4
# A block moves only after this long, so that brushing past it spoils no puzzle.
_LEANING_STEPS = 10
# Monsters fall asleep a little beyond the waking radius, and need walls until then.
_WALLS_RADIUS = WAKING_RADIUS + 6


def steer(dungeon: ActionDungeon, hero: Hero, x: int, y: int) -> None:
    stance, way = dungeon.floor.stances[hero.id], (x / FULL, y / FULL)
    stance.steer = sized(way, 1) if length(way) > 1 else way
    if x or y:
        stance.facing = sized(way, 1)


def note_step(dungeon: ActionDungeon, actor: Actor, last: Cell | None) -> Cell:
    """Let the floor act on an actor who has left the last cell, and give the cell that they came onto."""
    if (cell := actor.cell) != last:
        hazards.step_on(dungeon, actor, facing_toward(last, cell) if last else (0, 0))
    return cell


def leashed(dungeon: ActionDungeon, hero: Hero, way: Point) -> Point:
    """Return what is left of a way without the parts that would stretch the party past the leash."""
    (dx, dy), stances = way, dungeon.floor.stances
    for other in [] if stances[hero.id].follows else dungeon.party.heroes:
        across, down = hero.x - other.x, hero.y - other.y
        if abs(across) < LEASH[0] and abs(down) < LEASH[1]:
            continue
        if other in _leaders(dungeon) and stances[other.id].desk == stances[hero.id].desk:
            dx = 0 if dx * across > 0 and abs(across) >= LEASH[0] else dx
            dy = 0 if dy * down > 0 and abs(down) >= LEASH[1] else dy
    return dx, dy


def _leaders(dungeon: ActionDungeon) -> list[Hero]:
    return [hero for hero in dungeon.party.standing if not dungeon.floor.stances[hero.id].follows]


def _speed_factor_of_follower(dungeon: ActionDungeon, follower: Hero) -> float:
    """Return how many times faster than usual a follower runs.

    One who is left out of the picture is put straight beside the party.
    """
    leader = min(_leaders(dungeon), key=lambda each: follower.distance_to(each.point), default=follower)
    gap = follower.distance_to(leader.point)
    if gap > _LOST:
        dungeon.put(follower, next(filter(dungeon.is_free, cells_around(dungeon, leader.cell)), leader.cell))
    return _HURRY if gap > _LAGGING else 1


def drive(dungeon: ActionDungeon) -> None:
    """Give the standing heroes bodies, and push them the way that they steer.

    This runs before the physics.
    """
    physics = dungeon.physics
    for hero in dungeon.party.heroes:
        if not hero.standing:
            physics.remove(hero)
            continue
        if not physics.has(hero):
            physics.add(hero)
        stance = dungeon.floor.stances[hero.id]
        hurry = _speed_factor_of_follower(dungeon, hero) if stance.follows else 1
        if dungeon.floor.step <= stance.dash_ends_at + 1:
            physics.set_dashing(hero, dungeon.is_dashing(hero))
        if dungeon.floor.step < stance.dash_ends_at:
            physics.drive(hero, leashed(dungeon, hero, stance.dash))
        elif (way := stance.steer) != STILL:
            dx, dy = leashed(dungeon, hero, way)
            speed = hero_speed(dungeon, hero) * hurry
            physics.drive(hero, (dx * speed, dy * speed))
        else:
            physics.drive(hero, STILL)


def follow_party(dungeon: ActionDungeon) -> None:
    """Lift the fog and build the walls around wherever the heroes have got to."""
    cells = [hero.cell for hero in dungeon.party.heroes]
    if cells != dungeon.hero_cells:
        new_cells = [cell for cell in cells if cell not in dungeon.hero_cells]
        dungeon.hero_cells = cells
        look_around(dungeon)
        for cell in new_cells:
            dungeon.physics.raise_walls(cell, _WALLS_RADIUS)


def act_on_position(dungeon: ActionDungeon, hero: Hero) -> None:
    """Apply all that follows from where a standing hero now is. This runs after the physics."""
    stance = dungeon.floor.stances[hero.id]
    dashing.go_on(dungeon, hero)
    if dungeon.is_dashing(hero):
        hazards.set_off_triggers(dungeon, hero.cell)
    else:
        stance.cell = note_step(dungeon, hero, stance.cell)
    if not hero.standing:
        return
    collect(dungeon, hero)
    _push(dungeon, hero)
    _lean_on_block(dungeon, hero)
    shooting.tend_weapon(dungeon, hero)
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
    """Use the door, chest or lever that a hero walks into.

    A shrine has a price, so it waits for the use key.
    """
    stance = dungeon.floor.stances[hero.id]
    (dx, dy), before, stance.pushing = stance.steer, stance.pushing, None
    for x, y in ((dx, 0), (0, dy)):
        reach = _TOUCH / (abs(x + y) or 1)
        feature = dungeon.features.get((int(hero.x + x * reach), int(hero.y + y * reach)))
        if (
            feature
            and features.is_ready_for(dungeon, feature, "touch")
            and feature in interacting.features_at_hand(dungeon, hero)
        ):
            stance.pushing = feature.id
            if not (obstacle := interacting.obstacle_to_using(dungeon, hero, feature)):
                interacting.interact(dungeon, hero, feature)
            elif before is None:
                dungeon.emit(Balked(who(hero), obstacle))


def _lean_on_block(dungeon: ActionDungeon, hero: Hero) -> None:
    """Push the block that a hero keeps walking straight into. A companion leaves puzzles to the people."""
    stance = dungeon.floor.stances[hero.id]
    (dx, dy), leaning, stance.leaning = stance.steer, stance.leaning + 1, 0
    if stance.follows or not blocks.blocks_here(dungeon):
        return
    if max(abs(dx), abs(dy)) <= 2 * min(abs(dx), abs(dy)):
        return
    dx, dy = sized((dx, 0) if abs(dx) > abs(dy) else (0, dy), _TOUCH)
    block = blocks.block_on(dungeon, (int(hero.x + dx), int(hero.y + dy)))
    if block and blocks.can_push(dungeon, hero, block):
        if leaning < _LEANING_STEPS:
            stance.leaning = leaning
        else:
            blocks.push(dungeon, hero, block)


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
