"""A save or a replay is stored as a mark, a version, a checksum, and compressed MessagePack.

The wrapping itself never changes, so any release can tell a newer file from a damaged one.
"""

import errno
import hashlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec
import zstandard

from game.files import TooLargeError, read_at_most
from game.i18n import _
from game.problems import StorageError

T = TypeVar("T")

MAX_BYTES = 512 << 20
_VERSION_BYTES, _CHECKSUM_BYTES = 2, 16
# An upgrade works on data whose shape nothing has checked yet, so it may fail in any of these ways.
_NONSENSE = zstandard.ZstdError, msgspec.DecodeError, LookupError, TypeError, AttributeError, RecursionError


class DamagedError(StorageError):
    """A file is cut, altered or impossible. The message is the reason alone, without the file's name."""


class TooLargeToWriteError(OSError):
    """This is an `OSError`, so that every writer reports it as it does a full disk,
    and keeps the old file.
    """


@dataclass(frozen=True)
class Format(Generic[T]):
    mark: bytes
    version: int
    shape: type[T]
    upgrades: Mapping[int, Callable[[Any], Any]] = field(default_factory=dict)
    """Each older version has a function that turns its plain data into that of the next."""

    def wrap(self, payload: bytes) -> bytes:
        """Return the file for a value, which `payload` holds as MessagePack.

        Raises `TooLargeToWriteError` if `read` would refuse it.
        """
        if len(payload) <= MAX_BYTES:
            body = self.version.to_bytes(_VERSION_BYTES), zstandard.compress(payload)
            if len(data := b"".join((self.mark, _checksum(*body), *body))) <= MAX_BYTES:
                return data
        reason = _("it would be over {limit} MB, which is too big to open again")
        raise TooLargeToWriteError(errno.EFBIG, reason.format(limit=MAX_BYTES >> 20))

    def read(self, path: Path) -> T:
        """Return the value in a file, upgraded to today's format.

        Raises `OSError`, `DamagedError`, or `StorageError` for a file from a newer version.
        """
        try:
            data = read_at_most(path, MAX_BYTES)
        except TooLargeError:
            raise DamagedError(_("it is far too big")) from None
        if not data.startswith(self.mark):
            raise DamagedError(_("it is some other kind of file") if data else _("it is empty"))
        checksum, body = data[len(self.mark) :][:_CHECKSUM_BYTES], data[len(self.mark) + _CHECKSUM_BYTES :]
        if checksum != _checksum(body):
            raise DamagedError(_("it has been cut short or changed"))
        version = int.from_bytes(body[:_VERSION_BYTES])
        if version > self.version:
            raise newer_file(path)
        try:
            return self._decode(version, body[_VERSION_BYTES:])
        except _NONSENSE as error:
            raise damaged_error() from error

    def _decode(self, version: int, compressed: bytes) -> T:
        payload = decompressed(compressed)
        for older in range(version, self.version):
            payload = msgspec.msgpack.encode(self.upgrades[older](msgspec.msgpack.decode(payload)))
        return msgspec.msgpack.decode(payload, type=self.shape)


def decompressed(data: bytes) -> bytes:
    """Decompress some data. Raises `DamagedError` without inflating what would be too big."""
    if not 0 <= zstandard.frame_content_size(data) <= MAX_BYTES:
        raise DamagedError(_("it is far too big"))
    return zstandard.decompress(data)


def newer_file(path: Path) -> StorageError:
    message = _("{path} is from a newer version of Bitter Depths. It was left as it is.")
    return StorageError(message.format(path=path))


def damaged_error() -> DamagedError:
    return DamagedError(_("what it holds makes no sense"))


def _checksum(*body: bytes) -> bytes:
    digest = hashlib.blake2b(digest_size=_CHECKSUM_BYTES)
    for part in body:
        digest.update(part)
    return digest.digest()
