"""The state of a run."""

from typing import Literal

import msgspec

from game.rules.action import ActionFloor
from game.rules.chase import Chase
from game.rules.core.state import Party
from game.rules.tabletop import TabletopFloor

Stage = Literal["floor", "portal", "vault", "lost"]


class Run(msgspec.Struct, tag=True):
    """The whole state of a descent."""

    party: Party
    floor: ActionFloor | TabletopFloor
    floors_cleared: int = 0
    vault: Chase | None = None
    """The game of Chase at this floor's portal, once it has been tried."""

    @property
    def stage(self) -> Stage:
        if self.floor.exit is None:
            return "floor" if self.party.standing else "lost"
        return "vault" if self.vault and self.vault.outcome is None else "portal"
