"""Memory goes from a profile into a run's set-up, and comes back out of the run's flags."""

from msgspec.structs import replace

from game.campaign import DungeonGame, Game
from game.content.memories import RUNS, WINS
from game.flags import written_flags
from game.setup import LastRun, Setup
from game.storage.profile import CAMPAIGN, Profile
from game.storage.run_maps import title_of_adventure

# The lines that have been heard at the inn are kept in the profile as if they were the flags of this story.
HEARD_AT_INN = "heard at the inn"


def with_memory(setup: Setup, profile: Profile, title: str = "") -> Setup:
    """Return a set-up with the memory that it asks for. An adventure's title is read if none is given."""
    if not setup.wants_memory:
        return setup
    story = _story_of(setup, title or (title_of_adventure(setup.adventure) if setup.adventure else ""))
    return replace(setup, wants_memory=False, memory=written_flags(profile.memory.get(story or "", {})))


def _story_of(setup: Setup, title: str) -> str | None:
    """Return the key under which a game is remembered. Each adventure has its own, and a lone map none."""
    if setup.adventure:
        return f"adventure:{title}"
    return CAMPAIGN if (setup.is_ranked or setup.visit) and setup.mode != "chase" else None


class MemoryKeeper:
    """A keeper copies what one run adds to its lasting flags into one desk's profile."""

    def __init__(self, profile: Profile, game: Game, title: str = "") -> None:
        """`title` is that of the adventure, if the game is one."""
        self._profile, self._game = profile, game
        self._story = _story_of(game.setup, title)
        # A run that is continued after its victory was counted then, and a visit to the inn is no run.
        self._is_counted = game.over or game.won or game.setup.visit is not None
        self._known_before = dict(profile.memory.get(self._story or "", {}))

    def update(self) -> dict[str, bool]:
        """Bring the profile up to date, and return each flag that has grown, with whether it is new."""
        game, story = self._game, self._story
        if story is None or not isinstance(game, DungeonGame):
            return {}
        party, known = game.state.party, self._profile.memory.get(story, {})
        # A guest keeps only what this run has added, and still has the host's past to discover.
        counts = {
            name: min(count, self._known_before.get(name, 0) + count - party.first_flags.get(name, 0))
            for name, count in party.flags.items()
            if name in game.content.memories and name not in (RUNS, WINS)
        }
        if party.visit:
            # What the host had heard before this visit is still news to a guest.
            heard = (line for line, times in party.heard.items() if times or line not in party.visit.heard)
            self._profile.remember(HEARD_AT_INN, dict.fromkeys(heard, 1))
        if not self._is_counted and (game.over or game.won):
            self._is_counted = True
            for name in (RUNS, WINS) if game.won else (RUNS,):
                if story == CAMPAIGN or name in game.content.memories:
                    counts[name] = known.get(name, 0) + 1
            if story == CAMPAIGN:
                self._profile.last_run = last_run_of(game, counts[RUNS])
        return {name: name not in known for name in self._profile.remember(story, counts)}


def last_run_of(game: DungeonGame, number: int) -> LastRun:
    """Return what the inn will have heard of a run that has just ended."""
    party, floor = game.state.party, game.state.floor
    place = game.content.place_id(floor.depth, floor.level.place)
    if game.won:
        hero = max(party.heroes, key=lambda each: bool(each.drinks))
    else:
        hero = party.heroes[game.state.tally.last_fallen]
    drink = hero.drinks[-1].ingredients if hero.drinks else ()
    cause = "" if game.won else game.cause
    return LastRun(number, game.won, floor.depth, place, hero.kind, cause, tuple(drink))
