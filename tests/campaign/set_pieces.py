"""These helpers play set pieces in one small hall, which is far quicker than on a generated floor."""

from functools import cache

from msgspec.structs import replace

from game.campaign.dungeon_game import DungeonGame
from game.content import load_registry
from game.level.ascii import from_ascii
from game.level.model import neighbours
from game.level.set_pieces import with_set_piece
from game.rng import Rng, stream
from game.rules.core.commands import Answer, Interact
from game.rules.core.conversations import choices_shown, conversation_of
from game.rules.core.events import Refused
from game.rules.core.people import people_here
from game.setup import Setup
from tests.loops import loop_while
from tests.rules.drawn import of_type

CONTENT = load_registry()
_HALL = from_ascii(
    "\n".join(
        ["#" * 24, *["#" + "." * 22 + "#"] * 3, "#@" + "." * 19 + "B>#", "#" + "." * 22 + "#", "#" * 24]
    ),
    {"B": ("boss", "stone_golem")},
)


def hall_with(things):
    """Return the hall as a floor of the Crypt with a set piece. The boss only shows which way is onward."""
    return _hall_with(tuple(things))


@cache
def _hall_with(things):
    level = with_set_piece(_HALL, stream("hall"), things, CONTENT)
    assert len(level.markers) == len(_HALL.markers) + sum(each.count for each in things)
    markers = tuple(each for each in level.markers if each.role != "boss")
    return replace(level, markers=markers, place="crypt", mob_cap=0)


def game_with(things, mode, flags=(), coins=100, heroes=("warrior",)):
    setup = Setup(seed="hall", mode=mode, heroes=heroes)
    game = DungeonGame.begin(setup, CONTENT, mode, lambda _request: hall_with(()))
    game.state.party.flags.update(flags)
    game.state.party.coins = coins
    go_down_to(game, things)
    return game


def go_down_to(game, things):
    game.begin_floor(hall_with(things), 1, game.dungeon.mode, {})


def person_in(game, kind):
    return next((each for each in people_here(game.dungeon) if each.entry == kind), None)


def approach(game, feature):
    """Put the first hero beside a feature and use it."""
    dungeon = game.dungeon
    dungeon.put(dungeon.hero(0), next(filter(dungeon.is_free, neighbours(feature.position))))
    events = game.apply(Interact(0, feature.id))
    assert not of_type(events, Refused), feature
    return events


def talk(game, kind, choice=0, is_lucky=True):
    """Hear someone out, make one choice with the luck that is asked for, and return the events."""
    events = approach(game, person_in(game, kind))
    for conversation in loop_while(lambda: conversation_of(game.dungeon, 0), most=20):
        shown = choices_shown(game.dungeon, conversation)
        if shown and (chance := shown[choice].chance) < 100:
            game.state.floor.rng.state = next(n for n in range(100) if Rng(n).chance(chance) == is_lucky)
        events += game.apply(Answer(0, choice if shown else 0))
    return events
