"""A score is a piece of music written as text. This module reads one and turns it into notes."""

import math
import re
from collections.abc import Iterator
from itertools import cycle
from typing import NamedTuple

import msgspec

from game.ui.sound import synth

OCTAVE = 12
ABOVE_ROOT = {"r": 0, "f": 7, "o": OCTAVE}
QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "sus": (0, 5, 7),
    "dim": (0, 3, 6),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
}


class Part(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A part is what one instrument plays. docs/art.md explains how its bars are written."""

    voice: str
    bars: str
    gain: float
    during: tuple[str, ...] = ()
    """The part plays in these sections, or in all of them if none is named."""
    step: float = 1
    """A note that gives no length of its own lasts this many beats."""
    low: str = "C3"
    """Notes that are taken from the chord lie at or above this one."""
    pan: float = 0
    """This runs from -1 on the left to 1 on the right."""


class Score(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    tempo: float
    """This many beats pass in a minute."""
    beats: int
    """A bar has this many beats."""
    room: float
    """The music echoes for this many seconds."""
    sections: dict[str, str]
    """The sections are played in order, and each lists one chord for each of its bars."""
    parts: tuple[Part, ...]
    fight: tuple[Part, ...] = ()
    """These parts are heard only during a fight."""
    level: float = -23
    """The loudest passage has this level, in decibels below full scale."""

    def seconds(self, beats: float) -> float:
        return beats * 60 / self.tempo

    @property
    def duration(self) -> float:
        return self.seconds(self.beats * sum(len(chords.split()) for chords in self.sections.values()))


class Note(NamedTuple):
    """A note's start and length are counted in beats."""

    key: int
    start: float
    length: float


def read_score(name: str) -> Score:
    return synth.read(f"scores/{name}", Score)


def notes_of(score: Score, part: Part) -> Iterator[Note]:
    """Yield every note that a part plays. Raise `ValueError` for a mistake in how it is written."""
    low = synth.key_number(part.low)
    for number, chord, bar in _bars_of(score, part):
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


def _bars_of(score: Score, part: Part) -> Iterator[tuple[int, str, str]]:
    """Yield the number, the chord and the text of each bar in which a part plays."""
    if unknown := [name for name in part.during if name not in score.sections]:
        raise ValueError(f"the {part.voice} plays during {unknown[0]!r}, which is not a section")
    bars = part.bars.split("|")
    first_bar = 0
    for section, text in score.sections.items():
        chords = text.split()
        if not part.during or section in part.during:
            if len(chords) % len(bars):
                raise ValueError(f"the {len(bars)} bars of the {part.voice} do not fill {section!r} evenly")
            for number, (chord, bar) in enumerate(zip(chords, cycle(bars)), first_bar):
                yield number, chord, bar
        first_bar += len(chords)


def _key(name: str, chord: str, low: int) -> int:
    """Return the MIDI number of a note, which is named either outright or by its place in the chord."""
    letter, quality = re.split(r"(?<=[A-G#b])(?![#b])", chord, maxsplit=1)
    root = synth.key_number(f"{letter}0")
    if name in ABOVE_ROOT:
        return low + (root - low) % OCTAVE + ABOVE_ROOT[name]
    if name.isdigit():
        lowest = sorted(low + (root + interval - low) % OCTAVE for interval in QUALITIES[quality])
        octaves, index = divmod(int(name) - 1, len(lowest))
        return lowest[index] + octaves * OCTAVE
    return synth.key_number(name)
