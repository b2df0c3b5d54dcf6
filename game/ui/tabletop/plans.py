"""This module works out where the current hero should stand to strike or act, and who would join in."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from game.autowalk import March
from game.bots.tabletop import Careful
from game.level.model import Cell
from game.rng import Rng
from game.rules.core.commands import Command
from game.rules.core.hazards import is_hazard
from game.rules.core.state import Feature
from game.rules.tabletop import (
    Assist,
    Piece,
    TabletopDungeon,
    actions,
    marks,
    outcomes,
    situation,
)
from game.rules.tabletop.dispatch import carry_out
from game.rules.tabletop.forecasts import Forecast, forecast
from game.rules.tabletop.moves import Walks, cost_of
from game.rules.tabletop.trial import Trial
from game.ui.hud.prompts import Use


@dataclass(frozen=True)
class Intent:
    commands: tuple[Command, ...] = ()
    label: str = ""
    path: tuple[Cell, ...] = ()
    end: Cell | None = None
    target: Piece | None = None
    march: March | None = None
    use: Use | None = None
    """This names the thing at hand that it uses."""
    feature: Feature | None = None
    """The plan ends by using or striking this feature."""


def safest_first(dungeon: TabletopDungeon, walks: Walks) -> list[Cell]:
    """Sort the ends of walks: first those off every mark and hazard, and then by the shortest walk."""

    def risk(end: Cell) -> tuple[int, int, int]:
        hazards = sum(is_hazard(dungeon, cell) for cell in walks[end] or (end,))
        return len(marks.threats_on(dungeon, dungeon.current, end)), hazards, len(walks[end])

    return sorted(walks, key=risk)


def ways_to_use_actions(dungeon: TabletopDungeon, walks: Walks) -> Iterator[tuple[str, Cell, Cell]]:
    """Yield each action with a cell to aim at and a cell to stand on. A hero walks only to reach a foe."""
    own, foes = dungeon.current.cell, {piece.cell for piece in situation.pieces_in_view(dungeon)}
    trial = Trial(dungeon)
    for end in safest_first(dungeon, walks) if foes else [own]:
        _stand_on(trial, dungeon, walks[end])
        for option in actions.options(trial, trial.current):
            kind = dungeon.content.actions[option.action]
            sweeps = kind.target == "self" and kind.area
            cells = (actions.cell_of(trial, target) for target in option.targets)
            yield from ((option.action, cell, end) for cell in cells if end == own or cell in foes or sweeps)


def reactions_after(dungeon: TabletopDungeon, path: tuple[Cell, ...]) -> set[Assist]:
    """Return the reactions that allies could give once the current hero has walked a path."""
    trial = Trial(dungeon)
    _stand_on(trial, dungeon, path)
    return {
        Assist(ally.id, option.action)
        for ally in trial.party.heroes
        for option in actions.options(trial, ally)
        if option.reaction and option.targets
    }


def forecast_with_bots(
    dungeon: TabletopDungeon, people: Collection[int], commands: Sequence[Command]
) -> Forecast:
    """Return the forecast of some commands, counting the reactions that bots will give before a blow."""
    reactions: list[Command] = []
    if commands and actions.is_blow(dungeon, commands[-1]) and len(people) < len(dungeon.party.heroes):
        trial, bot = Trial(dungeon), Careful(Rng(0))

        def lead_up_to_the_blow() -> None:
            outcomes.give(trial, commands[:-1])
            while trial.current.id == dungeon.current.id and (reaction := bot.decide(trial, people)):
                reactions.append(reaction)
                carry_out(trial, reaction)

        trial.attempt(lead_up_to_the_blow)
    return forecast(dungeon, [*commands[:-1], *reactions, *commands[-1:]])


def _stand_on(trial: Trial, dungeon: TabletopDungeon, path: tuple[Cell, ...]) -> None:
    turn = dungeon.floor.turn
    trial.put(trial.current, path[-1] if path else dungeon.current.cell)
    trial.floor.turn = replace(turn, walked=turn.walked + sum(cost_of(dungeon, cell) for cell in path))
