"""This module says in words what the patrons are waiting for. Their favours last from run to run."""

from collections.abc import Iterator
from typing import NamedTuple

from game.content import Registry
from game.content.set_pieces import Favour, PatronKind
from game.flags import flags_allow, read_flags
from game.i18n import _
from game.ids import as_id
from game.rules.core.state import Party


class OpenFavour(NamedTuple):
    patron: str
    """This is the patron's name."""
    text: str
    is_done: bool
    """The favour is done, and the patron has not been told yet."""


def open_favours(content: Registry, party: Party) -> Iterator[OpenFavour]:
    """Yield the last favour that each patron has asked for, unless their story is over."""
    for name, patron in content.patrons.items():
        asked = [each for each in patron.favours if flags_allow(party.flags, each.needs, "")]
        if asked and not party.flags.get(f"{as_id(name)}_done"):
            is_done = flags_allow(party.flags, asked[-1].until, "")
            text = _("Done. Say so at the inn.") if is_done else _what_is_left(patron, asked[-1], party)
            yield OpenFavour(_(patron.name), text, is_done)


def _what_is_left(patron: PatronKind, favour: Favour, party: Party) -> str:
    text, wanted = _(favour.say), read_flags(favour.until)
    if (total := sum(wanted.values())) > 1:
        text += f" ({sum(min(party.flags.get(flag, 0), count) for flag, count in wanted.items())}/{total})"
    # A chapter is placed as a run begins, so it is not there in the run in which it was asked for.
    chapters = (each for each in patron.chapters if each.needs == favour.needs)
    if not party.visit and any(not each.is_due(party.first_flags) for each in chapters):
        text = _("In a later run: {favour}").format(favour=text)
    return text
