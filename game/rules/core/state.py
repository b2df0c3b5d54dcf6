"""Action and Tabletop share this state. It is plain data, and a save is just this."""

import math
from typing import Generic, Literal, TypeVar

import msgspec

from game.content.attacks import Form
from game.content.drinks import Mixture
from game.content.fields import Slot, Stats
from game.content.tuning import Difficulty
from game.content.ways import Way
from game.flags import Condition
from game.level.model import Cell, FeatureRole, Level, Marker
from game.rng import Rng
from game.setup import InnVisit

# A place in cells, with y downward: the middle of cell (2, 0) is (2.5, 0.5).
Point = tuple[float, float]
# A feature's traits name its two main states, and `PASSING_STATES` the others.
FeatureState = str
Goods = Literal["coins", "potion", "elixir", "item", "powerup", "ingredient"]

MAX_HEROES = 4
RAISINGS_A_FLOOR = 3
FULL_CHARGE = 100
MOST_POTIONS = 3


def middle(cell: Cell) -> Point:
    return cell[0] + 0.5, cell[1] + 0.5


class Placed(msgspec.Struct, kw_only=True):
    """This has a place on the floor. In Tabletop that is always the middle of a cell."""

    id: int
    x: float = 0.0
    y: float = 0.0

    @property
    def cell(self) -> Cell:
        return int(self.x), int(self.y)

    @property
    def point(self) -> Point:
        return self.x, self.y

    def distance_to(self, point: Point) -> float:
        dx, dy = point[0] - self.x, point[1] - self.y
        # Unlike `hypot`, `sqrt` rounds the same way on every platform, and replays depend on that.
        return math.sqrt(dx * dx + dy * dy)


class DelayedRule(msgspec.Struct, frozen=True):
    """A delayed rule has been set off for an actor, and its steps are still to be done."""

    name: str
    beats: int
    place: Point


class Actor(Placed, kw_only=True):
    kind: str
    health: int = 0
    temporary_health: int = 0
    statuses: dict[str, int] = {}
    """This gives the beats that each status has left."""
    status_origins: dict[str, str] = {}
    """This names what gave each status the last time that it was gained."""
    attacks_made: int = 0
    streak: tuple[int, int] = (-1, 0)
    """This holds the id of whom the actor hit last, and how many times in a row."""
    tallies: dict[str, int] = {}
    """This holds how far each rule with an `every` has counted, by the rule's name."""
    spent: list[str] = []
    """The once-a-floor rules with these names have been used."""
    delayed: tuple[DelayedRule, ...] = ()
    ground_harms_at: int = 0
    """The ground can hurt the actor again from this pulse on."""
    stopped_on: Cell | None = None
    """This cell's ground or trap has stopped the actor, for as long as it stays there."""

    @property
    def standing(self) -> bool:
        return self.health > 0


class Hero(Actor, kw_only=True):
    """A hero's id is their place in the party."""

    items: dict[Slot, str] = {}
    boosts: Stats = Stats()
    """Power-ups have added these figures for the rest of the run."""
    potions: int = 0
    elixirs: int = 0
    charge: int = FULL_CHARGE
    """The skill is ready at `FULL_CHARGE`."""
    drinks: list[Mixture] = []
    drinks_mixed: int = 0
    tempers: int = 0
    """The hero's weapon has been tempered this often. What that gave is among the `boosts`."""
    ranks_bought: int = 0
    redraws: int = 0
    boons: list[str] = []
    ranks: dict[str, int] = {}
    """This gives the rank of each boon that has risen above the first."""
    offer: list[str] = []
    """These boons wait to be chosen from."""
    offers_due: int = 0
    """This counts the offer in hand and those that queue behind it."""
    offer_rng: Rng = msgspec.field(default_factory=lambda: Rng(0))
    """This stream draws the hero's offers, so that choosing moves no dice and no other offers."""

    def rank_of(self, boon: str) -> int:
        """Return the rank at which the hero has a boon, which is 0 if they lack it."""
        return self.ranks.get(boon, int(boon in self.boons))


# A beam or a lunge of Action hurts this many cells to each side of its middle.
HALF_A_STRIP = 0.5


class Threat(msgspec.Struct, frozen=True, cache_hash=True):
    """A threat is an attack that has been announced and has not landed yet."""

    cells: tuple[Cell, ...] = ()
    hero: int | None = None
    """The threat follows this hero, wherever they go."""
    attack: int | None = None
    """This is the attack's place in the monster's `all_attacks`. A charge or a fuse has none."""
    form: Form | None = None
    end: Cell | None = None
    """A line ends on this cell, or a lob or a leap comes down on it."""
    strip: tuple[Point, Point] | None = None
    """In Action a beam or a lunge hurts along this line, and `cells` are those that it crosses."""
    halved: tuple[tuple[Cell, Cell], ...] = ()
    """In Action these cells are cut along a diagonal. Each has the direction of its safe corner."""

    def marks(self, hero: Hero) -> bool:
        return hero.id == self.hero or self.covers(hero.point)

    def covers(self, point: Point) -> bool:
        """Return whether a point lies in the marked area."""
        x, y = point
        if self.strip:
            (start_x, start_y), (end_x, end_y) = self.strip
            dx, dy, x, y = end_x - start_x, end_y - start_y, x - start_x, y - start_y
            squared = dx * dx + dy * dy
            return 0 <= x * dx + y * dy <= squared and abs(x * dy - y * dx) <= HALF_A_STRIP * math.sqrt(
                squared
            )
        cell = math.floor(x), math.floor(y)
        dx, dy = dict(self.halved).get(cell, (0, 0))
        return cell in self.cells and (x - cell[0] - 0.5) * dx + (y - cell[1] - 0.5) * dy <= 0


class Monster(Actor, kw_only=True):
    """A monster is an enemy or a boss. Each mode has a subclass."""

    stats: Stats
    """These figures are in the mode's own numbers, and have grown with the depth."""
    boss: bool = False
    alert: bool = False
    threat: Threat | None = None
    rest: int = 0
    """The monster can use its abilities again after this many beats."""
    summoned: int = 0
    group: str = ""
    """The monsters of one group wake together."""
    champion: str = ""
    """This is the id of a champion's trait."""
    phase: int = 0
    """This many of a boss's phases have begun."""


class QuestProgress(msgspec.Struct, frozen=True):
    step: int
    """This many of the quest's steps are finished."""
    state: Literal["active", "done", "failed"]
    ticks: int = 0
    """The step in hand has taken this many seconds or rounds, if it has a time limit."""


class Party(msgspec.Struct):
    heroes: list[Hero]
    coins: int = 0
    kills: int = 0
    last_felled_by: str = ""
    """This is the kind of monster, `burning`, `wall`, or a hazard such as `trap/spikes` or `ground/fire`."""
    keys: list[str] = []
    """These keys have been picked up, and each added one to the flag of its name."""
    experience: int = 0
    flags: dict[str, int] = {}
    """These named counts last for the run."""
    first_flags: dict[str, int] = {}
    """The run began with these flags. They decide which entries are in its pool."""
    visit: InnVisit | None = None
    """This is the set-up's, and is set only at the inn."""
    ingredients: list[str] = []
    recipes: list[str] = []
    """These recipes have been mixed in this run."""
    heard: dict[str, int] = {}
    """This counts how often each entry of talk and each choice that the party has met was answered."""
    quests: dict[str, QuestProgress] = {}
    """These quests have begun. They come in the order in which they last moved."""
    stays_on: dict[str, str] = {}
    """This gives the map on which each former follower was left."""
    route: list[Way] = []
    """This lists the way that the party took at each portal that offered a choice."""
    house_rules: tuple[str, ...] = ()
    """These hardships were chosen for the run."""
    passages: dict[str, tuple[Marker, ...]] = {}
    """This holds the ways to other maps that each follower has brought from the map that places them."""

    @property
    def standing(self) -> list[Hero]:
        return [hero for hero in self.heroes if hero.health > 0]


class Pickup(Placed, kw_only=True):
    goods: Goods
    kind: str = ""
    """This is the id of an item, a power-up or an ingredient."""
    amount: int = 1
    expires: int | None = None
    """The pickup vanishes at this step of Action."""


class Feature(msgspec.Struct):
    id: int
    role: FeatureRole
    kind: str | None
    """This is what a map names: a key's name, a door's key, what a chest holds, or else the entry."""
    entry: str
    """This is the feature's id in its family of the registry."""
    marker: Marker
    state: FeatureState
    at: Cell | None = None
    """A person or a block that has left its place is on this cell."""
    puzzle_entrance: Cell | None = None
    """The hero who first pushed a block of this one's puzzle stood on this cell."""
    was_used: bool = False
    """This is set once a switch that springs back has been thrown."""

    @property
    def cell(self) -> Cell:
        return self.marker.cell

    @property
    def position(self) -> Cell:
        return self.at or self.marker.cell


class Conversation(msgspec.Struct):
    hero: int
    """This hero answers."""
    person: int
    """This is the id of the person's feature."""
    pages: tuple[str, ...] = ()
    """These are the page in hand, and those that follow it."""
    talk: int | None = None
    """This is the place of the person's entry that is being spoken. A reply has none."""
    choices: tuple[int, ...] = ()
    """These are the places in that entry of the choices that are offered."""
    next: str = ""
    """This topic follows the reply."""
    pages_turned: int = 0


class Offer(msgspec.Struct):
    """An offer is one line of a shop's stock."""

    item: str | None
    """An offer with no item, ingredient or relic is of potions, which never sell out."""
    price: int
    sold: bool = False
    ingredient: str | None = None
    relic: str | None = None


class Hand(msgspec.Struct):
    """This is a hand of blackjack. Cards are 0 to 51: thirteen of each suit, from the ace up."""

    stake: int
    deck: list[int]
    player: list[int]
    dealer: list[int]
    payout: int | None = None
    """Once the hand is over, this is what went back into the purse."""
    seat: int = 0
    """The hand is this hero's."""


class Shop(msgspec.Struct):
    stock: list[Offer]
    rng: Rng
    """This stream shuffles the cards, so that gambling does not move the dice."""
    hands_played: int = 0
    hand: Hand | None = None
    sold_out: dict[str, int] = {}
    """This counts how many of each item were bought from a chosen stock."""


M = TypeVar("M", bound=Monster)


class Floor(msgspec.Struct, Generic[M], kw_only=True):
    """A floor is the state of one level in play. Each mode has a subclass."""

    level: Level
    depth: int
    difficulty: Difficulty
    rng: Rng
    shop: Shop
    seen: bytearray
    """Each cell has one byte, like the level's terrain, which is 1 where the party has looked."""
    ingredient_rng: Rng = msgspec.field(default_factory=lambda: Rng(0))
    """This stream draws ingredients, so that finding one moves no dice."""
    monsters: list[M] = []
    pickups: list[Pickup] = []
    raisings_left: int = RAISINGS_A_FLOOR
    next_id: int = MAX_HEROES
    cell_flags: dict[int, int] = {}
    """This holds what each cell that has changed blocks now, by its index in the terrain."""
    features: list[Feature] = []
    features_due: dict[int, int] = {}
    """This gives, by a feature's id, the pulse at which its state ends."""
    trials: dict[int, int] = {}
    """This gives, by a shrine's id, the hero who has called its enemies."""
    hidden: list[Marker] = []
    """These enemies wait in ambush."""
    ground: bytearray = bytearray()
    """Each cell has one byte: 0 is bare, and any other counts the registry's kinds of ground from 1."""
    ground_due: dict[int, int] = {}
    """This gives, by a cell's index, the pulse at which its ground runs out."""
    ground_origins: dict[int, str] = {}
    """This gives, by a cell's index, what laid or lit its ground."""
    pulses: int = 0
    exit: Cell | None = None
    """This is the portal that the party took, once it has."""
    exit_by: Marker | None = None
    """A rule has given the party this way out, which stands in for a portal."""
    taken: list[Cell] = []
    """This lists every portal by which the party has left, in order."""
    came_from: str | None = None
    """The party was on this map last."""
    triggers: list[Marker] = []
    """These triggers of the map have not gone off."""
    unmet: tuple[Condition, ...] = ()
    """These conditions of the level do not hold. `Dungeon.level` lacks all that has one of them."""
    absent_features: list[Feature] = []
    """These features are not there now. Each keeps its state for when it is."""
    absent_markers: list[Marker] = []
    """These monsters and pickups are not there now, and have not been slain or taken."""
    conditional: dict[int, Marker] = {}
    """This gives, by its id, the marker of each monster and pickup that goes when its condition fails."""
    conversations: list[Conversation] = []
    people_moved_at: int = 0
    """The wanderers last had their chance to step in this beat."""
    flags_last_seen: dict[str, int] = {}
    """These were the run's flags when the people and the quests last followed them."""

    @property
    def portal_open(self) -> bool:
        return not [monster for monster in self.monsters if monster.boss]

    def has_seen(self, cell: Cell) -> bool:
        return bool(self.seen[cell[1] * self.level.width + cell[0]])

    def new_id(self) -> int:
        self.next_id += 1
        return self.next_id - 1
