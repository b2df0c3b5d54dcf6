"""A tile layer's cells are decoded straight into an array, and never past the layer's size."""

import base64
import zlib

import numpy as np
import zstandard
from numpy.typing import NDArray

from game.i18n import _
from game.problems import shortened
from game.tiled.problems import PartError

Gids = NDArray[np.uint32]

_BYTES_PER_CELL = 4
# Tells zlib to accept a gzip header as well as its own.
_EITHER_HEADER = zlib.MAX_WBITS | 32


def decode(data: object, encoding: str, compression: str, columns: int, rows: int) -> Gids:
    """Return the tile ids of a layer or chunk with their flip bits, indexed [y, x]."""
    text = ",".join(map(str, data)) if isinstance(data, list) else str(data or "")
    try:
        if encoding == "base64" and not isinstance(data, list):
            gids = _from_base64(text, compression, columns * rows)
        elif encoding in ("", "csv", "base64"):
            gids = _from_csv(text, columns * rows)
        else:
            raise _unknown_format(encoding)
    except (ValueError, zlib.error, zstandard.ZstdError):
        raise _damaged() from None
    return gids.reshape(rows, columns)


def _from_csv(text: str, expected: int) -> Gids:
    text = text.strip().removesuffix(",")
    _check_count(text.count(",") + 1 if text else 0, expected)
    if not text:
        return np.zeros(0, np.uint32)
    one_line = text.replace("\n", " ").replace("\r", " ")
    return np.loadtxt([one_line], np.uint32, delimiter=",", comments=None, ndmin=1)


def _from_base64(text: str, compression: str, expected: int) -> Gids:
    packed = base64.b64decode(text)
    size = expected * _BYTES_PER_CELL
    data = _inflated(packed, compression, size + 1) if compression and packed else packed
    if compression and len(data) > size:
        message = _("The layer has too many cells: it should have {expected}. Save the map again from Tiled.")
        raise PartError(message.format(expected=expected))
    _check_count(len(data) // _BYTES_PER_CELL, expected)
    return np.frombuffer(data, "<u4")


def _inflated(packed: bytes, compression: str, most: int) -> bytes:
    if compression == "zstd":
        return zstandard.ZstdDecompressor().stream_reader(packed).read(most)
    if compression not in ("zlib", "gzip"):
        raise _unknown_format(compression)
    stream = zlib.decompressobj(_EITHER_HEADER)
    data = stream.decompress(packed, most)
    if len(data) < most and not stream.eof:
        raise _damaged()
    return data


def _check_count(found: int, expected: int) -> None:
    if found == expected:
        return
    if found < expected:
        message = _("The layer has too few cells: {found} instead of {expected}. Save it again from Tiled.")
    else:
        message = _("The layer has too many cells: {found} instead of {expected}. Save it again from Tiled.")
    raise PartError(message.format(found=found, expected=expected))


def _damaged() -> PartError:
    return PartError(_("The layer's data is cut off or malformed. Save the map again from Tiled."))


def _unknown_format(name: str) -> PartError:
    message = _("“{name}” is not a layer format. Choose another under Map Properties in Tiled.")
    return PartError(message.format(name=shortened(name)))
