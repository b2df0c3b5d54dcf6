"""Rendered sound in the forms that pyglet plays."""

from pyglet.media import StreamingSource
from pyglet.media.codecs.base import AudioData, AudioFormat, StaticMemorySource

from game.ui.sound.synth import RATE

MONO = AudioFormat(channels=1, sample_size=16, sample_rate=RATE)
STEREO = AudioFormat(channels=2, sample_size=16, sample_rate=RATE)


class Once(StaticMemorySource):
    """A mono effect."""

    def __init__(self, pcm: bytes) -> None:
        super().__init__(pcm, MONO)

    def get_queue_source(self) -> "Once":
        return self


class Loop(StreamingSource):
    """Stereo that never ends. A player's own `loop` stops and starts again, which leaves a gap."""

    def __init__(self, pcm: bytes) -> None:
        self.audio_format = STEREO  # type: ignore[assignment]  # pyglet leaves it untyped
        self._pcm = pcm
        self._offset = 0

    def is_precise(self) -> bool:
        return True

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData:
        data = b""
        while len(data) < num_bytes:
            piece = self._pcm[self._offset : self._offset + num_bytes - len(data)]
            self._offset = (self._offset + len(piece)) % len(self._pcm)
            data += piece
        return AudioData(data, len(data))
