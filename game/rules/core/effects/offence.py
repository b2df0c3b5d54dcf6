"""Effects on the blows that their owner deals."""

from game.i18n import N_
from game.rules.core import ground
from game.rules.core.combat import give_status, graze, heal, missing_health
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.effects.common import AROUND, NEARBY, daze, foes_on_line, weight_of
from game.rules.core.events import Leapt
from game.rules.core.state import Actor, Monster
from game.rules.core.triggers import Blow, on_aim, on_hit


def _badly_hurt(dungeon: AnyDungeon, actor: Actor) -> bool:
    return missing_health(dungeon, actor) >= actor.health


@on_aim(N_("+{amount} dmg while at half health or less"))
def fury(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    if _badly_hurt(dungeon, blow.attacker):
        blow.attack += power * dungeon.scale


@on_aim(N_("+{amount} dmg to foes at half health or less"))
def execute(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    if _badly_hurt(dungeon, blow.target):
        blow.attack += power * dungeon.scale


@on_aim(N_("+{amount} dmg to unhurt foes"))
def ambush(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    if not missing_health(dungeon, blow.target):
        blow.attack += power * dungeon.scale


@on_hit(N_("Hits set foes on fire"))
def burn(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    give_status(dungeon, blow.target, "burning", power)
    ground.touch(dungeon, [blow.target.cell], "fire")


@on_hit(N_("Hits slow foes down"))
def chill(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    give_status(dungeon, blow.target, "chilled", power)
    ground.touch(dungeon, [blow.target.cell], "ice")


@on_hit(N_("{power}% of hits stun an enemy, but never a boss"))
def stun(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    if (
        isinstance(blow.target, Monster)
        and not blow.target.boss
        and dungeon.rng.chance(weight_of(blow, power))
    ):
        daze(dungeon, blow.target)


@on_hit(N_("Each hit restores {amount} health"))
def drain(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    heal(dungeon, blow.attacker, weight_of(blow, power * dungeon.scale))


@on_hit(N_("Hits also deal {amount} dmg to foes around the target"))
def cleave(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    for foe in dungeon.near(dungeon.foes_of(blow.attacker), blow.target.point, AROUND):
        if foe is not blow.target:
            graze(dungeon, blow.attacker, foe, weight_of(blow, power * dungeon.scale))


@on_hit(N_("Hits pierce the foes behind the target"))
def pierce(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    attacker, target = blow.attacker, blow.target
    distance = attacker.distance_to(target.point)
    for foe in foes_on_line(dungeon, attacker, target.point, distance + power):
        if attacker.distance_to(foe.point) > distance:
            dungeon.emit(Leapt(target.point, foe.point))
            graze(dungeon, attacker, foe, weight_of(blow, blow.attack))


@on_hit(N_("Hits ricochet to other foes: up to {power}"))
def ricochet(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    struck = [blow.target]
    for _ in range(power):
        start = struck[-1].point
        nearby = dungeon.near(dungeon.foes_of(blow.attacker), start, NEARBY)
        foe = next((foe for foe in nearby if foe not in struck), None)
        if foe is None:
            return
        struck.append(foe)
        dungeon.emit(Leapt(start, foe.point))
        graze(dungeon, blow.attacker, foe, weight_of(blow, blow.attack))
