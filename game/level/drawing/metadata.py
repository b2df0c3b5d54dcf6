"""This module removes what cameras and editors write into an image, such as its author, path and place."""

import io
import re
import struct

from PIL import Image

from game.level.drawing.bitmaps import as_rgba, open_image

_PNG_SIGNATURE_BYTES = 8
_PNG_PIXEL_CHUNKS = (b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND")
# These are the markers that a length follows, and the one that ends the image.
_JPEG_MARKER = re.compile(rb"\xff[\xc0-\xcf\xd9-\xfe]")
_JPEG_END = b"\xff\xd9"
# Comments and application segments are notes, except Adobe's (0xEE), which says how colours are stored.
_JPEG_NOTES = {0xFE, *range(0xE0, 0xF0)} - {0xEE}


def without_metadata(data: bytes) -> bytes:
    """Return an image file with the same pixels and nothing else. Raises one of `bitmaps.DAMAGED`.

    A PNG or a JPEG is not encoded again, which would be slow for one and lossy for the other.
    Any other format becomes a PNG.
    """
    image = open_image(data)
    if image.format == "PNG":
        return _bare_png(data)
    if image.format in ("JPEG", "MPO"):
        return _bare_jpeg(data)
    file = io.BytesIO()
    Image.frombytes("RGBA", image.size, as_rgba(image).tobytes()).save(file, "PNG")
    return file.getvalue()


def _bare_png(data: bytes) -> bytes:
    kept, start, name = [data[:_PNG_SIGNATURE_BYTES]], _PNG_SIGNATURE_BYTES, b""
    while name != b"IEND" and len(header := data[start : start + 8]) == 8:
        length, name = struct.unpack(">I4s", header)
        end = start + len(header) + length + 4  # a checksum ends the chunk
        if name in _PNG_PIXEL_CHUNKS:
            kept.append(data[start:end])
        start = end
    return b"".join(kept)


def _bare_jpeg(data: bytes) -> bytes:
    kept, start = [], 0
    while (marker := _JPEG_MARKER.search(data, start)) and marker[0] != _JPEG_END:
        end = marker.end() + int.from_bytes(data[marker.end() : marker.end() + 2])
        kept.append(data[start : marker.start() if marker[0][1] in _JPEG_NOTES else end])
        start = end
    return b"".join([*kept, data[start : marker.start() if marker else None], _JPEG_END])
