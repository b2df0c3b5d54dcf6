"""How bots talk: they hear all the news, and try each choice in the order in which it is written."""

from collections.abc import Collection

from game.rules.core.commands import Answer, Command, StopTalking
from game.rules.core.conversations import (
    choices_shown,
    entry_to_speak,
    has_news,
    heard_as,
    open_choices,
    talk_of,
)
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.state import Conversation, Feature, Hero

# A topic that hangs on luck may never come up, and topics may lead round in a circle.
_MOST_VISITS = 12
_MOST_PAGES = 200


def wants_to_talk(dungeon: AnyDungeon, hero: Hero, person: Feature) -> bool:
    opening = entry_to_speak(dungeon, hero, person)
    if opening is None or any(each.person == person.id for each in dungeon.floor.conversations):
        return False
    visits = dungeon.party.heard.get(heard_as(person, opening), 0)
    return has_news(dungeon, hero, person) or (
        visits < _MOST_VISITS and _has_untried_choice(dungeon, hero, person, opening)
    )


def _has_untried_choice(dungeon: AnyDungeon, hero: Hero, person: Feature, opening: int) -> bool:
    """Say whether an entry, or any that it leads to, offers a choice that the party has never made."""
    found = [opening]
    for number in found:
        choices = open_choices(dungeon, hero, person, number)
        if not all(dungeon.party.heard.get(heard_as(person, number, place)) for place in choices):
            return True
        topics = [talk_of(dungeon, person, number).next, *(choice.next for choice in choices.values())]
        for topic in filter(None, topics):
            if (entry := entry_to_speak(dungeon, hero, person, topic)) is not None and entry not in found:
                found.append(entry)
    return False


def answers(dungeon: AnyDungeon, people: Collection[int]) -> list[Command]:
    """Return the answer of a bot that is in a conversation, if any is."""
    return [_answer(dungeon, each) for each in dungeon.floor.conversations if each.hero not in people][:1]


def _answer(dungeon: AnyDungeon, conversation: Conversation) -> Command:
    hero, person = dungeon.hero(conversation.hero), dungeon.feature(conversation.person)
    if conversation.pages_turned > _MOST_PAGES:
        return StopTalking(hero.id)
    if conversation.talk is None or not choices_shown(dungeon, conversation):
        return Answer(hero.id)
    still_open = open_choices(dungeon, hero, person, conversation.talk)
    times_made = {
        shown_at: dungeon.party.heard.get(heard_as(person, conversation.talk, place), 0)
        for shown_at, place in enumerate(conversation.choices)
        if place in still_open
    }
    return (
        Answer(hero.id, min(times_made, key=times_made.__getitem__)) if times_made else StopTalking(hero.id)
    )
