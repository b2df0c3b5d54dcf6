"""A hero's skill is charged and then used. What each skill does is in its entry's rules."""

from game.rules.core import triggers
from game.rules.core.commands import Refusal, require
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.events import SkillUsed, who
from game.rules.core.state import FULL_CHARGE, Hero, Point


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
    triggers.USE.run(dungeon, [(dungeon.content.skills[skill].rule_set, "")], hero, None, at=at)
    if hero.standing:
        triggers.SKILL.fire(dungeon, hero, None, at=at)
