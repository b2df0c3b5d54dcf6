"""A bot chooses whom to attack in Action, and with what."""

import math

from game.bots.action.dangers import Dangers
from game.content.attacks import Projectiles
from game.level.model import neighbours
from game.rules.action import FULL, ActionDungeon, Mob, Shoot, UseSkill
from game.rules.action.hunting import sees
from game.rules.action.projectiles import speed_of
from game.rules.action.shooting import can_shoot, charge_progress, is_armed, projectiles_of
from game.rules.action.state import Element
from game.rules.action.vectors import sized
from game.rules.core.attacks import next_attack, range_of
from game.rules.core.commands import Command
from game.rules.core.state import FULL_CHARGE, Feature, Hero, Point, middle

_FIGHTING_RANGE, _BOSS_RANGE = 7, 12
# A foe that resists hits counts as this many cells further away.
_CELLS_FOR_A_SHIELD = 5
# The bot allows for only a part of a foe's movement, as people do.
_SHARE_OF_MOVEMENT = 0.6
_HALF_A_BARREL = 0.75


def foes_of(dungeon: ActionDungeon, hero: Hero) -> list[Mob]:
    """Return the monsters that are worth fighting, with the one to aim at first."""
    x, y = point = hero.point
    foes = [
        mob
        for mob in dungeon.floor.monsters
        if abs(mob.x - x) <= _BOSS_RANGE
        and abs(mob.y - y) <= _BOSS_RANGE
        and mob.distance_to(point) <= (_BOSS_RANGE if mob.boss else _FIGHTING_RANGE)
        and sees(dungeon, mob, hero)
        and dungeon.is_in_view(mob)
    ]
    foes.sort(key=lambda mob: mob.distance_to(point) + _CELLS_FOR_A_SHIELD * _resists_hits(dungeon, mob))
    if foes and foes[0].boss and (escort := dungeon.sheltering(foes[0])):
        # The screen points to each of them, seen or not.
        return [min(escort, key=lambda mob: mob.distance_to(point)), *foes]
    return foes


def _resists_hits(dungeon: ActionDungeon, mob: Mob) -> bool:
    return dungeon.has_trait(mob, "shields") or dungeon.deflects_bolts(mob)


def attacks(dungeon: ActionDungeon, hero: Hero, foes: list[Mob], dangers: Dangers) -> list[Command]:
    if not (foes and is_armed(dungeon, hero)):
        return []
    reach, is_loaded = range_of(dungeon, hero), can_shoot(dungeon, hero)
    near = (foe for foe in foes if foe.distance_to(hero.point) <= reach + 0.4)
    if not (foe := next((foe for foe in near if dungeon.reaches(hero.point, foe.point)), None)):
        return []
    gap, commands = foe.distance_to(hero.point), list[Command]()
    explosives = dangers.explosives_near(hero)
    if hero.charge >= FULL_CHARGE and not explosives and (gap <= 2 or dungeon.stats(hero).range > 1):
        commands.append(UseSkill(hero.id, *_aim(hero, foe, 0)))
    shape = projectiles_of(dungeon, hero)
    is_drawn = is_loaded and (not shape.charge or charge_progress(dungeon, hero) == 1)
    if is_drawn:
        aim = _aim(
            hero, foe, _SHARE_OF_MOVEMENT * gap / speed_of(dungeon, hero, next_attack(dungeon, hero)[1])
        )
        if not any(_would_blow_up(hero, foe, shape, aim, barrel) for barrel in explosives):
            commands.append(Shoot(hero.id, _element(dungeon, hero, foe), *aim))
    return commands


def shots_at_barrel(dungeon: ActionDungeon, hero: Hero, barrel: Feature) -> list[Command]:
    """Return a shot at a barrel if the hero could hit it now, and otherwise nothing."""
    x, y = point = middle(barrel.cell)
    is_in_range = hero.distance_to(point) <= max(range_of(dungeon, hero), 1)
    if not (is_in_range and can_shoot(dungeon, hero) and dungeon.reaches(hero.point, point)):
        return []
    # Ice does not light what an oil barrel spills.
    return [Shoot(hero.id, "ice", round((x - hero.x) * FULL), round((y - hero.y) * FULL))]


def _would_blow_up(hero: Hero, foe: Mob, shape: Projectiles, aim: Point, barrel: Point) -> bool:
    """Return whether a barrel lies in the way of a shot, of its fan or of its burst."""
    (x, y), gap = sized(aim, 1), hero.distance_to(barrel)
    aside = math.dist((hero.x + x * gap, hero.y + y * gap), barrel)
    fan = gap * math.radians(shape.spread * (shape.count - 1) / 2)
    return aside <= _HALF_A_BARREL + fan or foe.distance_to(barrel) <= shape.burst + _HALF_A_BARREL


def _aim(hero: Hero, foe: Mob, seconds: float) -> tuple[int, int]:
    dx, dy = foe.heading
    return round((foe.x + dx * seconds - hero.x) * FULL), round((foe.y + dy * seconds - hero.y) * FULL)


def _element(dungeon: ActionDungeon, hero: Hero, foe: Mob) -> Element:
    """Choose an element that neither lights nor freezes the party's ground, or else fire and then ice."""
    feet = (cell for each in (hero, *dungeon.party.standing) for cell in (each.cell, *neighbours(each.cell)))
    for ground in filter(None, map(dungeon.ground_at, feet)):
        lit, frozen = (dungeon.content.ground.get(ground.meets.get(each, "")) for each in ("fire", "ice"))
        if lit and lit.damage:
            return "ice"
        if frozen and frozen.catches:
            return "fire"
    return "ice" if dungeon.has_trait(foe, "ignites") and not dungeon.has_trait(foe, "slows") else "fire"
