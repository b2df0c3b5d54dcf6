"""This module says in words what the patrons are waiting for. Their favours last from run to run."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game.content.set_pieces import Favour, PatronKind
from game.flags import flags_allow, read_flags
from game.i18n import _
from game.ids import as_id
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.state import Party
from game.storage.profile import CAMPAIGN, Profile


class OpenFavour(NamedTuple):
    patron: str
    """This is the patron's name."""
    text: str
    is_done: bool
    """The favour is done, and the patron has not been told yet."""


def open_favours(dungeon: AnyDungeon, profile: Profile) -> Iterator[OpenFavour]:
    """Yield the last favour that each patron has asked for, unless their story is over."""
    party = dungeon.party
    # A typed seed, or a run that was saved long ago, knows less of the stories than the player does.
    memory = profile.memory.get(CAMPAIGN, {}) if dungeon.level.place else {}
    flags = Counter(party.flags) | Counter(memory)
    for name, patron in dungeon.content.patrons.items():
        asked = [each for each in patron.favours if flags_allow(flags, each.needs, "")]
        if asked and not flags.get(f"{as_id(name)}_done"):
            is_done = flags_allow(flags, asked[-1].until, "")
            text = (
                _("Done. Say so at the inn.") if is_done else _what_is_left(patron, asked[-1], party, flags)
            )
            yield OpenFavour(_(patron.name), text, is_done)


def _what_is_left(patron: PatronKind, favour: Favour, party: Party, flags: Mapping[str, int]) -> str:
    text, wanted = _(favour.say), read_flags(favour.until)
    if (total := sum(wanted.values())) > 1:
        text += f" ({sum(min(flags.get(flag, 0), count) for flag, count in wanted.items())}/{total})"
    # A chapter is placed as a run begins, so it is not there in the run in which it was asked for.
    chapters = (each for each in patron.chapters if each.needs == favour.needs)
    if not party.visit and any(not each.is_due(party.first_flags) for each in chapters):
        text = _("In a later run: {favour}").format(favour=text)
    return text
