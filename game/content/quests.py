"""Quests are lists of steps that follow flags. An errand is a quest that belongs to one generated floor."""

from typing import Annotated

import msgspec

from game.content.fields import Entry, Name, Positive
from game.content.people import Line, following_flag, gone_flag
from game.content.references import LandmarkId
from game.content.set_pieces import Things, Where, people_among
from game.flags import read_flags

ERRAND_PREFIX = "errand/"
"""Among the quests of a run, an errand goes by its id with this in front."""
ERRANDS_DONE = "errands_done"
"""This flag counts the errands that a run has finished."""
# A step's `at` may name these, besides the ids of features and monsters.
LANDMARKS = ("start", "shop", "well", "portal")


class TimeLimit(msgspec.Struct, frozen=True):
    """A limit is counted in seconds in Action, and in rounds in Tabletop."""

    seconds: Positive
    rounds: Positive


class QuestStep(msgspec.Struct, frozen=True):
    say: Line
    until: Annotated[str, msgspec.Meta(min_length=1)]
    """These flags finish this step, and with it every step before it."""
    at: LandmarkId = ""
    """The step is about the things with this id, or about one of `LANDMARKS`. They are marked once seen."""
    within: Annotated[int, msgspec.Meta(ge=0, le=12)] = 0
    """An area of this radius around them is marked too, and bots stay in it."""
    time: TimeLimit | None = None
    """The quest fails if this step takes longer."""


class QuestKind(Entry, frozen=True, kw_only=True):
    """A quest's rules are every hero's while it is open. It also has triggers of its own."""

    steps: Annotated[tuple[QuestStep, ...], msgspec.Meta(min_length=1)]
    needs: str = ""
    """These flags begin the quest. With none, it begins with the run."""
    unless: str = ""
    """Any one of these flags fails the quest, or keeps it from beginning."""
    mishaps: Name | None = None
    """This names the count of the first flag in `unless`, which is then shown beside the step."""
    pay: Name | None = None
    """This says in a few words what its `done` rules give."""


class SetPiece(msgspec.Struct, frozen=True):
    things: Things
    where: Where = "aside"


class ErrandKind(QuestKind, frozen=True, kw_only=True):
    """An errand comes with a way. It begins when the party arrives, and fails if it is left undone."""

    pieces: Annotated[tuple[SetPiece, ...], msgspec.Meta(max_length=6)] = ()
    min_depth: Positive = 2

    @property
    def people(self) -> list[str]:
        return people_among(thing for piece in self.pieces for thing in piece.things)

    @property
    def own_flags(self) -> list[str]:
        """Return the flags that count only on the errand's floor, so that it can be met again."""
        written = ",".join([self.unless, *(step.until for step in self.steps)])
        return [*read_flags(written), *map(following_flag, self.people), *map(gone_flag, self.people)]
