"""Effects, rendered from the recipes in effects.toml."""

from functools import cache

import msgspec
import numpy as np

from game.ui.sound import synth
from game.ui.sound.synth import Samples

# About how long the ear takes to judge loudness.
LOUDNESS_SECONDS = 0.1
EDGE_SECONDS = 0.002
TAIL_SECONDS = 0.02
ECHO_STRENGTH = 0.3


class Layer(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A run of notes in one voice. Times are in seconds."""

    voice: str
    notes: str
    length: float
    step: float = 0
    """From each note to the next. With none, they make a chord."""
    at: float = 0
    slide: float = 0
    """In semitones, over each note."""
    gain: float = 1


class Effect(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    level: float
    """In decibels below full scale, at its loudest."""
    layers: tuple[Layer, ...]
    room: float = 0.15
    """How long it echoes."""
    gap: float = 0.06
    """The least time before it may be played again."""


@cache
def recipes() -> dict[str, Effect]:
    return synth.read("effects", dict[str, Effect])


def render_effect(name: str) -> Samples:
    effect = recipes()[name]
    notes = [note for layer in effect.layers for note in _notes(layer)]
    mix = np.zeros(max(start + len(sound) for start, sound in notes) + synth.frames(effect.room))
    for start, sound in notes:
        mix[start : start + len(sound)] += sound
    echoed = synth.fade(synth.in_room(mix, ECHO_STRENGTH, effect.room), EDGE_SECONDS, TAIL_SECONDS)
    return synth.at_level(echoed, effect.level, LOUDNESS_SECONDS)


def _notes(layer: Layer) -> list[tuple[int, Samples]]:
    """Each note's first frame and its sound."""
    voice = synth.voices()[layer.voice]
    notes = []
    for index, note in enumerate(layer.notes.split()):
        sound = synth.tone(voice, synth.frequency(synth.key_number(note)), layer.length, layer.slide)
        notes.append((synth.frames(layer.at + index * layer.step), layer.gain * sound))
    return notes
