"""The synthesiser: one kind of voice, a room to play it in, and a level."""

import re
import tomllib
from functools import cache
from pathlib import Path
from typing import TypeVar

import msgspec
import numpy as np
from numpy.typing import NDArray

T = TypeVar("T")
# Mono is indexed [frame], and stereo [channel, frame]. Full scale is 1.
Samples = NDArray[np.floating]

FOLDER = Path(__file__).parent
RATE = 32_000
PEAK_LIMIT = 0.7
HIGHEST_HZ = RATE * 0.4
LOWEST_HZ = 30
VIBRATO_HZ = 5.2
VIBRATO_ONSET_SECONDS = 0.5
ECHO_DELAY_SECONDS = 0.02
ECHO_BRIGHTNESS_HZ = 2500
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}


class Voice(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """An instrument, as a sum of sine waves. Times are in seconds."""

    partials: tuple[tuple[float, float], ...] = ((1, 1),)
    """Each is a multiple of the pitch, and its strength."""
    attack: float = 0.004
    decay: float | None = None
    """How long the fundamental takes to fall to a third. With none, it holds."""
    damping: float = 0
    """How much sooner the higher partials die."""
    release: float = 0.05
    vibrato: float = 0
    """Its depth, as a share of the pitch."""
    drop: float = 0
    """How far above its pitch a note begins, as a drum's does."""
    noise: float = 0
    """Smears each partial into a band of noise this wide, as a share of the pitch."""


def read(name: str, kind: type[T]) -> T:
    """One of the TOML files beside this module, checked against its type."""
    return msgspec.convert(tomllib.loads((FOLDER / f"{name}.toml").read_text("utf-8")), kind)


@cache
def voices() -> dict[str, Voice]:
    return read("voices", dict[str, Voice])


def key_number(note: str) -> int:
    """The MIDI number of a note such as `C4` or `F#3`."""
    if not (parts := re.fullmatch(r"([A-G])([#b]?)(\d)", note)):
        raise ValueError(f"{note!r} is not a note")
    letter, accidental, octave = parts.groups()
    return SEMITONES[letter] + ACCIDENTALS[accidental] + 12 * (int(octave) + 1)


def frequency(key: int) -> float:
    return 440 * 2 ** ((key - key_number("A4")) / 12)


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def tone(voice: Voice, hz: float, seconds: float, slide: float = 0) -> Samples:
    """A note held for `seconds` and then released, sliding by so many semitones on the way."""
    time = np.arange(frames(seconds + voice.release)) / RATE
    bend = 2 ** (slide / 12 * time / time[-1])
    bend *= 1 + voice.drop * np.exp(-time / (voice.decay or seconds) * 4)
    onset = np.minimum(time / VIBRATO_ONSET_SECONDS, 1)
    bend *= 1 + voice.vibrato * onset * np.sin(2 * np.pi * VIBRATO_HZ * time)
    phase = 2 * np.pi * hz * np.cumsum(bend) / RATE

    sound = np.zeros(len(time))
    for ratio, strength in voice.partials:
        if ratio * hz * bend.max() < HIGHEST_HZ:
            wave = _noise_band(phase * ratio, voice.noise) if voice.noise else np.sin(phase * ratio)
            if voice.decay:
                wave *= np.exp(-time / voice.decay * ratio**voice.damping)
            sound += strength * wave
    return fade(sound, voice.attack, voice.release)


def _noise_band(phase: Samples, width: float) -> Samples:
    """A sine whose strength and phase wander at random, which is noise that can follow a pitch."""
    progress = phase / (2 * np.pi) * width
    knots = np.arange(int(progress[-1]) + 2)
    sine, cosine = np.random.default_rng(len(phase)).uniform(-1, 1, (2, len(knots)))
    band: Samples = np.interp(progress, knots, sine) * np.sin(phase)
    band += np.interp(progress, knots, cosine) * np.cos(phase)
    return band


def fade(sound: Samples, rise: float, fall: float) -> Samples:
    """Ease a mono sound in from silence and out to it, so that neither end clicks."""
    time = np.arange(len(sound)) / RATE
    gain = np.minimum(time / rise, 1) * np.minimum(time[::-1] / fall, 1)
    faded: Samples = sound * gain * gain * (3 - 2 * gain)
    return faded


def in_room(sound: Samples, wet: float, seconds: float, seed: int = 0) -> Samples:
    """Add reverberation to a mono sound, and remove what is too low to hear.

    The echo of the end falls on the beginning, which is what a loop needs. Pad anything else with silence.
    """
    time = np.arange(frames(seconds)) / RATE
    echo = np.random.default_rng(seed).standard_normal(len(time)) * 1000 ** (-time / seconds)
    echo[: frames(ECHO_DELAY_SECONDS)] = 0
    echo /= np.linalg.norm(echo)

    hz = np.fft.rfftfreq(len(sound), 1 / RATE)
    room = 1 + wet * np.fft.rfft(echo, len(sound)) / (1 + (hz / ECHO_BRIGHTNESS_HZ) ** 2)
    audible = 1 - 1 / (1 + (hz / LOWEST_HZ) ** 4)
    return np.fft.irfft(np.fft.rfft(sound) * room * audible, len(sound))


def at_level(sound: Samples, decibels: float, window: float) -> Samples:
    """Scale a sound so that its loudest `window` seconds have this RMS, or less if it would peak too high."""
    power = np.atleast_2d(sound**2).mean(axis=0)
    energy = np.cumsum(np.pad(power, (frames(window), 0)))
    loudest = np.sqrt((energy[frames(window) :] - energy[: -frames(window)]).max() / frames(window))
    return sound * float(min(10 ** (decibels / 20) / loudest, PEAK_LIMIT / np.abs(sound).max()))


def to_pcm(sound: Samples) -> bytes:
    """Signed 16-bit samples, with the channels interleaved."""
    return np.rint(sound.T * np.iinfo(np.int16).max).astype("<i2").tobytes()
