"""The heroes' skills, and charging and using them."""

from game.i18n import N_
from game.level.model import neighbours
from game.rules.core import ground, triggers
from game.rules.core.cells import look_around
from game.rules.core.combat import blow_of, give_status, strike
from game.rules.core.commands import Refusal, require
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.effects.common import AROUND, daze, foes_near, foes_on_line
from game.rules.core.events import SkillUsed, who
from game.rules.core.hazards import is_hazard, jump, scorch, step_on
from game.rules.core.state import FULL_CHARGE, Actor, Hero, Point, middle
from game.rules.core.triggers import Cast, on_skill


def charge_skill(hero: Hero, percent: int) -> None:
    hero.charge = min(FULL_CHARGE, hero.charge + percent)


def check_skill(dungeon: AnyDungeon, hero: Hero) -> None:
    require(hero.charge >= FULL_CHARGE, Refusal.SKILL_NOT_READY)
    require(not dungeon.in_shop(hero), Refusal.INSIDE_SHOP)


def use_skill(dungeon: AnyDungeon, hero: Hero, at: Point) -> None:
    """Use a hero's skill toward a point, which the mode has made sure that they can aim at."""
    check_skill(dungeon, hero)
    skill = dungeon.content.heroes[hero.kind].skill
    hero.charge = 0
    dungeon.emit(SkillUsed(who(hero), skill, at))
    triggers.on_skill.fire(dungeon, {skill: 1}, triggers.Cast(hero, at))
    if hero.standing:
        triggers.on_cast.fire(dungeon, dungeon.effects(hero), triggers.Cast(hero, at))


GUARD_BEATS = 4
VOLLEY_LENGTH = 8
SHADOWSTEP_LENGTH = 7
SANCTUARY_RADIUS = 2.3
# These strike nobody, so they need no target and start no fight.
HARMLESS_SKILLS = frozenset({"guard", "sanctuary"})


def _strike_twice_as_hard(dungeon: AnyDungeon, hero: Hero, foes: list[Actor]) -> None:
    for foe in foes:
        blow = blow_of(dungeon, hero, foe)
        blow.critical = blow.sure = True
        strike(dungeon, blow)


@on_skill(N_("Whirl: a double hit on everything around"))
def whirl(dungeon: AnyDungeon, cast: Cast, power: int) -> None:
    hero = cast.hero
    radius = dungeon.stats(hero).range + dungeon.reach - 0.5
    _strike_twice_as_hard(dungeon, hero, dungeon.near(dungeon.foes_of(hero), hero.point, radius))
    scorch(dungeon, dungeon.cells_within(hero.point, radius), element="")


@on_skill(N_("Guard: takes the hits meant for nearby allies, and shrugs most of each off"))
def guard(dungeon: AnyDungeon, cast: Cast, power: int) -> None:
    give_status(dungeon, cast.hero, "guarding", GUARD_BEATS)
    give_status(dungeon, cast.hero, "shielded", GUARD_BEATS)


@on_skill(N_("Piercing Shot: a double hit on everything in a line"))
def volley(dungeon: AnyDungeon, cast: Cast, power: int) -> None:
    _strike_twice_as_hard(dungeon, cast.hero, foes_on_line(dungeon, cast.hero, cast.at, VOLLEY_LENGTH))


@on_skill(N_("Blast: a double hit on everything in an area"))
def blast(dungeon: AnyDungeon, cast: Cast, power: int) -> None:
    _strike_twice_as_hard(dungeon, cast.hero, dungeon.near(dungeon.foes_of(cast.hero), cast.at, AROUND))
    scorch(dungeon, dungeon.cells_within(cast.at, AROUND))


@on_skill(N_("Shadowstep: leaps behind a foe for a double hit that stuns. A kill gives half the charge back"))
def shadowstep(dungeon: AnyDungeon, cast: Cast, power: int) -> None:
    hero = cast.hero
    foes = foes_near(dungeon, hero, hero.point, SHADOWSTEP_LENGTH)
    if not foes:
        return
    foe = min(foes, key=lambda each: each.distance_to(cast.at))
    landings = [
        cell for cell in neighbours(foe.cell) if dungeon.is_free(cell) and not is_hazard(dungeon, cell)
    ]
    if landings:
        behind = max(landings, key=lambda cell: hero.distance_to(middle(cell)))
        jump(dungeon, hero, behind)
        look_around(dungeon)
        step_on(dungeon, hero)
    daze(dungeon, foe)
    _strike_twice_as_hard(dungeon, hero, [foe])
    if not foe.standing:
        charge_skill(hero, FULL_CHARGE // 2)


@on_skill(N_("Sanctuary: hallows the ground around, where heroes heal and foes burn"))
def sanctuary(dungeon: AnyDungeon, cast: Cast, power: int) -> None:
    cells = dungeon.cells_within(cast.hero.point, SANCTUARY_RADIUS)
    ground.pour(dungeon, cells, "hallowed", over_all=True)
