"""Seeds that a player did not have to type: fresh ones, the daily run and the challenges."""

import secrets
import tomllib
from datetime import UTC, datetime
from functools import cache

import msgspec

from game import paths
from game.lobby.setup import Setup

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
    """The same all over the world for one day of UTC."""
    return f"daily-{(now or datetime.now(UTC)).astimezone(UTC):%Y-%m-%d}"


def daily_setup(now: datetime | None = None) -> Setup:
    return Setup(seed=daily_seed(now), challenge="daily")


@cache
def challenges() -> dict[str, Challenge]:
    """The runs in `seeds/`, by the names of their files."""
    found = {}
    for path in sorted(paths.SEEDS.glob("*.toml")):
        table = tomllib.loads(path.read_text("utf-8"))
        name, description = table.pop("name"), table.pop("description")
        setup = msgspec.convert(table | {"challenge": path.stem}, Setup)
        found[path.stem] = Challenge(name, description, setup)
    return found
