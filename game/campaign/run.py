"""A run is the saved state of a whole game, with the floors that the party may come back to."""

import posixpath

import msgspec

from game.campaign.stages import AnyStage, OnFloor
from game.campaign.tally import Tally
from game.content.tuning import Mode
from game.content.unlocks import Figure
from game.files import name_key
from game.level.model import Marker
from game.level.presence import level_without
from game.rules.action import ActionFloor
from game.rules.chase import Chase
from game.rules.core.state import Party
from game.rules.tabletop import TabletopFloor


class Visit(msgspec.Struct):
    """This is a floor that the party has left, and may come back to."""

    floor: ActionFloor | TabletopFloor
    vault: Chase | None


def map_id(name: str) -> str:
    """Return one name for a map, however a portal spells it. It reads no file, since a replay has none."""
    return name_key(posixpath.normpath(name))


class Run(msgspec.Struct, tag=True):
    """A run is the whole state of a `DungeonGame`."""

    party: Party
    floor: ActionFloor | TabletopFloor
    stage: AnyStage = msgspec.field(default_factory=OnFloor)
    floors_cleared: int = 0
    vault: Chase | None = None
    """This is the game of Chase at this floor's portal, once it has been entered.

    It stays when it is over.
    """
    tally: Tally = msgspec.field(default_factory=Tally)
    left: dict[str, Visit] = {}
    """These are the maps that a portal may lead back to, by `map_id`."""

    @property
    def portal(self) -> Marker | None:
        """Return the portal that the party has just taken."""
        floor = self.floor
        return (
            (floor.exit_by or level_without(floor.level, floor.unmet).portal_at(floor.exit))
            if floor.exit
            else None
        )

    @property
    def goes_back(self) -> bool:
        """Return whether that portal leads to a map that the party has been on."""
        portal, source = self.portal, self.floor.level.source
        if not (portal and portal.next_map and source):
            return False
        return map_id(portal.next_map) in (map_id(source), *self.left)

    @property
    def figures(self) -> dict[Figure, int]:
        """Return the run's figures: those of its tally, and those that the state holds anyway."""
        party, boons = self.party, max(len(hero.boons) for hero in self.party.heroes)
        return {
            **self.tally.counts,
            "floors": self.floors_cleared,
            "kills": party.kills,
            "coins": party.coins,
            "boons": boons,
        }

    @property
    def mode(self) -> Mode:
        return "action" if isinstance(self.floor, ActionFloor) else "tabletop"

    @property
    def is_on_floor(self) -> bool:
        return isinstance(self.stage, OnFloor)
