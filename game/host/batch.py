"""A batch plays many bot games at once, on all cores, and adds up their results."""

import hashlib
import os
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from statistics import mean, median

import msgspec
from msgspec.structs import replace

from game.campaign import ChaseGame, Game
from game.content import Registry
from game.host.autoplay import Result, play_out
from game.host.host import Host
from game.level.model import EAST, NORTH, SOUTH, WEST
from game.rules.chase import Chase, Step
from game.rules.core.commands import Command
from game.rules.core.events import Event
from game.setup import Setup
from game.stopping import interruptible, stop_on_signals
from game.storage.replays import Replay

# Windows can wait for no more processes than this.
MOST_JOBS = 60
MOVE_NAMES = {NORTH: "up", SOUTH: "down", WEST: "left", EAST: "right"}


def trace_line(run: int, chase: Chase, step: Step | None = None) -> bytes:
    """Return a line of JSON, with its newline, that describes a game at its start or after `step`."""
    line = {
        "run": run,
        "turn": chase.turn,
        "size": chase.size,
        "move": MOVE_NAMES[step.direction] if step else None,
        **{str(piece): cell for piece, cell in chase.pieces.items()},
        "trail": chase.trail,
        "coin": chase.coin,
        "score": {"player": chase.player_coins, "enemy": chase.enemy_coins},
        "outcome": chase.outcome,
    }
    return msgspec.json.encode(line) + b"\n"


@dataclass(frozen=True)
class Played:
    result: Result
    trace: bytes
    replay: Replay | None


@dataclass(frozen=True)
class Batch:
    setup: Setup
    content: Registry
    bot: str
    floors: int
    traced: bool = False
    recorded: bool = False
    takes_any_way: bool = False

    @interruptible()
    def play(self, run: int) -> Played:
        """Play one run. The first has the seed itself, so that a person can play it. Others add a number."""
        setup = replace(self.setup, seed=f"{self.setup.seed.strip()}#{run}" if run else self.setup.seed)
        host = Host.start(setup, self.content, self.bot)
        if self.recorded:
            host.recorder.start_frame_log(host.game)
        lines = _trace(host.game, run) if self.traced else []
        result = play_out(host, self.floors, self.takes_any_way)
        return Played(result, b"".join(lines), host.recorder.with_frame_log() if self.recorded else None)

    def play_many(self, runs: int, jobs: int | None = None) -> Iterator[Played]:
        """Play runs on several cores, and yield their results in order."""
        jobs = min(jobs or _cores(), runs, MOST_JOBS)
        if jobs == 1:
            yield from map(self.play, range(runs))
            return
        # On Windows and macOS a worker is a new program, which inherits no handlers.
        pool = ProcessPoolExecutor(jobs, initializer=stop_on_signals)
        try:
            yield from pool.map(self.play, range(runs), chunksize=min(1 + runs // (50 * jobs), 20))
        finally:
            pool.shutdown(cancel_futures=True)


class Record(msgspec.Struct):
    """A record counts how the runs with one boon or weapon went."""

    taken: int = 0
    won: int = 0
    expected: float = 0
    """This is the number of wins to expect from as many average runs that had slain as many bosses.

    A plain average would flatter late picks, which only survivors get.
    """


class Summary(msgspec.Struct, frozen=True):
    runs: int
    wins: int
    losses: int
    stalled: int
    digest: str
    cleared_by_floor: list[int]
    """This counts the runs that cleared floor 1, floor 2, and so on."""
    falls_by_class: dict[str, float]
    """Each class falls this often in an average run."""
    causes: dict[str, int]
    """This counts the lost runs by what ended them, the commonest first."""
    endings: dict[str, int]
    """This counts the runs that reached each ending of an adventure, the commonest first."""
    median_seconds: float
    median_rolls: float
    """These two medians are of the runs that were won, if there are any."""
    boons: dict[str, Record]
    weapons: dict[str, Record]
    """These two tables list the best first."""


def summarise(results: list[Result], heroes: tuple[str, ...], floors: int) -> Summary:
    outcomes = Counter(result.outcome for result in results)
    whole = [result for result in results if result.outcome == "won"] or results
    return Summary(
        runs=len(results),
        wins=outcomes["won"],
        losses=outcomes["lost"],
        stalled=outcomes["stalled"],
        digest=hashlib.sha256("".join(result.digest for result in results).encode()).hexdigest(),
        cleared_by_floor=[sum(result.floors_cleared > n for result in results) for n in range(floors)],
        falls_by_class={
            hero: round(mean(result.falls.count(hero) for result in results), 2) for hero in heroes
        },
        causes=dict(Counter(result.cause for result in results if result.cause).most_common()),
        endings=dict(Counter(result.ending for result in results if result.ending).most_common()),
        median_seconds=round(median(result.seconds for result in whole), 1),
        median_rolls=median(result.rolls for result in whole),
        boons=_records(results, "boons"),
        weapons=_records(results, "weapons"),
    )


def _records(results: list[Result], family: str) -> dict[str, Record]:
    odds = [
        mean(result.outcome == "won" for result in results if result.bosses_slain >= bosses)
        for bosses in range(max(result.bosses_slain for result in results) + 1)
    ]
    records: dict[str, Record] = {}
    for result in results:
        for pick in result.picks:
            if pick.family == family:
                record = records.setdefault(pick.kind, Record())
                record.taken += 1
                record.won += result.outcome == "won"
                record.expected += odds[pick.bosses_slain]
    for record in records.values():
        record.expected = round(record.expected, 1)
    return dict(sorted(records.items(), key=lambda each: (each[1].expected - each[1].won) / each[1].taken))


def _trace(game: Game, run: int) -> list[bytes]:
    """Return a list that fills with the lines of a trace as the game is played."""
    lines = [trace_line(run, game.state)] if isinstance(game, ChaseGame) else []

    def note(command: Command, events: list[Event]) -> None:
        if isinstance(game, ChaseGame) and isinstance(command, Step):
            lines.append(trace_line(run, game.state, command))
        else:
            line = {"run": run, "step": len(lines) + 1, "command": command, "events": events}
            lines.append(msgspec.json.encode(line) + b"\n")

    game.observers.append(note)
    return lines


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
