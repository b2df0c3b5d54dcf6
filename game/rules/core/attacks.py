"""Attacks as data: whose they are, the cells that they mark, and their landing."""

from game.content.registry import PLAIN_ATTACK, Attack
from game.level.grid import WALKING
from game.level.model import EAST, NORTH, SOUTH, WEST, Cell
from game.level.sight import in_line
from game.rules.core import triggers
from game.rules.core.combat import blow_of, strike
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.events import Announced, ThreatLanded, who
from game.rules.core.monsters import grown_attack
from game.rules.core.state import Actor, Hero, Monster, Point, Threat
from game.rules.core.triggers import Blow


def attacks_of(dungeon: AnyDungeon, actor: Actor) -> tuple[Attack, ...]:
    held = actor.items.values() if isinstance(actor, Hero) else ()
    from_items = tuple(attack for item in held for attack in dungeon.content.items[item].attacks)
    return from_items or dungeon.content.actor(actor.kind).attacks or (PLAIN_ATTACK,)


def next_attack(dungeon: AnyDungeon, actor: Actor) -> tuple[int, Attack]:
    """Heroes and enemies use their attacks in turn. A boss chooses."""
    attacks = attacks_of(dungeon, actor)
    index = actor.attacks_made % len(attacks)
    return index, attacks[index]


def blow_with(dungeon: AnyDungeon, attacker: Actor, attack: Attack, target: Actor) -> Blow:
    blow = blow_of(dungeon, attacker, target)
    blow.effects = blow.effects | attack.effects
    if isinstance(attacker, Monster):
        blow.sure = attacker.boss and not (attack.pattern or attack.projectiles)
    if attack.damage is not None and isinstance(attacker, Monster):
        blow.attack = grown_attack(dungeon, attack.damage)
    elif attack.damage is not None:
        blow.attack = attack.damage * dungeon.scale
    return blow


def next_blow(dungeon: AnyDungeon, attacker: Actor, target: Actor) -> Blow:
    return blow_with(dungeon, attacker, next_attack(dungeon, attacker)[1], target)


def facing_toward(start: Point, end: Point) -> Cell:
    """The one of the four directions that points most nearly from one point to another."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    if abs(dx) > abs(dy):
        return EAST if dx > 0 else WEST
    return SOUTH if dy > 0 else NORTH


def pattern_cells(pattern: tuple[str, ...], centre: Cell, facing: Cell) -> list[Cell]:
    """The cells of a pattern, which is drawn facing up, for a monster on a cell who faces some way."""
    marks = [(letter, x, y) for y, row in enumerate(pattern) for x, letter in enumerate(row)]
    own_x, own_y = next((x, y) for letter, x, y in marks if letter == "B")
    offsets = [(x - own_x, own_y - y) for letter, x, y in marks if letter == "x"]
    dx, dy = facing
    return [
        (centre[0] + ahead * dx - right * dy, centre[1] + ahead * dy + right * dx) for right, ahead in offsets
    ]


def threat_of(dungeon: AnyDungeon, monster: Monster, attack: int, target: Hero) -> Threat:
    """What one of a monster's attacks would mark if it were aimed at a hero now. Walls give cover."""
    pattern = attacks_of(dungeon, monster)[attack].pattern
    if not pattern:
        return Threat(hero=target.id, attack=attack)
    cells = pattern_cells(pattern, monster.cell, facing_toward(monster.point, target.point))
    exposed = [
        cell
        for cell in cells
        if dungeon.grid.lets(WALKING, cell)
        and cell not in dungeon.shop_cells
        and in_line(dungeon.grid, monster.cell, cell)
    ]
    return Threat(tuple(exposed), attack=attack)


def announce(dungeon: AnyDungeon, monster: Monster, threat: Threat) -> None:
    monster.threat = threat
    dungeon.emit(Announced(who(monster), threat))


def release(dungeon: AnyDungeon, monster: Monster, threat: Threat) -> list[Hero]:
    """End a monster's threat, and return the heroes who were caught in it."""
    monster.threat = None
    dungeon.emit(ThreatLanded(who(monster), threat))
    return [hero for hero in dungeon.party.standing if threat.marks(hero)]


def announced_attack(dungeon: AnyDungeon, monster: Monster) -> Attack | None:
    if monster.threat is None or monster.threat.attack is None:
        return None
    return attacks_of(dungeon, monster)[monster.threat.attack]


def land_attack(dungeon: AnyDungeon, monster: Monster, thrown: bool = False) -> None:
    """Bring a monster's announced attack down on everyone who is marked, unless it is `thrown` at them."""
    attack = announced_attack(dungeon, monster)
    if attack is None or monster.threat is None:
        return
    caught = release(dungeon, monster, monster.threat)
    for hero in () if thrown else caught:
        strike(dungeon, blow_with(dungeon, monster, attack, hero))
    if monster.standing:
        triggers.on_land.fire(dungeon, attack.effects, monster)
