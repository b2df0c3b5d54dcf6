"""Set pieces are people and things that are added to a generated floor, for encounters and patrons."""

from collections.abc import Collection, Iterable, Mapping
from typing import Annotated, Literal

import msgspec

from game.content.fields import Count, Entry, PoolEntry, Positive
from game.content.people import Line
from game.content.references import ChampionId
from game.flags import flags_allow
from game.ids import as_id

ThingRole = Literal[
    "person", "key", "chest", "switch", "trap", "barrel", "shrine", "sign", "feature",
    "enemy", "item", "powerup", "ingredient", "coins",
]  # fmt: skip
# A set piece stands a little off the way to the boss: anywhere along it, or in one third of it.
Where = Literal["aside", "early", "midway", "late"]


class Thing(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A thing is one part of a set piece. The fields that are not described here are those of a `Marker`."""

    role: ThingRole = "person"
    kind: str | None = None
    count: Annotated[int, msgspec.Meta(ge=1, le=8)] = 1
    apart: bool = False
    """If this is set, the thing lies somewhere else on the floor, and not beside the first thing."""
    needs: str = ""
    """The thing is there only while the run has these flags, and none of those in `unless`."""
    unless: str = ""
    group: str = ""
    champion: ChampionId | None = None
    hidden: bool = False
    key: str | None = None
    switch: str | None = None
    sets: str = ""
    time: Count = 0
    amount: Count | None = None
    text: str = ""


Things = Annotated[tuple[Thing, ...], msgspec.Meta(min_length=1, max_length=12)]


def people_among(things: Iterable[Thing]) -> list[str]:
    return [thing.kind for thing in things if thing.role == "person" and thing.kind]


class Sequel(msgspec.Struct, frozen=True, kw_only=True):
    """A sequel follows an encounter on a deeper floor. Its things wait for what the party chose."""

    floors: Annotated[int, msgspec.Meta(ge=1, le=4)] = 1
    """The sequel lies this many floors deeper than its encounter."""
    things: Things


class EncounterKind(PoolEntry, frozen=True, kw_only=True):
    """Each generated floor draws one such set piece. Every hero has its rules, on every such floor."""

    things: Things
    places: tuple[str, ...] = ()
    """The set piece suits these places. With none, it suits them all."""
    min_depth: Positive = 1
    max_depth: Positive = 1000
    weight: Count = 10
    later: tuple[Sequel, ...] = ()

    @property
    def may_return(self) -> bool:
        """Say whether the endless descent may deal it again. One with a sequel is met only once."""
        return not self.later


class Chapter(msgspec.Struct, frozen=True, kw_only=True):
    """A chapter of a patron's story is placed in every run that begins with the right flags."""

    depth: Positive
    needs: str = ""
    unless: str = ""
    things: Things

    def is_due(self, first_flags: Mapping[str, int]) -> bool:
        return flags_allow(first_flags, self.needs, self.unless)


class Favour(msgspec.Struct, frozen=True, kw_only=True):
    """A favour is the journal's line on something that a patron has asked for."""

    say: Line
    needs: str
    """These flags are set once the patron has asked."""
    until: str
    """These flags are set once it is done."""


class PatronKind(Entry, frozen=True, kw_only=True):
    """A patron's story is told over several runs. Every hero has its rules, on every generated floor."""

    chapters: Annotated[tuple[Chapter, ...], msgspec.Meta(min_length=1)]
    favours: tuple[Favour, ...] = ()
    at_inn: Annotated[tuple[Thing, ...], msgspec.Meta(max_length=4)] = ()
    """The inn is given this set piece. The game's own patrons have their seats on its map instead."""


def count_patrons(patrons: Collection[str], flags: Mapping[str, int]) -> dict[str, int]:
    """Return the flags `patrons_met` and `patrons_done`, which count the patrons with `ID_met` and `ID_done`.

    They are counted afresh, because a stored total would go wrong for a guest who meets them out of order.
    """
    counts = {
        f"patrons_{step}": sum(flags.get(f"{as_id(name)}_{step}", 0) > 0 for name in patrons)
        for step in ("met", "done")
    }
    return {name: count for name, count in counts.items() if count}
