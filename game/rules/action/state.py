"""Defines what a floor of Action holds besides the shared state. Every time in it is a count of steps."""

from typing import Literal

import msgspec

from game.content.attacks import PLAIN_ATTACK, Attack, Projectiles
from game.level.model import Cell
from game.rules.core.state import MAX_HEROES, Floor, Monster, Placed, Point

STEPS_A_SECOND = 60
# Ten decisions a second look no different from sixty.
THINKING_STEPS = 6
LONG_AGO = -1_000_000
STILL: Point = (0.0, 0.0)
PLAIN_BOLT = Projectiles()

Element = Literal["fire", "ice"]
# Enemies of range 1 throw a short slash, and the others a shot.
Missile = Literal["fire", "ice", "slash", "shot"]


def steps(seconds: float) -> int:
    return round(seconds * STEPS_A_SECOND)


class Stance(msgspec.Struct):
    """A stance holds what one hero is doing."""

    steer: Point = STILL
    """No longer than 1, which is full speed."""
    facing: Point = (1.0, 0.0)
    loaded_at: int = 0
    armed_at: int = 0
    """Weapons are put away in the shop, and drawn again after it."""
    dash: Point = STILL
    """The velocity of their last dash."""
    dashed_at: int = LONG_AGO
    dash_cell: Cell | None = None
    """The last that the dash has come onto."""
    dash_ends_at: int = LONG_AGO
    dash_ready_at: int = 0
    drink_ends_at: int = LONG_AGO
    drink_restores: int = 0
    """The health that the potion or the elixir in hand gives when it is finished."""
    hit_at: int = LONG_AGO
    in_shop: bool = False
    raising: int | None = None
    """The fallen hero whom they are helping up."""
    raising_since: int = 0
    follows: bool = False
    desk: int = 0
    cell: Cell | None = None
    """The last that they stepped on."""
    pushing: int | None = None
    """The feature that they are walking into."""
    leaning: int = 0
    """For how many steps they have been walking into a block."""


class Mob(Monster, kw_only=True):
    placed: bool = False
    """Whether it came with the map. If so, it is outside the cap and never goes away."""
    asleep: bool = False
    """Whether it is too far from the party to matter, and so has no body."""
    quarry: int | None = None
    """The hero whom it chases."""
    last_cell: Cell | None = None
    goal: Point | None = None
    """Where it wanders to."""
    heading: Point = STILL
    """The velocity that it wants, in cells a second."""
    hit_at: int = LONG_AGO
    loaded_at: int = 0
    strikes_at: int | None = None
    """When the attack that it is winding up comes."""
    attack: Attack = PLAIN_ATTACK
    """That attack, or else the last one."""
    repeats: int = 0
    """How many times in a row it has made it."""
    aim: Point = STILL
    """Which way it last threw."""
    kept_waiting: int = 0
    """For how long it has been ready to attack a hero, and unable to."""
    has_entered: bool = False
    """A boss has made its entrance."""
    waves: int = 0
    """How many times its escort has come in this phase."""
    roars_until: int = 0
    """A boss that is changing its phase neither acts nor can be hurt."""


class Bolt(Placed, kw_only=True):
    missile: Missile
    owner: int
    dx: float
    dy: float
    """How far it flies in one step."""
    steps_left: int
    """Until the end of its range."""
    attack: Attack = PLAIN_ATTACK
    slain_owner: Mob | None = None
    """An enemy's shot flies on after its death."""
    struck: tuple[int, ...] = ()
    """The actors that it has flown through."""
    bounces: int = 0
    arm: Point = STILL
    """The vector from its thrower to it, if it orbits."""

    @property
    def shape(self) -> Projectiles:
        return self.attack.projectiles or PLAIN_BOLT

    @property
    def friendly(self) -> bool:
        return self.owner < MAX_HEROES


class SpawnWarning(msgspec.Struct, frozen=True):
    """The warning that an enemy is about to spawn."""

    cell: Cell
    kind: str
    due: int


class ActionFloor(Floor[Mob], kw_only=True, tag=True):
    step: int = 0
    closed_arenas: list[str] = msgspec.field(default_factory=list)
    """The names of the arenas whose fight is going on. Each has set the flag of its name."""
    awaits_first_move: bool = False
    """Whether monsters, spawns and hazards still wait for the party to act. See `Level.safe_start`."""
    stances: list[Stance] = msgspec.field(default_factory=lambda: [Stance() for _ in range(MAX_HEROES)])
    """The stance of each hero, by their id."""
    bolts: list[Bolt] = msgspec.field(default_factory=list)
    omens: list[SpawnWarning] = msgspec.field(default_factory=list)
    spawn_credit: int = 0
    """Grows with every step, and pays for spawns."""
    spawns_slain: int = 0
    wells_full_at: dict[int, int] = msgspec.field(default_factory=dict)
    """The step at which each well is full again, by its place among the level's wells."""
