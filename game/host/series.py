"""Bots play runs in a row with one profile, and visit the inn after each."""

from collections.abc import Iterator

import msgspec
from msgspec.structs import replace

from game.campaign import DungeonGame, FloorBegan
from game.content import Registry
from game.content.quests import ERRAND_PREFIX
from game.host.autoplay import Outcome, play_out
from game.host.host import Host
from game.host.inn import visit_setup
from game.host.memory import MemoryKeeper, with_memory
from game.rules.core.commands import Command
from game.rules.core.events import BoonTaken, Event, Slain
from game.rules.core.story_events import QuestChanged, Said
from game.setup import Setup
from game.storage.profile import CAMPAIGN, Profile

TRUE_ENDING = "party_held"


class RunInSeries(msgspec.Struct, frozen=True):
    outcome: Outcome
    floors_cleared: int
    new: dict[str, list[str]]
    """The ids of what this run and its visit met for the first time, by family."""
    true_ending: bool
    """This is set once the true ending has been reached."""


def play_series(setup: Setup, content: Registry, bot: str, runs: int, floors: int) -> Iterator[RunInSeries]:
    """Play from an empty profile, which is never written. The seeds are those of a `Batch`."""
    profile, known = Profile(), set[tuple[str, str]]()
    for run in range(runs):
        seed = f"{setup.seed.strip()}#{run}" if run else setup.seed
        met: set[tuple[str, str]] = set()
        remembering = with_memory(replace(setup, seed=seed, wants_memory=True), profile)
        outcome, cleared = _play(Host.start(remembering, content, bot), floors, profile, met)
        visit = replace(visit_setup(setup, profile, content), seed=seed)
        if _play(Host.start(visit, content), 1, profile, met)[0] == "stalled":
            outcome = "stalled"
        new: dict[str, list[str]] = {}
        for family, name in sorted(met - known):
            new.setdefault(family, []).append(name)
        known |= met
        yield RunInSeries(outcome, cleared, new, ("memories", TRUE_ENDING) in known)


def _play(host: Host, floors: int, profile: Profile, met: set[tuple[str, str]]) -> tuple[Outcome, int]:
    """Play one game, add what it meets to `met`, and bring the profile up to date."""
    game = host.game
    assert isinstance(game, DungeonGame)
    keeper = MemoryKeeper(profile, game)

    def note(_command: Command | None, events: list[Event]) -> None:
        met.update(each for event in events if (each := _met_in(game, event)))

    note(None, [FloorBegan(1, game.dungeon.mode)])
    game.observers.append(note)
    result = play_out(host, floors, takes_any_way=True)
    keeper.update()
    met.update(("ingredients", name) for name in game.state.party.ingredients)
    met.update(
        ("memories", name) for name in profile.memory.get(CAMPAIGN, ()) if name in game.content.memories
    )
    return result.outcome, result.floors_cleared


def _met_in(game: DungeonGame, event: Event) -> tuple[str, str] | None:
    """Return the family and the id of what an event shows the party, if anything."""
    match event:
        case FloorBegan() if place := game.state.floor.level.place:
            return "places", place
        case Slain(monster, boss):
            return "bosses" if boss else "enemies", monster.kind
        case Said(person):
            return "people", person
        case QuestChanged(quest) if quest.startswith(ERRAND_PREFIX):
            return "errands", quest.removeprefix(ERRAND_PREFIX)
        case BoonTaken(boon=boon):
            return "boons", boon
    return None
