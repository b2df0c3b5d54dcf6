"""This module decides when a hero's weapon and skill are ready, and what they send where."""

import msgspec

from game.content.attacks import Projectiles
from game.level.grid import SHOTS
from game.rules.action.commands import FULL
from game.rules.action.dungeon import ActionDungeon
from game.rules.action.events import ShotCharged
from game.rules.action.projectiles import fire
from game.rules.action.state import PLAIN_BOLT, Element, steps
from game.rules.action.vectors import length, sized
from game.rules.core import skills, triggers
from game.rules.core.attacks import next_attack, range_of
from game.rules.core.commands import Refusal, require
from game.rules.core.events import who
from game.rules.core.state import Hero, Point, middle

CHARGING_STEPS = steps(0.6)
_CHARGED_SIZE, _CHARGED_PIERCE = 0.15, 3
_SHORTEST_RELOAD = steps(0.1)
_AIM_STRIDE = 0.25


def projectiles_of(dungeon: ActionDungeon, hero: Hero) -> Projectiles:
    return next_attack(dungeon, hero)[1].projectiles or PLAIN_BOLT


def is_armed(dungeon: ActionDungeon, hero: Hero) -> bool:
    return dungeon.floor.step >= dungeon.floor.stances[hero.id].armed_at and not dungeon.in_shop(hero)


def can_shoot(dungeon: ActionDungeon, hero: Hero) -> bool:
    is_loaded = dungeon.floor.step >= dungeon.floor.stances[hero.id].loaded_at
    return hero.standing and is_loaded and is_armed(dungeon, hero)


def charge_progress(dungeon: ActionDungeon, hero: Hero) -> float:
    """Return how long a loaded weapon has been held back, from 0 to 1, at which it is fully charged."""
    return min(max(dungeon.floor.step - dungeon.floor.stances[hero.id].loaded_at, 0) / CHARGING_STEPS, 1)


def tend_weapon(dungeon: ActionDungeon, hero: Hero) -> None:
    stance, now = dungeon.floor.stances[hero.id], dungeon.floor.step
    if dungeon.in_shop(hero):
        stance.armed_at = now + steps(dungeon.tuning.draw_time)
    if now == stance.loaded_at + CHARGING_STEPS and projectiles_of(dungeon, hero).charge:
        dungeon.emit(ShotCharged(who(hero)))


def shoot(dungeon: ActionDungeon, hero: Hero, element: Element, x: int, y: int) -> None:
    require(not dungeon.in_shop(hero), Refusal.INSIDE_SHOP)
    require(can_shoot(dungeon, hero), Refusal.NOT_NOW)
    stance, attack = dungeon.floor.stances[hero.id], next_attack(dungeon, hero)[1]
    shot = triggers.Shot(attack.projectiles or PLAIN_BOLT, attack.reload or dungeon.tuning.hero_reload)
    if shot.projectiles.charge and charge_progress(dungeon, hero) == 1:
        shot.add(strength=shot.projectiles.charge, size=_CHARGED_SIZE, pierce=_CHARGED_PIERCE)
    triggers.SHOOT.fire(dungeon, hero, shot)
    way = (x, y) if x or y else stance.facing
    stance.loaded_at = dungeon.floor.step + max(steps(shot.reload), _SHORTEST_RELOAD)
    hero.attacks_made += 1
    fire(
        dungeon, hero, msgspec.structs.replace(attack, projectiles=shot.projectiles), element, way, hero.point
    )


def use_skill(dungeon: ActionDungeon, hero: Hero, x: int, y: int) -> None:
    skills.check_skill(dungeon, hero)
    require(is_armed(dungeon, hero), Refusal.NOT_NOW)
    skills.use_skill(dungeon, hero, aim(dungeon, hero, x, y))


def aim(dungeon: ActionDungeon, hero: Hero, x: int, y: int) -> Point:
    """Return where an aimed skill comes down: short of any wall, and within the hero's range."""
    way = (x / FULL, y / FULL) if x or y else sized(dungeon.floor.stances[hero.id].facing, 3)
    dx, dy = sized(way, _AIM_STRIDE)
    at_x, at_y = hero.point
    for _ in range(max(1, round(min(length(way), range_of(dungeon, hero)) / _AIM_STRIDE))):
        cell, ahead = (int(at_x), int(at_y)), (int((at_x + dx) // 1), int((at_y + dy) // 1))
        if not (dungeon.reaches_nearby(middle(cell), middle(ahead)) and dungeon.grid.lets(SHOTS, ahead)):
            break
        at_x, at_y = at_x + dx, at_y + dy
    return at_x, at_y
