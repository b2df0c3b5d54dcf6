"""This module renders a score as a loop whose end runs into its beginning without a seam."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.ui.sound import synth
from game.ui.sound.score import Part, Score, notes_of
from game.ui.sound.synth import Pcm, Samples

ECHO_STRENGTH = 0.5
# The fight layer is mostly drums, which a long echo would blur.
FIGHT_ECHO_STRENGTH = 0.25
LOUDNESS_SECONDS = 3
OFFBEAT_GAIN = 0.8
# The echo is worked out in blocks of this many frames, which takes far less memory than a whole piece.
ECHO_BLOCK = 2**19
# The room's filters ring for a moment before a sound, so each block begins with this much silence.
ECHO_LEAD = 2**13

# A piece is the name of a score or of a pack's recording, or else the file of a map's recording.
Piece = str | bytes


class Music(NamedTuple):
    """Both layers have the same number of frames, so one position in the loop serves for both."""

    main: Pcm
    """This layer is stereo, and is always heard."""
    fight: Pcm | None
    """This layer is mono, which halves its memory."""


def render_music(score: Score) -> Music:
    return Music(_render_main_layer(score), _render_fight_layer(score) if score.fight else None)


def _render_main_layer(score: Score) -> Pcm:
    mix = synth.silence((2, synth.frames(score.duration)))
    for part in score.parts:
        gains = synth.pan_gains(part.pan)
        for start, sound in _sounds_of(score, part):
            for channel, gain in zip(mix, gains, strict=True):
                _add_to_loop(channel, start, sound * gain)
    # Each ear gets its own echo, which is what makes a room sound wide.
    for ear in range(len(mix)):
        mix[ear] = _with_echo(mix[ear], ECHO_STRENGTH, score.room, seed=ear)
    mix *= synth.gain_for_level(mix, score.level, LOUDNESS_SECONDS)
    return synth.to_pcm(mix)


def _render_fight_layer(score: Score) -> Pcm:
    mix = synth.silence((synth.frames(score.duration),))
    for part in score.fight:
        for start, sound in _sounds_of(score, part):
            _add_to_loop(mix, start, sound)
    echoed = _with_echo(mix, FIGHT_ECHO_STRENGTH, score.room, seed=2)
    echoed *= synth.gain_for_level(echoed, score.level, LOUDNESS_SECONDS)
    return synth.to_pcm(echoed)


def _sounds_of(score: Score, part: Part) -> Iterator[tuple[int, Samples]]:
    """Yield the first frame and the sound of each of a part's notes."""
    voice = synth.voices()[part.voice]
    tones: dict[tuple[int, float], Samples] = {}
    for key, beat, beats in notes_of(score, part):
        if (key, beats) not in tones:
            tones[key, beats] = synth.tone(voice, synth.frequency(key), score.seconds(beats))
        gain = part.gain if beat.is_integer() else part.gain * OFFBEAT_GAIN
        yield synth.frames(score.seconds(beat)), tones[key, beats] * gain


def _with_echo(loop: Samples, strength: float, seconds: float, seed: int) -> Samples:
    response = synth.room_response(ECHO_BLOCK, strength, seconds, seed)
    stride = ECHO_BLOCK - 2 * ECHO_LEAD - synth.frames(seconds)
    echoed = synth.silence(loop.shape)
    for start in range(0, len(loop), stride):
        block = np.pad(loop[start : start + stride], (ECHO_LEAD, 0))
        _add_to_loop(echoed, start - ECHO_LEAD, synth.filtered(block, response, ECHO_BLOCK))
    return echoed


def _add_to_loop(loop: Samples, start: int, sound: Samples) -> None:
    """Add a sound to a mono loop. Whatever rings on past the end is added at the beginning."""
    start %= len(loop)
    while len(sound):
        count = min(len(sound), len(loop) - start)
        loop[start : start + count] += sound[:count]
        start, sound = 0, sound[count:]
