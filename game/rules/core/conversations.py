"""This module decides what a person says, which answers are offered, and what comes of one.

A conversation is state, so it is saved and reaches guests. It stops no clock and holds no turn.
"""

from collections.abc import Collection

from game.content.people import Choice, Outcome, Talk, pages_of
from game.flags import flags_allow
from game.rules.core.commands import Refusal, RefusalError, require
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.events import who
from game.rules.core.flags import flags_here
from game.rules.core.moment import Moment, spot
from game.rules.core.people import GONE
from game.rules.core.rulebook import make_ready
from game.rules.core.state import Conversation, Feature, Hero, Party, middle
from game.rules.core.story_events import Answered, Said
from game.rules.core.triggers import Speech
from game.rules.core.words import values_of_nature

# A hero who is farther than this from the person has walked away.
_FARTHEST_LISTENER = 3.5


def conversation_of(dungeon: AnyDungeon, hero: int) -> Conversation | None:
    """Return the conversation that a hero answers, if any."""
    return next((each for each in dungeon.floor.conversations if each.hero == hero), None)


def is_speaking(dungeon: AnyDungeon, person: Feature) -> bool:
    return any(each.person == person.id for each in dungeon.floor.conversations)


def talk_of(dungeon: AnyDungeon, person: Feature, number: int) -> Talk:
    return dungeon.content.people[person.entry].talk[number]


def heard_as(person: Feature, talk: int, choice: int | None = None) -> str:
    """Return the key in `Party.heard` of one of a person's entries, or of one of its choices."""
    return f"{person.entry}/{talk}" if choice is None else f"{person.entry}/{talk}/{choice}"


def forget_talk(party: Party, people: Collection[str]) -> None:
    """Forget all that the party has heard from some people, so that it is news again."""
    party.heard = {key: times for key, times in party.heard.items() if key.split("/")[0] not in people}


def _moment(dungeon: AnyDungeon, hero: Hero, person: Feature) -> Moment[Speech]:
    place = spot(middle(person.position))
    return Moment(dungeon, hero, hero, place, Speech(person), f"person/{person.entry}")


def _holds(dungeon: AnyDungeon, hero: Hero, person: Feature, line: Talk | Choice) -> bool:
    is_guarded = line.needs or line.unless or line.conditions
    return not is_guarded or make_ready(line.rule).holds(_moment(dungeon, hero, person))


def entry_to_speak(dungeon: AnyDungeon, hero: Hero, person: Feature, topic: str = "") -> int | None:
    """Return the number of the first entry of a topic that holds. With no topic, it is the opening."""
    for number, talk in enumerate(dungeon.content.people[person.entry].talk):
        if talk.topic == topic and _holds(dungeon, hero, person, talk):
            return number
    return None


def can_talk(dungeon: AnyDungeon, hero: Hero, person: Feature) -> bool:
    return person.state != GONE and entry_to_speak(dungeon, hero, person) is not None


def open_choices(dungeon: AnyDungeon, hero: Hero, person: Feature, talk: int) -> dict[int, Choice]:
    """Return the choices of an entry that a hero could make now, by their places in it."""
    return {
        place: choice
        for place, choice in enumerate(talk_of(dungeon, person, talk).choices)
        if _holds(dungeon, hero, person, choice) and _is_affordable(dungeon, choice)
    }


def _is_affordable(dungeon: AnyDungeon, choice: Choice) -> bool:
    """Say whether the party has what a choice hands over. A rule takes what there is, but a deal must not."""
    steps = choice.rule.steps
    coins, flags = values_of_nature(steps, "costs_coins"), values_of_nature(steps, "takes_flags")
    has_flags = all(flags_allow(flags_here(dungeon), each, "") for each in flags)
    return has_flags and sum(coins) <= dungeon.party.coins


def choices_shown(dungeon: AnyDungeon, conversation: Conversation) -> list[Choice]:
    """Return the choices under the page in hand, in the order in which `Answer` counts them."""
    if conversation.talk is None or len(conversation.pages) > 1:
        return []
    choices = talk_of(dungeon, dungeon.feature(conversation.person), conversation.talk).choices
    return [choices[place] for place in conversation.choices]


def has_news(dungeon: AnyDungeon, hero: Hero, person: Feature) -> bool:
    """Say whether a person would open with words, or offer a choice, that the party has not met yet."""
    if person.state == GONE or (talk := entry_to_speak(dungeon, hero, person)) is None:
        return False
    places = [None, *open_choices(dungeon, hero, person, talk)]
    return any(heard_as(person, talk, place) not in dungeon.party.heard for place in places)


def has_news_for_party(dungeon: AnyDungeon, person: Feature) -> bool:
    return any(has_news(dungeon, hero, person) for hero in dungeon.party.standing)


def begin(dungeon: AnyDungeon, hero: Hero, person: Feature) -> None:
    """Begin a conversation. A hero has only one at a time, and so has a person."""
    talking = dungeon.floor.conversations
    require(can_talk(dungeon, hero, person), Refusal.NOT_NOW)
    require(not is_speaking(dungeon, person), Refusal.NOT_NOW)
    talking[:] = [each for each in talking if each.hero != hero.id]
    talking.append(conversation := Conversation(hero.id, person.id))
    _go_to_topic(dungeon, conversation, "")
    assert conversation.talk is not None
    opening = talk_of(dungeon, person, conversation.talk)
    if (
        opening.said_once
        and not opening.choices
        and heard_as(person, conversation.talk) in dungeon.party.heard
    ):
        _conclude_entry(dungeon, conversation, conversation.talk, 0)


def answer(dungeon: AnyDungeon, hero: Hero, choice: int) -> None:
    """Turn the page, or make one of the choices that are shown."""
    conversation = _own_conversation(dungeon, hero)
    require(0 <= choice < max(len(choices_shown(dungeon, conversation)), 1), Refusal.NO_SUCH_THING)
    if len(conversation.pages) > 1:
        _say(dungeon, conversation, conversation.pages[1:])
    elif conversation.talk is None:
        _go_on(dungeon, conversation)
    else:
        _conclude_entry(dungeon, conversation, conversation.talk, choice)


def stop_talking(dungeon: AnyDungeon, hero: Hero) -> None:
    """End a conversation. Words that ask for no choice count as heard, so skipping them loses nothing."""
    conversation = _own_conversation(dungeon, hero)
    passed: set[int | None] = set()
    while conversation in dungeon.floor.conversations and not conversation.choices:
        # Topics may lead round in a circle.
        if conversation.talk is not None and conversation.talk in passed:
            break
        passed.add(conversation.talk)
        conversation.pages = conversation.pages[-1:]
        answer(dungeon, hero, 0)
    dungeon.floor.conversations = [each for each in dungeon.floor.conversations if each is not conversation]


def update_conversations(dungeon: AnyDungeon) -> None:
    """End the conversations whose hero has fallen or walked away, or whose person is gone."""
    if not dungeon.floor.conversations:
        return

    def goes_on(conversation: Conversation) -> bool:
        hero = dungeon.hero(conversation.hero)
        person = dungeon.feature(conversation.person)
        is_gone = person.state == GONE or person in dungeon.floor.absent_features
        # Someone who is leaving may still give their reply.
        if is_gone and conversation.talk is not None:
            return False
        return hero.standing and hero.distance_to(middle(person.position)) <= _FARTHEST_LISTENER

    dungeon.floor.conversations = list(filter(goes_on, dungeon.floor.conversations))


def _own_conversation(dungeon: AnyDungeon, hero: Hero) -> Conversation:
    if conversation := conversation_of(dungeon, hero.id):
        return conversation
    raise RefusalError(Refusal.NOT_YOURS if dungeon.floor.conversations else Refusal.NOT_NOW)


def _say(dungeon: AnyDungeon, conversation: Conversation, pages: tuple[str, ...]) -> None:
    conversation.pages = pages
    conversation.pages_turned += 1
    person, hero = dungeon.feature(conversation.person), dungeon.hero(conversation.hero)
    dungeon.emit(Said(person.entry, who(hero), pages[0]))
    if conversation.talk is not None and len(pages) == 1 and conversation.choices:
        for place in (None, *conversation.choices):
            dungeon.party.heard.setdefault(heard_as(person, conversation.talk, place), 0)


def _go_to_topic(dungeon: AnyDungeon, conversation: Conversation, topic: str) -> None:
    person, hero = dungeon.feature(conversation.person), dungeon.hero(conversation.hero)
    conversation.talk = talk = entry_to_speak(dungeon, hero, person, topic)
    if talk is None:
        dungeon.floor.conversations.remove(conversation)
        return
    # The choices are fixed now, so that a friend's deeds cannot shift them under the player's finger.
    conversation.choices = tuple(open_choices(dungeon, hero, person, talk))
    _say(dungeon, conversation, pages_of(talk_of(dungeon, person, talk).say))


def _go_on(dungeon: AnyDungeon, conversation: Conversation) -> None:
    if conversation.next:
        _go_to_topic(dungeon, conversation, conversation.next)
    else:
        dungeon.floor.conversations.remove(conversation)


def _conclude_entry(dungeon: AnyDungeon, conversation: Conversation, number: int, choice: int) -> None:
    """Run an entry's actions and then those of the choice, and go on to the reply or the next topic."""
    person, hero = dungeon.feature(conversation.person), dungeon.hero(conversation.hero)
    talk, heard = talk_of(dungeon, person, number), dungeon.party.heard
    outcomes: list[Outcome] = [talk]
    answered = [heard_as(person, number)]
    if conversation.choices:
        place = conversation.choices[choice]
        # A friend may have spent the coins meanwhile.
        require(place in open_choices(dungeon, hero, person, number), Refusal.NONE_LEFT)
        chosen = talk.choices[place]
        has_failed = chosen.chance < 100 and not dungeon.rng.chance(chosen.chance)
        dungeon.emit(Answered(who(hero), chosen.say, has_failed))
        outcomes.append((chosen.otherwise or Outcome()) if has_failed else chosen)
        answered.append(heard_as(person, number, place))
    for key in answered:
        heard[key] = heard.get(key, 0) + 1
    for outcome in outcomes:
        dungeon.begin_occasion()
        make_ready(outcome.actions).run(_moment(dungeon, hero, person), strength=100)
    conversation.talk, conversation.choices = None, ()
    conversation.next = outcomes[-1].next or talk.next
    if reply := pages_of(outcomes[-1].reply or talk.reply):
        _say(dungeon, conversation, reply)
    else:
        _go_on(dungeon, conversation)
