"""A score, rendered as a seamless stereo loop."""

import math

import numpy as np

from game.ui.sound import synth
from game.ui.sound.score import Part, Score, notes_of
from game.ui.sound.synth import Samples

ECHO_STRENGTH = 0.5
LOUDNESS_SECONDS = 3
OFFBEAT_GAIN = 0.8
# An FFT is many times slower on a length with a large prime factor. This costs at most 8 ms of tempo.
FRAME_MULTIPLE = 512


def render_music(score: Score) -> Samples:
    length = round(synth.frames(score.duration) / FRAME_MULTIPLE) * FRAME_MULTIPLE
    mix = np.zeros((2, length), np.float32)
    for part in score.parts:
        angle = (part.pan + 1) * math.pi / 4
        sound = _render_part(score, part, length)
        mix[0] += sound * (part.gain * math.cos(angle))
        mix[1] += sound * (part.gain * math.sin(angle))
    # Each ear gets its own echo, which is what makes a room sound wide.
    echoed = [synth.in_room(channel, ECHO_STRENGTH, score.room, ear) for ear, channel in enumerate(mix)]
    return synth.at_level(np.stack(echoed), score.level, LOUDNESS_SECONDS)


def _render_part(score: Score, part: Part, length: int) -> Samples:
    voice = synth.voices()[part.voice]
    tones: dict[tuple[int, float], Samples] = {}
    track = np.zeros(length, np.float32)
    for key, beat, beats in notes_of(score, part):
        if (key, beats) not in tones:
            tones[key, beats] = synth.tone(voice, synth.frequency(key), score.seconds(beats))
        sound = tones[key, beats] * (1 if beat.is_integer() else OFFBEAT_GAIN)
        start = round(score.seconds(beat) / score.duration * length)
        # What rings on past the end belongs at the beginning.
        inside, past = np.split(sound, [length - start])
        track[start : start + len(inside)] += inside
        track[: len(past)] += past
    return track
