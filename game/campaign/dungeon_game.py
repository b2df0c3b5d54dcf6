"""A run through the dungeon: floor, portal, perhaps the vault, and the next floor."""

from collections.abc import Mapping

from game.campaign import vault
from game.campaign.commands import ChangeMap, Descend, EnterVault, Recruit, Resume
from game.campaign.events import EndingReached, FloorBegan, FloorCleared, NextMapFailed, RunLost, RunWon
from game.campaign.floors import EitherDungeon, arrive, come_back, dungeon_of, lay_floor, places_kept, play
from game.campaign.game import Game, was_refused
from game.campaign.levels import LevelRequest, LevelSource
from game.campaign.party import grown, new_party, recruit, rescale_health
from game.campaign.run import Run, Visit, map_id
from game.content import Registry
from game.content.tuning import Mode
from game.level.model import Cell, Level, Marker
from game.rules.action import ActionFloor
from game.rules.core.commands import Choose, Command, Refusal
from game.rules.core.events import Event, Refused
from game.rules.core.flags import give_up_keys
from game.setup import Setup
from game.tiled import MapError


class DungeonGame(Game):
    """A game of Action or Tabletop. `dungeon` is the floor in play, and is a new object on each floor."""

    state: Run

    def __init__(self, setup: Setup, content: Registry, state: Run, levels: LevelSource) -> None:
        latecomers = [hero.kind for hero in state.party.heroes[len(setup.heroes) :]]
        super().__init__(grown(setup, *latecomers), content)
        self.state = state
        self.dungeon = self.new_dungeon()
        self._levels = levels

    @classmethod
    def begin(cls, setup: Setup, content: Registry, mode: Mode, levels: LevelSource) -> "DungeonGame":
        game = cls(setup, content, cls.new_run(setup, content, mode, levels), levels)
        arrive(game.dungeon, {})
        return game

    @classmethod
    def new_run(cls, setup: Setup, content: Registry, mode: Mode, levels: LevelSource) -> Run:
        """Return a party and its first floor, on which it has not arrived yet."""
        party = new_party(setup, content, mode)
        level = levels(LevelRequest(setup, content, 1, mode, setup.map))
        return Run(party, cls.new_floor(setup, content, party, level, level.depth or 1, mode))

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
        return self.state.stage in ("lost", "ended")

    @property
    def won(self) -> bool:
        """An adventure is won only at an ending. A run that has cleared every floor may still go on."""
        cleared_all = self.state.floors_cleared >= len(self.content.floors)
        return self.state.stage == "ended" or (cleared_all and not self.setup.adventure)

    @property
    def offers_vault(self) -> bool:
        """Once a floor, and never in an adventure."""
        return self.state.vault is None and not self.setup.adventure

    @property
    def cause(self) -> str:
        """What felled the last hero to fall: see `Party.last_felled_by`."""
        return self.state.party.last_felled_by

    def _carry_out(self, command: Command) -> list[Event]:
        events = self._dispatch(command)
        self.state.tally.count(events, self.dungeon.mode)
        return events

    def _dispatch(self, command: Command) -> list[Event]:
        state = self.state
        match state.stage, command:
            case "lost" | "ended", _:
                return [Refused(Refusal.GAME_OVER)]
            case _, Resume():
                self.dungeon = self.new_dungeon()
                return []
            case _, Choose():
                return play(self.dungeon, command)
            case _, Recruit(kind):
                return self._recruit(kind)
            case "floor", ChangeMap(level):
                places = places_kept(state.party, state.floor.level, level)
                return self._enter(level, level.depth or state.floor.depth, self.dungeon.mode, places)
            case "floor", _:
                return self._play_floor(command)
            # A whole adventure is played in one mode.
            case "portal", Descend(mode) if mode == self.dungeon.mode or not self.setup.adventure:
                return self._descend(mode)
            case "portal", EnterVault(number) if self.offers_vault:
                return vault.enter(self.content, state, self.setup.seed, number)
            case "vault", _ if state.vault:
                return vault.play(self.content, state, state.vault, command)
        return [Refused(Refusal.NOT_NOW)]

    def _recruit(self, kind: str) -> list[Event]:
        events = self.dungeon.events_of(lambda: recruit(self.setup, self.dungeon, kind))
        if not was_refused(events):
            self.setup = grown(self.setup, kind)
        return events

    def _play_floor(self, command: Command) -> list[Event]:
        events = play(self.dungeon, command)
        state = self.state
        if state.stage == "lost":
            events.append(RunLost(self.cause))
        elif state.portal:
            events += self._leave(state.portal)
        return events

    def _leave(self, portal: Marker) -> list[Event]:
        """A floor counts as cleared only the first time that it is left."""
        state, events = self.state, list[Event]()
        if not state.floor.taken:
            state.floors_cleared += 1
            events.append(FloorCleared(state.floor.depth))
        state.floor.taken.append(portal.cell)
        if portal.ending:
            return [*events, EndingReached(portal.ending), RunWon()]
        is_last = events and self.won and state.floors_cleared == len(self.content.floors)
        return [*events, RunWon()] if is_last else events

    def _descend(self, mode: Mode) -> list[Event]:
        state, floor, portal = self.state, self.state.floor, self.state.portal
        if portal and self.goes_back():
            return self._go_back(portal)
        depth = floor.depth + (not self.setup.adventure)
        events: list[Event] = []
        try:
            level = self._levels(
                LevelRequest(self.setup, self.content, depth, mode, portal.next_map if portal else None)
            )
        except MapError as error:
            events.append(NextMapFailed(tuple(problem.message for problem in error.problems)))
            if self.setup.adventure:
                self.dungeon = self.new_dungeon()
                return events + come_back(self.dungeon, state.party.standing[0].cell)
            level = self._levels(LevelRequest(self.setup, self.content, depth, mode))
        self.leave_floor_for(level)
        events += self._enter(level, level.depth or depth, mode, {}, level.entrance(portal))
        state.floor.came_from = floor.level.source
        return events

    def _go_back(self, portal: Marker) -> list[Event]:
        """The map keeps the mode that it was first played in."""
        state, source = self.state, self.state.floor.level.source
        self._keep_floor()
        visit = state.left.pop(map_id(portal.next_map or ""))
        state.floor, state.vault = visit.floor, visit.vault
        state.floor.came_from = source
        # This comes first, because a new dungeon cuts health down to its own mode's maximum.
        rescale_health(
            state.party, self.dungeon.mode, "action" if isinstance(state.floor, ActionFloor) else "tabletop"
        )
        self.dungeon = dungeon = self.new_dungeon()
        return [
            FloorBegan(state.floor.depth, dungeon.mode),
            *come_back(dungeon, dungeon.level.entrance(portal)),
        ]

    def _keep_floor(self) -> None:
        if source := self.state.floor.level.source:
            self.state.left[map_id(source)] = Visit(self.state.floor, self.state.vault)

    def _enter(
        self, level: Level, depth: int, mode: Mode, places: Mapping[int, Cell], entrance: Cell | None = None
    ) -> list[Event]:
        state = self.state
        state.floor = self.new_floor(self.setup, self.content, state.party, level, depth, mode)
        state.vault = None
        self.dungeon = self.new_dungeon()
        return [FloorBegan(depth, mode), *arrive(self.dungeon, places, entrance)]
