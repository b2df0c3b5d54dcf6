"""A march leads the party through empty corridors, for as many rolls as it takes."""

from typing import Literal

from game.autowalk.approach import approach, blast_cells
from game.autowalk.walkable import Walkable, first_route
from game.feature_traits import FeatureTraits
from game.level.model import Cell, steps_apart
from game.level.pathfinding import UNREACHABLE
from game.rules.core import features
from game.rules.core.cells import view_of
from game.rules.core.commands import Command
from game.rules.core.hazards import is_hazard
from game.rules.core.people import people_here
from game.rules.core.state import Feature, Hero, Pickup, middle
from game.rules.tabletop import EndTurn, Lead, Pass, RollDie, TabletopDungeon, Walk, situation
from game.rules.tabletop.forecasts import forecast, forecast_march
from game.rules.tabletop.lead import can_lead
from game.rules.tabletop.moves import Walks, walks_of_hero
from game.rules.vocabulary.questions import explodes

Halt = Literal[
    "arrived",
    "enemy",
    "ambush",
    "powerup",
    "item",
    "sight",
    "hazard",
    "hurt",
    "explored",
    "deadly",
    "door",
    "locked",
    "fallen",
    "boss",
]

_FOLLOWING_RADIUS = 40


def keeps_up(dungeon: TabletopDungeon, hero: Hero, leader: Hero) -> bool:
    return dungeon.route_to(leader.cell).steps_from(hero.cell) <= len(dungeon.party.heroes)


class March:
    """A march takes the current hero to a goal, to use or strike what is there. The others keep behind.

    Nobody begins a fight on the way, takes a power-up that is not the goal, or crosses a hazard without need.
    """

    def __init__(self, dungeon: TabletopDungeon, goal: Cell) -> None:
        self._dungeon, self._walker = dungeon, dungeon.current
        self.goal: Cell | None = goal
        self._known_foes = {piece.id for piece in situation.pieces_in_view(dungeon)}
        self._known_points_of_interest = self._points_of_interest()
        self._known_finds = {each.id for each in self._finds()}
        self._hazards_tried: set[Cell] = set()
        self._off_limits: set[Cell] = set()
        """No walk enters these cells."""
        at_goal = (each for each in people_here(dungeon) if each.position == goal != self._walker.cell)
        self._person = next(at_goal, None)
        """The march is to talk to this person, and follows them if they wander."""
        self._head_for(goal)
        self.halt: Halt | None = None
        """This says why the march has ended."""

    @property
    def is_possible(self) -> bool:
        return self.route.steps_from(self._walker.cell) != UNREACHABLE

    def decide(self) -> Command | None:
        """Return the next command, or None once the party is there or the players must decide."""
        command = self._next_command()
        if command and self._would_fell_a_hero(command):
            self.halt, command = "deadly", None
        return command

    def _would_fell_a_hero(self, command: Command) -> bool:
        """Say whether a hero would fall to a command, or to a status before the march could outlast it."""
        dungeon = self._dungeon
        return bool(forecast_march(dungeon).fallen_heroes or forecast(dungeon, [command]).felled)

    def _next_command(self) -> Command | None:
        if self._person and self._person.position != self.goal:
            self.goal = self._person.position
            self._head_for(self.goal)
        self.halt = self._new_reason_to_halt() or self._choose_route()
        if not self.halt and (feature := self._feature_ahead()):
            commands = approach(self._dungeon, feature, self._quiet_walks())
            if commands:
                return self._use_or_strike(feature, commands)
        self.halt = self.halt or self._obstacle()
        if self.halt:
            return None
        hero, phase = self._dungeon.current, self._dungeon.floor.turn.phase
        if phase == "walk":
            return (Lead if hero is self._walker else Walk)(hero.id, self._best_walk())
        # Only a straggler, whom a hazard or a slow roll has left behind, needs the die.
        if phase == "roll" and hero is not self._walker and keeps_up(self._dungeon, hero, self._walker):
            return Pass(hero.id)
        return RollDie(hero.id) if phase == "roll" else EndTurn(hero.id)

    def _head_for(self, goal: Cell) -> None:
        walkable = self._walkable()
        self.route = first_route(walkable.safe + walkable.last_resorts, [goal], self._walker.cell)

    def _choose_route(self) -> Halt | None:
        """Return no reason to halt. A march keeps its first route, and only an exploration chooses again."""
        return None

    def _feature_ahead(self) -> Feature | None:
        """On the walker's turn, return the first feature that blocks the route, or the person sought."""
        dungeon = self._dungeon
        path = self.route.path_from(self._walker.cell) if dungeon.current is self._walker else []
        blocked = (dungeon.features.get(cell) for cell in path if not dungeon.can_walk(cell))
        person = self._person if dungeon.current is self._walker else None
        # A door is walked into, and only the player decides to push a block.
        traits = ((each, dungeon.traits_of(each)) for each in blocked if each)
        return next((each for each, its in traits if not (its.is_door or its.is_pushable)), person)

    def _use_or_strike(self, feature: Feature, commands: tuple[Command, ...]) -> Command | None:
        dungeon, command = self._dungeon, commands[0]
        if len(commands) == 1:
            blast = blast_cells(dungeon, feature) if explodes(dungeon, feature) else ()
            if any(hero.cell in blast for hero in dungeon.party.standing):
                self.halt = "hazard"
                return None
            # What a chest or a shrine gives lies on its cell, so there the march goes on.
            traits = dungeon.traits_of(feature)
            if feature.position == self.goal and (traits.is_only_struck or traits.is_switch or traits.talks):
                self._person = None
                self._head_for(self._walker.cell)
        return command

    def _new_reason_to_halt(self) -> Halt | None:
        dungeon = self._dungeon
        foes = {piece.id for piece in situation.pieces_in_view(dungeon)}
        if not can_lead(dungeon) or foes - self._known_foes:
            return "enemy"
        if not self._walker.standing:
            return "hurt"
        # Finds are told apart by their ids, because what a chest held lies on a cell that was known before.
        fresh = [each for each in self._finds() if each.id not in self._known_finds]
        if goods := {each.goods for each in fresh if each.cell != self.goal}:
            return "powerup" if "powerup" in goods else "item"
        return "sight" if self._points_of_interest() - self._known_points_of_interest else None

    def _obstacle(self) -> Halt | None:
        dungeon, path = self._dungeon, self.route.path_from(self._walker.cell)
        allies = {hero.cell for hero in dungeon.party.standing}
        ahead = next((cell for cell in path if cell not in allies), None)
        if ahead is None or (ahead == path[-1] and self._cannot_enter(ahead)):
            return "arrived"
        if dungeon.current is not self._walker:
            return None
        if ahead in self._off_limits:
            return "boss"
        if ahead in self._powerups() - {self.goal}:
            return "powerup"
        if is_hazard(dungeon, ahead) and (self.goal is None or ahead in self._hazards_tried):
            return "hazard"
        is_occupied = any(piece.cell == ahead for piece in dungeon.floor.monsters)
        if not (is_occupied or self._begins_a_fight(ahead)):
            return None
        return "door" if features.opens_to_a_push(dungeon, ahead) else "ambush"

    def _begins_a_fight(self, cell: Cell) -> bool:
        """Return whether entering a cell starts a fight. A door hides an enemy only until it is pushed."""
        dungeon = self._dungeon
        if not features.opens_to_a_push(dungeon, cell):
            return bool(situation.targets_from(dungeon, cell))
        reach = dungeon.stats(dungeon.current).range
        return any(steps_apart(cell, piece.cell) <= reach for piece in dungeon.floor.monsters)

    def _cannot_enter(self, cell: Cell) -> bool:
        """Return whether a cell cannot be entered. A barrel can, once a roll allows a strike at it."""
        dungeon, feature = self._dungeon, self._dungeon.features.get(cell)
        awaits_roll = dungeon.current is not self._walker or dungeon.floor.turn.phase != "walk"
        if feature and features.awaits_a_strike(dungeon, feature) and awaits_roll:
            return False
        return not (dungeon.can_walk(cell) or features.opens_to_a_push(dungeon, cell))

    def _quiet_walks(self) -> Walks:
        return {end: path for end, path in walks_of_hero(self._dungeon).items() if self._is_quiet(path)}

    def _is_quiet(self, path: tuple[Cell, ...], accepted_hazards: frozenset[Cell] = frozenset()) -> bool:
        """Return whether a walk is uneventful. It may end at a door or in sight of a foe, but not go on."""
        dungeon, is_walker = self._dungeon, self._dungeon.current is self._walker
        avoided = (self._powerups() - {self.goal if is_walker else None}) | self._off_limits
        return not path or (
            avoided.isdisjoint(path)
            and not any(is_hazard(dungeon, cell) and cell not in accepted_hazards for cell in path)
            and all(map(dungeon.can_walk, path[:-1]))
            and not self._begins_a_fight(path[-1])
            and not any(map(self._shows_a_new_foe, path[:-1]))
        )

    def _best_walk(self) -> Cell:
        dungeon, hero, walker, to_goal = self._dungeon, self._dungeon.current, self._walker, self.route
        walks, walkable = walks_of_hero(dungeon), self._walkable()
        masks = [walkable.safe[-1], walkable.open]
        route = to_goal if hero is walker else first_route(masks, [walker.cell], hero.cell, _FOLLOWING_RADIUS)
        accepted_hazards = frozenset(route.path_from(hero.cell) if self.goal or hero is not walker else ())

        def cost(cell: Cell) -> tuple[float, int]:
            in_front = to_goal.steps_from(cell) < to_goal.steps_from(walker.cell)
            misplaced = hero is not walker and (in_front or cell in dungeon.shop_cells)
            exposed = cell != self.goal and is_hazard(dungeon, cell)
            return route.steps_from(cell) + 4 * misplaced + 1.5 * exposed, to_goal.steps_from(cell)

        ends = sorted(walks, key=cost)
        end = next((end for end in ends if self._is_quiet(walks[end], accepted_hazards)), hero.cell)
        if hero is walker:
            self._hazards_tried.update(cell for cell in walks[end] if is_hazard(dungeon, cell))
        return end

    def _walkable(self) -> Walkable:
        return Walkable(self._dungeon, self._powerups() | self._dungeon.shop_cells)

    def _shows_a_new_foe(self, cell: Cell) -> bool:
        dungeon, view = self._dungeon, view_of(self._dungeon, cell)
        return any(
            each.cell in view
            and each.id not in self._known_foes
            and not dungeon.is_hidden(each, middle(cell))
            for each in dungeon.floor.monsters
        )

    def _finds(self) -> list[Pickup]:
        """Return the items and power-ups that the party has seen."""
        floor = self._dungeon.floor
        return [
            each for each in floor.pickups if each.goods in ("item", "powerup") and floor.has_seen(each.cell)
        ]

    def _points_of_interest(self) -> set[Cell]:
        """Return the cells where the party has seen a feature or a place that is worth a stop."""
        dungeon = self._dungeon
        offers = (each.cell for each in dungeon.floor.features if _makes_an_offer(dungeon.traits_of(each)))
        places = (*dungeon.wells, *dungeon.portals, *dungeon.level.cells_of("shop"))
        return set(filter(dungeon.floor.has_seen, (*offers, *places)))

    def _powerups(self) -> set[Cell]:
        return {each.cell for each in self._dungeon.floor.pickups if each.goods == "powerup"}


def _makes_an_offer(traits: FeatureTraits) -> bool:
    """Say whether a feature is worth stopping for: a chest, a bargain or something to use that stays."""
    is_chest = traits.is_lockable and not traits.is_door
    return is_chest or traits.is_bargain or (traits.stays and traits.is_used_from_beside)
