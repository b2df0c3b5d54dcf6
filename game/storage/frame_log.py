"""A frame log keeps the frames of a replay, in compressed blocks."""

from collections.abc import Callable

import msgspec
import zstandard

from game.campaign import Game
from game.compat.renames import renamed_frames
from game.compat.stages import frames_with_stages
from game.level.model import Level
from game.storage.file_format import MAX_BYTES
from game.stream import Frame, FrameMaker, whole_frame

# Twelve frames a second, with the steps between them filled in, keep twenty minutes under 3 MB.
TICKS_A_FRAME = 5
FRAMES_A_BLOCK = 360
# A frame of more bytes than this, such as the first on a huge map, is compressed at once to free its memory.
_LARGE_FRAME = 1 << 20
_EFFORT = 6
_NAMES = 3
_FRAMES = msgspec.msgpack.Decoder(list[Frame])


class FrameBlock(msgspec.Struct, frozen=True):
    length: int
    is_start: bool
    """If this is set, the first frame is a whole state, so the block can be shown without those before it."""
    steps: int
    """The run had had this many commands by the block's end."""
    data: bytes
    names: int = 2
    """The block's events and fields have the names of this format. Format 2 did not store this."""

    def frames(self) -> list[Frame]:
        if not 0 <= zstandard.frame_content_size(self.data) <= MAX_BYTES:
            raise ValueError("a block is far too big")
        stored = zstandard.decompress(self.data)
        if self.names != _NAMES:
            stored = renamed_frames(frames_with_stages(stored))
        frames = _FRAMES.decode(stored)
        if not frames or (len(frames), frames[0].whole is not None) != (self.length, self.is_start):
            raise ValueError("a block is not what its label says")
        return frames


class FrameLog:
    """A log adds to `blocks` as a game is played. `steps` counts commands, and `keep` may shrink a level."""

    def __init__(
        self, game: Game, blocks: list[FrameBlock], steps: Callable[[], int], keep: Callable[[Level], Level]
    ) -> None:
        self.blocks, self._steps, self._keep = blocks, steps, keep
        self._frames: list[msgspec.Raw] = []
        self._is_start, self._steps_framed = True, steps()
        self._maker = FrameMaker(game, TICKS_A_FRAME, self._add)
        self._add(whole_frame(game.state))

    def finish_block(self, with_latest: bool = True) -> None:
        """Compress the frames that are waiting into a block."""
        if with_latest and self._steps_framed < self._steps():
            self._maker.flush()
        if frames := self._frames:
            # Copied, because what the library returns keeps all the room of the uncompressed frames.
            data = bytes(memoryview(zstandard.compress(msgspec.msgpack.encode(frames), _EFFORT)))
            self.blocks.append(FrameBlock(len(frames), self._is_start, self._steps_framed, data, _NAMES))
            self._frames, self._is_start = [], False

    def _add(self, frame: Frame) -> None:
        if frame.whole or len(self._frames) == FRAMES_A_BLOCK:
            self.finish_block(with_latest=False)
            self._is_start = frame.whole is not None
        if frame.run:
            frame.run.floor.level = self._keep(frame.run.floor.level)
        self._frames.append(msgspec.Raw(encoded := msgspec.msgpack.encode(frame)))
        self._steps_framed = self._steps()
        if len(encoded) > _LARGE_FRAME:
            self.finish_block(with_latest=False)
