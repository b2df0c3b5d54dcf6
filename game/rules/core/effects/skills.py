"""The heroes' skills, and charging and using them."""

from game.i18n import N_
from game.rules.core import triggers
from game.rules.core.combat import AROUND, blow_of, foes_on_line, give_status, strike
from game.rules.core.commands import Refusal, require
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.events import SkillUsed, who
from game.rules.core.hazards import scorch
from game.rules.core.state import FULL_CHARGE, Actor, Hero, Point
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


GUARD_BEATS = 4
VOLLEY_LENGTH = 8
# These hurt nobody, so they need no target and start no fight.
HARMLESS_SKILLS = frozenset({"guard"})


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
