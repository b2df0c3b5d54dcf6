"""A plan says what kind of floor the generator must make."""

from typing import Literal, get_args

import msgspec

from game.content import Registry
from game.content.floors import Hazards
from game.content.tuning import Mode
from game.i18n import _

Style = Literal["rooms", "maze", "caves", "canals", "halls"]
STYLES: tuple[Style, ...] = get_args(Style)
MIN_SIDE, MAX_SIDE = 15, 1024
MIN_WIDE_SIDE = 25


class Plan(msgspec.Struct, frozen=True):
    """A plan describes a floor. An impossible one raises ValueError, with a message for the player."""

    style: str
    size: tuple[int, int]
    theme: str
    content: Registry
    title: str = ""
    enemies: int = 0
    """The floor keeps this many of the rooms' enemies. If the rooms hold too few, more are scattered."""
    pickups: int = 0
    wide: bool = True
    """Action has wide passages to dodge in. Tabletop has a maze of single cells."""
    depth: int = 1
    boss: str | None = None

    def __post_init__(self) -> None:
        if self.style not in STYLES:
            message = _("There is no style called {style}. Choose one of these: {styles}.")
            raise ValueError(message.format(style=repr(self.style), styles=", ".join(STYLES)))
        width, height = self.size
        if not all(MIN_SIDE <= side <= MAX_SIDE for side in self.size):
            message = _("A floor cannot be {width}x{height}. Each side must be from {least} to {most}.")
            raise ValueError(message.format(width=width, height=height, least=MIN_SIDE, most=MAX_SIDE))

    @property
    def hazards(self) -> Hazards:
        return self.content.hazards[self.theme]

    @property
    def mode(self) -> Mode:
        """Return the mode whose rooms are used. A floor that is too small for Action's gets Tabletop's."""
        return "action" if self.wide and min(self.size) >= MIN_WIDE_SIDE else "tabletop"
