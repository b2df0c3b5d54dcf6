"""A dungeon is a floor in play. It gathers the events of the rules, and says what each mode must decide."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any, ClassVar

from game.content.registry import Registry
from game.level.model import Cell
from game.rules.core.actor_figures import ActorFigures
from game.rules.core.commands import Refusal, RefusalError, require
from game.rules.core.events import Event, Refused
from game.rules.core.floor_index import F, F_co
from game.rules.core.state import MOST_POTIONS, Actor, Floor, Hero, Monster, Party, Point, Threat


class Dungeon(ActorFigures[F_co], ABC):
    """The shared rules work on a dungeon. Each mode fills in how things move and drop.

    It knows what is where as a `FloorIndex`, and how strong everyone is as `ActorFigures`. No code outside
    these three classes copies their caches or brings them up to date.
    """

    reach: ClassVar[float]
    """Two things count as next to each other if their middles are at most this far apart."""
    pulses_a_beat: ClassVar[int]
    """The ground and the traps keep time in pulses."""

    def __init__(self, content: Registry, party: Party, floor: F_co) -> None:
        super().__init__(content, party, floor)
        self.rng = floor.rng
        self.place = content.floor(floor.depth, floor.level.place)
        """This floor is this place. A map takes its sight and its enemies from its depth's usual one."""
        self.sight = self.place.sight
        self.events: list[Event] = []
        self._chain: deque[Callable[[], None]] = deque()
        self._is_in_chain = False
        self.running_rules: list[tuple[str, int]] = []
        """This lists the name and the owner of each rule that has begun and not yet ended."""
        self.rules_run = 0
        """This many rules have followed from the occasion in hand."""
        self.origin: str | None = None
        """This names what began the things that are happening now. See `origins`."""

    def _begin_as_copy(self: "Dungeon[F]", original: "Dungeon[F]", party: Party, floor: F) -> None:
        """Work on copies of another dungeon's party and floor, in place of `__init__`."""
        vars(self).update(vars(original))
        self.party, self.floor, self.rng = party, floor, floor.rng
        self._detach_index()
        self._detach_figures()
        self._chain, self.running_rules, self.events = self._chain.copy(), [], []

    def on_state_changed(self, floor_fields: Collection[str], heroes: Iterable[int]) -> None:
        """Update the caches after a frame has changed some fields of the floor and some heroes."""
        self._follow_floor(floor_fields)
        for hero in heroes:
            self.refit(self.hero(hero))

    # Running rules.

    def events_of(self, rule: Callable[[], None]) -> list[Event]:
        self.events = []
        try:
            rule()
        except RefusalError as refusal:
            return [Refused(refusal.reason)]
        return self.events

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def in_turn(self, consequence: Callable[[], None]) -> None:
        """Run what may set off more of its kind. Each waits its turn, so a chain can be any length."""
        self._chain.append(consequence)
        if self._is_in_chain:
            return
        self.begin_occasion()
        self._is_in_chain = True
        while self._chain:
            self._chain.popleft()()
        self._is_in_chain = False

    def begin_occasion(self) -> None:
        """Start counting rules afresh, unless what happens now follows from another rule or from a chain."""
        if not (self.running_rules or self._is_in_chain):
            self.rules_run = 0

    # What each mode decides.

    @abstractmethod
    def add_monster(self, monster: Monster) -> Monster:
        """Put a monster into play as this mode's own subclass, and return that."""

    @abstractmethod
    def on_slain(self, monster: Monster) -> None:
        """Leave the loot of a monster that has just been taken out of play."""

    @abstractmethod
    def put(self, actor: Actor, cell: Cell) -> None:
        """Move an actor straight to the middle of a cell."""

    def dismiss(self, monster: Monster) -> bool:
        """Take a monster out of play unslain, and say whether that could be done now."""
        self.floor.monsters.remove(monster)
        return True

    def can_be_hurt(self, actor: Actor) -> bool:
        return actor.standing and not (isinstance(actor, Hero) and self.in_shop(actor))

    def capped_damage(self, target: Actor, damage: int, volley: tuple[int, int] | None = None) -> int:
        """Return as much of a blow's damage as it may take at once."""
        return damage

    def attack_of(self, actor: Actor) -> int:
        return self.stats(actor).attack

    def on_hit(self, attacker: Actor, target: Actor) -> None:
        """React to a blow that has landed, whether or not the target still stands."""

    def on_announce(self, monster: Monster) -> None:
        """React to a monster's marking an attack."""

    def caught_by(self, monster: Monster, threat: Threat) -> list[Hero]:
        """Return the heroes who are hit by a marked attack as it lands."""
        return [hero for hero in self.party.standing if threat.marks(hero)]

    def on_phase(self, boss: Monster) -> None:
        """React to the beginning of a boss's phase."""

    # The heroes.

    def room_for_potions(self, hero: Hero) -> int:
        """Return how many more potions a hero can carry. One from an older save may be over the limit."""
        return max(MOST_POTIONS - hero.potions, 0)

    def is_at_hand(self, hero: Hero, point: Point, reach: float | None = None) -> bool:
        return hero.distance_to(point) <= (reach or self.reach) and self.reaches_nearby(hero.point, point)

    def hero(self, hero_id: int) -> Hero:
        require(0 <= hero_id < len(self.party.heroes), Refusal.NO_SUCH_THING)
        return self.party.heroes[hero_id]

    def standing_hero(self, hero_id: int) -> Hero:
        hero = self.hero(hero_id)
        require(hero.standing, Refusal.HERO_IS_DOWN)
        return hero

    def already_wears(self, hero: Hero, item: str) -> bool:
        return item in hero.items.values()

    def card_players(self, shopper: Hero) -> list[Hero]:
        """Return the heroes who take turns at blackjack while one of them is in the shop."""
        return self.party.standing

    def foes_of(self, actor: Actor) -> Sequence[Actor]:
        if isinstance(actor, Hero):
            return self.floor.monsters
        return [hero for hero in self.party.standing if not self.in_shop(hero)]


# For the shared rules, which work on either mode.
AnyDungeon = Dungeon[Floor[Any]]
