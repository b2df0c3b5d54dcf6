"""These are the events of conversations, people and quests."""

from typing import Literal

from game.rules.core.events import Event, Who
from game.rules.core.state import Point

Screen = Literal["house_rules", "chronicle", "recipes"]


class Said(Event, frozen=True):
    """A person has come to a new page of a conversation with a hero."""

    person: str
    hero: Who
    text: str


class Answered(Event, frozen=True):
    """A hero has made a choice. It has `failed` if it had a chance, and that went against them."""

    hero: Who
    text: str
    failed: bool = False


class PersonChanged(Event, frozen=True):
    """A person has begun to follow the party, has stopped, or is gone."""

    person: str
    point: Point
    state: str


class ScreenAsked(Event, frozen=True):
    """A hero has asked for one of the game's screens. It opens only for whoever plays them."""

    hero: Who
    screen: Screen


class QuestChanged(Event, frozen=True):
    quest: str
    change: Literal["began", "advanced", "done", "failed"]
    step: int


class TimeRunsOut(Event, frozen=True):
    """A quest's step has only so many seconds or rounds left."""

    quest: str
    left: int
