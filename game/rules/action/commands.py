"""A player gives these commands in Action. Whole numbers keep replays small and exact."""

from typing import Annotated

import msgspec

from game.rules.action.state import Element
from game.rules.core.commands import Command, HeroCommand

# A stick pushed all the way, and an aim one cell long.
FULL = 100
FARTHEST_AIM = 1_000_000

Tilt = Annotated[int, msgspec.Meta(ge=-FULL, le=FULL)]
Offset = Annotated[int, msgspec.Meta(ge=-FARTHEST_AIM, le=FARTHEST_AIM)]


class Tick(Command, frozen=True):
    """Let a sixtieth of a second pass. Nothing else moves the clock."""


class Steer(HeroCommand, frozen=True):
    """Keep walking this way, with y downward, until the next `Steer`."""

    x: Tilt
    y: Tilt


class Shoot(HeroCommand, frozen=True):
    """The aim is in hundredths of a cell from the hero. With none, the bolt flies the way they face."""

    element: Element = "fire"
    x: Offset = 0
    y: Offset = 0


class Dash(HeroCommand, frozen=True):
    """Dash in a direction, whose length does not count. With none, the hero dashes the way they face."""

    x: Offset = 0
    y: Offset = 0


class UseSkill(HeroCommand, frozen=True):
    """This is aimed like `Shoot`, and is cut short by walls and by the hero's range."""

    x: Offset = 0
    y: Offset = 0


class Use(HeroCommand, frozen=True):
    """The use key: raise an ally, swap an item, take the portal, drink from the well or see the shop."""


class Accompany(HeroCommand, frozen=True):
    """Make a hero a follower, or stop. A follower never holds the others back, and catches up with them."""

    follows: bool
    desk: int = 0
    """Only heroes at one desk share a screen, and so hold each other back."""


ActionCommand = Accompany | Tick | Steer | Shoot | Dash | UseSkill | Use
