"""This table says how each family of features is drawn, mapped, offered and logged.

Its states are named `unused` and `used`, whatever the family calls them, or else by their passing name.
"""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from game.feature_traits import FeatureRole, FeatureTraits
from game.i18n import N_

Glow = tuple[float, tuple[int, int, int]]


class StateLook(NamedTuple):
    picture: str = ""
    """If this is empty, the entry's own picture is drawn."""
    is_upright: bool = False
    rate: float = 4
    glow: Glow | None = None
    """The feature gives light of this radius and colour."""


class LogLine(NamedTuple):
    text: str
    """The feature's name fills `{thing}`."""
    tone: Literal["harm", "loot", "plain"]
    is_routine: bool = False


class FamilyStyle(NamedTuple):
    map_colour: str
    needs_map_icon: bool = False
    """A map that is too small for icons leaves it out, since its speck would hide the shape of a room."""
    verb: str = ""
    looks: Mapping[str, StateLook] = {}
    """These draw a family whose picture depends on nothing but its state. A state with none is not drawn."""
    own_tile_once_used: Literal["dimmed", "mirrored", "kept", "gone", "replaced"] = "dimmed"
    """A mapmaker's one tile serves for both states. `replaced` gives way to the game's own picture."""
    tall_tile_stands: bool = False
    """A mapmaker's tile that is over a cell high hides what is behind it, though the game's lies flat."""
    lines: Mapping[str, LogLine] = {}
    debris: str = ""
    """A change of state scatters pieces of this colour."""
    sparks: str = ""
    ring: tuple[float, str] | None = None
    """A change of state sends out a ring of this radius and colour."""
    is_heard_resetting: bool = False


_CLICK = LogLine(N_("{thing}: a click."), "plain", is_routine=True)
_TRIAL = LogLine(N_("The trial begins."), "harm")
_SPRUNG = LogLine(N_("A trap goes off: {thing}."), "harm", is_routine=True)

FAMILY_STYLES: dict[FeatureRole, FamilyStyle] = {
    "door": FamilyStyle("leather", verb=N_("Open"), own_tile_once_used="gone", is_heard_resetting=True),
    "key": FamilyStyle(
        "lemon",
        looks={"unused": StateLook(glow=(2, (255, 235, 150)))},
        lines={"used": LogLine(N_("Found: {thing}."), "loot")},
    ),
    "chest": FamilyStyle("gold", verb=N_("Open"), sparks="gold"),
    "switch": FamilyStyle(
        "lime",
        verb=N_("Pull"),
        own_tile_once_used="mirrored",
        lines={"unused": _CLICK, "used": _CLICK},
        is_heard_resetting=True,
    ),
    "trap": FamilyStyle("blood", needs_map_icon=True, lines={"resting": _SPRUNG, "used": _SPRUNG}),
    "barrel": FamilyStyle(
        "umber",
        needs_map_icon=True,
        verb=N_("Break"),
        looks={"unused": StateLook(is_upright=True), "used": StateLook("barrel/broken")},
        own_tile_once_used="replaced",
        debris="leather",
    ),
    "shrine": FamilyStyle(
        "orchid",
        verb=N_("Take the bargain"),
        looks={
            "unused": StateLook(is_upright=True, rate=2, glow=(3, (220, 160, 255))),
            "active": StateLook(rate=8, glow=(4, (255, 90, 70))),
            "used": StateLook("shrine/spent"),
        },
        lines={"active": _TRIAL, "used": LogLine(N_("The shrine keeps its word."), "loot")},
        ring=(2, "orchid"),
    ),
    "sign": FamilyStyle(
        "silver",
        needs_map_icon=True,
        looks={"unused": StateLook(), "used": StateLook()},
        own_tile_once_used="kept",
        tall_tile_stands=True,
    ),
    "feature": FamilyStyle(
        "sky",
        lines={"active": _TRIAL, "used": LogLine(N_("Used: {thing}."), "plain", is_routine=True)},
        ring=(1, "gold"),
    ),
    # People and blocks move about, and so `PeopleSprites` and `BlockSprites` draw them.
    "person": FamilyStyle("white", verb=N_("Talk")),
    "block": FamilyStyle("steel", verb=N_("Push")),
}


def state_in_style(traits: FeatureTraits, state: str) -> str:
    """Return the name under which a style lists one of a feature's states."""
    return "used" if state == traits.used_state else "unused" if state == traits.unused_state else state
