"""Let a bot play whole runs, and print how often it wins, what it has left, and what it mixes most."""

import argparse
from collections import Counter
from statistics import median

from game.campaign import DungeonGame
from game.content import load_registry
from game.content.drinks import Mixture
from game.host.autoplay import play_out
from game.host.host import Host
from game.setup import Setup


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mode", choices=["action", "tabletop"])
    parser.add_argument("bot")
    parser.add_argument("seed")
    parser.add_argument("runs", type=int)
    parser.add_argument("--four", action="store_true", help="play the first four classes together")
    asked = parser.parse_args()

    content = load_registry()
    classes = tuple(content.heroes)
    purses: list[int] = []
    failed_on: Counter[int] = Counter()
    mixtures: Counter[Mixture] = Counter()
    for run in range(asked.runs):
        heroes = classes[:4] if asked.four else (classes[run % len(classes)],)
        host = Host.start(
            Setup(seed=f"{asked.seed}-{run}", mode=asked.mode, heroes=heroes), content, asked.bot
        )
        result = play_out(host)
        assert isinstance(host.game, DungeonGame)
        if result.outcome == "won":
            party = host.game.state.party
            purses.append(party.coins)
            mixtures.update({drink for hero in party.heroes for drink in hero.drinks})
        else:
            failed_on[result.depth] += 1

    print(f"Won {len(purses)} of {asked.runs}. The others, by floor: {dict(sorted(failed_on.items()))}")
    if purses:
        print(f"Median of the coins left after a win: {median(purses)}")
    for mixture, wins in mixtures.most_common(1):
        print(f"Most used mixture: {' + '.join(mixture.ingredients)}, in {wins} of the wins")


if __name__ == "__main__":
    main()
