"""A bot looks ahead to the lines that a conversation could come to, and to what each would do."""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from game.adventures.journey.deeds import Deeds, deeds_of
from game.bots.stakes import Stakes
from game.content.people import Choice, Outcome
from game.rules.core.combat import missing_health
from game.rules.core.conversations import entry_to_speak, heard_as, open_choices, talk_of
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.state import Feature, Hero
from game.rules.core.words import values_of_nature

# A topic that hangs on luck or on flags may never come up. So many passes on the way to it count as a try.
_PASSES_A_TRY = 12

# What an answer does, and the number of the entry that is spoken next, if any is.
_Result = tuple[Deeds, int | None]


class Risk(IntEnum):
    """A risk says what a party may regret about a line. A bot puts the greater ones off for longer."""

    NONE = 0
    TRAVELS = 1
    LOSES = 2
    """The line gives something up, or shuts a way, for nothing that the party is known to want."""
    ENDS = 3


class Line(NamedTuple):
    """A line is an entry of talk that is answered, with one of its choices if it offers any."""

    key: str
    """This is its key in `Party.heard`."""
    first_choice: int | None
    """The way to it begins with the choice at this place of the entry in hand."""
    tries: int
    risk: Risk
    """This is the greatest risk on the way to it, in it, and in what must follow it."""
    matters: bool
    """The line changes the story, so it may be worth saying again."""
    helps: bool


class Lookahead:
    """This class looks through one person's talk, with the flags as they are now."""

    def __init__(self, dungeon: AnyDungeon, hero: Hero, person: Feature) -> None:
        self._dungeon, self._hero, self._person = dungeon, hero, person
        self._stakes = Stakes(dungeon)
        self._least_risks: dict[int, Risk] = {}

    def lines_from(self, entry: int) -> list[Line]:
        """Return the lines of an entry and of all that it leads to, the nearest first."""
        lines: list[Line] = []
        waiting: list[tuple[int, Line | None]] = [(entry, None)]
        found = {entry}
        for number, before in waiting:
            for place, outcomes in self._answers_to(number):
                line = self._line(number, place, outcomes, before)
                lines.append(line)
                for _deeds, onward in outcomes:
                    if onward is not None and onward not in found:
                        found.add(onward)
                        passes = max(before.tries if before else 0, line.tries // _PASSES_A_TRY)
                        waiting.append((onward, line._replace(tries=passes)))
        return lines

    def _line(self, number: int, place: int | None, outcomes: list[_Result], before: Line | None) -> Line:
        key = heard_as(self._person, number, place)
        tries, risk = self._dungeon.party.heard.get(key, 0), self._risk_of(outcomes)
        return Line(
            key,
            first_choice=before.first_choice if before else place,
            tries=max(tries, before.tries) if before else tries,
            risk=max(risk, before.risk) if before else risk,
            matters=any(deeds != Deeds() for deeds, _onward in outcomes),
            helps=any(self._stakes.is_helped_by(deeds) for deeds, _onward in outcomes),
        )

    def _answers_to(self, number: int) -> Iterator[tuple[int | None, list[_Result]]]:
        """Yield the place of each open choice, with what it may do and the entry that then follows."""
        talk = talk_of(self._dungeon, self._person, number)
        choices = open_choices(self._dungeon, self._hero, self._person, number)
        if not choices:
            yield None, [self._outcome(talk, Outcome())]
        elif any(choice.worth for choice in talk.choices):
            best = max(choices, key=lambda place: self._worth_of(choices[place]))
            choices = {best: choices[best]}
        for place, choice in choices.items():
            yield place, [self._outcome(talk, answer) for answer in choice.possible_outcomes]

    def _worth_of(self, choice: Choice) -> int:
        """Return a choice's worth, or less than any if it could wound a hero who is hurt already."""
        outcomes = filter(None, (choice, choice.otherwise))
        may_wound = any(values_of_nature(each.actions.steps, "wounds") for each in outcomes)
        return -1 if may_wound and missing_health(self._dungeon, self._hero) else choice.worth

    def _outcome(self, talk: Outcome, answer: Outcome) -> _Result:
        deeds = deeds_of((*talk.actions.steps, *answer.actions.steps), "", self._person.entry)
        topic = answer.next or talk.next
        return deeds, entry_to_speak(self._dungeon, self._hero, self._person, topic) if topic else None

    def _risk_of(self, outcomes: list[_Result]) -> Risk:
        risks = [self._own_risk(deeds) for deeds, _onward in outcomes]
        return max(risks + [self._least_risk(onward) for _deeds, onward in outcomes if onward is not None])

    def _own_risk(self, deeds: Deeds) -> Risk:
        if deeds.ends:
            return Risk.ENDS
        # Nothing that is said on a generated floor can strand the party.
        if not self._dungeon.level.place and self._stakes.is_harmed_by(deeds):
            return Risk.LOSES
        return Risk.TRAVELS if deeds.travels_to else Risk.NONE

    def _least_risk(self, number: int) -> Risk:
        """Return the risk that cannot be avoided once an entry is spoken."""
        if number not in self._least_risks:
            # Topics may lead round in a circle, and going round adds no risk.
            self._least_risks[number] = Risk.NONE
            self._least_risks[number] = min(self._risk_of(each) for _place, each in self._answers_to(number))
        return self._least_risks[number]
