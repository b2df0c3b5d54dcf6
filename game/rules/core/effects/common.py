"""What many effects share: finding foes, passing some of a blow on, stunning and throwing back."""

from game.rules.core import hazards
from game.rules.core.attacks import facing_toward
from game.rules.core.combat import give_status, graze
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.events import Leapt
from game.rules.core.rounding import percent_of
from game.rules.core.state import Actor, Hero, Monster, Point
from game.rules.core.triggers import Blow

# A radius that takes in the eight cells around one.
AROUND = 1.5
NEARBY = 3.0
_LINE_HALF_WIDTH = 0.6
# A status loses its first beat almost at once, so two is the least that is felt.
BRIEFLY = 2
A_WHILE = 3


def weight_of(blow: Blow, amount: int) -> int:
    """A light projectile passes on as little as it deals, or the fastest weapon would always be best."""
    return percent_of(amount, blow.strength)


def soften(blow: Blow, percent: int) -> None:
    """A hit that would hurt still does, so that every fight comes to an end."""
    blow.damage = max(blow.damage - percent_of(blow.damage, percent), min(blow.damage, 1))


def is_opening(dungeon: AnyDungeon, blow: Blow) -> bool:
    """Whether a blow that has landed found its target unhurt."""
    return blow.health_before >= dungeon.stats(blow.target).health


def is_due(blow: Blow, name: str, every: int) -> bool:
    """Count a hit, by its strength, and say whether it makes up so many."""
    tallies = blow.attacker.tallies
    laps, tallies[name] = divmod(tallies.get(name, 0) + min(blow.strength, 100), 100 * every)
    return laps > 0


def foes_near(dungeon: AnyDungeon, owner: Actor, point: Point, radius: float) -> list[Actor]:
    """Nobody attacks from inside the shop."""
    if isinstance(owner, Hero) and dungeon.in_shop(owner):
        return []
    return dungeon.near(dungeon.foes_of(owner), point, radius)


def pass_on(dungeon: AnyDungeon, owner: Actor, foe: Actor, percent: int, start: Point | None = None) -> None:
    """Deal a part of the owner's attack. With a start, it is seen to leap from there."""
    if start and foe.standing:
        dungeon.emit(Leapt(start, foe.point))
    graze(dungeon, owner, foe, percent_of(dungeon.stats(owner).attack, percent))


def daze(dungeon: AnyDungeon, foe: Actor) -> None:
    if isinstance(foe, Monster) and not foe.boss:
        give_status(dungeon, foe, "stunned", BRIEFLY)


def throw_back(dungeon: AnyDungeon, owner: Actor, foe: Actor, cells: int) -> None:
    if foe.standing:
        hazards.shove(dungeon, foe, facing_toward(owner.point, foe.point), cells)


def foes_on_line(dungeon: AnyDungeon, owner: Actor, through: Point, length: float) -> list[Actor]:
    """The foes on a straight line from an actor through a point, nearest first."""
    distance = owner.distance_to(through)
    if not distance:
        return []
    dx, dy = (through[0] - owner.x) / distance, (through[1] - owner.y) / distance
    return [
        foe
        for foe in dungeon.near(dungeon.foes_of(owner), owner.point, length)
        if (foe.x - owner.x) * dx + (foe.y - owner.y) * dy > 0
        and abs((foe.x - owner.x) * dy - (foe.y - owner.y) * dx) <= _LINE_HALF_WIDTH
    ]
