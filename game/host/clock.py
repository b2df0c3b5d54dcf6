"""The clock turns the frames' uneven time into Action's even steps."""

from game.rules.action import STEPS_A_SECOND

# After a stall the rest is dropped. Catching up would fast-forward the game while nobody can react.
MOST_STEPS_A_FRAME = 6


class Clock:
    def __init__(self) -> None:
        self._owed = 0.0

    def steps_due(self, seconds: float) -> int:
        self._owed = min(self._owed + seconds * STEPS_A_SECOND, MOST_STEPS_A_FRAME)
        steps = int(self._owed)
        self._owed -= steps
        return steps

    @property
    def behind(self) -> float:
        """Return the share of the last step that the picture has yet to show."""
        return 1 - self._owed
