"""This writer has a thread of its own, so that a slow disk never holds up a frame."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from game.i18n import _
from game.problems import reason_of


class BackgroundWriter:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1)
        self._waiting: dict[str, Future[None]] = {}
        self._failing: set[str] = set()
        self.warnings: deque[str] = deque()

    def submit(self, topic: str, write: Callable[[], None]) -> None:
        """Queue a job. It takes the place of one on the same topic that has not begun."""
        if earlier := self._waiting.get(topic):
            earlier.cancel()
        self._waiting[topic] = self._thread.submit(self._attempt, topic, write)

    def wait(self) -> None:
        while self._waiting:
            self._waiting.popitem()[1].result()

    def close(self) -> None:
        self.wait()
        self._thread.shutdown()

    def has_failed(self, topic: str) -> bool:
        return topic in self._failing

    def _attempt(self, topic: str, write: Callable[[], None]) -> None:
        try:
            write()
        except OSError as error:
            # Once is enough, until the disk has worked again.
            if not self._failing:
                message = _(
                    "The game could not be saved: {reason}. You can play on, and it will keep trying."
                )
                self.warnings.append(message.format(reason=reason_of(error)))
            self._failing.add(topic)
        else:
            self._failing.discard(topic)
