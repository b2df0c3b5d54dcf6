"""Only Action has these events."""

from game.content.attacks import Look
from game.level.model import Cell
from game.rules.action.state import Missile
from game.rules.core.events import Event, Who
from game.rules.core.state import Point


class BoltFired(Event, frozen=True):
    shooter: Who
    missile: Missile
    way: Point
    look: Look | None = None
    strength: int = 100


class ShotCharged(Event, frozen=True):
    hero: Who


class Dashed(Event, frozen=True):
    hero: Who
    way: Point


class DashRecharged(Event, frozen=True):
    hero: Who


class BoltBurst(Event, frozen=True):
    """A bolt met a wall or an actor."""

    point: Point
    missile: Missile


class BoltExploded(Event, frozen=True):
    point: Point
    missile: Missile
    radius: float


class BoltFaded(Event, frozen=True):
    """A bolt reached the end of its range."""

    point: Point
    missile: Missile


class Deflected(Event, frozen=True):
    """A bolt glanced off a boss that could not be hurt."""

    boss: Who
    point: Point


class WoundUp(Event, frozen=True):
    """An enemy has stopped to shoot."""

    monster: Who


class SpawnWarned(Event, frozen=True):
    cell: Cell


class Spawned(Event, frozen=True):
    monster: Who


class DropVanished(Event, frozen=True):
    point: Point


class WellRefilled(Event, frozen=True):
    well: Cell


class RaisingBegan(Event, frozen=True):
    hero: Who
    helper: Who


class SkillCharged(Event, frozen=True):
    hero: Who


class ArenaClosed(Event, frozen=True):
    pass


class ArenaOpened(Event, frozen=True):
    pass


class BroughtIn(Event, frozen=True):
    """A hero or a boss who was outside a closed arena has been put inside it."""

    actor: Who
    to: Point


class BossRecovered(Event, frozen=True):
    """A boss has healed because it can get at nobody."""

    boss: Who
