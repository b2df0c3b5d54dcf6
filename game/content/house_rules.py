"""House rules are hardships that players choose before a run."""

from typing import Literal

from game.content.fields import Entry


class HouseRuleKind(Entry, frozen=True, kw_only=True):
    """One side has these rules on every floor of a run."""

    borne_by: Literal["heroes", "monsters"] = "heroes"
