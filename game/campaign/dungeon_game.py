"""A dungeon game hands commands to its stage, and takes the party from floor to floor."""

from collections.abc import Mapping

from msgspec.structs import replace

from game.campaign.commands import Recruit, Resume
from game.campaign.events import FloorBegan, NextMapFailed
from game.campaign.floors import EitherDungeon, arrive, dungeon_of, lay_floor, play, return_to_floor
from game.campaign.game import Game, was_refused
from game.campaign.levels import LevelRequest, LevelSource
from game.campaign.party import equip_for_depth, new_party, recruit, rescale_health, with_latecomers
from game.campaign.run import Run, Visit, map_id
from game.campaign.stages import AtPortal, Ended, OnFloor
from game.campaign.ways import first_errand, trial_way, ways_on
from game.content import Registry
from game.content.tuning import Mode
from game.content.ways import Way
from game.level.model import Cell, Level, Marker
from game.level.placing import place_beside
from game.level.presence import conditions_of, level_without, unmet_among
from game.rules.core.commands import Choose, Command, Redraw, Refusal
from game.rules.core.errands import forget_errand
from game.rules.core.events import Event, Refused
from game.rules.core.flags import give_up_keys
from game.setup import Setup
from game.tiled import MapError


class DungeonGame(Game):
    """This plays Action or Tabletop. `dungeon` is the floor in play, and is a new object on each floor."""

    state: Run

    def __init__(self, setup: Setup, content: Registry, state: Run, levels: LevelSource) -> None:
        latecomers = [hero.kind for hero in state.party.heroes[len(setup.heroes) :]]
        super().__init__(with_latecomers(setup, *latecomers), content)
        self.state = state
        self.dungeon = self.new_dungeon()
        self._levels = levels

    @classmethod
    def begin(cls, setup: Setup, content: Registry, mode: Mode, levels: LevelSource) -> "DungeonGame":
        game = cls(setup, content, cls.new_run(setup, content, mode, levels), levels)
        arrive(game.dungeon, {}, setup.begins_at and place_beside(game.dungeon.level, setup.begins_at))
        if setup.trial:
            game.dungeon.events_of(lambda: equip_for_depth(game.dungeon))
        return game

    @classmethod
    def new_run(cls, setup: Setup, content: Registry, mode: Mode, levels: LevelSource) -> Run:
        """Return a party and its first floor, on which it has not arrived yet."""
        party = new_party(setup, content, mode)
        request = LevelRequest(setup, content, 1, mode, setup.map, errand=first_errand(setup, content))
        if way := trial_way(setup, content):
            party.route.append(way)
            request = replace(request, depth=way.depth, place=way.place, errand=way.errand)
        level = levels(request)
        return Run(party, cls.new_floor(setup, content, party, level, level.depth or request.depth, mode))

    new_floor = staticmethod(lay_floor)

    def new_dungeon(self) -> EitherDungeon:
        return dungeon_of(self.content, self.state)

    def goes_back(self) -> bool:
        """Return whether the portal that was taken leads back to a floor that has been kept."""
        return self.state.goes_back

    def leave_floor_for(self, level: Level) -> None:
        """Keep the floor for a return. Keys and kept floors last only for as long as maps lead to maps."""
        self._keep_floor()
        if not level.source:
            give_up_keys(self.state.party)
            self.state.left.clear()

    @property
    def over(self) -> bool:
        return self.state.stage.is_final

    @property
    def won(self) -> bool:
        """Say whether the run is won, though it may still go on. An adventure is won only at an ending."""
        cleared_all = self.state.floors_cleared >= len(self.content.floors)
        return isinstance(self.state.stage, Ended) or (cleared_all and not self.setup.adventure)

    @property
    def ways(self) -> list[Way]:
        """Return the ways that the party can choose between now. There are none but at a portal."""
        return ways_on(self) if isinstance(self.state.stage, AtPortal) else []

    @property
    def cause(self) -> str:
        """Return what felled the last hero to fall: see `Party.last_felled_by`."""
        return self.state.party.last_felled_by

    def _carry_out(self, command: Command) -> list[Event]:
        events = self._dispatch(command)
        if not was_refused(events):
            events += self.state.stage.after_command(self)
            self.state.tally.count(events, self.dungeon.content, self.dungeon.mode)
        return events

    def _dispatch(self, command: Command) -> list[Event]:
        """Carry out the few commands that every stage allows, and hand the others to the stage."""
        stage = self.state.stage
        if stage.is_final:
            return [Refused(Refusal.GAME_OVER)]
        match command:
            case Resume():
                self.dungeon = self.new_dungeon()
                return []
            case Choose() | Redraw():
                return play(self.dungeon, command)
            case Recruit(kind):
                return self._recruit(kind)
        if isinstance(command, stage.commands):
            return stage.carry_out(self, command)
        return [Refused(Refusal.NOT_NOW)]

    def _recruit(self, kind: str) -> list[Event]:
        events = self.dungeon.events_of(lambda: recruit(self.setup, self.dungeon, kind))
        if not was_refused(events):
            self.setup = with_latecomers(self.setup, kind)
        return events

    # The stages move the party on with these.

    def return_to_portal(self) -> None:
        self.state.stage = AtPortal()

    def descend(self, mode: Mode, way: Way | None = None) -> list[Event]:
        """Take the party to the floor that its portal leads to, by one of `ways` if there are any."""
        state, floor, portal = self.state, self.state.floor, self.state.portal
        if portal and self.goes_back():
            return self._go_back(portal)
        depth = floor.depth + (not self.setup.adventure)
        events: list[Event] = []
        next_map = portal.next_map if portal else None
        place, errand = (way.place, way.errand) if way else ("", None)
        try:
            level = self._levels(LevelRequest(self.setup, self.content, depth, mode, next_map, place, errand))
        except MapError as error:
            events.append(NextMapFailed(tuple(problem.message for problem in error.problems)))
            if self.setup.adventure:
                state.stage, self.dungeon = OnFloor(), self.new_dungeon()
                return events + return_to_floor(self.dungeon, state.party.standing[0].cell)
            level = self._levels(LevelRequest(self.setup, self.content, depth, mode))
        self.leave_floor_for(level)
        if way:
            state.party.route.append(way)
        events += self.begin_floor(level, level.depth or depth, mode, {}, self._entrance(level, portal))
        state.floor.came_from = floor.level.source
        return events

    def _go_back(self, portal: Marker) -> list[Event]:
        """Return the party to a floor that was kept, in the mode that it was first played in."""
        state, source = self.state, self.state.floor.level.source
        self._keep_floor()
        visit = state.left.pop(map_id(portal.next_map or ""))
        state.stage, state.floor, state.vault = OnFloor(), visit.floor, visit.vault
        state.floor.came_from = source
        # This comes first, because a new dungeon cuts health down to its own mode's maximum.
        rescale_health(state.party, self.dungeon.mode, state.mode)
        self.dungeon = dungeon = self.new_dungeon()
        return [
            FloorBegan(state.floor.depth, dungeon.mode),
            *return_to_floor(dungeon, self._entrance(state.floor.level, portal)),
        ]

    def _entrance(self, level: Level, portal: Marker | None) -> Cell:
        """Return where a portal sets the party down, among the starts whose conditions hold."""
        unmet = unmet_among(conditions_of(level), self.state.party.flags)
        return replace(level_without(level, unmet), terrain=level.terrain).entrance(portal)

    def _keep_floor(self) -> None:
        if source := self.state.floor.level.source:
            self.state.left[map_id(source)] = Visit(self.state.floor, self.state.vault)

    def begin_floor(
        self, level: Level, depth: int, mode: Mode, places: Mapping[int, Cell], entrance: Cell | None = None
    ) -> list[Event]:
        state = self.state
        forget_errand(self.dungeon)
        state.floor = self.new_floor(self.setup, self.content, state.party, level, depth, mode)
        state.stage, state.vault = OnFloor(), None
        self.dungeon = self.new_dungeon()
        return [FloorBegan(depth, mode), *arrive(self.dungeon, places, entrance)]
