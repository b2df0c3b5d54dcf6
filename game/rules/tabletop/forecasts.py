"""A forecast looks past a choice to the end of the round, and says which heroes the choice would fell."""

from collections.abc import Sequence

import msgspec

from game.level.model import Cell
from game.rules.core.commands import Command
from game.rules.core.events import Event
from game.rules.core.hazards import is_hazard
from game.rules.tabletop import order, turns
from game.rules.tabletop.dungeon import TabletopDungeon
from game.rules.tabletop.events import RoundEnded
from game.rules.tabletop.outcomes import Odds, Outcome, give, odds_of, outcome_of, pieces_known
from game.rules.tabletop.trial import ForecastTrial

_MOST_ROUNDS_OF_A_MARCH = 8


class Forecast(msgspec.Struct, frozen=True):
    action: Odds
    """These are the odds of the commands themselves, with the enemy's answer."""
    round_end: Outcome
    """The end of the round is likeliest to do this after them, if nobody else moves."""
    felled: frozenset[int]
    """These heroes may fall to the commands, or will fall at the round's end with no move left."""
    calls_enemies: bool = False
    """New enemies will appear where chance puts them, so what they will do is not counted."""
    fight_goes_on: bool = False
    """The same hero will roll again, because neither side has fallen or fled."""


def forecast(dungeon: TabletopDungeon, commands: Sequence[Command] = ()) -> Forecast:
    action, trial = odds_of(dungeon, commands), _trial_of_whole_rounds(dungeon)
    give(trial, commands)
    calls_enemies = bool(trial.placed_by_chance)
    fight_goes_on = bool(commands) and trial.foe is not None and trial.floor.turn.phase == "roll"
    has_ended = trial.floor.round > dungeon.floor.round
    can_move = set() if has_ended else {hero.id for hero in (trial.current, *order.yet_to_go(trial))}
    if not has_ended and trial.party.standing:
        turns.end_round(trial)
    round_end = outcome_of(_after_round_ended(trial.events), pieces_known(dungeon))
    doomed = round_end.fallen_heroes - can_move
    if doomed and not has_ended:
        # A later hero may yet save an ally who was in this danger already.
        doomed -= (forecast(dungeon).round_end.fallen_heroes if commands else doomed) - {dungeon.current.id}
    felled = frozenset(doomed.union(*(each.fallen_heroes for each, _ in action)))
    return Forecast(action, round_end, felled, calls_enemies, fight_goes_on)


def forecast_march(dungeon: TabletopDungeon, path: Sequence[Cell] = ()) -> Outcome:
    """Return what it costs to walk a path of any length, and to go on until the heroes' statuses run out."""
    if not (
        any(hero.statuses for hero in dungeon.party.standing) or any(is_hazard(dungeon, c) for c in path)
    ):
        return Outcome()
    trial = _trial_of_whole_rounds(dungeon)
    # A march halts as soon as an enemy is alert, so their blows are no part of it.
    trial.floor.monsters = []
    turns.move(trial, trial.current, tuple(path))
    for _round in range(_MOST_ROUNDS_OF_A_MARCH):
        if any(hero.statuses for hero in trial.party.standing):
            turns.end_round(trial)
    events = (event for event in trial.events if not isinstance(event, RoundEnded))
    return outcome_of(events, [hero.id for hero in dungeon.party.heroes])


def _trial_of_whole_rounds(dungeon: TabletopDungeon) -> ForecastTrial:
    trial = ForecastTrial(dungeon)
    trial.stops_at_round_end = False
    return trial


def _after_round_ended(events: Sequence[Event]) -> Sequence[Event]:
    starts = (number + 1 for number, event in enumerate(events) if isinstance(event, RoundEnded))
    return events[next(starts, len(events)) :]
