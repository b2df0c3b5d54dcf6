"""This module plays effects and music on the audio device."""

import math
import random
import threading
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, lru_cache

from pyglet import media

from game.audio.recordings import is_recording
from game.audio.stock import score_names
from game.ui.sound import device, recordings
from game.ui.sound.effects import Effect, recipes, render_effect
from game.ui.sound.music import Music, Piece, render_music
from game.ui.sound.score import read_score
from game.ui.sound.sources import EffectSource, MusicSource
from game.ui.sound.synth import Pcm, to_pcm

MAX_VOICES = 12
CROSS_FADE_SECONDS = 1.5
# A device plays a little behind the clock, so a voice is kept this long past its end.
LATENCY_SECONDS = 0.25
# The fight layer plays on this long after the last enemy, so that it does not come and go at each corner.
FIGHT_HOLD_SECONDS = 2.5
# This keeps a place's music, of about 17 MB, while its boss's plays.
LOOPS_KEPT = 2
# A device that has failed is tried again after this long.
RETRY_SECONDS = 1.0
# A recording plays as loud and as high as it was made. Its `level` and `layers` are not used.
_RECORDED = Effect(level=0, layers=(), detune=0)


@dataclass
class _Voice:
    player: media.Player
    ends: float


@dataclass
class _Track:
    loop: Future[MusicSource]
    player: media.Player | None = None
    fade: float = 0.0


class Audio:
    """This class plays all of the game's sound. With no audio device it does nothing, and renders nothing."""

    def __init__(self) -> None:
        self._audible = device.has_device()
        self._effects_volume = self._music_volume = 1.0
        self._now = self._retry_at = self._fight_ends = 0.0
        self._dice = random.Random()
        self._voices: list[_Voice] = []
        self._rests_until: dict[str, float] = {}
        self._wanted: Piece | None = None
        self._upcoming: Piece | None = None
        self._prepared: tuple[Piece, Piece] | None = None
        self._tracks: dict[Piece, _Track] = {}
        self._renderer = ThreadPoolExecutor(max_workers=1, thread_name_prefix="music")
        # The effects have a thread of their own, so that the first music does not wait for them.
        self._effects_renderer = ThreadPoolExecutor(max_workers=1, thread_name_prefix="effects")
        if self._audible:
            threading.excepthook = device.report_unless_from_worker
            self._effects_renderer.submit(_render_all_effects)
        else:
            # `play` checks each name even in silence, and reading them then would hold up a frame.
            self._effects_renderer.submit(recipes)

    def play(self, name: str, volume: float = 1.0, pan: float = 0.0) -> None:
        """Play an effect, unless it has only just been played. `pan` runs from -1 on the left to 1."""
        # This is looked up first, so that a misspelt name fails on a machine with no sound too.
        effect = _RECORDED if is_recording(name) else recipes()[name]
        volume = _clamp(volume) * self._effects_volume
        if not self._audible or not volume or self._now < self._rests_until.get(name, 0):
            return
        pcm = recordings.as_effect(recordings.named(name)) if is_recording(name) else _effect_pcm(name)
        if not len(pcm):
            return
        self._rests_until[name] = self._now + effect.gap
        if len(self._voices) >= MAX_VOICES:
            # The one nearest its end is the least missed.
            self._stop(min(self._voices, key=lambda voice: voice.ends))
        source = EffectSource(pcm, pan, self._dice.uniform(-effect.detune, effect.detune))
        if player := self._start(source, volume):
            self._voices.append(_Voice(player, self._now + source.duration))

    def music(self, piece: Piece | None, in_fight: bool = False, upcoming: Piece | None = None) -> None:
        """Fade over to a piece as soon as it is rendered, or with `None` to silence.

        The piece's fight layer is heard for as long as calls keep coming with `in_fight`. An `upcoming`
        piece is rendered next, so that it can begin at once when it is asked for.
        """
        self._wanted, self._upcoming = _playable(piece), _playable(upcoming)
        if in_fight:
            self._fight_ends = self._now + FIGHT_HOLD_SECONDS

    def set_volumes(self, effects: float, music: float) -> None:
        """Set both volumes, each from 0 to 1."""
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
        self._effects_renderer.shutdown(wait=False)
        self._fall_silent()
        for name in list(self._tracks):
            self._drop(name)

    def _update_music(self, fade_step: float) -> None:
        wanted = self._wanted if self._music_volume else None
        if wanted and wanted not in self._tracks:
            self._tracks[wanted] = _Track(self._renderer.submit(lambda: MusicSource(_rendered_music(wanted))))
        if wanted:
            track = self._tracks[wanted]
            if track.loop.done():
                self._keep_playing(track)
                self._prepare_upcoming(wanted)
            else:
                # The piece that is playing goes on until the next one is ready.
                fade_step = 0

        for name, track in list(self._tracks.items()):
            if track.player:
                track.fade = _clamp(track.fade + (fade_step if name == wanted else -fade_step))
                # A sine keeps the two pieces together at one loudness.
                with self._silent_on_failure():
                    track.player.volume = self._music_volume * math.sin(track.fade * math.pi / 2)
            if name != wanted and not track.fade:
                self._drop(name)

    def _prepare_upcoming(self, playing: Piece) -> None:
        """Render the upcoming piece into the cache, once for each piece that it may follow."""
        if self._upcoming and self._prepared != (playing, self._upcoming):
            self._prepared = playing, self._upcoming
            self._renderer.submit(_rendered_music, self._upcoming)

    def _keep_playing(self, track: _Track) -> None:
        """Give a rendered piece a player if it lacks a working one, and tell it whether there is a fight."""
        loop = track.loop.result()
        loop.in_fight = self._now < self._fight_ends
        if track.player and loop.met_gap:
            device.delete_player(track.player)
            track.player, track.fade, loop.met_gap = None, 0, False
        track.player = track.player or self._start(loop, volume=0)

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

    def _drop(self, name: Piece) -> None:
        track = self._tracks.pop(name)
        track.loop.cancel()
        if track.player:
            device.delete_player(track.player)


def _playable(piece: Piece | None) -> Piece | None:
    """Return a score's name or a recording's file, or None if this game has no such piece."""
    if isinstance(piece, str) and piece not in score_names():
        piece = recordings.named(piece)
    return piece or None


def _clamp(share: float) -> float:
    return min(max(share, 0.0), 1.0)


@cache
def _effect_pcm(name: str) -> Pcm:
    return to_pcm(render_effect(name))


def _render_all_effects() -> None:
    for name in recipes():
        _effect_pcm(name)


@lru_cache(maxsize=LOOPS_KEPT)
def _rendered_music(piece: Piece) -> Music:
    return recordings.as_music(piece) if isinstance(piece, bytes) else render_music(read_score(piece))
