"""These bots play Action. Each plays one floor, and is asked for its commands before every step."""

from collections.abc import Sequence

from game.bots.action.floor_player import THINKING_STEPS, FloorPlayer
from game.bots.shopping import Shopper
from game.rng import Rng
from game.rules.action import FULL, ActionDungeon, Dash, Shoot, Steer, Use, UseSkill
from game.rules.core.commands import Command, Drink
from game.rules.core.state import Hero


class Careful:
    """This bot fights from the edge of its range, steps or dashes out of harm, shops, drinks and raises."""

    retreat_to_reload = 0.0
    """The bot keeps this many cells further off while it reloads."""
    evades = True

    def __init__(self, rng: Rng, shopper: Shopper | None = None) -> None:
        self._rng, self._shopper = rng, shopper or Shopper()
        self._player: FloorPlayer | None = None

    def decide(
        self, dungeon: ActionDungeon, heroes: Sequence[Hero] | None = None, leader: Hero | None = None
    ) -> list[Command]:
        """Return one step's commands.

        If a person's hero is the `leader`, the bots follow, and leave the purse and the portal to them.
        """
        self._player = self._player or FloorPlayer(
            dungeon, self._rng, self._shopper, self.retreat_to_reload, self.evades
        )
        return self._player.commands(
            [hero for hero in heroes or dungeon.party.heroes if hero.standing], leader
        )


class HitAndRun(Careful):
    """This bot backs out of range to reload. It exists to measure whether that beats holding ground."""

    retreat_to_reload = 3.0


class StandStill(Careful):
    """This bot stands where it can hit, drinks, and never dashes. It shows whether coins alone can win."""

    evades = False


class Random:
    def __init__(self, rng: Rng, shopper: Shopper | None = None) -> None:
        self._rng = rng

    def decide(
        self, dungeon: ActionDungeon, heroes: Sequence[Hero] | None = None, leader: Hero | None = None
    ) -> list[Command]:
        if dungeon.floor.step % (5 * THINKING_STEPS):
            return []
        rng, commands = self._rng, list[Command]()
        for hero in heroes or dungeon.party.standing:
            x, y = rng.between(-FULL, FULL), rng.between(-FULL, FULL)
            deeds = [
                Shoot(hero.id, "fire"),
                Shoot(hero.id, "ice"),
                Dash(hero.id),
                UseSkill(hero.id),
                Use(hero.id),
                Drink(hero.id),
            ]
            commands += [Steer(hero.id, x, y), rng.choice(deeds)]
        return commands
