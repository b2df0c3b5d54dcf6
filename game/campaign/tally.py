"""A tally counts a run's events, for its recap and for feats."""

from collections.abc import Sequence

import msgspec

from game.campaign.events import FloorCleared, VaultPaid
from game.content.registry import Registry
from game.content.tuning import Mode
from game.content.unlocks import Figure
from game.rules.core.events import Burned, Event, FeatureChanged, Harmed, HeroFell, HeroRaised, Hit, Slain
from game.rules.core.state import MAX_HEROES
from game.rules.tabletop import Performed

_OF_MODES: dict[Mode, Figure] = {"action": "action_floors", "tabletop": "tabletop_floors"}


class Deeds(msgspec.Struct):
    """These figures count what one hero has done in a run."""

    dealt: int = 0
    """This adds up the damage of their hits. What the floor or a status does is nobody's."""
    taken: int = 0
    kills: int = 0
    helps: int = 0
    """This counts their reactions, and the allies whom they have raised."""


class Tally(msgspec.Struct):
    counts: dict[Figure, int] = {}
    hurt_on_this_floor: bool = False
    deeds: dict[int, Deeds] = {}
    """The keys are the heroes' ids."""
    last_fallen: int = 0
    """This is the id of the hero who fell last."""

    def count(self, events: Sequence[Event], content: Registry, mode: Mode) -> None:
        """Add the events of one command to the counts."""
        if not events:
            return
        self._count_deeds(events)
        last_hurt_by_room: dict[int, bool] = {}
        found_a_secret = False
        for event in events:
            match event:
                case Hit() | Burned() | Harmed():
                    is_hero = event.target.id < MAX_HEROES
                    self._add("taken" if is_hero else "dealt", event.damage)
                    self.hurt_on_this_floor |= is_hero and event.damage > 0
                    last_hurt_by_room[event.target.id] = (
                        isinstance(event, Harmed) and event.cause not in content.statuses_by_cause
                    )
                case Slain(monster, boss):
                    self._add("bosses", boss)
                    self._add("room_kills", last_hurt_by_room.get(monster.id, False))
                case FeatureChanged() if figure := _figure_of(event, content):
                    # The leaves of a wide door open together, and are one secret.
                    self._add(figure, not (figure == "secrets" and found_a_secret))
                    found_a_secret |= figure == "secrets"
                case HeroRaised(hero, helper):
                    self._add("raisings", hero.id != helper.id)
                case HeroFell():
                    self.last_fallen = event.hero.id
                case VaultPaid(coins):
                    self._add("vaults", coins > 0)
                case FloorCleared():
                    self._add(_OF_MODES[mode])
                    self._add("unhurt_floors", not self.hurt_on_this_floor)
                    self.hurt_on_this_floor = False

    def _count_deeds(self, events: Sequence[Event]) -> None:
        last_hit_by: dict[int, int] = {}
        for event in events:
            match event:
                case Hit() | Burned() | Harmed() if event.target.id < MAX_HEROES:
                    self._deeds_of(event.target.id).taken += event.damage
                case Hit(attacker, target, damage) if attacker.id < MAX_HEROES:
                    self._deeds_of(attacker.id).dealt += damage
                    last_hit_by[target.id] = attacker.id
                case Slain(monster) if monster.id in last_hit_by:
                    self._deeds_of(last_hit_by[monster.id]).kills += 1
                case HeroRaised(hero, helper) if hero.id != helper.id:
                    self._deeds_of(helper.id).helps += 1
                case Performed(hero, reaction=True):
                    self._deeds_of(hero.id).helps += 1

    def _deeds_of(self, hero: int) -> Deeds:
        return self.deeds.setdefault(hero, Deeds())

    def _add(self, figure: Figure, amount: int = 1) -> None:
        if amount:
            self.counts[figure] = self.counts.get(figure, 0) + amount


def _figure_of(change: FeatureChanged, content: Registry) -> Figure | None:
    """Return the figure that a feature's change adds to, if it uses up a feature of a sort that counts."""
    traits = content.feature_traits[change.role][change.entry]
    if change.state != traits.used_state:
        return None
    if traits.is_door:
        return "secrets" if change.entry == content.defaults.secret_door else None
    if traits.holds_goods:
        return "chests"
    if traits.is_bargain:
        return "shrines"
    return "barrels" if traits.is_only_struck and not traits.stays else None
