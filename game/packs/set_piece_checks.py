"""These checks find the mistakes in set pieces, and in the encounters and the patrons that have them."""

from collections.abc import Iterator, Sequence

from game.content import Registry
from game.content.fields import Entry
from game.content.registry import FAMILY_OF_ROLE
from game.content.set_pieces import EncounterKind, PatronKind, Thing
from game.i18n import _
from game.problems import Problem, problem_at, unknown

# The rules draw a kind for the depth if any other role has none.
_NAMED_ROLES = ("person", "feature", "key")


def check_things(content: Registry, things: Sequence[Thing], where: str = "things") -> Iterator[Problem]:
    for number, thing in enumerate(things, 1):
        field, known = f"{where}[{number}]", content.all_families.get(FAMILY_OF_ROLE.get(thing.role, ""), {})
        if not thing.kind and thing.role in _NAMED_ROLES:
            yield problem_at(f"{field}.kind", _("It must not be empty."))
        # A key may have any name.
        elif thing.kind and thing.kind not in known and thing.role != "key":
            yield problem_at(f"{field}.kind", unknown(_("There is no kind {name}."), thing.kind, known))
        if thing.champion and thing.champion not in (*content.champions, "any"):
            message = unknown(_("There is no kind {name}."), thing.champion, content.champions)
            yield problem_at(f"{field}.champion", message)


def set_piece_mistakes(content: Registry, entry: Entry) -> Iterator[Problem]:
    if isinstance(entry, EncounterKind):
        yield from _check_encounter(content, entry)
    elif isinstance(entry, PatronKind):
        yield from check_things(content, entry.at_inn, "at_inn")
        for number, chapter in enumerate(entry.chapters, 1):
            yield from check_things(content, chapter.things, f"chapters[{number}].things")


def _check_encounter(content: Registry, encounter: EncounterKind) -> Iterator[Problem]:
    yield from check_things(content, encounter.things)
    for number, sequel in enumerate(encounter.later, 1):
        yield from check_things(content, sequel.things, f"later[{number}].things")
    for place in encounter.places:
        if place not in content.places:
            yield problem_at("places", unknown(_("There is no place {name}."), place, content.places))
    if encounter.max_depth < encounter.min_depth:
        yield problem_at("max_depth", _("It is less than min_depth, so it would never be met."))
