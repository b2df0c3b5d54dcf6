"""These checks find the names in a pack that refer to nothing, such as a flag that is never set."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from game.content import Registry
from game.content.fields import Entry, PoolEntry
from game.content.memories import RUNS, WINS
from game.content.people import following_flag, gone_flag
from game.content.quests import ERRANDS_DONE, LANDMARKS, ErrandKind, QuestStep
from game.content.rules import Step
from game.content.set_pieces import Chapter, EncounterKind, PatronKind, Thing
from game.flags import read_flags
from game.i18n import N_, _
from game.ids import as_id
from game.problems import Place, Problem, closest, did_you_mean, quoted, unknown
from game.rules.core.words import WordTable, action, condition, values_of_nature
from game.rules.vocabulary.values import GroupName, LandmarkName, LockName

# A flag of the run, a flag that a run must begin with, something that stands on a floor, the key or switch
# that a door waits for, and a group of enemies.
Sort = Literal["flag", "memory", "landmark", "lock", "group"]

_FIELDS_OF_FLAGS = ("needs", "unless", "until", "needs_flags")
_SORT_OF_VALUE: dict[object, Sort] = {LandmarkName: "landmark", LockName: "lock", GroupName: "group"}
_NO_SUCH: dict[Sort, str] = {
    "landmark": N_("There is no kind {name}."),
    "lock": N_("No door waits for a key or a switch called {name}."),
    "group": N_("No enemy is in the group {name}."),
}
# Someone who expects a programming language writes "3 herb", "herb >= 3", "a and b" or "not a".
_EXPRESSION = re.compile(r"^\d+x?_|(^|_)(and|or|not)_|[<>=!&|;:]")
# Two names that are this much alike are taken for one.
_MISSPELT = 0.85


class Mention(NamedTuple):
    field: str
    sort: Sort
    name: str


def mentions_in(entry: Entry) -> Iterator[Mention]:
    """Yield each name that an entry expects something else to supply."""
    for where, part in entry.tables:
        for name in _FIELDS_OF_FLAGS:
            # A boon's `needs` is a list of other boons.
            if isinstance(text := getattr(part, name, None), str):
                sort: Sort = "memory" if _tests_first_flags(part, name) else "flag"
                yield from (Mention(where + name, sort, flag) for flag in read_flags(text))
        if isinstance(part, QuestStep) and part.at:
            yield Mention(f"{where}at", "landmark", part.at)
        if isinstance(part, Step):
            yield from _mentions_in_words(f"{where}if", getattr(part, "conditions", {}), condition)
            yield from _mentions_in_words(f"{where}do", part.do, action)


def _mentions_in_words(where: str, table: Mapping[str, Any], words: WordTable) -> Iterator[Mention]:
    for word in (words[key] for key in table if key in words):
        field, value = f"{where}.{word.name}", table[word.name]
        if sort := _SORT_OF_VALUE.get(word.value):
            yield Mention(field, sort, value if sort == "landmark" else as_id(value))
        elif "takes_flags" in word.nature:
            yield from (Mention(field, "flag", flag) for flag in read_flags(value))


def _tests_first_flags(part: Struct, field: str) -> bool:
    is_errands_pool = isinstance(part, ErrandKind) and field == "needs"
    return is_errands_pool or isinstance(part, PoolEntry | Chapter) or hasattr(part, "needs_flags")


def unanswered(mention: Mention, known: Collection[str]) -> str:
    """Return the warning about a name that is not among those that are known."""
    if mention.sort == "memory":
        message = _("No run can begin with the flag {name}. Declare it under [memories].")
        return f"{message.format(name=quoted(mention.name))} {flag_hint(mention.name, known)}".rstrip()
    if mention.sort == "flag":
        message = _("Nothing sets the flag {name}.")
        return f"{message.format(name=quoted(mention.name))} {flag_hint(mention.name, known)}".rstrip()
    return unknown(_(_NO_SUCH[mention.sort]), mention.name, sorted(known))


def flag_hint(name: str, known: Collection[str]) -> str:
    """Return a sentence about what may have been meant by a flag that nothing sets, or nothing."""
    if _EXPRESSION.search(name):
        return _("Write flags as in “herb 3, met”, and put those that must not be set under “unless”.")
    return did_you_mean(name, tuple(sorted(known)))


def entry_at(content: Registry, field: str) -> Entry:
    """Return the entry that a field such as `people.miller` names."""
    family, name = field.split(".", 1)
    return content.all_families[family][name]


def landmarks_of(content: Registry) -> set[str]:
    return {*LANDMARKS, *content.monsters}.union(*content.features_by_role.values())


def unanswered_in_pack(content: Registry, file_of: Mapping[str, str]) -> Iterator[Problem]:
    """Warn of the names that the registry does not supply. `file_of` has the file of each entry to check.

    The player's own maps may supply more. So a name is reported only if it is nearly a known one, or if its
    entry is met on generated floors alone.
    """
    known = _names_in(content)
    for field, file in file_of.items():
        entry = entry_at(content, field)
        is_generated = isinstance(entry, ErrandKind | EncounterKind | PatronKind)
        for mention in mentions_in(entry):
            names = known[mention.sort]
            is_sure = is_generated or mention.sort == "memory" or _EXPRESSION.search(mention.name)
            if mention.name not in names and (
                is_sure or closest(mention.name, tuple(sorted(names)), _MISSPELT)
            ):
                yield Problem(
                    "warning", unanswered(mention, names), Place(file, field=f"{field}.{mention.field}")
                )


def _names_in(content: Registry) -> dict[Sort, set[str]]:
    entries = (entry for family in content.all_families.values() for entry in family.values())
    parts = [part for entry in entries for _where, part in entry.tables]
    things = [part for part in parts if isinstance(part, Thing)]
    keys = {*content.keys, *(each.kind or "" for each in things if each.role == "key")}
    switches = {each.switch or "" for each in things}
    written = values_of_nature((part for part in parts if isinstance(part, Step)), "sets_flags")
    memories = {*content.memories, RUNS, WINS}
    flags = {
        *(flag for text in (*written, *(each.sets for each in things)) for flag in read_flags(text)),
        *(flag(person) for person in content.people for flag in (following_flag, gone_flag)),
        ERRANDS_DONE,
    }
    return {
        "flag": flags | keys | switches | memories,
        "memory": memories,
        "landmark": landmarks_of(content) | keys,
        "lock": keys | switches,
        "group": {each.group for each in things},
    }
