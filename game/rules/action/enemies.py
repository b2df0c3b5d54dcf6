"""What an ordinary enemy does: wander, chase and shoot."""

from itertools import takewhile

from game.level.model import DIRECTIONS, Cell
from game.rules.action.dungeon import ActionDungeon
from game.rules.action.events import WoundUp
from game.rules.action.hunting import heading_for, sees, speed_of
from game.rules.action.projectiles import bolt_range, fire
from game.rules.action.state import STILL, Missile, Mob, steps
from game.rules.action.vectors import toward
from game.rules.core.attacks import announce, announced_attack, land_attack, next_attack, threat_of
from game.rules.core.events import who
from game.rules.core.hazards import is_hazard
from game.rules.core.state import Hero, middle

WANDER_STEPS = steps(2)
_LONGEST_STROLL = 4
_STROLLING_PACE = 0.6
_ARRIVED = 0.2
# It shoots from a little inside its range, and walks in further still, so that one step back is no escape.
_SHOOTS_FROM, _STANDS_AT = 0.9, 0.55


def wander(dungeon: ActionDungeon, mob: Mob, picks_anew: bool) -> None:
    if picks_anew:
        lanes = [lane for way in DIRECTIONS if (lane := _lane(dungeon, mob.cell, way))]
        mob.goal = middle(dungeon.rng.choice(dungeon.rng.choice(lanes))) if lanes else None
    if mob.goal and mob.distance_to(mob.goal) < _ARRIVED:
        mob.goal = None
    mob.heading = toward(mob.point, mob.goal, speed_of(dungeon, mob) * _STROLLING_PACE) if mob.goal else STILL


def _lane(dungeon: ActionDungeon, start: Cell, way: Cell) -> list[Cell]:
    cells = ((start[0] + way[0] * n, start[1] + way[1] * n) for n in range(1, _LONGEST_STROLL + 1))
    return list(
        takewhile(lambda cell: dungeon.monsters_can_walk(cell) and not is_hazard(dungeon, cell), cells)
    )


def attack(dungeon: ActionDungeon, mob: Mob, quarry: Hero) -> None:
    now, mob.heading = dungeon.floor.step, STILL
    if mob.strikes_at is not None:
        if now >= mob.strikes_at:
            finish_attack(dungeon, mob, quarry)
        return
    share = mob.distance_to(quarry.point) / bolt_range(dungeon, mob)
    has_a_shot = share <= _SHOOTS_FROM and sees(dungeon, mob, quarry)
    index, coming = next_attack(dungeon, mob)
    threat = threat_of(dungeon, mob, index, quarry) if coming.pattern else None
    if threat:
        has_a_shot, share = threat.marks(quarry), 0
    if has_a_shot and now >= mob.loaded_at:
        mob.strikes_at = now + steps(dungeon.tuning.wind_up if coming.wind_up is None else coming.wind_up)
        dungeon.emit(WoundUp(who(mob)))
        if threat:
            announce(dungeon, mob, threat)
    elif not has_a_shot or share > _STANDS_AT:
        mob.heading = heading_for(dungeon, mob, quarry)


def finish_attack(dungeon: ActionDungeon, mob: Mob, quarry: Hero | None) -> None:
    """The wind-up is over: the marked cells are hit, and the projectiles fly."""
    mob.strikes_at, mob.loaded_at = None, dungeon.floor.step + steps(dungeon.tuning.enemy_reload)
    marked = announced_attack(dungeon, mob)
    coming = marked or next_attack(dungeon, mob)[1]
    land_attack(dungeon, mob, thrown=bool(coming.projectiles and not coming.pattern))
    if mob.standing and quarry and (coming.projectiles or not marked):
        way = toward(mob.point, quarry.point)
        missile: Missile = "slash" if mob.stats.range == 1 and not coming.projectiles else "shot"
        fire(dungeon, mob, coming, missile, (1, 0) if way == STILL else way)
    else:
        mob.attacks_made += 1
