"""Pacing decides how often the window updates and draws.

While something moves, the timer runs a little faster than the screen. So vsync sets the pace, and the timer
is only a cap for where there is none. A timer at the screen's own rate would drift, and drop frames.
"""

from collections.abc import Iterable

# All rates are in frames a second.
STILL_RATE = 15
"""This rate is enough for idle animations. Input does not wait for it, but ends the rest at once."""
SHARED_RATE = 60
UNFOCUSED_RATE, UNFOCUSED_STILL_RATE = 30, 3
# A screen that reports less has not reported its real rate, and is taken for a fast one.
_SLOWEST_SCREEN, _UNKNOWN_SCREEN = 50, 144
_HEADROOM = 1.1
# What an input or an event starts, such as a fade or the camera's glide, is over by then.
_SECONDS_UNTIL_STILL = 1.0


def cap_for(refresh_rates: Iterable[float | None]) -> float:
    """Return the most frames a second that are drawn, given the rates that the screens report."""
    known = [rate if rate and rate >= _SLOWEST_SCREEN else _UNKNOWN_SCREEN for rate in refresh_rates]
    return _HEADROOM * max(known, default=_UNKNOWN_SCREEN)


class Pacing:
    def __init__(self) -> None:
        self.cap = cap_for(())
        self.has_focus = True
        self.is_shared = False
        """This is true if players at other computers wait for this window's updates."""
        self._still_in = _SECONDS_UNTIL_STILL
        self._since_drawn = 0.0

    @property
    def is_still(self) -> bool:
        return self._still_in <= 0

    @property
    def update_rate(self) -> float:
        if self.has_focus and not self.is_still:
            return self.cap
        if self.is_shared:
            return SHARED_RATE
        return STILL_RATE if self.is_still else UNFOCUSED_RATE

    def note_movement(self) -> None:
        self._still_in = _SECONDS_UNTIL_STILL

    def advance(self, seconds: float) -> None:
        self._still_in -= seconds
        self._since_drawn += seconds

    def take_turn_to_draw(self) -> bool:
        """Say whether this update is followed by a picture. Only a still window leaves any out."""
        rate = STILL_RATE if self.has_focus else UNFOCUSED_STILL_RATE
        # Half an update is allowed for, since the timer is never exact.
        if self.is_still and self._since_drawn < 1 / rate - 0.5 / self.update_rate:
            return False
        self._since_drawn = 0
        return True
