"""How monsters notice heroes and get to them."""

from game.rules.action.dungeon import ActionDungeon
from game.rules.action.heroes import slowed
from game.rules.action.state import STILL, Mob
from game.rules.action.vectors import toward
from game.rules.core.cells import view_of
from game.rules.core.combat import alert
from game.rules.core.state import Hero, Point, middle

# Another hero must be this many cells nearer to draw a monster off, or it would dither between two.
_LOYALTY = 2.0


def rectangle_of(dungeon: ActionDungeon, mob: Mob) -> tuple[int, int]:
    """Half the width and height of the rectangle around a hero in which this monster gives chase."""
    sight = dungeon.content.monster(mob.kind).sight
    return sight + 3, sight + 1


def choose_quarry(dungeon: ActionDungeon, mob: Mob, heroes: list[Hero]) -> Hero | None:
    """Of the heroes outside the shop, the one that a monster is after."""
    if not mob.alert:
        across, down = rectangle_of(dungeon, mob)
        heroes = [hero for hero in heroes if abs(hero.x - mob.x) <= across and abs(hero.y - mob.y) <= down]
        heroes = [hero for hero in heroes if not dungeon.is_hidden(hero, mob.point)]
        if mob.boss:
            # A boss waits in its lair until it is seen.
            heroes = [hero for hero in heroes if sees(dungeon, mob, hero)]
    if not heroes:
        mob.quarry = None
        return None
    quarry = min(heroes, key=lambda hero: mob.distance_to(hero.point) - _LOYALTY * (hero.id == mob.quarry))
    mob.quarry, mob.goal = quarry.id, None
    alert(dungeon, mob)
    return quarry


def sees(dungeon: ActionDungeon, mob: Mob, hero: Hero) -> bool:
    # Sight is the same both ways, so one view from a hero serves every monster.
    return mob.cell in view_of(dungeon, hero.cell)


def speed_of(dungeon: ActionDungeon, mob: Mob) -> float:
    return slowed(dungeon, mob, dungeon.speed(mob) * dungeon.tuning.enemy_speed)


def heading_for(dungeon: ActionDungeon, mob: Mob, hero: Hero) -> Point:
    """The velocity that takes a monster round walls, wells and shops toward a hero."""
    cell = dungeon.route_to(hero.cell).next_from(mob.cell)
    return toward(mob.point, middle(cell), speed_of(dungeon, mob)) if cell else STILL
