"""The well and the portal."""

from game.level.model import Cell
from game.rules.core.combat import heal, missing_health
from game.rules.core.commands import Refusal, require
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.events import WellUsed, who
from game.rules.core.state import Hero, middle


def within_reach(dungeon: AnyDungeon, hero: Hero, cells: list[Cell]) -> Cell | None:
    """The first of some cells that a hero is on or next to."""
    return next((cell for cell in cells if hero.distance_to(middle(cell)) <= dungeon.reach), None)


def drink_from_well(dungeon: AnyDungeon, hero: Hero, well: Cell) -> None:
    """Restore all health. Each mode has its own rule for when the well has water."""
    require(missing_health(dungeon, hero), Refusal.FULL_HEALTH)
    dungeon.emit(WellUsed(who(hero), well))
    heal(dungeon, hero, missing_health(dungeon, hero))


def enter_portal(dungeon: AnyDungeon, hero: Hero) -> None:
    portal = within_reach(dungeon, hero, dungeon.portals)
    require(portal, Refusal.TOO_FAR)
    require(dungeon.floor.portal_open, Refusal.PORTAL_CLOSED)
    dungeon.floor.exit = portal
