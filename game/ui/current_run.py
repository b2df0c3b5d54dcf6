"""A run in the window: its host, and all else that lasts from one floor's View to the next."""

from collections.abc import Callable
from pathlib import Path

from game.campaign import Descent
from game.host.desk import Desk
from game.rules.chase import Chase
from game.storage.profile import Result, challenge_key, daily_key, mode_key
from game.ui.hud.log import Log
from game.ui.input.seats import Seats
from game.ui.window import App


class CurrentRun:
    def __init__(self, app: App, host: Desk, show: Callable[["CurrentRun"], None]) -> None:
        self.app, self.host, self.game, self._show = app, host, host.game, show
        self.log = Log()
        self.seats = Seats(host.people)
        self.watch_map: Callable[[float], None] | None = None
        """Called each frame while its map is being edited."""
        app.end_game()
        app.use_pictures_of(self.game.content)
        app.playing = self

    @property
    def editing(self) -> bool:
        return self.watch_map is not None

    @property
    def people(self) -> list[int]:
        """The heroes whom people are playing at this moment."""
        return list(filter(self.host.is_person, self.host.people))

    def deal_out_devices(self) -> None:
        """Give each person their own keys or pad. A bot stands in for whoever is left without."""
        self.seats.seat(self.app.input.devices)
        self.app.input.split_keyboard = self.seats.split_keyboard
        self.host.absent = {hero for hero in self.host.people if not self.seats.devices_of(hero)}

    def share_devices(self) -> None:
        """Let any keys or pad play whoever's turn it is."""
        self.app.input.split_keyboard, self.host.absent = False, set()

    @property
    def descent(self) -> Descent:
        assert isinstance(self.game, Descent)
        return self.game

    def move_on(self) -> None:
        """Show whichever View the game has come to."""
        self._show(self)

    def update(self, seconds: float) -> None:
        if self.watch_map:
            self.watch_map(seconds)
        self._pass_warnings_on()

    def _pass_warnings_on(self) -> None:
        for warning in self.host.take_warnings():
            self.app.notify(warning)

    def record_result(self) -> bool:
        """Keep the result if it is the best of its kind, and say whether it is. Maps are not ranked."""
        setup, result = self.game.setup, self._result()
        if setup.map:
            return False
        key = mode_key(setup.mode, setup.difficulty)
        if setup.challenge:
            key = daily_key(setup.seed) if setup.challenge == "daily" else challenge_key(setup.challenge)
        had_one = key in self.app.profile.best
        is_best = self.app.profile.record(key, result)
        self._save_profile()
        return is_best and had_one

    def close(self) -> list[Path]:
        self.app.input.split_keyboard = False
        files = self.host.close()
        self._pass_warnings_on()
        self._save_profile()
        return files

    def _save_profile(self) -> None:
        if warning := self.app.profile.save():
            self.app.notify(warning)

    def _result(self) -> Result:
        setup, state = self.game.setup, self.game.state
        if isinstance(state, Chase):
            return Result(seed=setup.seed, won=self.game.won, coins=state.player_coins, turns=state.turn)
        return Result(
            seed=setup.seed,
            heroes=setup.heroes,
            won=self.game.won,
            floors_cleared=state.floors_cleared,
            kills=state.party.kills,
            coins=state.party.coins,
        )
