"""This module works out which attacks an actor has and which cells they mark, and lands them."""

import math
from collections.abc import Iterable
from itertools import islice

from game.content.attacks import PLAIN_ATTACK, Attack
from game.level.grid import SHOTS, WALKING
from game.level.model import EAST, NORTH, SOUTH, WEST, Cell
from game.level.sight import in_line
from game.rules.core import ground, triggers
from game.rules.core.cells import cells_around
from game.rules.core.combat import blow_of, strike
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.events import Announced, Charged, ThreatLanded, who
from game.rules.core.hazards import step_on
from game.rules.core.monsters import grown_attack
from game.rules.core.origins import caused_by
from game.rules.core.state import Actor, Hero, Monster, Point, Threat, middle
from game.rules.core.triggers import Blow

_LINE_STRIDE = 0.25
_LANDING_CELLS = 9


def attacks_of(dungeon: AnyDungeon, actor: Actor) -> dict[int, Attack]:
    """Return the attacks that an actor can make now, by their places in `all_attacks`.

    A phase's or an item's take the place of the actor's own, if any of them is for this mode.
    """
    content = dungeon.content
    if isinstance(actor, Monster):
        later = [phase.attacks for phase in content.phases(actor.kind)[: actor.phase]]
    else:
        held = actor.items.values() if isinstance(actor, Hero) else ()
        later = [tuple(attack for item in held for attack in content.items[item].attacks)]
    usable, first = {-1: PLAIN_ATTACK}, 0
    for attacks in (content.actor(actor.kind).attacks, *later):
        fitting = {n: each for n, each in enumerate(attacks, first) if each.mode in (None, dungeon.mode)}
        usable, first = fitting or usable, first + len(attacks)
    return usable


def attacks_in_turn(dungeon: AnyDungeon, actor: Actor) -> list[tuple[int, Attack]]:
    """Return an actor's attacks, beginning with the one that is next.

    Heroes and enemies use theirs in turn, but a boss chooses.
    """
    attacks = list(attacks_of(dungeon, actor).items())
    first = actor.attacks_made % len(attacks)
    return attacks[first:] + attacks[:first]


def next_attack(dungeon: AnyDungeon, actor: Actor) -> tuple[int, Attack]:
    return attacks_in_turn(dungeon, actor)[0]


def range_of(dungeon: AnyDungeon, actor: Actor, attack: Attack = PLAIN_ATTACK) -> int:
    """Return how many cells a projectile flies, or a form reaches."""
    return attack.range or 2 * dungeon.stats(actor).range + 1


def volley_of(actor: Actor) -> tuple[int, int] | None:
    """Return the `Blow.volley` of the attack that a monster is making. A hero's attacks have none."""
    return (actor.id, actor.attacks_made) if isinstance(actor, Monster) else None


def blow_with(dungeon: AnyDungeon, attacker: Actor, attack: Attack, target: Actor) -> Blow:
    blow = blow_of(dungeon, attacker, target)
    blow.rules |= attack.rule_set
    if isinstance(attacker, Monster):
        blow.sure = attacker.boss and not attack.marks_cells
        blow.volley = volley_of(attacker) if attack.marks_cells else None
    if attack.damage is not None and isinstance(attacker, Monster):
        blow.attack = grown_attack(dungeon, attack.damage)
    elif attack.damage is not None:
        blow.attack = attack.damage * dungeon.scale
    return blow


def next_blow(dungeon: AnyDungeon, attacker: Actor, target: Actor) -> Blow:
    return blow_with(dungeon, attacker, next_attack(dungeon, attacker)[1], target)


def facing_toward(start: Point, end: Point) -> Cell:
    """Return the one of the four directions that points most nearly from one point to another."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    if abs(dx) > abs(dy):
        return EAST if dx > 0 else WEST
    return SOUTH if dy > 0 else NORTH


def pattern_cells(pattern: tuple[str, ...], centre: Cell, facing: Cell) -> list[Cell]:
    """Return the cells of a pattern, which is drawn facing up, for a monster on a cell who faces some way."""
    marks = [(letter, x, y) for y, row in enumerate(pattern) for x, letter in enumerate(row)]
    own_x, own_y = next((x, y) for letter, x, y in marks if letter == "B")
    offsets = [(x - own_x, own_y - y) for letter, x, y in marks if letter == "x"]
    dx, dy = facing
    return [
        (centre[0] + ahead * dx - right * dy, centre[1] + ahead * dy + right * dx) for right, ahead in offsets
    ]


def threat_of(
    dungeon: AnyDungeon, monster: Monster, index: int, target: Hero, at: Cell | None = None
) -> Threat:
    """Return what a monster's attack would mark if it were aimed at a hero now, or `at` a cell near them.

    Walls give cover.
    """
    attack = dungeon.content.monster(monster.kind).all_attacks[index]
    if not attack.marks_cells:
        return Threat(hero=target.id, attack=index)
    centre, line = monster.cell, _line(dungeon, monster, attack, at or target.cell)
    if attack.form in ("lob", "leap") and line:
        centre = line[-1]
        line = [centre]
    facing = facing_toward(monster.point, target.point)
    exposed = [
        cell
        for cell in (pattern_cells(attack.pattern, centre, facing) if attack.pattern else ())
        if dungeon.grid.lets(WALKING, cell)
        and cell not in dungeon.shop_cells
        and cell not in line
        and in_line(dungeon.grid, centre, cell)
    ]
    return Threat((*line, *exposed), attack=index, form=attack.form, end=line[-1] if line else None)


def _line(dungeon: AnyDungeon, monster: Monster, attack: Attack, through: Cell) -> list[Cell]:
    """Return the cells from a monster through another, up to the first that stops the attack's form."""
    if not attack.form:
        return []
    (x, y), dx, dy = middle(monster.cell), through[0] - monster.cell[0], through[1] - monster.cell[1]
    distance, length = math.sqrt(dx * dx + dy * dy), range_of(dungeon, monster, attack)
    is_thrown = attack.form in ("lob", "leap")
    if not distance or (is_thrown and distance <= length and dungeon.reaches(monster.point, middle(through))):
        return [through]
    line = [monster.cell]
    for n in range(1, round((min(length, distance) if is_thrown else length) / _LINE_STRIDE) + 1):
        share = n * _LINE_STRIDE / distance
        if (cell := (math.floor(x + dx * share), math.floor(y + dy * share))) != line[-1]:
            if not can_pass(dungeon, attack, line[-1], cell):
                break
            line.append(cell)
    return line[1:]


def can_pass(dungeon: AnyDungeon, attack: Attack, before: Cell, cell: Cell) -> bool:
    """Return whether an attack's form goes on from one cell into the next."""
    is_open = dungeon.monsters_can_walk(cell) or (
        attack.form != "lunge" and dungeon.grid.lets(SHOTS, cell) and cell not in dungeon.shop_cells
    )
    return is_open and in_line(dungeon.grid, before, cell)


def announce(dungeon: AnyDungeon, monster: Monster, threat: Threat) -> None:
    monster.threat = threat
    dungeon.on_announce(monster)
    dungeon.emit(Announced(who(monster), threat))


def release(dungeon: AnyDungeon, monster: Monster, threat: Threat) -> list[Hero]:
    """End a monster's threat, and return the heroes who were caught in it."""
    monster.threat = None
    dungeon.emit(ThreatLanded(who(monster), threat))
    return dungeon.caught_by(monster, threat)


def announced_attack(dungeon: AnyDungeon, monster: Monster) -> Attack | None:
    if monster.threat is None or monster.threat.attack is None:
        return None
    return dungeon.content.monster(monster.kind).all_attacks[monster.threat.attack]


def landing_of(dungeon: AnyDungeon, monster: Monster, threat: Threat, attack: Attack) -> Cell | None:
    """Return where a lunge or a leap leaves the monster: as near to its end as there is room."""
    if threat.end is None or attack.form not in ("lunge", "leap"):
        return None
    if attack.form == "lunge":
        cells: Iterable[Cell] = threat.cells[threat.cells.index(threat.end) :: -1]
    else:
        cells = islice(cells_around(dungeon, threat.end), _LANDING_CELLS)
    return next(filter(dungeon.is_free, cells), None)


def land_attack(dungeon: AnyDungeon, monster: Monster) -> None:
    """Bring a monster's announced attack down on everyone who is marked."""
    attack, threat = announced_attack(dungeon, monster), monster.threat
    if attack is None or threat is None:
        return
    caught = release(dungeon, monster, threat)
    if landing := landing_of(dungeon, monster, threat, attack):
        dungeon.emit(Charged(who(monster), middle(landing)))
        dungeon.put(monster, landing)
    for hero in caught:
        strike(dungeon, blow_with(dungeon, monster, attack, hero))
    with caused_by(dungeon, monster.kind):
        ground.pour(dungeon, [cell for cell in threat.cells if cell != monster.cell], attack.leaves)
    if landing and monster.standing:
        step_on(dungeon, monster)
    if monster.standing:
        triggers.LAND.run(dungeon, [(attack.rule_set, "")], monster, None)
