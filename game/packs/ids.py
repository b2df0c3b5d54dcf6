"""Checks a pack's ids. A pack keeps those that it had, even when a later release uses them too."""

import re
from collections.abc import Iterator
from functools import cache

import msgspec

from game.content.registry import DATA, FAMILIES_SHARING_IDS, Registry, load_registry
from game.i18n import _
from game.ids import as_id
from game.packs.reading import Draft
from game.problems import Problem, problem_at, quoted

# Wherever an enemy's id can stand as the cause of a death, so can this.
_RESERVED_ID = "burning"
_LONGEST_ID = 40
# The registry's fields that name an entry of the families that share their ids.
_REFERENCES = {"minion", "escort", "classes", "boss", "bosses", "other_bosses", "items", "merged_into"}
_REFERENCES_TO_BOONS = {"needs", "boons", "merged_into"}


def id_mistakes(content: Registry, draft: Draft) -> Iterator[Problem]:
    proper = as_id(re.sub(r"[\W_]", " ", draft.id))[:_LONGEST_ID] or "my_id"
    if draft.id != draft.id.lower() or not re.fullmatch(rf"[\w-]{{1,{_LONGEST_ID}}}", draft.id):
        message = _("An id is a short word of small letters, digits and underscores, such as {example}.")
        yield problem_at(draft.where, message.format(example=quoted(proper)))
    if draft.id == _RESERVED_ID:
        yield problem_at(draft.where, _("The game keeps this id for itself. Choose another."))
    rivals = (
        content.families_sharing_ids
        if draft.family in FAMILIES_SHARING_IDS
        else {draft.family: getattr(content, draft.family)}
    )
    for family, entries in rivals.items():
        if draft.id in entries:
            message = _(
                "This id already belongs to {name} in {family}. Choose another, and use “like” to copy it."
            )
            yield problem_at(draft.where, message.format(name=quoted(entries[draft.id].name), family=family))


def free_id_for(content: Registry, draft: Draft) -> Registry:
    """Rename the game's entry that has a draft's id, if it was added after release 1."""
    old, new = draft.id, f"game_{draft.id}"
    family = next(
        (name for name, entries in load_registry().families_sharing_ids.items() if old in entries), None
    )
    references = _REFERENCES
    if draft.family == "boons":
        family, references = "boons" if old in load_registry().boons else None, _REFERENCES_TO_BOONS
    elif draft.family not in FAMILIES_SHARING_IDS or old in _first_ids():
        return content
    if family is None or new in content.all_families[family]:
        return content

    def renamed(value: object, field: str) -> object:
        if isinstance(value, dict):
            # A place names its enemies in the keys of a table.
            keys = {old: new} if field == family == "enemies" else {}
            return {keys.get(key, key): renamed(inner, key) for key, inner in value.items()}
        if isinstance(value, list | tuple):
            return [renamed(inner, field) for inner in value]
        return new if value == old and field in references else value

    tables = msgspec.to_builtins(content)
    entry = tables[family].pop(old)
    tables[family][new] = entry | {"sprite": entry["sprite"] or old}
    return msgspec.convert(renamed(tables, ""), Registry)


@cache
def _first_ids() -> list[str]:
    """Return the ids of release 1's entries, which no pack can ever have had."""
    return (DATA / "first_ids.txt").read_text("utf-8").split()
