"""People are the entries that talk. Each has a list of what it can say."""

from collections.abc import Iterator
from functools import cache
from typing import Annotated, Literal

import msgspec

from game.content.features import FeatureKind
from game.content.fields import Count, Name
from game.content.rules import Rule, Step, Words
from game.ids import as_id

Page = Annotated[str, msgspec.Meta(min_length=1, max_length=300)]
Pages = Page | Annotated[tuple[Page, ...], msgspec.Meta(min_length=1)]
Line = Annotated[str, msgspec.Meta(min_length=1, max_length=100)]

MOST_CHOICES = 6
# The game has a sprite and a portrait for each of these, and a person's `sprite` may name one.
STOCK_LOOKS = ("man", "woman", "elder", "granny", "child", "guard", "baker", "stranger")


def pages_of(written: Pages | None) -> tuple[str, ...]:
    return (written,) if isinstance(written, str) else written or ()


@cache
def following_flag(person: str) -> str:
    """Return the flag that is set for as long as a person follows the party."""
    return f"{as_id(person)}_follows"


@cache
def gone_flag(person: str) -> str:
    """Return the flag that is set once a person has left for good, or has turned on the party."""
    return f"{as_id(person)}_gone"


class Outcome(Step, frozen=True, kw_only=True):
    """An answer has an outcome: some actions, a reply, and perhaps another topic."""

    do: Words = msgspec.field(default_factory=dict)
    then: tuple[Step, ...] = ()
    reply: Pages | None = None
    next: str = ""
    """The conversation goes on to this topic. Without one it ends."""

    @property
    def actions(self) -> Rule:
        """Return the actions as a rule, which belongs to the hero who is talking."""
        return Rule(who=self.who, do=self.do, then=self.then)

    @property
    def rule(self) -> Rule:
        """Return the actions together with whatever must hold for them."""
        return self.actions


class GuardedOutcome(Outcome, frozen=True, kw_only=True, rename={"conditions": "if"}):
    """Such an outcome is offered only while its flags and conditions hold."""

    conditions: Words = msgspec.field(default_factory=dict)
    needs: str = ""
    unless: str = ""

    @property
    def rule(self) -> Rule:
        return msgspec.structs.replace(
            self.actions, conditions=self.conditions, needs=self.needs, unless=self.unless
        )


class Choice(GuardedOutcome, frozen=True, kw_only=True):
    say: Line
    chance: Annotated[int, msgspec.Meta(ge=1, le=100)] = 100
    """The choice turns out as written this percentage of the time."""
    otherwise: Outcome | None = None
    """This outcome follows when the chance fails."""
    worth: Count = 0
    """If any choice of an entry has a worth, bots make only the open one that has the most."""

    @property
    def possible_outcomes(self) -> list[Outcome]:
        """Return the choice itself, and then what follows if its chance can fail."""
        return [self] if self.chance == 100 else [self, self.otherwise or Outcome()]


class Talk(GuardedOutcome, frozen=True, kw_only=True):
    """A talk is one thing that a person can say. Its own actions run when its last page has been answered."""

    say: Pages
    topic: str = ""
    """An entry with a topic never opens a conversation. It waits for a `next` that names it."""
    choices: tuple[Choice, ...] = ()
    said_once: bool = False
    """Once such an opening has been heard, its pages are skipped, and its actions run at once."""


class PersonKind(FeatureKind, frozen=True, kw_only=True):
    talk: Annotated[tuple[Talk, ...], msgspec.Meta(min_length=1)]
    """The first entry whose flags and conditions hold is the one that is spoken."""
    portrait: str = ""
    """This is a pack's own picture, or a stock look. Without one, the portrait goes with the `sprite`."""
    size: Annotated[float, msgspec.Meta(ge=0.5, le=4)] | None = None
    """The person is drawn this many cells high. If it is left out, a pack's own picture fills one cell."""
    moves: Literal["faces", "stands", "wanders"] = "faces"
    verb: Name | None = None
    """The window offers this in place of "Talk", for a thing that is read or examined."""

    def outcomes(self) -> Iterator[tuple[str, Outcome]]:
        """Yield every entry of talk, choice and `otherwise`, each with its place in the TOML."""
        for number, talk in enumerate(self.talk, 1):
            yield f"talk[{number}]", talk
            for place, choice in enumerate(talk.choices, 1):
                where = f"talk[{number}].choices[{place}]"
                yield where, choice
                if choice.otherwise:
                    yield f"{where}.otherwise", choice.otherwise

    @property
    def destinations(self) -> list[str]:
        """Return the maps that they can take the party to, as written."""
        # The map reader asks, and lies below the vocabulary. So the word is named here, and a test checks it.
        steps = (step for _where, outcome in self.outcomes() for step in outcome.actions.steps)
        return list(dict.fromkeys(step.do["travel"] for step in steps if "travel" in step.do))
