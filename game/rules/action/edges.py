"""Heroes can walk off the edge of a map, onto its neighbour in a world, or through a doorway."""

from game.rules.action.dungeon import ActionDungeon
from game.rules.action.state import STEPS_A_SECOND, STILL
from game.rules.core.commands import Refusal
from game.rules.core.events import Balked, who
from game.rules.core.interacting import lacks_key_to, walk_through_doorway

# How far a hero must lean toward the edge, so that walking along it does not cross it.
_LEAN = 0.6


def cross_when_pushed(dungeon: ActionDungeon) -> None:
    """Take the party over the edge or through the doorway that a hero, but no companion, walks into."""
    if dungeon.party.visit:
        # The inn's stair has to be chosen, so that nobody takes their friends down by a stray step.
        return
    for hero in dungeon.party.standing if dungeon.edges or dungeon.doorways else ():
        stance, way = dungeon.floor.stances[hero.id], dungeon.edges.get(hero.cell)
        if stance.steer != STILL and not stance.follows:
            walk_through_doorway(dungeon, hero)
        is_pushing = way and stance.steer[0] * way[0] + stance.steer[1] * way[1] > _LEAN
        if not is_pushing or stance.follows or not dungeon.floor.portal_open:
            continue
        if not lacks_key_to(dungeon, dungeon.level.portal_at(hero.cell)):
            dungeon.floor.exit = hero.cell
        elif dungeon.floor.step % STEPS_A_SECOND == 0:
            dungeon.emit(Balked(who(hero), Refusal.LOCKED))
