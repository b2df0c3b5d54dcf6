"""This package plays a run with no window."""

from game.host.host import Host

__all__ = ["Host"]
