"""This module finds the texts of entries and maps that players can be shown, for translators."""

from collections.abc import Iterator, Sequence

from game.content.actors import BossKind
from game.content.attacks import PLAIN_ATTACK
from game.content.features import CustomFeatureKind
from game.content.fields import Entry
from game.content.people import Choice, PersonKind, Talk, pages_of
from game.content.quests import QuestKind
from game.content.registry import Registry
from game.content.rules import Step
from game.content.set_pieces import PatronKind
from game.content.statuses import StatusKind
from game.content.tales import TaleKind
from game.level.model import Level
from game.packs.finding import Pack
from game.rules.core.words import options_of_type, values_of_nature
from game.rules.vocabulary.values import EndingTitle
from game.tiled import read_room


def texts_of_entry(entry: Entry) -> Iterator[str]:
    yield from (entry.name, entry.description, entry.tooltip)
    yield from _texts_of_endings(entry.all_steps)
    match entry:
        case PersonKind():
            yield from _texts_of_person(entry)
        case QuestKind():
            yield from (entry.pay or "", entry.mishaps or "", *(step.say for step in entry.steps))
        case PatronKind():
            yield from (favour.say for favour in entry.favours)
        case TaleKind():
            yield from (page.say for page in entry.pages)
        case CustomFeatureKind():
            yield entry.verb or ""
        case StatusKind():
            yield entry.cause_name or ""
        case BossKind():
            yield entry.line
            yield from (attack.name for attack in entry.all_attacks if attack is not PLAIN_ATTACK)
            yield from (phase.name for phase in entry.phases)


def _texts_of_person(person: PersonKind) -> Iterator[str]:
    """Yield all that a person says, the answers to it, and the endings that it leads to."""
    yield person.verb or ""
    for _where, outcome in person.outcomes():
        yield from pages_of(outcome.say if isinstance(outcome, Talk | Choice) else None)
        yield from pages_of(outcome.reply)
        yield from _texts_of_endings(outcome.rule.steps)


def _texts_of_endings(steps: Sequence[Step]) -> Iterator[str]:
    yield from values_of_nature(steps, "ends_story")
    yield from options_of_type(steps, EndingTitle)


def texts_added(before: Registry, after: Registry) -> dict[str, str]:
    """Return the texts of the entries that a pack has added, each with the first entry that has it."""
    texts: dict[str, str] = {}
    for family, entries in after.all_families.items():
        for name, entry in entries.items():
            if before.all_families[family].get(name) != entry:
                for text in filter(None, texts_of_entry(entry)):
                    texts.setdefault(text, f"{family}.{name}")
    return texts


def texts_of_level(level: Level) -> list[str]:
    return [level.title, *(text for each in level.markers for text in (each.text, each.title, each.ending))]


def texts_of_pack(pack: Pack, before: Registry, after: Registry) -> dict[str, str]:
    """Return the texts of a pack's entries and rooms, given the registry before and after it was added."""
    texts = texts_added(before, after)
    for path in pack.rooms:
        if room := read_room(path, after).room:
            texts |= {text: path.name for text in texts_of_level(room.level) if text}
    return texts
