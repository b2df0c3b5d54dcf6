"""This module carries out Action's commands, and runs the parts of one step in their order."""

from game.rules.action import (
    arenas,
    belts,
    dashing,
    drinking,
    edges,
    heroes,
    monsters,
    projectiles,
    shooting,
    spawning,
    using,
    wells,
)
from game.rules.action.commands import Accompany, Dash, Shoot, Steer, Tick, Use, UseSkill
from game.rules.action.dungeon import ActionDungeon
from game.rules.action.events import DropVanished
from game.rules.action.state import STEPS_A_SECOND
from game.rules.core import hazards
from game.rules.core.commands import Command, Drink
from game.rules.core.dispatch import carry_out_shared
from game.rules.core.quests import tick_quests


def begin(dungeon: ActionDungeon) -> None:
    dungeon.floor.awaits_first_move = dungeon.level.safe_start
    # A map may be loaded afresh in the middle of its boss's fight.
    for arena, _inside in dungeon.arenas:
        dungeon.party.flags.pop(arena.group, None)
    for mob in dungeon.floor.monsters:
        mob.placed = mob.asleep = True
        dungeon.physics.remove(mob)


def carry_out(dungeon: ActionDungeon, command: Command) -> None:
    match command:
        case Tick():
            _step(dungeon)
        case Steer(hero, x, y):
            heroes.steer(dungeon, dungeon.hero(hero), x, y)
        case Shoot(hero, element, x, y):
            shooting.shoot(dungeon, dungeon.standing_hero(hero), element, x, y)
        case Dash(hero, x, y):
            dashing.dash(dungeon, dungeon.standing_hero(hero), x, y)
        case UseSkill(hero, x, y):
            shooting.use_skill(dungeon, dungeon.standing_hero(hero), x, y)
        case Accompany(hero, follows, desk):
            stance = dungeon.floor.stances[dungeon.hero(hero).id]
            stance.follows, stance.desk = follows, desk
        case Drink(hero, what):
            drinking.drink(dungeon, dungeon.standing_hero(hero), what)
        case Use(hero):
            using.use(dungeon, dungeon.standing_hero(hero))
        case _:
            carry_out_shared(dungeon, command)
    if dungeon.floor.awaits_first_move and _is_first_move(dungeon, command):
        dungeon.floor.awaits_first_move = False


def _is_first_move(dungeon: ActionDungeon, command: Command) -> bool:
    """Return whether a command ends the wait at a safe start. A companion's walking does not."""
    if isinstance(command, Steer):
        return bool(command.x or command.y) and not dungeon.floor.stances[command.hero].follows
    # A boon may hurt a monster while its hero stands still, and the monster must be able to answer.
    return isinstance(command, Shoot | Dash | UseSkill) or any(mob.alert for mob in dungeon.floor.monsters)


def _step(dungeon: ActionDungeon) -> None:
    dungeon.floor.step += 1
    if not dungeon.hero_cells:
        heroes.follow_party(dungeon)
    is_waiting = dungeon.floor.awaits_first_move
    if not is_waiting:
        monsters.drive(dungeon)
    heroes.drive(dungeon)
    if not is_waiting:
        belts.carry(dungeon)
    dungeon.physics.step()
    arenas.close_or_open(dungeon)
    heroes.follow_party(dungeon)
    for hero in dungeon.party.standing:
        drinking.finish_when_due(dungeon, hero)
        heroes.act_on_position(dungeon, hero)
    projectiles.fly(dungeon)
    if not is_waiting and dungeon.floor.step % (STEPS_A_SECOND // dungeon.pulses_a_beat) == 0:
        on_foot = [hero for hero in dungeon.party.heroes if not dungeon.is_dashing(hero)]
        hazards.pulse(dungeon, [*on_foot, *dungeon.floor.monsters])
    if not is_waiting and dungeon.floor.step % STEPS_A_SECOND == 0:
        tick_quests(dungeon)
    if not is_waiting:
        spawning.spawn_when_due(dungeon)
    wells.refill(dungeon)
    _expire_drops(dungeon)
    edges.cross_when_pushed(dungeon)


def _expire_drops(dungeon: ActionDungeon) -> None:
    floor = dungeon.floor
    for pickup in [pickup for pickup in floor.pickups if pickup.expires == floor.step]:
        floor.pickups.remove(pickup)
        dungeon.emit(DropVanished(pickup.point))
