"""A boss's attacks: announced on marked cells first, and landed later."""

from game.content.registry import BossAttack
from game.level.model import EAST, NORTH, SOUTH, WEST, Cell
from game.level.sight import in_sight
from game.rules.core import triggers
from game.rules.core.combat import strike
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.events import Announced, ThreatLanded, who
from game.rules.core.monsters import grown_attack
from game.rules.core.state import Hero, Monster, Point, Threat
from game.rules.core.triggers import Blow


def facing_toward(start: Point, end: Point) -> Cell:
    """The one of the four directions that points most nearly from one point to another."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    if abs(dx) > abs(dy):
        return EAST if dx > 0 else WEST
    return SOUTH if dy > 0 else NORTH


def pattern_cells(pattern: tuple[str, ...], boss: Cell, facing: Cell) -> list[Cell]:
    """The cells of a pattern, which is drawn facing up, for a boss on a cell who faces some way."""
    marks = [(letter, x, y) for y, row in enumerate(pattern) for x, letter in enumerate(row)]
    boss_x, boss_y = next((x, y) for letter, x, y in marks if letter == "B")
    offsets = [(x - boss_x, boss_y - y) for letter, x, y in marks if letter == "x"]
    dx, dy = facing
    return [
        (boss[0] + ahead * dx - right * dy, boss[1] + ahead * dy + right * dx) for right, ahead in offsets
    ]


def threat_of(dungeon: AnyDungeon, boss: Monster, attack: int, target: Hero) -> Threat:
    """What one of a boss's attacks would mark if it were aimed at a hero now. Walls give cover."""
    pattern = dungeon.content.bosses[boss.kind].attacks[attack].pattern
    if not pattern:
        return Threat(hero=target.id, attack=attack)
    cells = pattern_cells(pattern, boss.cell, facing_toward(boss.point, target.point))
    exposed = [
        cell
        for cell in cells
        if dungeon.level.is_open(cell)
        and cell not in dungeon.shop_cells
        and in_sight(dungeon.level, boss.cell, cell)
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


def announced_attack(dungeon: AnyDungeon, boss: Monster) -> BossAttack | None:
    if boss.threat is None or boss.threat.attack is None:
        return None
    return dungeon.content.bosses[boss.kind].attacks[boss.threat.attack]


def boss_blow(dungeon: AnyDungeon, boss: Monster, attack: BossAttack, target: Hero) -> Blow:
    effects = dungeon.effects(boss) | attack.effects
    return Blow(boss, target, grown_attack(dungeon, attack.damage), effects, sure=not attack.pattern)


def land_attack(dungeon: AnyDungeon, boss: Monster) -> None:
    """Bring a boss's announced attack down on everyone who is marked."""
    attack = announced_attack(dungeon, boss)
    if attack is None or boss.threat is None:
        return
    for hero in release(dungeon, boss, boss.threat):
        strike(dungeon, boss_blow(dungeon, boss, attack, hero))
    if boss.standing:
        triggers.on_land.fire(dungeon, attack.effects, boss)
