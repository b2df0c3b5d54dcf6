"""A seal turns messages into compressed, encrypted pieces, and back."""

import zlib
from typing import Any, NamedTuple

import msgspec
from nacl.exceptions import CryptoError
from nacl.secret import SecretBox

from game.net.messages import FromGuest, FromHost

# A big map goes in pieces, so that a slow connection is never taken for a silent one.
PIECE_BYTES = 16 << 10
_LAST_PIECE, _MORE_TO_COME = b"\0", b"\1"


class Sender(NamedTuple):
    """A sender describes one end of a connection: its mark, its messages and their limits."""

    mark: bytes
    decoder: msgspec.msgpack.Decoder[Any]
    most_bytes: int
    seconds_a_piece: float


GUEST = Sender(b"G", msgspec.msgpack.Decoder(FromGuest), 2 << 10, 1 / 500)
HOST = Sender(b"H", msgspec.msgpack.Decoder(FromHost), 256 << 20, 0)


class JunkError(Exception):
    """A piece is not sealed with the key, or is too big, or is not a message."""


class Seal:
    """A seal encrypts and decrypts messages. Its counted nonces stop repeated, lost or reflected pieces."""

    def __init__(self, key: bytes, own: Sender, other: Sender) -> None:
        self._box, self._own, self._other = SecretBox(key), own, other
        self._sent = self._opened = 0
        self._packer, self._unpacker = zlib.compressobj(), zlib.decompressobj()
        self._partial = bytearray()
        self.bytes_opened = 0
        """This is the size of all the messages so far, uncompressed."""

    def pieces(self, encoded: bytes) -> list[bytes]:
        packed = self._packer.compress(encoded) + self._packer.flush(zlib.Z_SYNC_FLUSH)
        *earlier, last = (packed[at : at + PIECE_BYTES] for at in range(0, len(packed), PIECE_BYTES))
        return [*(self._sealed(_MORE_TO_COME + piece) for piece in earlier), self._sealed(_LAST_PIECE + last)]

    def open(self, piece: bytes | str) -> Any:
        """Take in a piece, and return the message if the piece completes one. Raises `JunkError`."""
        room = self._other.most_bytes - len(self._partial)
        try:
            opened = self._box.decrypt(piece, _nonce(self._other, self._opened))  # type: ignore[arg-type]
            self._opened += 1
            self._partial += self._unpacker.decompress(opened[1:], room + 1)
            if len(self._partial) > self._other.most_bytes or self._unpacker.eof:
                raise JunkError
            if opened[:1] == _MORE_TO_COME or not self._partial:
                return None
            encoded, self._partial = bytes(self._partial), bytearray()
            self.bytes_opened += len(encoded)
            return self._other.decoder.decode(encoded)
        except (CryptoError, TypeError, ValueError, zlib.error, msgspec.DecodeError, RecursionError) as error:
            raise JunkError from error

    def _sealed(self, piece: bytes) -> bytes:
        self._sent += 1
        return self._box.encrypt(piece, _nonce(self._own, self._sent - 1)).ciphertext


def _nonce(sender: Sender, count: int) -> bytes:
    return sender.mark + count.to_bytes(SecretBox.NONCE_SIZE - 1)
