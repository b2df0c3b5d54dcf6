"""These events mean the same in Action and in Tabletop."""

import msgspec

from game.level.model import Cell, FeatureRole
from game.rules.core.commands import Refusal
from game.rules.core.state import Actor, FeatureState, Goods, Point, Threat


class Event(msgspec.Struct, frozen=True, tag=True):
    """An event tells what happened. It carries ids and numbers, and the UI makes the sentence."""


class Refused(Event, frozen=True):
    """This is the only event of a command that changed nothing."""

    reason: Refusal


class Who(msgspec.Struct, frozen=True):
    """This is an actor as it was when something happened. It may be gone when the event is read."""

    id: int
    kind: str
    point: Point


def who(actor: Actor) -> Who:
    return Who(actor.id, actor.kind, (actor.x, actor.y))


class Hit(Event, frozen=True):
    attacker: Who
    target: Who
    damage: int
    critical: bool = False
    resisted: bool = False
    direct: bool = True
    """This is false for what an effect passed on, such as thorns or a ricochet."""


class Dodged(Event, frozen=True):
    attacker: Who
    target: Who


class Burned(Event, frozen=True):
    target: Who
    damage: int
    cause: str
    origin: str = ""
    """This names what set the target on fire."""


class Healed(Event, frozen=True):
    target: Who
    amount: int
    temporary: bool = False


class StatusGained(Event, frozen=True):
    target: Who
    status: str


class Slain(Event, frozen=True):
    monster: Who
    boss: bool


class HeroFell(Event, frozen=True):
    hero: Who
    cause: str


class HeroRaised(Event, frozen=True):
    hero: Who
    helper: Who
    health: int


class Alerted(Event, frozen=True):
    monster: Who
    boss: bool


class Summoned(Event, frozen=True):
    monster: Who
    summoner: Who


class Announced(Event, frozen=True):
    monster: Who
    threat: Threat


class ThreatLanded(Event, frozen=True):
    monster: Who
    threat: Threat


class PhaseBegan(Event, frozen=True):
    boss: Who
    phase: int
    """The first of the boss's `phases` is 1."""


class Charged(Event, frozen=True):
    monster: Who
    to: Point


class Exploded(Event, frozen=True):
    point: Point
    radius: float = 1.5


class Leapt(Event, frozen=True):
    """A blow went on from one actor to another."""

    start: Point
    end: Point


class SkillUsed(Event, frozen=True):
    hero: Who
    skill: str
    at: Point


class PickedUp(Event, frozen=True):
    hero: Who
    pickup: int
    goods: Goods
    kind: str
    amount: int


class CoinsGained(Event, frozen=True):
    """Coins went straight into the purse."""

    hero: Who
    amount: int


class Drank(Event, frozen=True):
    hero: Who
    what: str


class ItemDestroyed(Event, frozen=True):
    hero: Who
    item: str


class WellUsed(Event, frozen=True):
    hero: Who
    well: Cell


class ShopEntered(Event, frozen=True):
    hero: Who


class Bought(Event, frozen=True):
    hero: Who
    item: str | None
    price: int
    buyer: Who | None = None
    """This is set if another hero bought it for `hero`."""


class IngredientGained(Event, frozen=True):
    """The party has bought an ingredient, or been given one."""

    ingredient: str
    price: int = 0


class Mixed(Event, frozen=True):
    hero: Who
    spirit: str
    mixer: str
    garnish: str | None
    recipe: str | None
    price: int


class Splashed(Event, frozen=True):
    """A drink has acted around a point."""

    look: str
    point: Point
    radius: float


class Streaked(Event, frozen=True):
    """A drink has flown from one point to another."""

    look: str
    start: Point
    end: Point


class CardsDealt(Event, frozen=True):
    pass


class HandEnded(Event, frozen=True):
    stake: int
    payout: int


class MapChanged(Event, frozen=True):
    """Something with `needs` or `unless` has come or gone."""

    cells: tuple[Cell, ...]
    """These cells in the party's view have become solid or open."""


class CellChanged(Event, frozen=True):
    """A cell blocks something else than before."""

    cell: Cell


class FeatureChanged(Event, frozen=True):
    feature: int
    role: FeatureRole
    entry: str
    cell: Cell
    state: FeatureState


class Triggered(Event, frozen=True):
    text: str


class GroundChanged(Event, frozen=True):
    cell: Cell
    ground: str


class Harmed(Event, frozen=True):
    """The floor itself hurt an actor, and nobody struck a blow."""

    target: Who
    damage: int
    cause: str
    origin: str = ""
    """This names what began the harm, such as the `boon/firebrand` whose flames lit the barrel."""


class Shoved(Event, frozen=True):
    actor: Who
    to: Point


class Ambushed(Event, frozen=True):
    """An enemy has come out of hiding, or been called by a feature."""

    monster: Who


class Balked(Event, frozen=True):
    """A hero has walked into something that would not open."""

    hero: Who
    reason: Refusal


class Sounded(Event, frozen=True):
    """A rule has played a sound."""

    sound: str
    at: Point


class LevelGained(Event, frozen=True):
    level: int


class BoonsOffered(Event, frozen=True):
    hero: Who
    boons: tuple[str, ...]


class BoonTaken(Event, frozen=True):
    hero: Who
    boon: str
    rank: int = 1
    price: int = 0
    """The hero paid this for a relic, or for a rank in the shop."""


class Tempered(Event, frozen=True):
    hero: Who
    price: int


class BargainPaid(Event, frozen=True):
    """A hero has paid coins from the party's purse for a feature's bargain, such as a shrine's."""

    hero: Who
    price: int


class OfferRedrawn(Event, frozen=True):
    hero: Who
    price: int


class PortalOpened(Event, frozen=True):
    pass
