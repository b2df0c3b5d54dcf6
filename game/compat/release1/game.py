"""This game plays a run as release 1 played it."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from game.campaign import DungeonGame, LevelSource, Resume, Run, check_setup, was_refused
from game.campaign.floors import EitherDungeon, arrive
from game.compat.release1 import bosses  # noqa: F401 - registers how its bosses attack
from game.compat.release1.dungeons import Opening, Release1Action, Release1Tabletop, Release1Tuning
from game.content import Registry
from game.content.tuning import Mode
from game.level.model import Level
from game.rng import stream
from game.rules.action import ActionFloor, Mob, Shoot, Tick
from game.rules.action.state import steps
from game.rules.action.vectors import sized
from game.rules.core.cells import refresh_view
from game.rules.core.commands import Command
from game.rules.core.events import Event
from game.rules.core.flags import give_up_keys
from game.rules.core.loot import items_for
from game.rules.core.shop import stock_shop
from game.rules.core.state import Party, Point
from game.rules.tabletop import TabletopFloor
from game.setup import Setup

_BACKWARD = 0.5


class Release1Game(DungeonGame):
    """This game runs the commands of a replay of release 1.

    Release 1 took any tcod, which casts exact shadows from 21.2.3 on, and its replays do not say which they
    had. A run may even have been continued with the other kind. So `sight_changes` is a guess: it lists the
    sittings, counted from 0, at whose beginning the shadows become the other kind.
    """

    def __init__(
        self,
        setup: Setup,
        content: Registry,
        state: Run,
        levels: LevelSource,
        old_tuning: Release1Tuning,
        sight_changes: tuple[int, ...],
    ) -> None:
        self.sight_changes, self._sitting = sight_changes, 0
        self._old_tuning = old_tuning
        self._openings: dict[int, Opening] = {}
        self._shot_ways: dict[int, Point] = {}
        self._shown_shielded: list[Mob] = []
        # Weapons were ready at once after the shop, drinking took no time, and a monster that could get at
        # nobody did not heal.
        action = replace(content.tuning.action, draw_time=0, drink_time=0, recovery=0)
        super().__init__(
            setup, replace(content, tuning=replace(content.tuning, action=action)), state, levels
        )

    @classmethod
    def start(
        cls,
        setup: Setup,
        content: Registry,
        levels: LevelSource,
        old_tuning: Release1Tuning,
        sight_changes: tuple[int, ...],
    ) -> "Release1Game":
        check_setup(setup, content)
        run = cls.new_run(setup, content, "action" if setup.mode == "action" else "tabletop", levels)
        game = cls(setup, content, run, levels, old_tuning, sight_changes)
        arrive(game.dungeon, {})
        return game

    @property
    def has_exact_shadows(self) -> bool:
        return sum(sitting <= self._sitting for sitting in self.sight_changes) % 2 == 1

    def other_sights(self) -> list[tuple[int, ...]]:
        """Return the `sight_changes` to try after a drift: for the whole run, and for this sitting."""
        latest = max(self.sight_changes, default=-1)
        return [(*self.sight_changes, sitting) for sitting in sorted({0, self._sitting}) if sitting > latest]

    def new_dungeon(self) -> EitherDungeon:
        party, floor = self.state.party, self.state.floor
        dungeon: Release1Action | Release1Tabletop
        if isinstance(floor, ActionFloor):
            dungeon = Release1Action(self.content, party, floor)
            if floor.step == 0:
                self._openings.clear()
            dungeon.old_tuning, dungeon.openings = self._old_tuning, self._openings
        else:
            dungeon = Release1Tabletop(self.content, party, floor)
        dungeon.has_exact_shadows = self.has_exact_shadows
        dungeon.make_caches()
        refresh_view(dungeon)
        return dungeon

    @staticmethod
    def new_floor(
        setup: Setup, content: Registry, party: Party, level: Level, depth: int, mode: Mode
    ) -> ActionFloor | TabletopFloor:
        """The shop was stocked with no regard to what the heroes wore."""
        floor = DungeonGame.new_floor(setup, content, party, level, depth, mode)
        undressed = Party([replace(hero, items={}) for hero in party.heroes])
        items, rng = items_for(content, party, depth), stream(setup.seed, "shop", depth, mode)
        floor.shop = stock_shop(content, undressed, items, depth, mode, rng)
        return floor

    def goes_back(self) -> bool:
        """A portal to a map that had been played began it afresh, as the next floor."""
        return False

    def leave_floor_for(self, level: Level) -> None:
        """Nothing was kept of a floor that the party had left."""
        give_up_keys(self.state.party)

    def _carry_out(self, command: Command) -> list[Event]:
        self._sitting += isinstance(command, Resume)
        if isinstance(command, Tick):
            self._delay_reloads()
        with self._showing_guards():
            events = super()._carry_out(command)
        if (
            isinstance(command, Shoot)
            and isinstance(self.state.floor, ActionFloor)
            and not was_refused(events)
        ):
            facing = self.state.floor.stances[command.hero].facing
            self._shot_ways[command.hero] = sized(
                (command.x, command.y) if command.x or command.y else facing, 1
            )
        return events

    def _delay_reloads(self) -> None:
        """Backing away from a shot delayed the reload, once for each shot."""
        if not isinstance(floor := self.state.floor, ActionFloor):
            return
        for hero, (x, y) in list(self._shot_ways.items()):
            stance = floor.stances[hero]
            if floor.step + 1 < stance.loaded_at and -stance.steer[0] * x - stance.steer[1] * y > _BACKWARD:
                stance.loaded_at += steps(self._old_tuning.retreat_delay)
                del self._shot_ways[hero]

    @contextmanager
    def _showing_guards(self) -> Iterator[None]:
        """Between commands a guarded boss is `shielded`, so that the window draws it with a shield."""
        for boss in self._shown_shielded:
            del boss.statuses["shielded"]
        yield
        dungeon, self._shown_shielded = self.dungeon, []
        if isinstance(dungeon, Release1Action):
            for boss in filter(dungeon.is_guarded, dungeon.floor.monsters):
                if "shielded" not in boss.statuses:
                    boss.statuses["shielded"] = 1
                    self._shown_shielded.append(boss)
