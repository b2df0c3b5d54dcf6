"""A floor of Action holds this besides the shared state. Every time in it is a count of steps."""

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
    """This is no longer than 1, which is full speed."""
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
    """The potion or the elixir in hand gives this much health when it is finished."""
    hit_at: int = LONG_AGO
    spared_by: tuple[int, int] | None = None
    """This volley found the hero at full health, and so cannot fell them. See `Blow.volley`."""
    in_shop: bool = False
    raising: int | None = None
    """The hero is helping this fallen hero up."""
    raising_since: int = 0
    follows: bool = False
    desk: int = 0
    cell: Cell | None = None
    """The last that they stepped on."""
    pushing: int | None = None
    """The hero is walking into this feature."""
    leaning: int = 0
    """The hero has been walking into a block for this many steps."""


class Mob(Monster, kw_only=True):
    placed: bool = False
    """A placed monster came with the map. It is outside the cap and never goes away."""
    asleep: bool = False
    """A monster is asleep when it is too far from the party to matter, and then has no body."""
    quarry: int | None = None
    """The monster chases this hero."""
    last_cell: Cell | None = None
    goal: Point | None = None
    """The monster wanders to this point."""
    heading: Point = STILL
    """The monster wants this velocity, in cells a second."""
    hit_at: int = LONG_AGO
    loaded_at: int = 0
    strikes_at: int | None = None
    """The attack that the monster is winding up comes at this step."""
    attack: Attack = PLAIN_ATTACK
    """This is the attack that is being wound up, or else the last one."""
    repeats: int = 0
    """The monster has made that attack this many times in a row."""
    aim: Point = STILL
    """The monster last threw in this direction."""
    kept_waiting: int = 0
    """The monster has been ready to attack a hero, and unable to, for this long."""
    has_entered: bool = False
    """A boss has made its entrance."""
    waves: int = 0
    """A boss's escort has come this many times in this phase."""
    roars_until: int = 0
    """A boss that is changing its phase neither acts nor can be hurt."""


class Bolt(Placed, kw_only=True):
    missile: Missile
    owner: int
    dx: float
    dy: float
    """The bolt flies this far in one step."""
    steps_left: int
    """The bolt reaches the end of its range after these steps."""
    attack: Attack = PLAIN_ATTACK
    slain_owner: Mob | None = None
    """An enemy's shot flies on after its death."""
    struck: tuple[int, ...] = ()
    """The bolt has flown through these actors."""
    bounces: int = 0
    arm: Point = STILL
    """If the bolt orbits, this is the vector from its thrower to it."""
    volley: tuple[int, int] | None = None
    """A monster's bolt keeps the `Blow.volley` of the attack that threw it, which may be over by now."""

    @property
    def shape(self) -> Projectiles:
        return self.attack.projectiles or PLAIN_BOLT

    @property
    def friendly(self) -> bool:
        return self.owner < MAX_HEROES


class SpawnWarning(msgspec.Struct, frozen=True):
    """This warns that an enemy is about to spawn."""

    cell: Cell
    kind: str
    due: int


class ActionFloor(Floor[Mob], kw_only=True, tag=True):
    step: int = 0
    closed_arenas: list[str] = msgspec.field(default_factory=list)
    """The names of the arenas whose fight is going on. Each has set the flag of its name."""
    awaits_first_move: bool = False
    """While this is set, monsters, spawns and hazards wait for the party to act. See `Level.safe_start`."""
    stances: list[Stance] = msgspec.field(default_factory=lambda: [Stance() for _ in range(MAX_HEROES)])
    """This holds the stance of each hero, by their id."""
    bolts: list[Bolt] = msgspec.field(default_factory=list)
    omens: list[SpawnWarning] = msgspec.field(default_factory=list)
    spawn_credit: int = 0
    """This grows with every step, and pays for spawns."""
    spawns_slain: int = 0
    wells_full_at: dict[int, int] = msgspec.field(default_factory=dict)
    """This gives the step at which each well is full again, by its place among the level's wells."""
