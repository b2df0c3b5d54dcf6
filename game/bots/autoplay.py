"""Bots playing a whole game by themselves."""

import hashlib
from collections.abc import Callable
from typing import Literal

import msgspec

from game.bots import action, chase, tabletop
from game.campaign import Descend, Descent, Game, Race
from game.rng import Rng, stream
from game.rules.action import STEPS_A_SECOND, ActionDungeon, Tick
from game.rules.core.commands import Command
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.events import HeroFell
from game.rules.tabletop import Rolled

Outcome = Literal["won", "lost", "stalled"]

_ACTION: dict[str, type[action.Careful | action.Random]] = {
    "careful": action.Careful,
    "random": action.Random,
    "hit-and-run": action.HitAndRun,
}
_TABLETOP: dict[str, type[tabletop.Careful | tabletop.Random]] = {
    "careful": tabletop.Careful,
    "random": tabletop.Random,
    "hit-and-run": tabletop.HitAndRun,
    "reckless": tabletop.Reckless,
}
_CHASE = {"careful": chase.careful, "random": chase.random}
BOTS = {"action": tuple(_ACTION), "tabletop": tuple(_TABLETOP), "chase": tuple(_CHASE)}

# Decisions on one floor, many times what the careful bot needs. In Action this is half an hour.
_STALL_LIMIT = {"action": 30 * 60 * STEPS_A_SECOND, "tabletop": 50_000, "chase": 50_000}


class Result(msgspec.Struct, frozen=True):
    outcome: Outcome
    floors_cleared: int
    depth: int
    cause: str
    """What felled the last hero of a lost run."""
    commands: int
    seconds: float
    """Of Action's game time."""
    rolls: int
    falls: tuple[str, ...]
    """The class of the hero, for each time that one fell."""
    digest: str
    """Of the final state."""


class Pilot:
    """Chooses the commands for the whole party, at every stage of a game."""

    def __init__(self, game: Game, bot: str = "careful") -> None:
        self._game, self._bot = game, bot
        self._rng = stream(game.setup.seed, "bot")
        self._dungeon: AnyDungeon | None = None
        self._play_floor: Callable[[], list[Command]] = list

    def decide(self) -> list[Command]:
        """One step of Action, or one command of anything else."""
        game = self._game
        if isinstance(game, Race):
            return [_CHASE[self._bot](game.state, self._rng)]
        assert isinstance(game, Descent)
        if game.state.stage == "portal":
            return [Descend(game.dungeon.mode)]
        if game.state.stage == "vault" and game.state.vault:
            return [chase.careful(game.state.vault, self._rng)]
        if game.dungeon is not self._dungeon:
            self._dungeon, self._play_floor = game.dungeon, _floor_player(game, self._bot, self._rng)
        return self._play_floor()


def _floor_player(descent: Descent, bot: str, rng: Rng) -> Callable[[], list[Command]]:
    dungeon = descent.dungeon
    if isinstance(dungeon, ActionDungeon):
        fighter = _ACTION[bot](rng)
        return lambda: [*fighter.decide(dungeon), Tick()]
    roller = _TABLETOP[bot](rng)
    return lambda: [roller.decide(dungeon)]


def play_out(game: Game, bot: str = "careful", floors: int = 5) -> Result:
    """Play until the game is lost, stalls, or has cleared so many floors."""
    pilot = Pilot(game, bot)
    descent = game if isinstance(game, Descent) else None
    commands = ticks = rolls = cleared = on_this_floor = 0
    falls: list[str] = []
    while not game.over and cleared < floors and on_this_floor < _STALL_LIMIT[game.setup.mode]:
        on_this_floor += 1
        for command in pilot.decide():
            commands += 1
            ticks += type(command) is Tick
            for event in game.apply(command):
                rolls += isinstance(event, Rolled)
                if isinstance(event, HeroFell):
                    falls.append(event.hero.kind)
        if descent and descent.state.floors_cleared > cleared:
            cleared, on_this_floor = descent.state.floors_cleared, 0

    won = cleared >= floors if descent else game.won
    return Result(
        outcome="won" if won else "lost" if game.over else "stalled",
        floors_cleared=cleared,
        depth=descent.state.floor.depth if descent else 0,
        cause=descent.cause if descent and game.over else "",
        commands=commands,
        seconds=ticks / STEPS_A_SECOND,
        rolls=rolls,
        falls=tuple(falls),
        digest=hashlib.sha256(msgspec.msgpack.encode(game.state)).hexdigest(),
    )
