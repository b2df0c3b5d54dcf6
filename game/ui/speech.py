"""This module translates what people say, and fills in their remarks on the last run."""

import re

from game.content import Registry
from game.content.drinks import Mixture
from game.i18n import _
from game.rules.core.dungeon import AnyDungeon
from game.setup import LastRun
from game.ui.describe_drinks import drink_name
from game.ui.names import name_of

# Any other braces are the author's own, and stay as they are.
_PLACEHOLDER = re.compile(r"\{(hero|killer|drink|place)\}")


def spoken(dungeon: AnyDungeon, page: str) -> str:
    """Return a page of talk as the player reads it."""
    if not ((visit := dungeon.party.visit) and (last := visit.last_run)):
        return _(page)
    return _PLACEHOLDER.sub(lambda match: _name_for(match[1], last, dungeon.content), _(page))


def _name_for(placeholder: str, last: LastRun, content: Registry) -> str:
    match placeholder:
        case "hero":
            return name_of(content, last.hero)
        case "place":
            return _(content.places[last.place].name)
        case "drink":
            return drink_name(content, Mixture(*last.drink)) if last.drink else _("Water")
    try:
        return name_of(content, last.cause)
    except KeyError:
        # The run was won, or the killer came from a pack that has gone.
        return _("Something")
