"""The state of a run, and bringing its floors to life in either mode."""

from collections.abc import Mapping
from typing import Literal

import msgspec

from game.content import Registry
from game.content.tuning import Mode
from game.level.model import Cell, Level
from game.level.pathfinding import region, walkable
from game.rules.action import ActionDungeon, ActionFloor, step
from game.rules.chase import Chase
from game.rules.core import boons
from game.rules.core.arrival import empty_floor, populate
from game.rules.core.commands import Choose, Command, Refusal, require
from game.rules.core.events import Event
from game.rules.core.state import Party
from game.rules.tabletop import TabletopDungeon, TabletopFloor, dispatch
from game.setup import Setup

Stage = Literal["floor", "portal", "vault", "lost"]


class Run(msgspec.Struct, tag=True):
    """The whole state of a descent."""

    party: Party
    floor: ActionFloor | TabletopFloor
    floors_cleared: int = 0
    vault: Chase | None = None
    """The game of Chase at this floor's portal, once it has been tried."""
    vault_prize: int | None = None

    @property
    def stage(self) -> Stage:
        if self.floor.exit is None:
            return "floor" if self.party.standing else "lost"
        return "vault" if self.vault and self.vault.outcome is None else "portal"


EitherDungeon = ActionDungeon | TabletopDungeon
_RULES = {"action": step, "tabletop": dispatch}


def dungeon_of(content: Registry, run: Run) -> EitherDungeon:
    if isinstance(run.floor, ActionFloor):
        return ActionDungeon(content, run.party, run.floor)
    return TabletopDungeon(content, run.party, run.floor)


def lay_floor(
    setup: Setup, content: Registry, party: Party, level: Level, depth: int, mode: Mode
) -> ActionFloor | TabletopFloor:
    """A floor with nobody on it yet."""
    floor_type: type[ActionFloor | TabletopFloor] = ActionFloor if mode == "action" else TabletopFloor
    return empty_floor(
        floor_type,
        content,
        party,
        level,
        seed=setup.seed,
        depth=depth,
        mode=mode,
        difficulty=content.difficulties[setup.difficulty],
        rules=setup.rules,
    )


def arrive(dungeon: EitherDungeon, places: Mapping[int, Cell]) -> list[Event]:
    def begin() -> None:
        populate(dungeon, places)
        _RULES[dungeon.mode].begin(dungeon)

    return dungeon.events_of(begin)


def play(dungeon: EitherDungeon, command: Command) -> list[Event]:
    """Carry out a command and return what happened, or one `Refused` if nothing did."""

    def carry_out() -> None:
        if isinstance(command, Choose):
            _choose(dungeon, command)
            return
        require(dungeon.party.standing and dungeon.floor.exit is None, Refusal.GAME_OVER)
        _RULES[dungeon.mode].carry_out(dungeon, command)

    return dungeon.events_of(carry_out)


def _choose(dungeon: EitherDungeon, command: Choose) -> None:
    boons.choose(dungeon, dungeon.hero(command.hero), command.option)
    if isinstance(dungeon, TabletopDungeon):
        # Taking back the walk before it would take back the choice, with the next offer already seen.
        dungeon.floor.undo = None


def places_kept(party: Party, old: Level, new: Level) -> dict[int, Cell]:
    """The heroes who can stay where they are on an edited level, and still get to its start."""
    # An infinite map's corner moves when tiles are painted beyond it.
    dx, dy = old.origin[0] - new.origin[0], old.origin[1] - new.origin[1]
    joined = region(walkable(new), new.cells_of("start")[0])
    cells = {hero.id: (hero.cell[0] + dx, hero.cell[1] + dy) for hero in party.heroes}
    return {hero: (x, y) for hero, (x, y) in cells.items() if new.is_open((x, y)) and joined[y, x]}
