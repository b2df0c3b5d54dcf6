"""A guest follows a game that runs at another desk, and offers the same methods as a `Host`."""

from collections.abc import Callable, Iterator

from game.campaign import DungeonGame
from game.campaign.commands import checked
from game.host.source import GameSource
from game.net.frame_checks import check_state
from game.net.messages import Order
from game.net.prediction import Prediction
from game.rules.action import ActionDungeon
from game.rules.core.commands import Refusal
from game.rules.core.events import Event, Refused
from game.stream import Frame, Mirror, runs_in_real_time

_STEPS_A_HEARTBEAT = 10


class Guest(GameSource):
    """A guest sends commands to the host. They return no events, which come later with the frames."""

    is_shared = True

    def __init__(self, mirror: Mirror, own: list[int], send: Callable[[Order], None]) -> None:
        super().__init__(mirror.game)
        self.mirror, self.people, self._send = mirror, own, send
        self.predictions: list[Prediction] = []
        self._step = self._ordered = self._obeyed = 0
        self._is_following = True
        self.is_resting = False
        """The host's bot plays this desk's heroes for a while."""

    def is_person(self, hero: int) -> bool:
        return not self.is_resting and super().is_person(hero)

    @property
    def is_waiting(self) -> bool:
        is_unanswered = self._ordered > self._obeyed and not runs_in_real_time(self.game)
        return is_unanswered or not self._is_following

    def apply(self, command: object) -> list[Event]:
        if (sound := checked(command)) is None:
            return [Refused(Refusal.MALFORMED)]
        if self._is_following:
            self._ordered += 1
            self._send(Order(self._step, sound))
            for prediction in self.predictions:
                prediction.note(sound)
        return []

    def advance(self, seconds: float, before_step: Callable[[], object]) -> Iterator[list[Event]]:
        for _step in range(self.clock.steps_due(seconds)):
            if not (self._is_following and runs_in_real_time(self.game)):
                return
            before_step()
            if self._step % _STEPS_A_HEARTBEAT == 0:
                self._send(Order(self._step))
            self._step += 1
            self.mirror.step()
            for prediction in self.predictions:
                prediction.step(self._step)
            yield []

    def take(self, frame: Frame, step: int, obeyed: int) -> list[Event]:
        self._obeyed = obeyed
        if not (frame.changes or frame.whole):
            return frame.events
        # One step more than it covers, so that a frame which comes a little late leaves nobody standing.
        game = self.game
        level = game.state.floor.level if isinstance(game, DungeonGame) else None
        events = self.mirror.take(frame, frame.ticks + 1)
        if not frame.whole:
            check_state(game.state, level)
        if not (runs_in_real_time(game) and isinstance(game, DungeonGame)):
            self.predictions = []
        elif frame.whole and isinstance(dungeon := game.dungeon, ActionDungeon):
            self.predictions = [Prediction(self.mirror, dungeon, dungeon.hero(hero)) for hero in self.people]
        for prediction in self.predictions:
            prediction.reconcile(step, self._step, frame.changes)
        return events

    def stand_still(self) -> None:
        """Stop following and predicting, because the connection has closed."""
        self._is_following = False
        self.mirror.show_truth()

    def start_over(self) -> None:
        """Follow again on a new connection, counting orders from zero."""
        self._is_following, self._ordered, self._obeyed = True, 0, 0
