"""Effects of fire, ice, water, lightning, poison and grass, which work on each other and on the ground."""

from game.i18n import N_
from game.rules.core import ground, hazards
from game.rules.core.combat import give_status
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.effects.common import (
    A_WHILE,
    AROUND,
    BRIEFLY,
    NEARBY,
    daze,
    foes_near,
    is_due,
    is_opening,
    pass_on,
    soften,
    weight_of,
)
from game.rules.core.events import Exploded, Leapt
from game.rules.core.rounding import percent_of
from game.rules.core.state import Actor, Monster
from game.rules.core.triggers import (
    Blow,
    Downfall,
    Hazard,
    on_aim,
    on_beat,
    on_brace,
    on_downfall,
    on_hazard,
    on_hit,
    on_hurt,
    on_kill,
)

_MOST_DOSES = 12
_CONDUCTING_RADIUS = 6
_STORM_RADIUS = 5
_WET = ("water", "ice")


@on_hit(N_("The first hit on a foe lights flames under it, which spare heroes"))
def kindle(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    if is_opening(dungeon, blow):
        give_status(dungeon, blow.target, "burning", A_WHILE * power)
        ground.pour(dungeon, [blow.target.cell], "flames")


@on_hit(N_("Hits on a burning foe set those near it alight, for {power}% of a hit"))
def spread_fire(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    if "burning" in blow.target.statuses:
        for foe in foes_near(dungeon, blow.attacker, blow.target.point, NEARBY):
            if foe is not blow.target:
                give_status(dungeon, foe, "burning", A_WHILE)
                pass_on(dungeon, blow.attacker, foe, weight_of(blow, power), blow.target.point)


@on_downfall(N_("Foes who die burning leave a field of flames, and set off barrels"))
def pyre(dungeon: AnyDungeon, downfall: Downfall, power: int) -> None:
    if "burning" in downfall.statuses:
        cells = dungeon.cells_within(downfall.monster.point, AROUND * power)
        dungeon.emit(Exploded(downfall.monster.point))
        hazards.scorch(dungeon, cells)
        ground.pour(dungeon, cells, "flames")


@on_hit(N_("A hit on a foe who is both burning and slowed ends both, for {power}% of a hit to all around"))
def steam(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    target = blow.target
    if {"burning", "chilled"} <= target.statuses.keys():
        del target.statuses["burning"], target.statuses["chilled"]
        dungeon.emit(Exploded(target.point))
        for foe in foes_near(dungeon, blow.attacker, target.point, AROUND):
            pass_on(dungeon, blow.attacker, foe, power)


@on_hit(N_("The first hit on a foe slows it and all around it, and freezes water"))
def rime(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    if is_opening(dungeon, blow):
        for foe in foes_near(dungeon, blow.attacker, blow.target.point, AROUND):
            give_status(dungeon, foe, "chilled", A_WHILE + power)
        ground.touch(dungeon, dungeon.cells_within(blow.target.point, AROUND), "ice")


@on_brace(N_("Takes {power}% less from slowed foes"))
def numb(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    if "chilled" in blow.attacker.statuses:
        soften(blow, power)


@on_downfall(N_("Foes who die slowed shatter: {power}% of a hit to those nearby, who are slowed in turn"))
def shatter(dungeon: AnyDungeon, downfall: Downfall, power: int) -> None:
    if "chilled" in downfall.statuses:
        for foe in foes_near(dungeon, downfall.hero, downfall.monster.point, NEARBY):
            give_status(dungeon, foe, "chilled", A_WHILE)
            pass_on(dungeon, downfall.hero, foe, power, downfall.monster.point)


@on_hit(N_("Every second hit on a slowed enemy freezes it stiff"))
def freeze(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    if "chilled" in blow.target.statuses and is_due(blow, "freeze", 2):
        daze(dungeon, blow.target)


@on_hurt(N_("Being hit roots and slows every enemy nearby"))
def cold_snap(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    for foe in foes_near(dungeon, blow.target, blow.target.point, NEARBY):
        give_status(dungeon, foe, "held", BRIEFLY)
        give_status(dungeon, foe, "chilled", A_WHILE * power)
    ground.touch(dungeon, dungeon.cells_within(blow.target.point, NEARBY), "ice")


@on_hit(N_("The first hit on a foe floods the cells around it"))
def flood(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    if is_opening(dungeon, blow):
        cells = dungeon.cells_within(blow.target.point, AROUND * power)
        ground.pour(dungeon, [cell for cell in cells if cell != blow.attacker.cell], "water")


@on_aim(N_("+{power}% dmg to foes on water or ice"))
def undertow(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    if dungeon.ground_id(blow.target.cell) in _WET:
        blow.attack += percent_of(blow.attack, power)


@on_hit(N_("Hitting a foe on water or ice shocks all foes who stand on it, for {power}% of a hit"))
def conduct(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    if dungeon.ground_id(blow.target.cell) in _WET:
        for foe in foes_near(dungeon, blow.attacker, blow.target.point, _CONDUCTING_RADIUS):
            if dungeon.ground_id(foe.cell) in _WET:
                pass_on(dungeon, blow.attacker, foe, weight_of(blow, power), blow.target.point)


@on_beat(
    N_("Each second, lightning strikes the nearest foe close by for {power}% of a hit"),
    on_table=N_("Each exchange and round, lightning strikes the nearest foe close by for {power}% of a hit"),
)
def static(dungeon: AnyDungeon, actor: Actor, power: int) -> None:
    for foe in foes_near(dungeon, actor, actor.point, NEARBY)[:1]:
        pass_on(dungeon, actor, foe, power, actor.point)


@on_hit(N_("Double hits call lightning on every foe in sight, for {power}% of a hit"))
def storm(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    if blow.critical:
        for foe in foes_near(dungeon, blow.attacker, blow.attacker.point, _STORM_RADIUS):
            pass_on(dungeon, blow.attacker, foe, weight_of(blow, power), (foe.x, foe.y - NEARBY))


def _poison(dungeon: AnyDungeon, foe: Actor, doses: int) -> None:
    give_status(dungeon, foe, "poisoned", min(foe.statuses.get("poisoned", 0) + doses, _MOST_DOSES))


@on_hit(N_("Hits poison. Doses add up, and ignore armour"))
def venom(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    _poison(dungeon, blow.target, weight_of(blow, power))


@on_downfall(N_("Foes who die poisoned pass it on, doubled, to those nearby"))
def plague(dungeon: AnyDungeon, downfall: Downfall, power: int) -> None:
    if doses := downfall.statuses.get("poisoned"):
        for foe in foes_near(dungeon, downfall.hero, downfall.monster.point, NEARBY + power):
            dungeon.emit(Leapt(downfall.monster.point, foe.point))
            _poison(dungeon, foe, 2 * doses)


@on_kill(N_("Killing a foe grows tall grass around the hero"))
def sprout(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    ground.pour(dungeon, dungeon.cells_within(blow.attacker.point, AROUND * power), "thicket")


@on_brace(N_("Takes {power}% less in tall grass"))
def cover(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    if (kind := dungeon.ground_at(blow.target.cell)) and kind.hides:
        soften(blow, power)


@on_aim(N_("+{power}% dmg from tall grass"))
def stalk(dungeon: AnyDungeon, blow: Blow, power: int) -> None:
    if (kind := dungeon.ground_at(blow.attacker.cell)) and kind.hides:
        blow.attack += percent_of(blow.attack, power)


@on_hazard(N_("Traps, barrels, walls and the ground deal +{power}% dmg to foes"))
def sabotage(dungeon: AnyDungeon, hazard: Hazard, power: int) -> None:
    if isinstance(hazard.target, Monster):
        hazard.damage += percent_of(hazard.damage, power)


@on_hazard(N_("Takes no damage from traps, barrels or the ground"))
def surefoot(dungeon: AnyDungeon, hazard: Hazard, power: int) -> None:
    if hazard.target is hazard.hero:
        hazard.damage = 0
