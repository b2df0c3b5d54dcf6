"""Scores, and rendering one as a seamless stereo loop."""

import math
import re
from collections.abc import Iterator
from itertools import cycle
from typing import NamedTuple

import msgspec
import numpy as np

from game.ui.sound import synth
from game.ui.sound.synth import Samples

OCTAVE = 12
ABOVE_ROOT = {"r": 0, "f": 7, "o": OCTAVE}
QUALITIES = {"": (0, 4, 7), "m": (0, 3, 7), "sus": (0, 5, 7), "m7": (0, 3, 7, 10), "maj7": (0, 4, 7, 11)}


class Part(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    voice: str
    bars: str
    gain: float
    step: float = 1
    low: str = "C3"
    pan: float = 0
    """From -1, the left, to 1."""


class Score(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    tempo: float
    """In beats a minute."""
    beats: int
    """In a bar."""
    chords: str
    """One for each bar."""
    room: float
    """How many seconds it echoes."""
    parts: tuple[Part, ...]
    level: float = -23
    """In decibels below full scale, at its loudest."""

    def seconds(self, beats: float) -> float:
        return beats * 60 / self.tempo

    @property
    def duration(self) -> float:
        return self.seconds(self.beats * len(self.chords.split()))


class Note(NamedTuple):
    key: int
    start: float
    length: float
    """Like `start`, in beats."""


def read_score(name: str) -> Score:
    return synth.read(f"scores/{name}", Score)


def notes_of(score: Score, part: Part) -> Iterator[Note]:
    low = synth.key_number(part.low)
    for number, (chord, bar) in enumerate(zip(score.chords.split(), cycle(part.bars.split("|")))):
        beat = 0.0
        for word in bar.split():
            names, _, beats = word.partition(":")
            length = float(beats or part.step)
            if names != "-":
                for name in names.split("+"):
                    yield Note(_key(name, chord, low), number * score.beats + beat, length)
            beat += length
        if not math.isclose(beat, score.beats):
            raise ValueError(f"bar {number + 1} of the {part.voice} has {beat:g} beats, not {score.beats}")


def _key(name: str, chord: str, low: int) -> int:
    letter, quality = re.split(r"(?<=[A-G#b])(?![#b])", chord, maxsplit=1)
    root = synth.key_number(f"{letter}0")
    if name in ABOVE_ROOT:
        return low + (root - low) % OCTAVE + ABOVE_ROOT[name]
    if name.isdigit():
        lowest = sorted(low + (root + interval - low) % OCTAVE for interval in QUALITIES[quality])
        octaves, index = divmod(int(name) - 1, len(lowest))
        return lowest[index] + octaves * OCTAVE
    return synth.key_number(name)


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
