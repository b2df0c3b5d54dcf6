"""New enemies appear near the party, for as long as there is room under the cap."""

from game.level.grid import WALKING
from game.level.model import Cell
from game.level.pathfinding import UNREACHABLE
from game.rules.action.dungeon import ActionDungeon
from game.rules.action.events import Spawned, SpawnWarned
from game.rules.action.state import STEPS_A_SECOND, SpawnWarning, steps
from game.rules.core.events import who
from game.rules.core.hazards import is_hazard
from game.rules.core.monsters import draw_enemy_kind, spawn
from game.rules.core.state import middle

NEAREST, FARTHEST = 6, 14
WARNING_STEPS = steps(1)
_PERIOD = 10
# At one spawn a minute and 100% crowding, this is the credit that a minute brings.
_PRICE = 100 * 60 * STEPS_A_SECOND // _PERIOD
_TRIES = 12
_ELBOW_ROOM = 1.0


def spawn_cap(dungeon: ActionDungeon) -> int:
    if dungeon.level.mob_cap is not None:
        return dungeon.level.mob_cap
    return dungeon.tuning.cap[len(dungeon.party.heroes) - 1] * dungeon.floor.difficulty.crowd // 100


def spawn_when_due(dungeon: ActionDungeon) -> None:
    floor = dungeon.floor
    if floor.step % _PERIOD or not dungeon.party.standing:
        return
    room = spawn_cap(dungeon) - sum(not (mob.placed or mob.boss or mob.group) for mob in floor.monsters)
    for omen in [omen for omen in floor.omens if omen.due <= floor.step]:
        floor.omens.remove(omen)
        if room > 0 and _is_vacant(dungeon, omen.cell):
            room -= 1
            dungeon.emit(Spawned(who(spawn(dungeon, omen.kind, omen.cell))))
    if room <= len(floor.omens):
        return
    floor.spawn_credit += _income(dungeon)
    while floor.spawn_credit >= _PRICE and room > len(floor.omens) and (cell := _find_place(dungeon)):
        floor.spawn_credit -= _PRICE
        floor.omens.append(SpawnWarning(cell, draw_enemy_kind(dungeon), floor.step + WARNING_STEPS))
        dungeon.emit(SpawnWarned(cell))
    floor.spawn_credit = min(floor.spawn_credit, _PRICE)


def _income(dungeon: ActionDungeon) -> int:
    """Return how fast monsters are spawned.

    A cap that is higher than usual fills faster in proportion, and the spawning slows that much later.
    """
    tuning, by_party = dungeon.tuning, len(dungeon.party.heroes) - 1
    crowd = max(100 * spawn_cap(dungeon) // tuning.cap[by_party], 100)
    deeper = min(dungeon.floor.depth, len(dungeon.content.floors)) - 1
    fresh = tuning.spawns_a_minute[by_party] * crowd * (100 + tuning.more_enemies * deeper) // 100
    stamina = tuning.spawns_tire[by_party] * crowd // 100
    return fresh * stamina // (stamina + dungeon.floor.spawns_slain)


def _find_place(dungeon: ActionDungeon) -> Cell | None:
    heroes, rng = dungeon.party.standing, dungeon.rng
    x, y = around = rng.choice(heroes).cell
    for _ in range(_TRIES):
        cell = x + rng.between(-FARTHEST, FARTHEST), y + rng.between(-FARTHEST, FARTHEST)
        if (
            dungeon.grid.lets(WALKING, cell)
            and NEAREST <= min(hero.distance_to(middle(cell)) for hero in heroes) <= FARTHEST
            and dungeon.route_to(around).steps_from(cell) != UNREACHABLE
            and _is_vacant(dungeon, cell)
            and all(omen.cell != cell for omen in dungeon.floor.omens)
        ):
            return cell
    return None


def _is_vacant(dungeon: ActionDungeon, cell: Cell) -> bool:
    if not dungeon.monsters_can_walk(cell) or is_hazard(dungeon, cell):
        return False
    x, y = middle(cell)
    actors = (*dungeon.party.heroes, *dungeon.floor.monsters)
    return not any(abs(actor.x - x) < _ELBOW_ROOM and abs(actor.y - y) < _ELBOW_ROOM for actor in actors)
