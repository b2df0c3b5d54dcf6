"""The synthesiser plays a note in a voice, adds the echo of a room, and sets the level."""

import math
import mmap
import re
import tomllib
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import numpy as np
from numpy.typing import DTypeLike, NDArray

T = TypeVar("T")
# Mono is indexed [frame], and stereo [channel, frame]. Full scale is 1.
Samples = NDArray[np.floating]
# This is what a device plays. Mono is indexed [frame], and stereo [frame, channel].
Pcm = NDArray[np.int16]
Spectrum = NDArray[np.complexfloating]

FOLDER = Path(__file__).parent
RATE = 32_000
FULL_SCALE = 32_767
PEAK_LIMIT = 0.7
LOUDNESS_STEP_SECONDS = 0.005
HIGHEST_HZ = RATE * 0.4
LOWEST_HZ = 30
VIBRATO_HZ = 5.2
VIBRATO_ONSET_SECONDS = 0.5
ECHO_DELAY_SECONDS = 0.02
ECHO_BRIGHTNESS_HZ = 2500
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}


class Voice(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A voice is an instrument, made as a sum of sine waves. Its times are in seconds."""

    partials: tuple[tuple[float, float], ...] = ((1, 1),)
    """Each sine wave is given as a multiple of the pitch and a strength."""
    attack: float = 0.004
    decay: float | None = None
    """The fundamental takes this long to fall to a third. Without a decay, the note holds."""
    damping: float = 0
    """The higher this is, the sooner the higher partials die."""
    release: float = 0.05
    vibrato: float = 0
    """The pitch wavers by this share of itself."""
    drop: float = 0
    """A note begins this share above its pitch, as a drum's does."""
    noise: float = 0
    """Each partial is smeared into a band of noise this wide, as a share of the pitch."""


def read(name: str, kind: type[T]) -> T:
    """Read one of the TOML files beside this module, and check it against its type."""
    return msgspec.convert(tomllib.loads((FOLDER / f"{name}.toml").read_text("utf-8")), kind)


@cache
def voices() -> dict[str, Voice]:
    return read("voices", dict[str, Voice])


def key_number(note: str) -> int:
    """Return the MIDI number of a note such as `C4` or `F#3`."""
    if not (parts := re.fullmatch(r"([A-G])([#b]?)(\d)", note)):
        raise ValueError(f"{note!r} is not a note")
    letter, accidental, octave = parts.groups()
    return SEMITONES[letter] + ACCIDENTALS[accidental] + 12 * (int(octave) + 1)


def frequency(key: int) -> float:
    return 440 * 2 ** ((key - key_number("A4")) / 12)


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def silence(shape: tuple[int, ...], kind: DTypeLike = np.float32) -> NDArray[Any]:
    """Return a long array of zeros, whose memory goes back to the system as soon as it is dropped."""
    # With `np.zeros`, the C library would keep tens of megabytes for the rest of the game.
    return np.ndarray(shape, kind, mmap.mmap(-1, math.prod(shape) * np.dtype(kind).itemsize))


def tone(voice: Voice, hz: float, seconds: float, slide: float = 0) -> Samples:
    """Return a note that is held for `seconds` and then released, and slides by `slide` semitones."""
    time = _times(frames(seconds + voice.release))
    bend = np.exp2(slide / 12 * time / time[-1])
    bend *= 1 + voice.drop * np.exp(-time / (voice.decay or seconds) * 4)
    onset = np.minimum(time / VIBRATO_ONSET_SECONDS, 1)
    bend *= 1 + voice.vibrato * onset * np.sin(2 * np.pi * VIBRATO_HZ * time)
    cycles = np.cumsum(bend, dtype=np.float64) * (hz / RATE)

    sound = np.zeros_like(time)
    for ratio, strength in voice.partials:
        if ratio * hz * bend.max() < HIGHEST_HZ:
            wave = _noise_band(cycles * ratio, voice.noise) if voice.noise else _sine(cycles * ratio)
            if voice.decay:
                wave *= np.exp(time * (-(ratio**voice.damping) / voice.decay))
            sound += strength * wave
    return fade(sound, voice.attack, voice.release)


def _times(count: int) -> Samples:
    return np.arange(count, dtype=np.float32) / RATE


def _sine(cycles: Samples) -> Samples:
    # Single precision is several times faster, and is exact enough once the whole cycles are taken off.
    wave: Samples = np.sin((cycles - np.floor(cycles)).astype(np.float32) * (2 * np.pi))
    return wave


def _noise_band(cycles: Samples, width: float) -> Samples:
    """Return a sine whose strength and phase wander at random, which is noise that can follow a pitch."""
    progress = cycles * width
    knots = np.arange(int(progress[-1]) + 2)
    sine, cosine = np.random.default_rng(len(cycles)).uniform(-1, 1, (2, len(knots)))
    band: Samples = np.interp(progress, knots, sine) * _sine(cycles)
    band += np.interp(progress, knots, cosine) * _sine(cycles + 0.25)
    return band


def fade(sound: Samples, rise: float, fall: float) -> Samples:
    """Ease a mono sound in from silence and out to it, so that neither end clicks."""
    time = _times(len(sound))
    gain = np.minimum(time / rise, 1) * np.minimum(time[::-1] / fall, 1)
    faded: Samples = sound * gain * gain * (3 - 2 * gain)
    return faded


def room_response(length: int, strength: float, seconds: float, seed: int = 0) -> Spectrum:
    """Return a filter of `length` frames that adds a room's echo and removes what is too low to hear."""
    time = np.arange(frames(seconds)) / RATE
    echo = np.random.default_rng(seed).standard_normal(len(time)) * 1000 ** (-time / seconds)
    echo[: frames(ECHO_DELAY_SECONDS)] = 0
    # `np.linalg.norm` would wake a thread for each core, and those spin for longer than all of this takes.
    echo /= np.sqrt(np.square(echo).sum())

    hz = np.fft.rfftfreq(length, 1 / RATE)
    room = 1 + strength * np.fft.rfft(echo, length) / (1 + (hz / ECHO_BRIGHTNESS_HZ) ** 2)
    audible = 1 - 1 / (1 + (hz / LOWEST_HZ) ** 4)
    response: Spectrum = (room * audible).astype(np.complex64)
    return response


def filtered(sound: Samples, response: Spectrum, length: int) -> Samples:
    """Pad a mono sound to the `length` of a filter, and apply it. The padding must have room for the echo."""
    return np.fft.irfft(np.fft.rfft(sound, length) * response, length)


def gain_for_level(sound: Samples, decibels: float, window: float) -> float:
    """Return the gain that gives the loudest `window` seconds this RMS, or less if the peak is too high."""
    channels = np.atleast_2d(sound)
    step = frames(LOUDNESS_STEP_SECONDS)
    steps = channels[:, : channels.shape[1] // step * step].reshape(len(channels), -1, step)
    energy = np.einsum("csf,csf->s", steps, steps) / len(channels)
    in_windows = np.convolve(energy, np.ones(round(window / LOUDNESS_STEP_SECONDS)))
    loudest = math.sqrt(in_windows.max() / frames(window))
    return float(min(10 ** (decibels / 20) / loudest, PEAK_LIMIT / max(sound.max(), -sound.min())))


def pan_gains(pan: float) -> tuple[float, float]:
    """Return the left and right gains for a pan from -1 to 1. Their power is the same at any pan."""
    angle = (pan + 1) * math.pi / 4
    return math.cos(angle), math.sin(angle)


def to_pcm(sound: Samples) -> Pcm:
    """Return a sound as signed 16-bit samples, with the channels interleaved."""
    pcm = silence(sound.T.shape, np.int16)
    np.multiply(sound.T, FULL_SCALE, out=pcm, casting="unsafe")
    return pcm
