"""A fighter can hand a fight over, with a last strike and a retreat that an ally covers.

It is a way to flee, so the fighter must end where the enemy cannot hit back. The enemy still answers the
strike, but at the ally.
"""

from game.level.model import Cell, steps_apart
from game.rules.core import hazards
from game.rules.core.commands import Refusal, RefusalError, require
from game.rules.core.state import Hero
from game.rules.tabletop import fights, order, situation, turns
from game.rules.tabletop.dungeon import TabletopDungeon
from game.rules.tabletop.moves import steps_left, walks_for

# An ally can take a fight over from this many steps away.
REACH = 3


def allies_to_hand_over_to(dungeon: TabletopDungeon) -> list[Hero]:
    """Return the allies to whom the current hero could hand their fight over now."""
    return [ally for ally in dungeon.party.standing if _retreat(dungeon, ally) is not None]


def hand_over(dungeon: TabletopDungeon, hero: Hero, ally: Hero) -> None:
    foe = situation.opponent(dungeon)
    if foe is None or dungeon.floor.turn.phase == "roll":
        raise RefusalError(Refusal.NOT_NOW)
    require(_retreat(dungeon, ally) is not None, Refusal.OUT_OF_RANGE)
    if ally in order.yet_to_go(dungeon):
        order.put_next(dungeon, ally)
    fights.engage(dungeon, foe)
    fights.land_strike(dungeon, hero, foe)
    # The strike may have ended the fight, or moved or felled any of the three.
    retreat = _retreat(dungeon, ally, after_strike=True)
    if retreat is None:
        fights.end_exchange(dungeon, hero, foe, struck=True)
        return
    if retreat == (ally.cell,):
        turns.jump(dungeon, [(hero, ally.cell), (ally, hero.cell)])
    else:
        turns.move(dungeon, hero, retreat)
    fights.end_exchange(dungeon, hero, foe, struck=True, relief=ally)


def _retreat(dungeon: TabletopDungeon, ally: Hero, after_strike: bool = False) -> tuple[Cell, ...] | None:
    """Return the fighter's path out of the enemy's reach, or None if this ally cannot take over.

    A fighter who is out of reach, and no nearer than the ally, stays. Otherwise they step back from an enemy
    that the ally already faces, or else change places with the ally, and the path is then the ally's cell.
    """
    hero, foe = dungeon.current, situation.opponent(dungeon)
    if foe is None or ally is hero or dungeon.floor.turn.phase == "roll" or dungeon.in_shop(ally):
        return None
    if not (
        hero.standing
        and ally.standing
        and (after_strike or foe in situation.targets_from(dungeon, hero.cell))
    ):
        return None
    # A boss has no range of its own, and marks its next attack on anyone whom it sees.
    faces_foe = dungeon.can_aim(foe, ally.cell) if foe.boss else situation.reaches(dungeon, foe, ally.cell)
    is_near = (
        steps_apart(hero.cell, ally.cell) <= REACH
        and dungeon.route_to(hero.cell).steps_from(ally.cell) <= REACH
    )
    if not (faces_foe or is_near):
        return None
    is_behind = steps_apart(ally.cell, foe.cell) > steps_apart(hero.cell, foe.cell)
    if not (situation.can_hit_back(dungeon, foe, hero.cell) or is_behind):
        return ()
    if dungeon.has_trait(hero, "stops_moving"):
        return None
    if not is_near or situation.can_hit_back(dungeon, foe, ally.cell):
        # Nobody walks further than their roll, so the retreat takes the steps that are left of it.
        walks = walks_for(dungeon, hero, steps_left(dungeon))
        safe = (end for end in walks if not situation.can_hit_back(dungeon, foe, end))
        return next((walks[end] for end in safe if not hazards.is_hazard(dungeon, end)), None)
    return (ally.cell,) if not dungeon.has_trait(ally, "stops_moving") else None
