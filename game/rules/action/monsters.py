"""Every monster gets its moment to think, and those far from the party stay asleep."""

from collections.abc import Callable
from functools import singledispatch

from game.rules.action import attacking, wandering
from game.rules.action.dungeon import WAKING_RADIUS, ActionDungeon
from game.rules.action.events import BossRecovered
from game.rules.action.heroes import note_step
from game.rules.action.hunting import choose_quarry
from game.rules.action.pace import monster_speed
from game.rules.action.state import STEPS_A_SECOND, STILL, THINKING_STEPS, Mob
from game.rules.action.vectors import toward
from game.rules.core.combat import beat, heal, missing_health
from game.rules.core.events import who
from game.rules.core.fleeing import way_of_flight
from game.rules.core.state import Hero, Threat, middle

# A spawn that is left this far behind goes away, to make room under the cap.
LEFT_BEHIND = 18
# Shares no factor with the periods, so that monsters' moments are spread over the steps.
_STAGGER = 7


def drive(dungeon: ActionDungeon) -> None:
    now = dungeon.floor.step
    heroes = [hero for hero in dungeon.party.standing if not dungeon.in_shop(hero)]
    attack = attack_quarry.dispatch(type(dungeon))
    for mob in [mob for mob in dungeon.floor.monsters if (now + mob.id * _STAGGER) % THINKING_STEPS == 0]:
        if mob.health:
            _think(dungeon, mob, heroes, now + mob.id * _STAGGER, attack)
            dungeon.physics.drive(mob, mob.heading)


def _think(
    dungeon: ActionDungeon,
    mob: Mob,
    heroes: list[Hero],
    clock: int,
    attack: Callable[[ActionDungeon, Mob, Hero], None],
) -> None:
    if (mob.asleep or clock % STEPS_A_SECOND == 0) and not _stays_awake(dungeon, mob):
        return
    if clock % STEPS_A_SECOND == 0:
        beat(dungeon, mob)
        _recover(dungeon, mob, heroes)
    if mob.alert and mob.health and mob.last_cell != (int(mob.x), int(mob.y)):
        mob.last_cell = note_step(dungeon, mob, mob.last_cell)
    mob.heading = STILL
    if not mob.health or dungeon.has_trait(mob, "stops_acting"):
        return
    if mob.threat:
        _continue_marked_attack(dungeon, mob, mob.threat)
    elif quarry := choose_quarry(dungeon, mob, heroes):
        if mob.strikes_at is not None or (way := way_of_flight(dungeon, mob)) is None:
            attack(dungeon, mob, quarry)
        elif way:
            mob.heading = toward(mob.point, middle(way[0]), monster_speed(dungeon, mob))
    else:
        mob.strikes_at = None
        if not mob.boss:
            wandering.wander(dungeon, mob, picks_anew=clock % wandering.WANDER_STEPS == 0)


def _continue_marked_attack(dungeon: ActionDungeon, mob: Mob, threat: Threat) -> None:
    """Carry a marked attack on. It lands whatever has become of the hero whom it was meant for."""
    if threat.attack is not None and mob.strikes_at is not None and dungeon.floor.step >= mob.strikes_at:
        land_marked_attack(dungeon, mob)


# A subclass of the dungeon can override these two. They are not methods because `attacking` imports it.
@singledispatch
def attack_quarry(dungeon: ActionDungeon, mob: Mob, quarry: Hero) -> None:
    attacking.attack(dungeon, mob, quarry)


@singledispatch
def land_marked_attack(dungeon: ActionDungeon, mob: Mob) -> None:
    attacking.finish(dungeon, mob, None if mob.quarry is None else dungeon.hero(mob.quarry))


def _recover(dungeon: ActionDungeon, mob: Mob, heroes: list[Hero]) -> None:
    """Heal a monster that can get at nobody, since heroes could otherwise wear it down from a refuge."""
    if missing_health(dungeon, mob) and all(
        dungeon.is_cut_off(mob, hero) and not dungeon.reaches(mob.point, hero.point) for hero in heroes
    ):
        heal(dungeon, mob, mob.stats.health * dungeon.tuning.recovery // 100)
        if mob.boss and dungeon.party.standing:
            dungeon.emit(BossRecovered(who(mob)))


def _stays_awake(dungeon: ActionDungeon, mob: Mob) -> bool:
    x, y = mob.x, mob.y
    gaps = (max(abs(hero.x - x), abs(hero.y - y)) for hero in dungeon.party.heroes if hero.health)
    gap = min(gaps, default=0)
    if gap > LEFT_BEHIND and not (mob.placed or mob.boss or mob.group):
        dungeon.floor.monsters = [other for other in dungeon.floor.monsters if other is not mob]
        mob.health = 0
        dungeon.forget(mob)
        return False
    if mob.asleep != (gap > WAKING_RADIUS):
        mob.asleep, mob.heading = not mob.asleep, STILL
        (dungeon.physics.remove if mob.asleep else dungeon.physics.add)(mob)
    return not mob.asleep
