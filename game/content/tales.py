"""A tale is a few pages with pictures, which open a run or end one."""

from collections.abc import Mapping, Sequence
from typing import Annotated

import msgspec
from msgspec.structs import replace

from game.content.fields import Entry
from game.content.people import Page
from game.content.references import HeroId
from game.flags import flags_allow

# The game tells the tales of these ids on the first floor of a player's first run, and after the last floor.
OPENING, VICTORY = "why_anyone_goes_down", "closing_time"
# A page for this hero is told of each hero who has no page of their own.
OTHER_HERO = "other"
# The pages of the victory can test this flag, which holds while the portal offers a hidden place.
HIDDEN_WAY = "hidden_way"


class Pixel(msgspec.Struct, frozen=True):
    x: Annotated[int, msgspec.Meta(ge=0, le=2048)]
    y: Annotated[int, msgspec.Meta(ge=0, le=2048)]


class TalePage(msgspec.Struct, frozen=True, omit_defaults=True):
    say: Page
    picture: str = ""
    """This names the page's picture. If it is empty, the previous page's picture and `party_at` stay."""
    party_at: Pixel | None = None
    """The middle of the party stands on this pixel of the picture."""
    hero: HeroId = ""
    """The page is told only of a hero of this class, beside their portrait."""
    needs: str = ""
    unless: str = ""


class TaleKind(Entry, frozen=True, kw_only=True):
    pages: Annotated[tuple[TalePage, ...], msgspec.Meta(min_length=1, max_length=100)]
    music: str = "ending"

    def pages_for(self, flags: Mapping[str, int], heroes: Sequence[str]) -> list[TalePage]:
        """Return the pages that a party is told, each with the picture and the hero that it shows."""
        pages = [page for page in self.pages if flags_allow(flags, page.needs, page.unless)]
        others = [hero for hero in heroes if all(page.hero != hero for page in pages)]
        told: list[TalePage] = []
        shown = TalePage("")
        for page in pages:
            shown = page if page.picture else shown
            subjects = others if page.hero == OTHER_HERO else [page.hero]
            told += [
                replace(page, hero=hero, picture=shown.picture, party_at=shown.party_at)
                for hero in subjects
                if not hero or hero in heroes
            ]
        return told
