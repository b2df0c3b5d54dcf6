"""Walking off the edge of a map, onto its neighbour in a world."""

from game.rules.action.dungeon import ActionDungeon

# How far a hero must lean toward the edge, so that walking along it does not cross it.
_LEAN = 0.6


def cross_when_pushed(dungeon: ActionDungeon) -> None:
    """A companion never takes the party across."""
    for hero in dungeon.party.standing if dungeon.edges else ():
        stance, way = dungeon.floor.stances[hero.id], dungeon.edges.get(hero.cell)
        is_pushing = way and stance.steer[0] * way[0] + stance.steer[1] * way[1] > _LEAN
        if is_pushing and not stance.follows and dungeon.floor.portal_open:
            dungeon.floor.exit = hero.cell
