"""These functions set up a run's floors and play them, in either mode."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from game.content import Registry
from game.content.tuning import Mode
from game.level.model import Cell, Level
from game.level.pathfinding import region, walkable
from game.rules.action import ActionDungeon, ActionFloor, step
from game.rules.action.state import Stance
from game.rules.core import boons
from game.rules.core.arrival import bring_back, empty_floor, populate
from game.rules.core.commands import Choose, Command, Redraw, Refusal, require
from game.rules.core.encounters import renew_encounter
from game.rules.core.errands import begin_errand
from game.rules.core.events import Event
from game.rules.core.state import Party
from game.rules.core.story import update_story
from game.rules.tabletop import TabletopDungeon, TabletopFloor, dispatch
from game.rules.tabletop.state import Turn
from game.setup import Setup

if TYPE_CHECKING:
    from game.campaign.run import Run

EitherDungeon = ActionDungeon | TabletopDungeon
_RULES = {"action": step, "tabletop": dispatch}


def dungeon_of(content: Registry, run: "Run") -> EitherDungeon:
    if isinstance(run.floor, ActionFloor):
        return ActionDungeon(content, run.party, run.floor)
    return TabletopDungeon(content, run.party, run.floor)


def lay_floor(
    setup: Setup, content: Registry, party: Party, level: Level, depth: int, mode: Mode
) -> ActionFloor | TabletopFloor:
    """Return a new floor with nobody on it yet."""
    floor_type: type[ActionFloor | TabletopFloor] = ActionFloor if mode == "action" else TabletopFloor
    # The maps of an adventure may share a depth, and should not share a shop.
    seed = f"{setup.seed}/{level.title}" if level.in_adventure else setup.seed
    return empty_floor(
        floor_type,
        content,
        party,
        level,
        seed=seed,
        depth=depth,
        mode=mode,
        difficulty=content.difficulties[setup.difficulty],
    )


def arrive(dungeon: EitherDungeon, places: Mapping[int, Cell], entrance: Cell | None = None) -> list[Event]:
    """Fill a new floor and bring the party in. A hero who has a cell in `places` begins there."""

    def begin() -> None:
        renew_encounter(dungeon)
        populate(dungeon, places, entrance)
        _RULES[dungeon.mode].begin(dungeon)
        begin_errand(dungeon)
        update_story(dungeon, is_arriving=True)

    return dungeon.events_of(begin)


def return_to_floor(dungeon: EitherDungeon, entrance: Cell) -> list[Event]:
    def begin() -> None:
        dungeon.floor.exit = None
        bring_back(dungeon, entrance)
        if isinstance(dungeon, ActionDungeon):
            dungeon.floor.stances = [Stance() for _stance in dungeon.floor.stances]
            dungeon.floor.bolts = []
        else:
            dungeon.floor.turn, dungeon.floor.undo = Turn(dungeon.party.standing[0].id), None
            dispatch.begin(dungeon)
        update_story(dungeon, is_arriving=True)

    return dungeon.events_of(begin)


def play(dungeon: EitherDungeon, command: Command) -> list[Event]:
    """Carry out a command and return what happened, or one `Refused` if nothing did."""

    def carry_out() -> None:
        if isinstance(command, Choose | Redraw):
            _choose(dungeon, command)
            return
        require(dungeon.party.standing and dungeon.floor.exit is None, Refusal.GAME_OVER)
        _RULES[dungeon.mode].carry_out(dungeon, command)
        update_story(dungeon)

    return dungeon.events_of(carry_out)


def _choose(dungeon: EitherDungeon, command: Choose | Redraw) -> None:
    if isinstance(command, Choose):
        boons.choose(dungeon, dungeon.hero(command.hero), command.option)
    else:
        boons.redraw(dungeon, dungeon.hero(command.hero))
    if isinstance(dungeon, TabletopDungeon):
        # Taking back the walk before it would take back the choice, with the next offer already seen.
        dungeon.floor.undo = None


def places_kept(party: Party, old: Level, new: Level) -> dict[int, Cell]:
    """Return the cells of the heroes who can stay put on an edited level and still get to its start."""
    # An infinite map's corner moves when tiles are painted beyond it.
    dx, dy = old.origin[0] - new.origin[0], old.origin[1] - new.origin[1]
    joined = region(walkable(new), new.cells_of("start")[0])
    cells = {hero.id: (hero.cell[0] + dx, hero.cell[1] + dy) for hero in party.heroes}
    return {hero: (x, y) for hero, (x, y) in cells.items() if new.is_open((x, y)) and joined[y, x]}
