"""Some ground, such as a belt, moves whoever stands on it."""

from math import floor

from game.rules.action.dungeon import ActionDungeon
from game.rules.action.physics import ENEMY_RADIUS, Physics
from game.rules.action.state import STEPS_A_SECOND
from game.rules.core.hazards import direction_of_ground
from game.rules.core.state import Actor

# In cells a second. A hero can still walk against it, even when slowed.
BELT_SPEED = 1.75


def carry(dungeon: ActionDungeon) -> None:
    """Move everyone who stands on moving ground by one step's worth."""
    if not any(number in dungeon.floor.ground for number in dungeon.moving_ground):
        return
    for actor in (*dungeon.party.standing, *dungeon.floor.monsters):
        carry_along(dungeon, dungeon.physics, actor)


def carry_along(dungeon: ActionDungeon, physics: Physics, actor: Actor) -> None:
    """Move one actor with the ground under it, unless that would press it into something solid."""
    if physics.has(actor) and (way := direction_of_ground(dungeon, actor)):
        (dx, dy), length = way, BELT_SPEED / STEPS_A_SECOND
        if dungeon.can_walk((floor(actor.x + dx * ENEMY_RADIUS), floor(actor.y + dy * ENEMY_RADIUS))):
            physics.shift(actor, dx * length, dy * length)
