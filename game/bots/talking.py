"""Bots try every harmless line of talk at once, and the others when nothing else is left to do.

They try every harmless line at once, and the others when nothing else is left to do.
"""

from collections.abc import Collection

from game.bots.lines import Line, Lookahead, Risk
from game.bots.portals import LOOKS_BEFORE_A_RISK, Rank, rank_of_ending
from game.rules.core.commands import Answer, Command, StopTalking
from game.rules.core.conversations import can_talk, choices_shown, entry_to_speak, is_speaking
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.state import Conversation, Feature, Hero

# Topics may lead round in a circle.
_MOST_PAGES = 200


def wants_to_talk(dungeon: AnyDungeon, hero: Hero, person: Feature) -> bool:
    return any(map(_is_news, _lines_of(dungeon, hero, person)))


def rank_of_visit(dungeon: AnyDungeon, hero: Hero, person: Feature) -> Rank | None:
    """Rank a visit among the ways out of a map, or return None if it could not move the story on."""
    line = _best_line(dungeon, _lines_of(dungeon, hero, person))
    return _rank(dungeon, line) if line else None


def _lines_of(dungeon: AnyDungeon, hero: Hero, person: Feature) -> list[Line]:
    opening = entry_to_speak(dungeon, hero, person)
    if is_speaking(dungeon, person) or opening is None or not can_talk(dungeon, hero, person):
        return []
    return Lookahead(dungeon, hero, person).lines_from(opening)


def _is_news(line: Line) -> bool:
    return not line.tries and line.risk is Risk.NONE


def _rank(dungeon: AnyDungeon, line: Line) -> Rank:
    if line.risk is Risk.ENDS:
        return rank_of_ending(dungeon, line.tries)
    delay = LOOKS_BEFORE_A_RISK if line.risk is Risk.LOSES else 0
    return Rank(line.tries + delay, is_second_best=not line.helps)


class Talker:
    """This class answers for bots. It remembers which line each of them came to say."""

    def __init__(self) -> None:
        self._aims: dict[int, Line | None] = {}

    def answers(self, dungeon: AnyDungeon, people: Collection[int]) -> list[Command]:
        """Return the answer of a bot that is in a conversation, if any is."""
        talking = {each.hero: each for each in dungeon.floor.conversations}
        self._aims = {hero: aim for hero, aim in self._aims.items() if hero in talking}
        conversation = next((each for hero, each in talking.items() if hero not in people), None)
        return [self._answer(dungeon, conversation)] if conversation else []

    def _answer(self, dungeon: AnyDungeon, conversation: Conversation) -> Command:
        hero, person = dungeon.hero(conversation.hero), dungeon.feature(conversation.person)
        if conversation.pages_turned > _MOST_PAGES:
            return StopTalking(hero.id)
        if conversation.talk is None:
            return Answer(hero.id)
        lines = Lookahead(dungeon, hero, person).lines_from(conversation.talk)
        if hero.id not in self._aims:
            # A bot that came for the news has no one line in mind.
            self._aims[hero.id] = None if any(map(_is_news, lines)) else _best_line(dungeon, lines)
        if not choices_shown(dungeon, conversation):
            return Answer(hero.id)
        # A friend's deeds may have opened or closed a choice since these were shown.
        lines = [line for line in lines if line.first_choice in conversation.choices]
        line = _next_line(lines, self._aims[hero.id])
        if line is None or line.first_choice is None:
            return StopTalking(hero.id)
        return Answer(hero.id, conversation.choices.index(line.first_choice))


def _best_line(dungeon: AnyDungeon, lines: list[Line]) -> Line | None:
    """Return the lowest in rank of the lines that are new, or that could move the story on."""
    worth_saying = (line for line in lines if line.matters or not line.tries)
    return min(worth_saying, key=lambda line: _rank(dungeon, line), default=None)


def _next_line(lines: list[Line], aim: Line | None) -> Line | None:
    """Return the aim while it is still unsaid, and then the safest line that has been tried least."""
    for line in lines:
        if aim and line.key == aim.key and line.tries <= aim.tries:
            return line
    return min(lines, key=lambda line: (line.risk, line.tries, not line.helps), default=None)
