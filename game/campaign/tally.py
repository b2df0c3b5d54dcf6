"""What a run counts from its events, for its recap and for feats."""

from collections.abc import Sequence

import msgspec

from game.campaign.events import FloorCleared, VaultPaid
from game.content.tuning import Mode
from game.content.unlocks import Figure
from game.level.model import FeatureRole
from game.rules.core.events import Burned, Event, FeatureChanged, Harmed, HeroRaised, Hit, Slain
from game.rules.core.state import MAX_HEROES, FeatureState

_OF_FEATURES: dict[tuple[FeatureRole, FeatureState], Figure] = {
    ("barrel", "broken"): "barrels",
    ("chest", "open"): "chests",
    ("shrine", "spent"): "shrines",
}
_OF_MODES: dict[Mode, Figure] = {"action": "action_floors", "tabletop": "tabletop_floors"}


class Tally(msgspec.Struct):
    counts: dict[Figure, int] = {}
    hurt_on_this_floor: bool = False

    def count(self, events: Sequence[Event], mode: Mode) -> None:
        """Add the events of one command to the counts."""
        last_hurt_by_room: dict[int, bool] = {}
        found_a_secret = False
        for event in events:
            match event:
                case Hit() | Burned() | Harmed():
                    is_hero = event.target.id < MAX_HEROES
                    self._add("taken" if is_hero else "dealt", event.damage)
                    self.hurt_on_this_floor |= is_hero and event.damage > 0
                    last_hurt_by_room[event.target.id] = isinstance(event, Harmed) and event.cause != "poison"
                case Slain(monster, boss):
                    self._add("bosses", boss)
                    self._add("room_kills", last_hurt_by_room.get(monster.id, False))
                case FeatureChanged(role="door", entry="secret"):
                    # The leaves of a wide door open together, and are one secret.
                    self._add("secrets", not found_a_secret)
                    found_a_secret = True
                case FeatureChanged() if (event.role, event.state) in _OF_FEATURES:
                    self._add(_OF_FEATURES[event.role, event.state])
                case HeroRaised(hero, helper):
                    self._add("raisings", hero.id != helper.id)
                case VaultPaid(coins):
                    self._add("vaults", coins > 0)
                case FloorCleared():
                    self._add(_OF_MODES[mode])
                    self._add("unhurt_floors", not self.hurt_on_this_floor)
                    self.hurt_on_this_floor = False

    def _add(self, figure: Figure, amount: int = 1) -> None:
        if amount:
            self.counts[figure] = self.counts.get(figure, 0) + amount
