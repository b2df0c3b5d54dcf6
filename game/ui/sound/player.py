"""Playing effects and music."""

import math
import threading
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, lru_cache

from pyglet import media
from pyglet.media import StreamingSource
from pyglet.media.codecs.base import AudioData, AudioFormat, StaticMemorySource

from game.ui.sound import device
from game.ui.sound.effects import recipes, render_effect
from game.ui.sound.music import read_score, render_music
from game.ui.sound.synth import RATE, to_pcm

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


MAX_VOICES = 12
CROSS_FADE_SECONDS = 1.5
# A device plays a little behind the clock, so a voice is kept this long past its end.
LATENCY_SECONDS = 0.25
# A floor's, the boss's and the menu's, at about 6 MB each.
LOOPS_KEPT = 3
# A device that has failed is tried again after this long.
RETRY_SECONDS = 1.0


@dataclass
class _Voice:
    player: media.Player
    ends: float


@dataclass
class _Track:
    loop: Future[Loop]
    player: media.Player | None = None
    fade: float = 0.0


class Audio:
    """The game's sound. With no audio device it does nothing, and renders nothing."""

    def __init__(self) -> None:
        self._audible = device.has_device()
        self._effects_volume = self._music_volume = 1.0
        self._now = self._retry_at = 0.0
        self._voices: list[_Voice] = []
        self._rests_until: dict[str, float] = {}
        self._wanted: str | None = None
        self._tracks: dict[str, _Track] = {}
        self._renderer = ThreadPoolExecutor(max_workers=1, thread_name_prefix="sound")
        if self._audible:
            threading.excepthook = device.report_unless_from_worker
            self._renderer.submit(_render_all_effects)

    def play(self, name: str, volume: float = 1.0) -> None:
        """Play an effect, unless it has only just been played."""
        # Looked up first, so that a misspelt name fails on a machine with no sound too.
        gap = recipes()[name].gap
        volume = _clamp(volume) * self._effects_volume
        if not self._audible or not volume or self._now < self._rests_until.get(name, 0):
            return
        self._rests_until[name] = self._now + gap
        if len(self._voices) >= MAX_VOICES:
            # The one nearest its end is the least missed.
            self._stop(min(self._voices, key=lambda voice: voice.ends))
        pcm = _effect_pcm(name)
        if player := self._start(Once(pcm), volume):
            self._voices.append(_Voice(player, self._now + len(pcm) / MONO.bytes_per_second))

    def music(self, name: str | None) -> None:
        """Fade over to a piece as soon as it is rendered, or with `None` to silence."""
        self._wanted = name

    def set_volumes(self, effects: float, music: float) -> None:
        """Each is from 0 to 1."""
        self._effects_volume, self._music_volume = _clamp(effects), _clamp(music)

    def update(self, dt: float) -> None:
        """Call this every frame, paused or not."""
        if not self._audible:
            return
        self._now += dt
        if device.notice_lost_device():
            self._fall_silent()
        for voice in [voice for voice in self._voices if self._now > voice.ends + LATENCY_SECONDS]:
            self._stop(voice)
        self._update_music(dt / CROSS_FADE_SECONDS)

    def close(self) -> None:
        self._audible = False
        self._renderer.shutdown(wait=False, cancel_futures=True)
        self._fall_silent()
        for name in list(self._tracks):
            self._drop(name)

    def _update_music(self, fade_step: float) -> None:
        wanted = self._wanted if self._music_volume else None
        if wanted and wanted not in self._tracks:
            self._tracks[wanted] = _Track(self._renderer.submit(lambda: Loop(_music_pcm(wanted))))
        if wanted and (track := self._tracks[wanted]).loop.done():
            loop = track.loop.result()
            if track.player and loop.met_gap:
                device.delete_player(track.player)
                track.player, track.fade, loop.met_gap = None, 0, False
            track.player = track.player or self._start(loop, volume=0)

        for name, track in list(self._tracks.items()):
            if track.player:
                track.fade = _clamp(track.fade + (fade_step if name == wanted else -fade_step))
                # A sine keeps the two pieces together at one loudness.
                with self._silent_on_failure():
                    track.player.volume = self._music_volume * math.sin(track.fade * math.pi / 2)
            if name != wanted and not track.fade:
                self._drop(name)

    def _start(self, source: media.Source, volume: float) -> media.Player | None:
        if self._now < self._retry_at:
            return None
        player = media.Player()
        # We delete players ourselves. Left alone, pyglet would rewind each at its end.
        player.push_handlers(on_eos=lambda: True)
        with self._silent_on_failure():
            device.restart_worker()
            player.volume = volume
            player.queue(source)
            player.play()
            return player
        device.delete_player(player)
        return None

    @contextmanager
    def _silent_on_failure(self) -> Iterator[None]:
        try:
            yield
        except Exception:  # Each driver has errors of its own for a device that has gone away.
            self._fall_silent()

    def _fall_silent(self) -> None:
        """Give up every player for a while. The music keeps its place, and fades in once it can play."""
        self._retry_at = self._now + RETRY_SECONDS
        for voice in list(self._voices):
            self._stop(voice)
        for track in self._tracks.values():
            if track.player:
                device.delete_player(track.player)
            track.player, track.fade = None, 0

    def _stop(self, voice: _Voice) -> None:
        self._voices.remove(voice)
        device.delete_player(voice.player)

    def _drop(self, name: str) -> None:
        track = self._tracks.pop(name)
        track.loop.cancel()
        if track.player:
            device.delete_player(track.player)


def _clamp(share: float) -> float:
    return min(max(share, 0.0), 1.0)


@cache
def _effect_pcm(name: str) -> bytes:
    return to_pcm(render_effect(name))


def _render_all_effects() -> None:
    for name in recipes():
        _effect_pcm(name)


@lru_cache(maxsize=LOOPS_KEPT)
def _music_pcm(name: str) -> bytes:
    return to_pcm(render_music(read_score(name)))
