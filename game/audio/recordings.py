"""This module checks and decodes the Ogg Vorbis, MP3 and WAV files that maps and packs bring."""

from contextlib import closing
from functools import lru_cache

from game.audio.tags import without_tags
from game.i18n import _
from game.problems import quoted

SUFFIXES = (".ogg", ".mp3", ".wav")
LONGEST_MUSIC_SECONDS, LONGEST_SOUND_SECONDS = 300, 10
MOST_MEGABYTES = 12
MOST_BYTES = MOST_MEGABYTES << 20
_SAMPLE_BYTES = 2
# The check only counts samples, and a low rate makes fewer of them.
_MEASURING_RATE = 8000
_FRAMES_A_READ = 1 << 14


class RecordingError(Exception):
    """The message is for the author of the map or the pack."""


def is_recording(name: str) -> bool:
    return name.lower().endswith(SUFFIXES)


def checked(data: bytes, name: str, longest_seconds: int) -> bytes:
    """Return a recording without its tags, or raise `RecordingError` if it cannot be played."""
    if len(data) > MOST_BYTES:
        message = _("{name} is over {most} MB, so it is not played. Save it as Ogg or MP3, or shorten it.")
        raise RecordingError(message.format(name=quoted(name), most=MOST_MEGABYTES))
    bare, seconds = _measured(data, longest_seconds)
    if not seconds:
        message = _(
            "{name} is damaged, or is not Ogg Vorbis, MP3 or WAV, so it is not played. Save it again."
        )
        raise RecordingError(message.format(name=quoted(name)))
    if seconds > longest_seconds:
        message = _("{name} lasts over {most} seconds, so it is not played. Shorten it.")
        raise RecordingError(message.format(name=quoted(name), most=longest_seconds))
    return bare


def decoded(data: bytes, channels: int, rate: int, longest_seconds: int) -> bytes:
    """Return a recording as interleaved 16-bit samples, or none if it is damaged or too long."""
    samples = _samples(data, channels, rate, longest_seconds)
    return samples if len(samples) <= longest_seconds * rate * channels * _SAMPLE_BYTES else b""


# The maps of an adventure often share their music, and each reading of a map checks it.
@lru_cache(maxsize=8)
def _measured(data: bytes, longest_seconds: int) -> tuple[bytes, float]:
    """Return a recording without its tags, and its length in seconds. A damaged one has no length."""
    try:
        bare = without_tags(data)
    except ValueError:
        return b"", 0
    return bare, len(_samples(bare, 1, _MEASURING_RATE, longest_seconds)) / _SAMPLE_BYTES / _MEASURING_RATE


def _samples(data: bytes, channels: int, rate: int, longest_seconds: int) -> bytes:
    """Decode a recording, and stop just past the limit, since a small file can hold hours of silence."""
    # Most runs have no recording, and start sooner without the decoder.
    import miniaudio

    samples, most = bytearray(), longest_seconds * rate * channels * _SAMPLE_BYTES
    try:
        stream = miniaudio.stream_memory(
            data, nchannels=channels, sample_rate=rate, frames_to_read=_FRAMES_A_READ
        )
        with closing(stream):
            for chunk in stream:
                samples += chunk
                if len(samples) > most:
                    break
    except miniaudio.MiniaudioError:
        return b""
    return bytes(samples)
