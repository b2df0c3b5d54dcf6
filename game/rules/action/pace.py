"""These functions work out how fast heroes and monsters move."""

from game.rules.action.drinking import is_drinking
from game.rules.action.dungeon import ActionDungeon
from game.rules.action.state import Mob
from game.rules.core.state import Actor, Hero

CHILLED_PACE = 0.55
_WADING_PACE = 0.65
_DRINKING_PACE = 0.6
_MOST_MOVE = 8
# What a monster gains by the time that it is out of patience, so that nobody outruns one for ever.
_IMPATIENT_HASTE = 0.7


def hero_speed(dungeon: ActionDungeon, hero: Hero) -> float:
    move = min(dungeon.stats(hero).move, _MOST_MOVE)
    speed = dungeon.tuning.hero_speed + dungeon.tuning.move_speed * move
    return _slowed(dungeon, hero, speed * _DRINKING_PACE if is_drinking(dungeon, hero) else speed)


def monster_speed(dungeon: ActionDungeon, mob: Mob) -> float:
    haste = 1 + _IMPATIENT_HASTE * dungeon.impatience(mob)
    return _slowed(dungeon, mob, dungeon.speed(mob) * dungeon.tuning.enemy_speed * haste)


def _slowed(dungeon: ActionDungeon, actor: Actor, speed: float) -> float:
    if dungeon.has_trait(actor, "stops_moving"):
        return 0
    if dungeon.floor.ground and (ground := dungeon.ground_at(actor.cell)) and ground.slows:
        speed *= _WADING_PACE
    return speed * CHILLED_PACE if dungeon.has_trait(actor, "slows") else speed
