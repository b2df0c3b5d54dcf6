"""Bringing a floor to life in either mode."""

from collections.abc import Mapping

from game.campaign.state import Run
from game.content import Registry
from game.content.tuning import Mode
from game.level.model import Cell, Level
from game.level.paths import region, walkable
from game.lobby import Setup
from game.rules.action import ActionDungeon, ActionFloor
from game.rules.core.arrival import empty_floor, populate
from game.rules.core.messages import Event
from game.rules.core.state import Party
from game.rules.tabletop import TabletopDungeon, TabletopFloor

EitherDungeon = ActionDungeon | TabletopDungeon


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
    )


def arrive(dungeon: EitherDungeon, places: Mapping[int, Cell]) -> list[Event]:
    return dungeon.events_of(lambda: populate(dungeon, places))


def places_kept(party: Party, old: Level, new: Level) -> dict[int, Cell]:
    """The heroes who can stay where they are on an edited level, and still get to its start."""
    # An infinite map's corner moves when tiles are painted beyond it.
    dx, dy = old.origin[0] - new.origin[0], old.origin[1] - new.origin[1]
    joined = region(walkable(new), new.cells_of("start")[0])
    cells = {hero.id: (hero.cell[0] + dx, hero.cell[1] + dy) for hero in party.heroes}
    return {hero: (x, y) for hero, (x, y) in cells.items() if new.is_open((x, y)) and joined[y, x]}
