"""A host with no window plays one run, or one after another with the inn between them."""

from msgspec.structs import replace

from game.campaign import DungeonGame
from game.campaign.stages.inn import LeftInn
from game.host.inn import run_setup, visit_setup
from game.host.memory import MemoryKeeper, with_memory
from game.net.headless import free_past_floors, has_finished, serve
from game.net.server import Server
from game.net.shared_host import SharedHost
from game.setup import Setup
from game.storage.profile import Profile


class HeadlessHost:
    """The profile remembers what the guests have done, as it would for a host in a window."""

    def __init__(
        self, server: Server, profile: Profile, floors: int | None = None, saved: SharedHost | None = None
    ) -> None:
        """Begin the first game, which is a visit if the server has an inn. Raises `MapError`."""
        self._server, self._profile, self._floors = server, profile, floors
        self._has_inn = server.welcome.guests_go_to_inn
        self._warnings: list[str] = []
        if saved:
            self._begin(saved)
        else:
            self._start(self._visit(server.setup) if self._has_inn else server.setup)

    @property
    def is_finished(self) -> bool:
        """Return whether the host has no more to play. One with an inn goes on until it is stopped."""
        return not self._has_inn and has_finished(self.run.game, self._floors)

    def play(self, seconds: float) -> None:
        """Run one frame, and begin the next game if its time has come."""
        server, game = self._server, self.run.game
        serve(server, self.run, seconds, self._floors, goes_deeper=self._has_inn)
        self._remember()
        is_asked, server.is_inn_asked_for = server.is_inn_asked_for, False
        if not (self._has_inn and isinstance(game, DungeonGame)):
            return
        if isinstance(game.state.stage, LeftInn):
            self._follow_with(replace(run_setup(game.setup), house_rules=server.setup.house_rules))
        # Players read a run's last screen for as long as they like, but nobody could join meanwhile.
        elif (game.over or game.won) and (is_asked or (game.over and not server.has_people)):
            self._follow_with(self._visit(game.setup))

    def take_warnings(self) -> list[str]:
        warnings, self._warnings = self._warnings, []
        return warnings + self.run.take_warnings()

    def close(self) -> None:
        """Write out the game in play."""
        self.run.close()
        self._warnings += self.run.take_warnings()
        self._remember(always_saves=True)

    def _visit(self, party: Setup) -> Setup:
        return visit_setup(party, self._profile, self._server.content)

    def _follow_with(self, setup: Setup) -> None:
        self.close()
        self._start(self._server.seating.applied_to(setup))

    def _start(self, setup: Setup) -> None:
        run = SharedHost.start(with_memory(setup, self._profile), self._server.content)
        self._begin(run if setup.visit else run.keep_files())

    def _begin(self, run: SharedHost) -> None:
        self.run = run
        self._memory = MemoryKeeper(self._profile, run.game, run.game.setup.adventure or "")
        run.game.observers.append(free_past_floors)
        self._server.begin(run)

    def _remember(self, always_saves: bool = False) -> None:
        """Bring the profile up to date. What bots do alone is not remembered."""
        has_news = self._server.has_had_people and (self._memory.update() or always_saves)
        if has_news and (warning := self._profile.save()):
            self._warnings.append(warning)
