"""What a player can ask for in Action. Whole numbers keep replays small and exact."""

from typing import Annotated

import msgspec

from game.rules.action.state import Element
from game.rules.core.commands import Command, HeroCommand

# A stick pushed all the way, and an aim one cell long.
FULL = 100

Tilt = Annotated[int, msgspec.Meta(ge=-FULL, le=FULL)]
Offset = Annotated[int, msgspec.Meta(ge=-1_000_000, le=1_000_000)]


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


class UseSkill(HeroCommand, frozen=True):
    """Aimed like `Shoot`, and cut short by walls and by the hero's range."""

    x: Offset = 0
    y: Offset = 0


class Use(HeroCommand, frozen=True):
    """The use key: raise an ally, swap an item, take the portal, drink from the well or see the shop."""


ActionCommand = Tick | Steer | Shoot | UseSkill | Use
