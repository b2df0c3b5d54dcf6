"""Effects of a dash. On the table, a walk of three cells or more is one."""

from game.i18n import N_
from game.level.model import Cell
from game.rules.core import ground
from game.rules.core.combat import give_status
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.effects.common import AROUND, BRIEFLY, NEARBY, daze, foes_near, pass_on
from game.rules.core.effects.skills import charge_skill
from game.rules.core.state import Hero, middle
from game.rules.core.triggers import Dashing, Roll, on_dash, on_dash_past, on_roll

DASH_STEPS = 3


@on_dash(
    N_("A dash makes the next hit a double hit"),
    on_table=N_("A walk of 3 or more makes the next hit a double hit"),
)
def momentum(dungeon: AnyDungeon, dash: Dashing, power: int) -> None:
    give_status(dungeon, dash.hero, "primed", BRIEFLY * power)


@on_dash_past(
    N_("A dash leaves flames, which spare heroes"),
    on_table=N_("A walk of 3 or more leaves flames, which spare heroes"),
)
def flame_trail(dungeon: AnyDungeon, step: tuple[Hero, Cell], power: int) -> None:
    ground.pour(dungeon, [step[1]], "flames")


@on_dash_past(
    N_("A dash cuts the foes that it passes, for {power}% of a hit at each step"),
    on_table=N_("A walk of 3 or more cuts the foes that it passes, for {power}% of a hit at each step"),
)
def slipstream(dungeon: AnyDungeon, step: tuple[Hero, Cell], power: int) -> None:
    hero, cell = step
    for foe in foes_near(dungeon, hero, middle(cell), AROUND):
        pass_on(dungeon, hero, foe, power)


@on_dash(
    N_("A dash stuns the enemies that it leaves behind"),
    on_table=N_("A walk of 3 or more stuns the enemies that it leaves behind"),
)
def smoke(dungeon: AnyDungeon, dash: Dashing, power: int) -> None:
    for foe in foes_near(dungeon, dash.hero, dash.hero.point, AROUND + power / 2):
        daze(dungeon, foe)


@on_dash(
    N_("A dash near a foe charges the skill by {power}%"),
    on_table=N_("A walk of 3 or more near a foe charges the skill by {power}%"),
)
def dynamo(dungeon: AnyDungeon, dash: Dashing, power: int) -> None:
    if foes_near(dungeon, dash.hero, dash.hero.point, 2 * NEARBY):
        charge_skill(dash.hero, power)


@on_dash(N_("The dash recharges {power}% sooner"), only="action")
def fleet(dungeon: AnyDungeon, dash: Dashing, power: int) -> None:
    dash.recharge *= 1 - min(power, 50) / 100


@on_roll(N_("Never rolls less than 3"), only="tabletop")
def stride(dungeon: AnyDungeon, roll: Roll, power: int) -> None:
    roll.pips = max(roll.pips, DASH_STEPS)
