"""An outcome is what would come of a choice. It is found by trying the rules on a copy of the floor."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice, takewhile

import msgspec

from game.level.model import Cell
from game.rules.core import events as core
from game.rules.core.commands import Command, RefusalError
from game.rules.core.state import MAX_HEROES, Threat
from game.rules.tabletop import dispatch
from game.rules.tabletop.dungeon import TabletopDungeon
from game.rules.tabletop.events import Fled, MarkLingered, RoundEnded, Walked
from game.rules.tabletop.trial import ForecastTrial, Trial

_MOST_TRIALS = 24


class Loss(msgspec.Struct, frozen=True):
    """A loss is the health that one cause takes from a piece. The cause of a hit is the attacker's kind."""

    damage: int
    cause: str
    origin: str = ""


class PieceOutcome(msgspec.Struct, frozen=True):
    """This is all that happens to one piece."""

    id: int
    hurt: int = 0
    healed: int = 0
    falls: bool = False
    to: Cell | None = None
    statuses: tuple[str, ...] = ()
    hits: tuple[tuple[int, int], ...] = ()
    """This pairs each piece that is struck with the damage."""
    losses: tuple[Loss, ...] = ()
    """These losses add up to `hurt`."""


class Outcome(msgspec.Struct, frozen=True):
    fates: tuple[PieceOutcome, ...] = ()
    ground: tuple[tuple[Cell, str], ...] = ()
    flees: bool = False
    landed: tuple[Threat, ...] = ()
    """These marked attacks land."""
    spared: tuple[int, ...] = ()
    """A marked attack only lingers on these heroes, because they have not rolled since it was marked."""

    @property
    def fallen_heroes(self) -> set[int]:
        return {fate.id for fate in self.fates if fate.falls and fate.id < MAX_HEROES}

    def fate_of(self, actor: int) -> PieceOutcome:
        return next((fate for fate in self.fates if fate.id == actor), PieceOutcome(actor))


# Each way that things can go, with its probability, the likeliest first.
Odds = list[tuple[Outcome, float]]


def odds_of(dungeon: TabletopDungeon, commands: Sequence[Command]) -> Odds:
    """Work out what some commands would do, up to the end of the hero's exchange or turn."""
    return _odds(dungeon, partial(give, commands=commands))


def give(trial: Trial, commands: Sequence[Command]) -> None:
    """Give commands in a trial. One that would be refused is left out."""
    for command in commands:
        with suppress(RefusalError):
            dispatch.carry_out(trial, command)


def _odds(dungeon: TabletopDungeon, rule: Callable[[Trial], None]) -> Odds:
    """Work out the odds by playing one trial for each way that the chances can fall."""
    odds: dict[Outcome, float] = defaultdict(float)
    untried: list[list[bool]] = [[]]
    for answers in islice(untried, _MOST_TRIALS):
        trial = ForecastTrial(dungeon, answers)
        trial.attempt(partial(rule, trial))
        probability, given = 1.0, [answer for _percent, answer in trial.rng.asked]
        for number, (percent, answer) in enumerate(trial.rng.asked):
            probability *= (percent if answer else 100 - percent) / 100
            if number >= len(answers):
                untried.append([*given[:number], not answer])
        odds[outcome_of(trial.events, pieces_known(dungeon))] += probability
    return sorted(odds.items(), key=lambda each: -each[1])


def pieces_known(dungeon: TabletopDungeon) -> list[int]:
    return [each.id for each in (*dungeon.party.heroes, *filter(dungeon.is_in_view, dungeon.floor.monsters))]


def outcome_of(events: Iterable[core.Event], actors: Sequence[int]) -> Outcome:
    """Return what some events do to some pieces, up to the end of the round."""
    healed, fallen, flees = Counter[int](), set[int](), False
    hurt: dict[int, Counter[tuple[str, str]]] = defaultdict(Counter)
    moved: dict[int, Cell] = {}
    ground: dict[Cell, str] = {}
    statuses: dict[int, tuple[str, ...]] = defaultdict(tuple)
    hits: dict[int, tuple[tuple[int, int], ...]] = defaultdict(tuple)
    events = list(takewhile(lambda event: not isinstance(event, RoundEnded), events))
    for event in _without_statuses_from_newcomers(events):
        match event:
            case core.Hit(attacker, target, damage):
                hurt[target.id][attacker.kind, ""] += damage
                hits[attacker.id] += ((target.id, damage),) if target.id in actors else ()
            case core.Harmed(target, damage, cause, origin) | core.Burned(target, damage, cause, origin):
                hurt[target.id][cause, origin] += damage
            case core.Healed(target, amount):
                healed[target.id] += amount
            case core.Slain(target) | core.HeroFell(target):
                fallen.add(target.id)
            case core.StatusGained(target, status):
                statuses[target.id] += (status,)
            case core.Shoved(target, (x, y)) | core.Charged(target, (x, y)):
                moved[target.id] = int(x), int(y)
            case Walked(target, path):
                moved[target.id] = path[-1]
            case core.GroundChanged(cell, kind):
                ground[cell] = kind
            case Fled():
                flees = True
    losses = {n: tuple(Loss(damage, *why) for why, damage in hurt[n].items() if damage) for n in actors}
    fates = (
        PieceOutcome(
            n, hurt[n].total(), healed[n], n in fallen, moved.get(n), statuses[n], hits[n], losses[n]
        )
        for n in actors
    )
    landed = (e.threat for e in events if isinstance(e, core.ThreatLanded) and e.monster.id in actors)
    spared = (event.hero.id for event in events if isinstance(event, MarkLingered))
    changed = tuple(fate for fate in fates if fate != PieceOutcome(fate.id))
    return Outcome(changed, tuple(ground.items()), flees, tuple(landed), tuple(spared))


def _without_statuses_from_newcomers(events: Iterable[core.Event]) -> Iterator[core.Event]:
    """Leave out each status that leaps from an enemy who has only just been called, such as a boss's shield.

    Chance picks those enemies, and so decides whether any of them lives long enough to give it.
    """
    has_newcomers, previous = False, None
    for event in events:
        has_newcomers |= isinstance(event, core.Ambushed)
        if not (has_newcomers and isinstance(previous, core.Leapt) and isinstance(event, core.StatusGained)):
            yield event
        previous = event
