"""This program lets a bot play whole runs, and prints one row of the tables in docs/balance.md."""

import argparse
import sys
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations
from random import Random
from statistics import median

from game.campaign import DungeonGame
from game.content import Registry, load_registry
from game.host.autoplay import Result, play_out
from game.host.host import Host
from game.rules.core.state import Party
from game.setup import Setup


@dataclass(frozen=True)
class Run:
    result: Result
    party: Party
    """This is the party as the run left it."""


def parse_arguments(content: Registry) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mode", choices=["action", "tabletop"])
    parser.add_argument("bot")
    parser.add_argument("seed")
    parser.add_argument("runs", type=int)
    who = parser.add_mutually_exclusive_group()
    who.add_argument("--party", type=int, choices=range(1, 5), default=1, help="the number of heroes")
    who.add_argument("--heroes", nargs="+", choices=content.heroes, help="the same classes in every run")
    parser.add_argument("--difficulty", choices=content.difficulties, default="normal")
    parser.add_argument("--any-way", action="store_true", help="take a random way at each portal")
    return parser.parse_args()


def parties_of(content: Registry, size: int, seed: str) -> list[tuple[str, ...]]:
    """Return every party of a size, in an order that the seed draws."""
    parties = list(combinations(content.heroes, size))
    Random(seed).shuffle(parties)
    return parties


def play(content: Registry, setup: Setup, bot: str, takes_any_way: bool) -> Run:
    host = Host.start(setup, content, bot)
    result = play_out(host, takes_any_way=takes_any_way)
    assert isinstance(host.game, DungeonGame)
    return Run(result, host.game.state.party)


def report_wins_by(heading: str, runs: list[Run], names_of: Callable[[Party], list[str | None]]) -> None:
    """Print how often the runs that had each class, or each part of a way, were won."""
    played = Counter(name for run in runs for name in names_of(run.party) if name)
    won = Counter(name for run in runs if run.result.outcome == "won" for name in names_of(run.party))
    print(
        f"Wins by {heading}:", ", ".join(f"{name} {won[name]} of {played[name]}" for name in sorted(played))
    )


def report(runs: list[Run]) -> None:
    wins = [run for run in runs if run.result.outcome == "won"]
    losses = Counter(run.result.depth for run in runs if run.result.outcome == "lost")
    print(f"Won {len(wins)} of {len(runs)} ({len(wins) / len(runs):.0%})")
    print(f"Losses by floor: {dict(sorted(losses.items()))}")
    print(f"Stalled: {sum(run.result.outcome == 'stalled' for run in runs)}")

    report_wins_by("class", runs, lambda party: [hero.kind for hero in party.heroes])
    report_wins_by("place", runs, lambda party: [way.place for way in party.route])
    report_wins_by("reward", runs, lambda party: [way.reward for way in party.route])
    report_wins_by("curse", runs, lambda party: [way.curse for way in party.route])

    if wins:
        print(f"Median of the coins left after a win: {median(run.party.coins for run in wins)}")
    mixtures = Counter(
        drink for run in wins for drink in {drink for hero in run.party.heroes for drink in hero.drinks}
    )
    for mixture, count in mixtures.most_common(1):
        print(f"Most used mixture: {' + '.join(mixture.ingredients)}, in {count} of the wins")


def main() -> None:
    content = load_registry()
    asked = parse_arguments(content)
    parties = [tuple(asked.heroes)] if asked.heroes else parties_of(content, asked.party, asked.seed)
    runs = []
    for number in range(asked.runs):
        seed, heroes = f"{asked.seed}-{number}", parties[number % len(parties)]
        setup = Setup(seed=seed, mode=asked.mode, heroes=heroes, difficulty=asked.difficulty)
        run = play(content, setup, asked.bot, asked.any_way)
        runs.append(run)
        # A row takes minutes, so each run is shown as it ends.
        outcome = f"{run.result.outcome} on floor {run.result.depth} {run.result.cause}"
        print(f"{seed} {'+'.join(heroes)}: {outcome}".strip(), file=sys.stderr)
    if runs:
        report(runs)


if __name__ == "__main__":
    main()
