"""These sources hand rendered sound to pyglet's players."""

import numpy as np
from pyglet.media import StreamingSource
from pyglet.media.codecs.base import AudioData, AudioFormat, StaticMemorySource

from game.ui.sound.music import Music
from game.ui.sound.synth import FULL_SCALE, RATE, Pcm, pan_gains

STEREO = AudioFormat(channels=2, sample_size=16, sample_rate=RATE)
FIGHT_RISE_SECONDS = 0.4
FIGHT_FALL_SECONDS = 3.0
# No driver buffers this much. pyglet asks for it to catch up with a gap in the clock, such as a sleep.
_GAP_BYTES = 4 * STEREO.bytes_per_second


class EffectSource(StaticMemorySource):
    """This source plays a mono effect once, placed between the speakers and shifted in pitch."""

    def __init__(self, pcm: Pcm, pan: float, semitones: float) -> None:
        # Drivers differ in how they place a sound in space, but all play stereo alike.
        stereo = np.empty((len(pcm), 2), pcm.dtype)
        stereo[:, 0], stereo[:, 1] = (pcm * np.float32(gain) for gain in pan_gains(pan))
        # A player's own `pitch` would run ahead of pyglet's clock, which then corrects it with clicks.
        rate = round(RATE * 2 ** (semitones / 12))
        super().__init__(stereo.tobytes(), AudioFormat(channels=2, sample_size=16, sample_rate=rate))

    def get_queue_source(self) -> "EffectSource":
        return self


class MusicSource(StreamingSource):
    """This source repeats a piece for ever, and mixes its fight layer in while `in_fight` is set.

    A player's own `loop` stops and starts again, which can be heard, and two players would drift apart.
    If it is asked to fill a gap in the clock, it ends instead, and a new player can go on from there.
    """

    def __init__(self, music: Music) -> None:
        self.audio_format = STEREO  # type: ignore[assignment]  # pyglet leaves it untyped
        self.in_fight = False
        self.met_gap = False
        self._music = music
        self._position = 0
        self._fight_gain = 0.0

    def is_precise(self) -> bool:
        return True

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData | None:
        if num_bytes > _GAP_BYTES:
            self.met_gap = True
            return None
        main, fight = self._music
        count = num_bytes // STEREO.bytes_per_frame
        frames = np.arange(self._position, self._position + count)
        self._position = (self._position + count) % len(main)
        pcm = main.take(frames, axis=0, mode="wrap")
        if fight is not None and count and (self.in_fight or self._fight_gain):
            layer = fight.take(frames, mode="wrap") * self._advance_fight_gain(count)
            pcm = np.clip(pcm + layer[:, np.newaxis], -FULL_SCALE, FULL_SCALE).astype(main.dtype)
        return AudioData(pcm.tobytes(), pcm.nbytes)

    def _advance_fight_gain(self, count: int) -> np.ndarray:
        """Return the fight layer's gain in each of the next frames. A sudden change would click."""
        change_a_second = 1 / FIGHT_RISE_SECONDS if self.in_fight else -1 / FIGHT_FALL_SECONDS
        gains = np.clip(self._fight_gain + np.arange(1, count + 1) * (change_a_second / RATE), 0, 1)
        self._fight_gain = float(gains[-1])
        return gains
