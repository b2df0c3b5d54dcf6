"""A run in the window: the game, its files, and all else that lasts from one floor's screen to the next."""

from collections import deque
from collections.abc import Callable
from pathlib import Path

from game.campaign import Descent, Game
from game.rules.chase import Chase
from game.storage.profile import Result, challenge_key, daily_key, mode_key
from game.storage.session import Session
from game.ui.hud.bar import MESSAGES
from game.ui.hud.log import Message
from game.ui.input.seats import Seats
from game.ui.window import App


class CurrentRun:
    """A replay is an current_run with no session."""

    def __init__(
        self, app: App, game: Game, session: Session | None, show: Callable[["CurrentRun"], None]
    ) -> None:
        self.app, self.game, self.session, self._show = app, game, session, show
        self.log: deque[Message] = deque(maxlen=MESSAGES)
        """The newest first."""
        setup = game.setup
        self.seats = Seats([hero for hero in range(len(setup.heroes)) if hero not in setup.bots])
        self.editing = False
        """Whether its map is being watched for changes."""
        self.chores: list[Callable[[float], None]] = []
        app.end_game()
        app.use_pictures_of(game.content)
        app.playing = self

    @property
    def descent(self) -> Descent:
        assert isinstance(self.game, Descent)
        return self.game

    def move_on(self) -> None:
        """Show whichever screen the game has come to."""
        self._show(self)

    def update(self, seconds: float) -> None:
        for chore in self.chores:
            chore(seconds)
        self._pass_warnings_on()

    def _pass_warnings_on(self) -> None:
        for warning in self.session.take_warnings() if self.session else ():
            self.app.notify(warning)

    def record_result(self) -> bool:
        """Keep the result if it is the best of its kind, and say whether it is. Maps are not ranked."""
        setup, result = self.game.setup, self._result()
        if self.session is None or setup.map:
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
        if self.session is None:
            return []
        files = self.session.close()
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
