"""A pack's ids must be well spelt, and no other entry may have them."""

import re
from collections.abc import Iterator

from game.content.registry import FAMILIES_SHARING_IDS, Registry
from game.i18n import _
from game.ids import as_id
from game.packs.reading import Draft
from game.problems import Problem, problem_at, quoted

_LONGEST_ID = 40


def id_mistakes(content: Registry, draft: Draft) -> Iterator[Problem]:
    proper = as_id(re.sub(r"[\W_]", " ", draft.id))[:_LONGEST_ID] or "my_id"
    if draft.id != draft.id.lower() or not re.fullmatch(rf"[\w-]{{1,{_LONGEST_ID}}}", draft.id):
        message = _("An id is a short word of small letters, digits and underscores, such as {example}.")
        yield problem_at(draft.where, message.format(example=quoted(proper)))
    # An enemy's id stands for it as the cause of a death, and so may a status's.
    if draft.id in content.statuses and content.cause_of_status(draft.id) == draft.id:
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
