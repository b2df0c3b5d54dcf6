"""A run through the dungeon: floor, portal, perhaps the vault, and the next floor."""

from collections.abc import Mapping

from game.campaign import vault
from game.campaign.commands import ChangeMap, Descend, EnterVault, Resume
from game.campaign.events import FloorBegan, FloorCleared, NextMapFailed, RunLost, RunWon
from game.campaign.floors import Run, arrive, dungeon_of, lay_floor, places_kept, play
from game.campaign.game import Game
from game.campaign.levels import LevelRequest, LevelSource
from game.content import Registry
from game.content.tuning import Mode
from game.level.model import Cell, Level
from game.rng import stream
from game.rules.core.commands import Choose, Command, Refusal
from game.rules.core.events import Event, Refused
from game.rules.core.state import Hero, Party
from game.setup import Setup
from game.tiled import MapError


class Descent(Game):
    """A game of Action or Tabletop. `dungeon` is the floor in play, and is a new object on each floor."""

    state: Run

    def __init__(self, setup: Setup, content: Registry, state: Run, levels: LevelSource) -> None:
        super().__init__(setup, content)
        self.state = state
        self.dungeon = dungeon_of(content, state)
        self._levels = levels

    @classmethod
    def begin(cls, setup: Setup, content: Registry, mode: Mode, levels: LevelSource) -> "Descent":
        potions = content.tuning_of(mode).starting_potions[len(setup.heroes) - 1]
        party = Party([Hero(id=place, kind=kind, potions=potions) for place, kind in enumerate(setup.heroes)])
        for hero in party.heroes:
            hero.offer_rng = stream(setup.seed, "boons", hero.id)
        level = levels(LevelRequest(setup, content, 1, mode, setup.map))
        floor = lay_floor(setup, content, party, level, level.depth or 1, mode)
        descent = cls(setup, content, Run(party, floor), levels)
        arrive(descent.dungeon, {})
        return descent

    @property
    def over(self) -> bool:
        return self.state.stage == "lost"

    @property
    def won(self) -> bool:
        """A run that is won may still go on, without end."""
        return self.state.floors_cleared >= len(self.content.floors)

    @property
    def cause(self) -> str:
        """What felled the last hero to fall: a kind of monster, or `burning`."""
        return self.state.party.last_felled_by

    def _carry_out(self, command: Command) -> list[Event]:
        state = self.state
        match state.stage, command:
            case "lost", _:
                return [Refused(Refusal.GAME_OVER)]
            case _, Resume():
                self.dungeon = dungeon_of(self.content, state)
                return []
            case _, Choose():
                return play(self.dungeon, command)
            case "floor", ChangeMap(level):
                places = places_kept(state.party, state.floor.level, level)
                return self._enter(level, level.depth or state.floor.depth, self.dungeon.mode, places)
            case "floor", _:
                return self._play_floor(command)
            case "portal", Descend(mode):
                return self._descend(mode)
            case "portal", EnterVault(number) if state.vault is None:
                return vault.enter(self.content, state, self.setup.seed, number)
            case "vault", _ if state.vault:
                return vault.play(self.content, state, state.vault, command)
        return [Refused(Refusal.NOT_NOW)]

    def _play_floor(self, command: Command) -> list[Event]:
        events = play(self.dungeon, command)
        state = self.state
        if state.stage == "lost":
            events.append(RunLost(self.cause))
        elif state.stage == "portal":
            state.floors_cleared += 1
            events.append(FloorCleared(state.floor.depth))
            if state.floors_cleared == len(self.content.floors):
                events.append(RunWon())
        return events

    def _descend(self, mode: Mode) -> list[Event]:
        floor = self.state.floor
        depth = floor.depth + 1
        portals = (m for m in floor.level.markers if m.role == "portal" and m.cell == floor.exit)
        next_map = next((portal.next_map for portal in portals), None)
        events: list[Event] = []
        self.state.party.keys.clear()
        try:
            level = self._levels(LevelRequest(self.setup, self.content, depth, mode, next_map))
        except MapError as error:
            events.append(NextMapFailed(tuple(problem.message for problem in error.problems)))
            level = self._levels(LevelRequest(self.setup, self.content, depth, mode))
        return events + self._enter(level, level.depth or depth, mode, {})

    def _enter(self, level: Level, depth: int, mode: Mode, places: Mapping[int, Cell]) -> list[Event]:
        state = self.state
        state.floor = lay_floor(self.setup, self.content, state.party, level, depth, mode)
        state.vault = None
        self.dungeon = dungeon_of(self.content, state)
        return [FloorBegan(depth, mode), *arrive(self.dungeon, places)]
