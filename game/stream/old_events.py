"""Today's rules never give these events, but a replay of an earlier release may hold them.

They are here rather than in `game.compat` because frames must decode them and the window must show them.
"""

from game.rules.core.events import Event, Who


class GuardDropped(Event, frozen=True):
    """A boss of release 1 has attacked, and so has become open to bolts."""

    boss: Who
