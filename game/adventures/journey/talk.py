"""This module turns what a person says into moves."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from game.adventures.journey.deeds import Deeds, deeds_of
from game.adventures.journey.guards import Guards
from game.adventures.journey.moves import ALWAYS, Flag, Guard, any_of, is_set, is_unset
from game.content.people import Choice, Outcome, PersonKind, Talk, gone_flag
from game.flags import Condition
from game.rules.core.words import values_of_nature


class Line(NamedTuple):
    """A line is one of a person's entries of talk, or one of its choices. Both count from 1."""

    person: str
    talk: int
    choice: int | None = None

    @property
    def field(self) -> str:
        """Return where the line is in the pack."""
        choice = f".choices[{self.choice}]" if self.choice else ""
        return f"people.{self.person}.talk[{self.talk}]{choice}"


@dataclass(frozen=True)
class Exchange:
    """An exchange is one way in which a line can turn out. One with no line ends an exhausted topic."""

    line: Line | None
    guard: Guard
    deeds: Deeds
    topic: str


def exchanges_of(name: str, person: PersonKind, path: str, guards: Guards) -> Iterator[Exchange]:
    """Yield all that can come of talking to a person. A flag for each topic says that it comes next."""
    topics = {talk.topic: ("topic", name, talk.topic) for talk in person.talk if talk.topic}
    idle = is_unset(gone_flag(name)) + sum(map(is_unset, topics.values()), ALWAYS)
    its_turn: dict[str, Guard] = {"": idle} | {topic: is_set(flag) for topic, flag in topics.items()}

    def outcome(talk: Talk, *answer: Outcome) -> Deeds:
        deeds = deeds_of((step for each in (talk, *answer) for step in each.rule.steps), path, name)
        following = next((each.next for each in (*answer, talk) if each.next), "")
        if (gone_flag(name), 1) in deeds.changes:
            # Someone who has left gives their reply, and no more.
            following = ""
        if following != talk.topic:
            moved: list[tuple[Flag | None, int]] = [(topics.get(talk.topic), -1), (topics.get(following), 1)]
            deeds.changes += ((flag, amount) for flag, amount in moved if flag)
        return deeds

    for number, talk in enumerate(person.talk, 1):
        spoken = its_turn[talk.topic] + guards.holds(Condition(talk.needs, talk.unless))
        its_turn[talk.topic] += _may_be_passed_over(talk, guards)
        yield Exchange(Line(name, number), spoken, Deeds(), talk.topic)
        no_choice = spoken
        for place, choice in enumerate(talk.choices, 1):
            offered = sum(map(guards.holds, _conditions_of(choice)), spoken)
            no_choice += _may_be_passed_over(choice, guards)
            for answer in choice.possible_outcomes:
                yield Exchange(Line(name, number, place), offered, outcome(talk, answer), talk.topic)
        if () not in no_choice:
            yield Exchange(Line(name, number), no_choice, outcome(talk), talk.topic)
    for topic, flag in topics.items():
        if () not in its_turn[topic]:
            yield Exchange(None, its_turn[topic], Deeds([(flag, -1)]), topic)


def _conditions_of(line: Talk | Choice) -> list[Condition]:
    """Return what a line asks of the flags. A choice also needs all that it takes."""
    steps = line.rule.steps if isinstance(line, Choice) else ()
    return [Condition(line.needs, line.unless), *map(Condition, values_of_nature(steps, "takes_flags"))]


def _may_be_passed_over(line: Talk | Choice, guards: Guards) -> Guard:
    """Return when a line may not hold. The check knows no health and no coins, so those can go either way."""
    costs_coins = isinstance(line, Choice) and values_of_nature(line.rule.steps, "costs_coins")
    if line.conditions or costs_coins:
        return ALWAYS
    return any_of(*map(guards.fails, _conditions_of(line)))
