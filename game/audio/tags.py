"""These functions remove a recording's tags, such as its author, its path and its cover.

Each format is rebuilt from the parts that hold sound, so a tag of an unknown kind is left out too. Nothing
is encoded again.
"""

import re
import struct
import zlib
from collections.abc import Iterator
from typing import NamedTuple

_WAV_CHUNK = struct.Struct("<4sI")
_WAV_HEADER_BYTES = 12

# An Ogg page begins with its mark, version, flags, position, stream, number, checksum and count of segments.
_OGG_HEADER = struct.Struct("<4sBBqIIIB")
_OGG_FIRST_PAGE = 2
_FULL_SEGMENT = 255
_VORBIS_HEADERS = 3
# This comment header has no vendor and no comments.
_NO_COMMENTS = b"\3vorbis" + bytes(8) + b"\1"
_REVERSED_BITS = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))

_ID3_HEADER_BYTES = 10
# An MP3 frame begins with a mark, its version and its layer, and then a valid bit rate and sample rate.
_MP3_FRAME = re.compile(
    b"\xff[\xe2\xe3\xf2\xf3\xfa\xfb][%b]"
    % b"".join(b"\\x%x0-\\x%xb" % (bit_rate, bit_rate) for bit_rate in range(1, 15))
)
_MPEG1_KILOBITS = (0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320)
_MPEG2_KILOBITS = (0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160)
_MPEG1_RATES = (44100, 48000, 32000)
# The version is 3 for MPEG 1. The later ones have a half and a quarter of its sample rates.
_MPEG1 = 3
_RATE_DIVISORS = {_MPEG1: 1, 2: 2, 0: 4}


def without_tags(data: bytes) -> bytes:
    """Return an Ogg Vorbis, MP3 or WAV file with the same sound and nothing else. Raises `ValueError`."""
    data = _after_id3(data)
    try:
        if data.startswith(b"RIFF"):
            return _bare_wav(data)
        return _bare_ogg(data) if data.startswith(b"OggS") else _bare_mp3(data)
    except struct.error as error:
        raise ValueError("the file is cut off") from error


def _after_id3(data: bytes) -> bytes:
    start = 0
    while data.startswith(b"ID3", start):
        # The tag's length is in four bytes of seven bits each.
        digits = reversed(data[start + _ID3_HEADER_BYTES - 4 : start + _ID3_HEADER_BYTES])
        start += _ID3_HEADER_BYTES + sum(digit << 7 * place for place, digit in enumerate(digits))
    return data[start:]


def _bare_wav(data: bytes) -> bytes:
    kept, start, name = bytearray(b"WAVE"), _WAV_HEADER_BYTES, b""
    while name != b"data":
        name, length = _WAV_CHUNK.unpack_from(data, start)
        start += _WAV_CHUNK.size
        if name in (b"fmt ", b"fact", b"data"):
            # A recorder that was stopped leaves a wrong length, so the real one is written.
            body = data[start : start + length]
            kept += _WAV_CHUNK.pack(name, len(body)) + body + bytes(len(body) % 2)
        start += length + length % 2
    return _WAV_CHUNK.pack(b"RIFF", len(kept)) + kept


class _Page(NamedTuple):
    flags: int
    position: int
    segments: list[bytes]
    """A packet is cut into segments, and ends with the first that is not full."""


def _bare_ogg(data: bytes) -> bytes:
    pages, headers = _pages_in(data), [bytearray()]
    for page in pages:
        for segment in page.segments:
            headers[-1] += segment
            if len(segment) < _FULL_SEGMENT:
                headers.append(bytearray())
        if len(headers) > _VORBIS_HEADERS:
            break
    # Vorbis has three headers, of which the second holds the comments. The sound begins on a new page.
    identity, _comments, codebooks, _empty = map(bytes, headers)
    if not identity.startswith(b"\1vorbis"):
        raise ValueError("the stream is not Vorbis")
    first = _Page(_OGG_FIRST_PAGE, 0, _segments_of(identity))
    second = _Page(0, 0, [_NO_COMMENTS, *_segments_of(codebooks)])
    return b"".join(_page_as_bytes(page, number) for number, page in enumerate([first, second, *pages]))


def _pages_in(data: bytes) -> Iterator[_Page]:
    """Yield the pages of a file's first stream."""
    start, first_stream = 0, None
    while data.startswith(b"OggS", start):
        _mark, _version, flags, position, stream, _number, _sum, count = _OGG_HEADER.unpack_from(data, start)
        start += _OGG_HEADER.size + count
        segments = []
        for length in data[start - count : start]:
            segments.append(data[start : start + length])
            start += length
        if start > len(data):
            raise ValueError("the file is cut off")
        if first_stream in (None, stream):
            first_stream = stream
            yield _Page(flags, position, segments)


def _segments_of(packet: bytes) -> list[bytes]:
    return [packet[start : start + _FULL_SEGMENT] for start in range(0, len(packet) + 1, _FULL_SEGMENT)]


def _page_as_bytes(page: _Page, number: int) -> bytes:
    body = bytes(map(len, page.segments)) + b"".join(page.segments)

    def with_checksum(checksum: int) -> bytes:
        return (
            _OGG_HEADER.pack(b"OggS", 0, page.flags, page.position, 1, number, checksum, len(page.segments))
            + body
        )

    # Ogg's checksum is zlib's, but with the bits in the other order and with neither end inverted.
    mirrored = zlib.crc32(with_checksum(0).translate(_REVERSED_BITS), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return with_checksum(int(f"{mirrored:032b}"[::-1], 2))


def _bare_mp3(data: bytes) -> bytes:
    """Keep the unbroken run of frames at the start. Tags come only before it and after it."""
    data, end = data.lstrip(b"\0"), 0
    while frame := _MP3_FRAME.match(data, end):
        version, settings = frame[0][1] >> 3 & 3, frame[0][2]
        rate = _MPEG1_RATES[settings >> 2 & 3] // _RATE_DIVISORS[version]
        kilobits, samples = (_MPEG1_KILOBITS, 1152) if version == _MPEG1 else (_MPEG2_KILOBITS, 576)
        length = samples // 8 * 1000 * kilobits[settings >> 4] // rate + (settings >> 1 & 1)
        if end + length > len(data):
            break
        end += length
    if not end:
        raise ValueError("the file is in no known format")
    return data[:end]
