"""Rendered sound in the forms that pyglet plays."""

from pyglet.media import StreamingSource
from pyglet.media.codecs.base import AudioData, AudioFormat, StaticMemorySource

from game.ui.sound.synth import RATE

MONO = AudioFormat(channels=1, sample_size=16, sample_rate=RATE)
STEREO = AudioFormat(channels=2, sample_size=16, sample_rate=RATE)
# No driver buffers this much. pyglet asks for it to catch up with a gap in the clock, such as a sleep.
_GAP_BYTES = 4 * STEREO.bytes_per_second


class Once(StaticMemorySource):
    """A mono effect."""

    def __init__(self, pcm: bytes) -> None:
        super().__init__(pcm, MONO)

    def get_queue_source(self) -> "Once":
        return self


class Loop(StreamingSource):
    """Stereo that goes round and round. A player's own `loop` stops and starts again, which can be heard.

    Asked for a whole gap in the clock, it ends instead, and needs a new player to go on from where it was.
    """

    def __init__(self, pcm: bytes) -> None:
        self.audio_format = STEREO  # type: ignore[assignment]  # pyglet leaves it untyped
        self._pcm = pcm
        self._offset = 0
        self.met_gap = False

    def is_precise(self) -> bool:
        return True

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData | None:
        if num_bytes > _GAP_BYTES:
            self.met_gap = True
            return None
        data = b""
        while len(data) < num_bytes:
            piece = self._pcm[self._offset : self._offset + num_bytes - len(data)]
            self._offset = (self._offset + len(piece)) % len(self._pcm)
            data += piece
        return AudioData(data, len(data))
