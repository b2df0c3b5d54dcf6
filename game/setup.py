"""A set-up is what is chosen before a game. This module imports no rules, so the menu opens sooner."""

import secrets
import tomllib
from collections.abc import Mapping
from datetime import UTC, datetime
from functools import cache
from typing import Literal

import msgspec

from game import paths
from game.files import storable
from game.flags import read_flags

# Raise this whenever a rule behaves differently. Earlier replays are then shown from their frames, and their
# commands are not run again.
RULES_VERSION = 3
LONGEST_NAME = 12


class LastRun(msgspec.Struct, frozen=True):
    """This records how a player's latest run ended, for people at the inn to remark on. It holds ids."""

    number: int
    """The count of runs by then. Of two records, the one with the greater number is the later."""
    won: bool
    depth: int
    place: str
    hero: str
    """The class of the last hero to fall. In a won run, it is that of the first who had a drink."""
    cause: str = ""
    drink: tuple[str, ...] = ()
    """These are the ingredients of that hero's newest drink."""


class InnVisit(msgspec.Struct, frozen=True):
    """The people at the inn know this, besides the flags that are remembered."""

    last_run: LastRun | None = None
    heard: tuple[str, ...] = ()
    """These keys of `Party.heard` come from earlier visits, so that only new words are marked as news."""
    run_mode: Literal["action", "tabletop"] = "action"
    """The mode of the run that follows. The visit itself is walked as in Action."""


class Setup(msgspec.Struct, frozen=True, kw_only=True):
    """A set-up holds all that is chosen before a game begins."""

    seed: str
    mode: Literal["action", "tabletop", "chase"] = "action"
    heroes: tuple[str, ...] = ("warrior",)
    bots: tuple[int, ...] = ()
    """Bots play these places in the party. The rules take no notice of it."""
    difficulty: str = "normal"
    map: str | None = None
    """This is the path of the first floor's Tiled map.

    Once a run has begun, this holds only the map's name.
    """
    field: tuple[int, int] = (21, 13)
    """This is the size of a game of Chase."""
    challenge: str | None = None
    """The result is kept under this name, which is a challenge's id or `daily`."""
    kit: str = ""
    """This is the id of a starting kit. Only the menu checks that it is unlocked."""
    house_rules: tuple[str, ...] = ()
    """These hardships hold on every floor."""
    rules: int = RULES_VERSION
    """The game began under this version of the rules. It is always played under today's."""
    adventure: str | None = None
    """`map` belongs to the adventure in this folder. Once a run has begun, this holds its title."""
    names: tuple[str, ...] = ()
    """The players' names, by their places in the party. A place may have none."""
    begins_at: tuple[int, int] | None = None
    """A maker who tries a map begins at or beside this cell of it."""
    flags: str = ""
    """A maker who tries a map begins with these flags, such as "herb 3, met"."""
    trial: str = ""
    """A maker who tries an entry, such as `errands.rats`, begins on a generated floor that has it."""
    memory: str = ""
    """Earlier runs have left these flags, which are written in the same way."""
    wants_memory: bool = False
    """If this is set, `memory` is still to be taken from the profile. Only a run with a random seed asks."""
    visit: InnVisit | None = None
    """A game that has this is a visit to the inn, and no run."""

    def __post_init__(self) -> None:
        # A command line or a file's name may hold bytes that are no text, and that no save could hold.
        msgspec.structs.force_setattr(self, "seed", storable(self.seed))
        msgspec.structs.force_setattr(self, "map", self.map and storable(self.map))
        msgspec.structs.force_setattr(self, "names", tuple(map(plain_name, self.names)))
        # The order in which they were chosen must not change the game.
        msgspec.structs.force_setattr(self, "house_rules", tuple(sorted(set(self.house_rules))))

    @property
    def first_flags(self) -> Mapping[str, int]:
        """Return the flags that the run begins with. They decide what is in its pool."""
        return {**read_flags(self.memory), **read_flags(self.flags)}

    @property
    def is_ranked(self) -> bool:
        """Say whether the run's result and feats count. Those of a maker's map or trial do not."""
        return not (self.map or self.trial)

    def player_at(self, place: int) -> str:
        """Return the name of the person who plays a place, or "" for a bot or a person who gave none."""
        return self.names[place] if place < len(self.names) and place not in self.bots else ""


def plain_name(text: str) -> str:
    """Return a player's name as one short line, without characters that move the cursor."""
    return " ".join("".join(filter(str.isprintable, text)).split())[:LONGEST_NAME]


# A seed made of these is easy to read out to a friend.
_FLAVOURS = "amber bitter black cold deep dry fig grim iron old pale red salt smoky sour wild".split()  # noqa: SIM905
_THINGS = "bone candle cask crown ember ice lemon moss orange peel rune stair thorn torch vault well".split()  # noqa: SIM905


class Challenge(msgspec.Struct, frozen=True):
    name: str
    description: str
    setup: Setup


def fresh_seed() -> str:
    return f"{secrets.choice(_FLAVOURS)}-{secrets.choice(_THINGS)}-{secrets.randbelow(1000)}"


def daily_seed(now: datetime | None = None) -> str:
    """Return the seed that everyone shares for one day of UTC."""
    return f"daily-{(now or datetime.now(UTC)).astimezone(UTC):%Y-%m-%d}"


def daily_setup(now: datetime | None = None) -> Setup:
    return Setup(seed=daily_seed(now), challenge="daily")


@cache
def challenges() -> dict[str, Challenge]:
    """Return the runs in `seeds/`, by the names of their files."""
    found = {}
    for path in sorted(paths.SEEDS.glob("*.toml")):
        table = tomllib.loads(path.read_text("utf-8"))
        name, description = table.pop("name"), table.pop("description")
        setup = msgspec.convert(table | {"challenge": path.stem}, Setup)
        found[path.stem] = Challenge(name, description, setup)
    return found
