"""These dungeons behave as release 1's two modes did, wherever that differs from today."""

import sys
from collections.abc import Callable
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.compat.release1.sight import cast_exact_shadows
from game.level.model import Cell, steps_apart
from game.level.sight import visible_from
from game.rules.action import ActionDungeon, ActionFloor, Mob
from game.rules.core.dungeon import Dungeon
from game.rules.core.floor_index import F_co
from game.rules.core.monsters import boss_health_on_first_floor, grown_health
from game.rules.core.state import Actor, Hero, Monster, Point
from game.rules.tabletop import Piece, TabletopDungeon, TabletopFloor

# Release 1 ran out of stack a little deeper than this.
_DEEPEST_CHAIN = 120
_ASSIST_STEPS = 3


class Release1Dungeon(Dungeon[F_co]):
    """This dungeon does what release 1 did differently in both modes."""

    has_exact_shadows = False
    _nesting = 0

    def cells_seen_from(self, cell: Cell, radius: int) -> set[Cell]:
        if self.has_exact_shadows:
            return visible_from(self.grid, cell, radius, cast_exact_shadows)
        return super().cells_seen_from(cell, radius)

    def in_turn(self, consequence: Callable[[], None]) -> None:
        """A death's effects ran inside those of the death that caused it."""

        def nested() -> None:
            self._nesting += 1
            consequence()
            self._nesting -= 1

        if 0 < self._nesting < _DEEPEST_CHAIN:
            nested()
        else:
            super().in_turn(nested)

    def reaches_nearby(self, start: Point, end: Point) -> bool:
        """The use key, an aimed skill and a fuse reached between two walls that touch."""
        return True

    def portals_for(self, hero: Hero) -> list[Cell]:
        """A hero who could reach two portals took the one that the map lists first."""
        return self.portals

    def already_wears(self, hero: Hero, item: str) -> bool:
        """The shop sold a hero a second of what they wore."""
        return False

    def room_for_potions(self, hero: Hero) -> int:
        """A hero carried any number of potions."""
        return sys.maxsize

    def card_players(self, shopper: Hero) -> list[Hero]:
        """The shopper played every hand of blackjack."""
        return [shopper]

    def grow_like_an_enemy(self, monster: Monster) -> Monster:
        """A boss's health grew with the depth as an enemy's does."""
        if monster.boss:
            first = boss_health_on_first_floor(self, self.content.monster(monster.kind).health)
            monster.health = grown_health(self, first)
            monster.stats = replace(monster.stats, health=monster.health)
        return monster


class Release1Tuning(Struct, frozen=True):
    """A replay of release 1 stores these figures of Action, which today's rules have no use for."""

    boss_opening: float
    """A boss's guard is down for this many seconds after its attack."""
    boss_openings: int
    """Slaying a boss takes at least this many openings."""
    retreat_delay: float = 0
    """Backing away from a shot adds this many seconds to the reload."""


class Opening(NamedTuple):
    """A boss's guard is down until a step, or until its health has fallen to some figure."""

    until: int = 0
    above: int = 0


class Release1Action(Release1Dungeon[ActionFloor], ActionDungeon):
    old_tuning: Release1Tuning
    openings: dict[int, Opening]
    """The keys are the bosses' ids. The game owns the table, because it must outlast a `Resume`."""

    def add_monster(self, monster: Monster) -> Mob:
        return super().add_monster(self.grow_like_an_enemy(monster))

    def capped_damage(self, target: Actor, damage: int, volley: tuple[int, int] | None = None) -> int:
        """Return all the damage, since one hit could fell a hero at full health."""
        return damage

    def deflects_bolts(self, mob: Mob) -> bool:
        return self.is_guarded(mob) or super().deflects_bolts(mob)

    def is_guarded(self, mob: Mob) -> bool:
        """Bolts glanced off a boss, except just after its attack."""
        opening = self.openings.get(mob.id, Opening())
        return mob.boss and (self.floor.step >= opening.until or mob.health <= opening.above)

    def impatience(self, mob: Mob) -> float:
        """A monster that could not attack ran no faster."""
        return 0

    def is_stuck(self, mob: Mob, quarry: Hero) -> bool:
        """A monster that could not attack hurled nothing."""
        return False


class Release1Tabletop(Release1Dungeon[TabletopFloor], TabletopDungeon):
    def add_monster(self, monster: Monster) -> Piece:
        return super().add_monster(self.grow_like_an_enemy(monster))

    def attack_of(self, actor: Actor) -> int:
        """Return an actor's attack. Each ally within three steps added 1 to a hero's."""
        cell = actor.cell
        allies = [ally for ally in self.party.standing if isinstance(actor, Hero) and ally.id != actor.id]
        near = [ally.cell for ally in allies if steps_apart(ally.cell, cell) <= _ASSIST_STEPS]
        helpers = sum(self.route_to(cell).steps_from(each) <= _ASSIST_STEPS for each in near)
        return super().attack_of(actor) + helpers

    def has_warned(self, piece: Piece, hero: Hero) -> bool:
        """A marked attack did not wait for a hero who had not rolled."""
        return True

    def can_aim(self, piece: Piece, cell: Cell) -> bool:
        """An attack that follows one hero needed no line of sight."""
        return True

    def collectors(self) -> list[Hero]:
        """A hero picked up only what they walked onto."""
        return []
