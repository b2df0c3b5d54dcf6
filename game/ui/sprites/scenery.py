"""The scenery is what mostly stays in its place: ground, fixtures, people, blocks and pickups."""

import math
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import product
from typing import ClassVar

from game.level.model import Cell, Marker
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.hazards import is_hazard
from game.rules.core.quests import open_steps
from game.rules.core.state import Pickup, Threat
from game.ui.rendering.lightmap import Light
from game.ui.sheets import OPAQUE
from game.ui.sprites.actors import ActorSprite
from game.ui.sprites.blocks import BlockSprites
from game.ui.sprites.fixtures import Fixtures
from game.ui.sprites.goals import goal_marks
from game.ui.sprites.ground import GroundSprites
from game.ui.sprites.landmarks import FeatureLook
from game.ui.sprites.marks import FILL, Mark, MarkList
from game.ui.sprites.people import PeopleSprites
from game.ui.sprites.pickups import HOPPING_SECONDS, clear_of_danger, pickup_pose, pickup_shadow
from game.ui.sprites.poses import Pose, PoseList
from game.ui.throttle import Throttle


class Scenery(ABC):
    """This poses the scenery that both modes show. Each mode's scene has a subclass."""

    rate: ClassVar[float] = math.inf
    """The scenery is posed at most this many times a second, unless some of it changes or moves."""

    def __init__(self, dungeon: AnyDungeon) -> None:
        self.dungeon = dungeon
        self.ground, self.blocks = GroundSprites(dungeon), BlockSprites()
        self._people = PeopleSprites(dungeon)
        self._flat, self._upright, self._lying = MarkList(), MarkList(), PoseList()
        self.lists: dict[str, PoseList] = {
            "pools": self.ground.low,
            "gas": self.ground.high,
            "hazards": self.ground.edges,
            "ground": self._flat,
            "features": self._upright,
            "pickups": self._lying,
        }
        self.pickups: dict[int, tuple[Pickup, float]] = {}
        """Each pickup comes with the time at which it appeared."""
        self.changed_at: dict[Cell, float] = {}
        """This holds the time at which the feature on each cell last changed."""
        self.fixtures = Fixtures(dungeon, self.changed_at)
        self.portal_open = False
        self.marks: Sequence[Mark] = ()
        """The View lays these marks on the floor."""
        self.signals: list[Mark] = []
        """No darkness dims these marks."""
        self.shadows: list[Pose] = []
        self._throttle = Throttle(self.rate)
        self._looks: list[FeatureLook] = []
        self._near = range(0), range(0)
        """These columns and rows are in the view or just outside it."""
        self._shows_walls = self._is_moving = False
        self._time = 0.0
        """The floor has been played for this many seconds."""

    def follow_level(self) -> None:
        """Begin again after something with `needs` or `unless` has come or gone."""
        self.fixtures = Fixtures(self.dungeon, self.changed_at)
        self._throttle = Throttle(self.rate)
        self.ground.follow_level()

    def sync(self) -> None:
        """Bring everything up to the state."""
        self.portal_open = self.dungeon.floor.portal_open
        self.fixtures.sync()
        self.ground.sync()
        if (lying := self.dungeon.floor.pickups) != [pickup for pickup, _since in self.pickups.values()]:
            # What lies here from the start has long finished hopping.
            now = self._time or -HOPPING_SECONDS
            self.pickups = {each.id: self.pickups.get(each.id) or (each, now) for each in lying}

    def advance(self, seconds: float) -> None:
        self._time += seconds
        self._people.advance(seconds)

    def lights(self) -> list[Light]:
        return [*(light for look in self._looks for light in look.lights), *self.ground.lights]

    def pose(
        self,
        view: tuple[float, float, float, float],
        clock: float,
        shows_walls: bool,
        actors: Mapping[int, ActorSprite],
        threats: Collection[Threat],
    ) -> None:
        """Pose what is in the view, if that is due. `clock` runs on while the game is paused."""
        self._shows_walls = shows_walls
        states = *self.pickups, *self.fixtures.states.values()
        is_due = self._throttle.take_turn(clock, (shows_walls, self.ground.changes, self.marks, states))
        if not (is_due or self._is_moving):
            return
        left, top, right, bottom = map(math.floor, view)
        self._near = range(left - 2, right + 4), range(top - 2, bottom + 4)
        if is_due:
            self.fixtures.pose(view, self._time, self._is_shown, self._is_ready)
            self.ground.pose(view, clock, shows_walls)
        self._pose_looks(clock)
        self._pose_pickups(clock, [*threats, *self.fixtures.trap_threats.values()])
        self.signals = list(self._signals(clock, actors))
        self._is_moving = self._is_any_moving(actors)

    def _pose_looks(self, clock: float) -> None:
        looks = self._looks = [*self.fixtures.looks, *self._people.looks(self._is_shown)]
        looks += self.blocks.looks(self.dungeon, self._is_shown, self._time)
        flat = [mark for look in looks for mark in look.flat]
        self._flat.show_marks([*flat, *self.marks], clock)
        self._upright.show_marks((mark for look in looks for mark in look.upright), clock)

    def _pose_pickups(self, clock: float, threats: Collection[Threat]) -> None:
        dungeon, poses, self.shadows = self.dungeon, [], []
        for pickup, since in self.pickups.values():
            if not self._is_shown(pickup.cell):
                continue
            pose = pickup_pose(dungeon.content, pickup, self._time - since, clock, self._opacity_of(pickup))
            if is_hazard(dungeon, pickup.cell) or any(pickup.cell in threat.cells for threat in threats):
                poses.append(clear_of_danger(pose, pickup.cell))
            else:
                poses.append(pose)
                self.shadows.append(pickup_shadow(pickup))
        self._lying.show(poses)

    def _signals(self, clock: float, actors: Mapping[int, ActorSprite]) -> Iterator[Mark]:
        if self._shows_walls:
            level = self.dungeon.level
            cells = (
                (x, y) for x, y in product(*self._near) if 0 <= x < level.width and 0 <= y < level.height
            )
            yield from (Mark(FILL, cell, "negroni", 120) for cell in cells if not level.is_open(cell))
        yield from self._people.news_marks(self._is_shown, clock)
        for hero in self.dungeon.party.heroes:
            # A fallen hero covers the whole cell, and would be raised into whatever lies there.
            if not actors[hero.id].health and is_hazard(self.dungeon, hero.cell):
                yield Mark("mark/hazard", hero.cell)
        yield from goal_marks(self.dungeon, self._is_shown, clock)

    def _is_any_moving(self, actors: Mapping[int, ActorSprite]) -> bool:
        goals = {step.at for _name, step in open_steps(self.dungeon)}
        return (
            self._people.is_anyone_walking
            or self.blocks.is_any_sliding(self._time)
            or any(self._time < since + HOPPING_SECONDS for _pickup, since in self.pickups.values())
            or any(each.kind in goals for each in actors.values())
        )

    def _is_ready(self, marker: Marker) -> bool:
        return self._well_is_full(marker.cell) if marker.role == "well" else self.portal_open

    def _is_shown(self, cell: Cell) -> bool:
        (across, down), (x, y) = self._near, cell
        return x in across and y in down and (self._shows_walls or self.dungeon.floor.has_seen(cell))

    # What each mode decides.

    @abstractmethod
    def _well_is_full(self, well: Cell) -> bool: ...

    def _opacity_of(self, pickup: Pickup) -> int:
        return OPAQUE
