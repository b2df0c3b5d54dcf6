"""New enemies, which come near the party for as long as there is room under the cap."""

from game.level.model import Cell
from game.level.paths import UNREACHABLE
from game.rules.action.arena import Arena
from game.rules.action.events import Spawned, SpawnWarned
from game.rules.action.state import STEPS_A_SECOND, Omen, steps
from game.rules.core.events import who
from game.rules.core.monsters import draw_enemy_kind, spawn
from game.rules.core.state import middle

NEAREST, FARTHEST = 6, 14
OMEN_STEPS = steps(1)
_PERIOD = 10
# At one spawn a minute and 100% crowding, this is the credit that a minute brings.
_PRICE = 100 * 60 * STEPS_A_SECOND // _PERIOD
_TRIES = 12
_ELBOW_ROOM = 1.0


def spawn_cap(arena: Arena) -> int:
    if arena.level.mob_cap is not None:
        return arena.level.mob_cap
    return arena.tuning.cap[len(arena.party.heroes) - 1] * arena.floor.difficulty.crowd // 100


def spawn_when_due(arena: Arena) -> None:
    floor = arena.floor
    if floor.step % _PERIOD or not arena.party.standing:
        return
    room = spawn_cap(arena) - sum(not (mob.placed or mob.boss) for mob in floor.monsters)
    for omen in [omen for omen in floor.omens if omen.due <= floor.step]:
        floor.omens.remove(omen)
        if room > 0 and _is_vacant(arena, omen.cell):
            room -= 1
            arena.emit(Spawned(who(spawn(arena, omen.kind, omen.cell))))
    if room <= len(floor.omens):
        return
    floor.spawn_credit += _income(arena)
    while floor.spawn_credit >= _PRICE and room > len(floor.omens) and (cell := _find_place(arena)):
        floor.spawn_credit -= _PRICE
        floor.omens.append(Omen(cell, draw_enemy_kind(arena), floor.step + OMEN_STEPS))
        arena.emit(SpawnWarned(cell))
    floor.spawn_credit = min(floor.spawn_credit, _PRICE)


def _income(arena: Arena) -> int:
    """A higher cap than usual is filled as much faster, and tires as much later."""
    tuning, by_party = arena.tuning, len(arena.party.heroes) - 1
    crowd = max(100 * spawn_cap(arena) // tuning.cap[by_party], 100)
    deeper = min(arena.floor.depth, len(arena.content.floors)) - 1
    fresh = tuning.spawns_a_minute[by_party] * crowd * (100 + tuning.more_enemies * deeper) // 100
    stamina = tuning.spawns_tire[by_party] * crowd // 100
    return fresh * stamina // (stamina + arena.floor.spawns_slain)


def _find_place(arena: Arena) -> Cell | None:
    heroes, rng = arena.party.standing, arena.rng
    x, y = around = rng.choice(heroes).cell
    for _ in range(_TRIES):
        cell = x + rng.between(-FARTHEST, FARTHEST), y + rng.between(-FARTHEST, FARTHEST)
        if (
            arena.level.is_open(cell)
            and NEAREST <= min(hero.distance_to(middle(cell)) for hero in heroes) <= FARTHEST
            and arena.trail_to(around).steps_from(cell) != UNREACHABLE
            and _is_vacant(arena, cell)
            and all(omen.cell != cell for omen in arena.floor.omens)
        ):
            return cell
    return None


def _is_vacant(arena: Arena, cell: Cell) -> bool:
    if cell in arena.shop_cells or cell in arena.wells:
        return False
    x, y = middle(cell)
    actors = (*arena.party.heroes, *arena.floor.monsters)
    return not any(abs(actor.x - x) < _ELBOW_ROOM and abs(actor.y - y) < _ELBOW_ROOM for actor in actors)
