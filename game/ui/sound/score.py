"""The notation of the files in scores/, and its meaning as a list of notes.

A part is bars parted by `|`, repeated until the chords run out. A bar is words parted by spaces:

    F#4     that note
    r f o   the root of the bar's chord, its fifth, and its octave
    1 2 3   the chord's notes counted upward from the part's `low`, which keeps changes of chord smooth
    1+2+3   several at once
    -       a rest

A word lasts the part's `step`, or as many beats as follow a colon: `F#4:1.5`.
"""

import math
import re
from collections.abc import Iterator
from itertools import cycle
from typing import NamedTuple

import msgspec

from game.ui.sound import synth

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
