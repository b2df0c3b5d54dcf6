"""A throttle lets a slowly changing part of the picture be worked out less often than it is drawn."""

import math


class Throttle:
    def __init__(self, times_a_second: float) -> None:
        # The interval is a little short, or a frame that comes a moment early would miss its turn.
        self._interval = 0.9 / times_a_second
        self._done_at = self._asked_at = -math.inf
        self._done_for: object = None

    def take_turn(self, clock: float, subject: object = None) -> bool:
        """Say whether the work is due. It always is for a new `subject`, and while the clock stands still."""
        is_running, self._asked_at = clock > self._asked_at, clock
        if is_running and clock < self._done_at + self._interval and subject == self._done_for:
            return False
        self._done_at, self._done_for = clock, subject
        return True
