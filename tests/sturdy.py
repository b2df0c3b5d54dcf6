"""These heroes outlast any fight, so that a test depends on neither a bot's luck nor the balance."""

from msgspec.structs import replace

from game.content import load_registry


def with_sturdy_heroes(content):
    return replace(content, heroes={kind: replace(hero, health=500) for kind, hero in content.heroes.items()})


STURDY = with_sturdy_heroes(load_registry())


def protect_heroes(game):
    """Keep the heroes of an API's game standing through the next command."""
    for hero in game._game.state.party.heroes:
        hero.temporary_health = 1000
