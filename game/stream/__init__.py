"""A game becomes frames of changes and events, which a guest or a replay follows without the rules."""

from game.stream.frames import Frame, FrameMaker, runs_in_real_time, whole_frame
from game.stream.mirror import Mirror, StreamError

__all__ = ["Frame", "FrameMaker", "Mirror", "StreamError", "runs_in_real_time", "whole_frame"]
