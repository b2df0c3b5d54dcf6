"""This module renders effects from the recipes in effects.toml."""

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
    """A layer is a run of notes in one voice. Its times are in seconds."""

    voice: str
    notes: str
    length: float
    step: float = 0
    """Each note starts this long after the one before. At 0 they make a chord."""
    at: float = 0
    slide: float = 0
    """Each note slides by this many semitones."""
    gain: float = 1


class Effect(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    level: float
    """The loudest moment has this level, in decibels below full scale."""
    layers: tuple[Layer, ...]
    room: float = 0.15
    """The effect echoes for this many seconds."""
    gap: float = 0.06
    """The effect is not played again until this many seconds have passed."""
    detune: float = 1
    """Each playing is up to this many semitones higher or lower. Tunes and the menus' sounds set it to 0."""


@cache
def recipes() -> dict[str, Effect]:
    return synth.read("effects", dict[str, Effect])


def render_effect(name: str) -> Samples:
    effect = recipes()[name]
    notes = [note for layer in effect.layers for note in _notes(layer)]
    mix = np.zeros(max(start + len(sound) for start, sound in notes) + synth.frames(effect.room))
    for start, sound in notes:
        mix[start : start + len(sound)] += sound
    room = synth.room_response(len(mix), ECHO_STRENGTH, effect.room)
    echoed = synth.fade(synth.filtered(mix, room, len(mix)), EDGE_SECONDS, TAIL_SECONDS)
    return echoed * synth.gain_for_level(echoed, effect.level, LOUDNESS_SECONDS)


def _notes(layer: Layer) -> list[tuple[int, Samples]]:
    """Return the first frame and the sound of each of a layer's notes."""
    voice = synth.voices()[layer.voice]
    notes = []
    for index, note in enumerate(layer.notes.split()):
        sound = synth.tone(voice, synth.frequency(synth.key_number(note)), layer.length, layer.slide)
        notes.append((synth.frames(layer.at + index * layer.step), layer.gain * sound))
    return notes
