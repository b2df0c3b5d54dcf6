"""This module gives the flags that feats can test beyond those which a run's rules have set."""

from collections.abc import Iterable, Mapping

from game.campaign.dungeon_game import DungeonGame
from game.content.memories import RUNS, WINS
from game.content.set_pieces import count_patrons


def flags_for_feats(game: DungeonGame, people: Iterable[int], memory: Mapping[str, int]) -> dict[str, int]:
    """Return a run's own flags, and those that tell how it stands for some players, and their own memory."""
    party, cleared = game.state.party, game.state.floors_cleared
    own = [party.heroes[hero] for hero in people if hero < len(party.heroes)]
    ways = [way for way in party.route if way.depth <= cleared]
    lasting = {RUNS, WINS, *game.content.memories}
    return {
        # The profile has the lasting flags. Those of the run may be the past of a guest's host.
        **{name: count for name, count in party.flags.items() if name not in lasting},
        **{f"as_{hero.kind}": 1 for hero in own},
        **{f"mixed_{recipe}": 1 for recipe in party.recipes},
        **{f"cleared_{way.place}": 1 for way in ways},
        "won": game.won,
        "house_rules": len(party.house_rules),
        "cursed_floors": sum(way.curse is not None for way in ways),
        "unusual_floors": sum(way.place != game.content.place_id(way.depth) for way in ways),
        "recipes_mixed": len(party.recipes),
        "ingredients_held": len(party.ingredients),
        "drinks_mixed": max((hero.drinks_mixed for hero in own), default=0),
        "tempers": max((hero.tempers for hero in own), default=0),
        # A run with a typed seed has no memory, but what was done before it still counts.
        **memory,
        **count_patrons(game.content.patrons, memory),
    }
