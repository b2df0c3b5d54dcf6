"""This package keeps release 1's behaviour, which a replay needs if it has commands and no frames.

These classes override a few methods of the live rules. They only ever run commands that were accepted once,
so they need no override where release 1 merely refused more than today's rules do.
"""

from game.compat.release1.dungeons import Release1Tuning
from game.compat.release1.game import Release1Game

__all__ = ["Release1Game", "Release1Tuning"]
