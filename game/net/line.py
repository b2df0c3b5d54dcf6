"""One sealed connection. It runs on the network's own thread, so that it never holds up a frame."""

import asyncio
import logging
import threading
import zlib
from collections import deque
from collections.abc import Coroutine
from concurrent.futures import Future
from contextlib import suppress
from functools import cache
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec
from nacl.exceptions import CryptoError
from nacl.secret import SecretBox
from websockets.asyncio.connection import Connection
from websockets.exceptions import ConnectionClosed

from game.net.messages import FromGuest, FromHost, Message

M = TypeVar("M")
T = TypeVar("T")

HANDSHAKE_SECONDS = 5
SILENCE_SECONDS = 3
SECONDS_TO_RETURN = 20
_HEARTBEAT_SECONDS = 0.5
# A big map goes in pieces, so that a slow line is never taken for a silent one.
_PIECE_BYTES = 16 << 10
_MOST_WAITING = 1000
_LAST_PIECE, _MORE_TO_COME = b"\0", b"\1"

# What strangers do to an open port is no news for the player's console.
_QUIET = logging.Logger("websockets", logging.CRITICAL + 1)
SOCKET_OPTIONS: dict[str, Any] = {
    "compression": None,
    "open_timeout": HANDSHAKE_SECONDS,
    "ping_interval": None,
    "close_timeout": 1,
    "max_size": 2 * _PIECE_BYTES,
    "logger": _QUIET,
}


class Sender(NamedTuple):
    """What one end takes from the other."""

    mark: bytes
    decoder: msgspec.msgpack.Decoder[Any]
    most_bytes: int
    seconds_a_piece: float


GUEST = Sender(b"G", msgspec.msgpack.Decoder(FromGuest), 2 << 10, 1 / 500)
HOST = Sender(b"H", msgspec.msgpack.Decoder(FromHost), 256 << 20, 0)


class JunkError(Exception):
    """What came is not sealed with the key, or is too big, or is no message."""


class Seal:
    """Messages to sealed pieces and back. Counted nonces let no piece be repeated, dropped or reflected."""

    def __init__(self, key: bytes, own: Sender, other: Sender) -> None:
        self._box, self._own, self._other = SecretBox(key), own, other
        self._sent = self._opened = 0
        self._packer, self._unpacker = zlib.compressobj(), zlib.decompressobj()
        self._partial = bytearray()

    def pieces(self, encoded: bytes) -> list[bytes]:
        packed = self._packer.compress(encoded) + self._packer.flush(zlib.Z_SYNC_FLUSH)
        *earlier, last = (packed[at : at + _PIECE_BYTES] for at in range(0, len(packed), _PIECE_BYTES))
        return [*(self._sealed(_MORE_TO_COME + piece) for piece in earlier), self._sealed(_LAST_PIECE + last)]

    def open(self, piece: bytes | str) -> Any:
        """The message that a piece completes, if it does. Raises `JunkError`."""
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
            return self._other.decoder.decode(encoded)
        except (CryptoError, TypeError, ValueError, zlib.error, msgspec.DecodeError, RecursionError) as error:
            raise JunkError from error

    def _sealed(self, piece: bytes) -> bytes:
        self._sent += 1
        return self._box.encrypt(piece, _nonce(self._own, self._sent - 1)).ciphertext


def _nonce(sender: Sender, count: int) -> bytes:
    return sender.mark + count.to_bytes(SecretBox.NONCE_SIZE - 1)


class Line(Generic[M]):
    """Any thread may `send`, `take` and `close`. A line that stalls, falls silent or brings junk closes."""

    def __init__(self, socket: Connection, seal: Seal, other: Sender) -> None:
        self._socket, self._seal, self._other = socket, seal, other
        self._inbox: deque[M] = deque()
        self._outbox: asyncio.Queue[bytes | None] = asyncio.Queue(_MOST_WAITING)
        self._ended = threading.Event()
        self.bytes_received = 0
        self.brought_junk = False

    @property
    def is_spent(self) -> bool:
        """Whether it has closed, and all that it brought has been taken."""
        return self._ended.is_set() and not self._inbox

    def send(self, message: Message) -> None:
        _loop().call_soon_threadsafe(self._queue, msgspec.msgpack.encode(message))

    def take(self) -> list[M]:
        return [self._inbox.popleft() for _message in range(len(self._inbox))]

    def close(self) -> None:
        """What has been sent goes first."""
        _loop().call_soon_threadsafe(self._queue, None)

    def wait_until_closed(self, seconds: float) -> None:
        self._ended.wait(seconds)

    async def run(self) -> None:
        writer = asyncio.create_task(self._write())
        try:
            with suppress(ConnectionClosed, TimeoutError):
                await self._read()
        except JunkError:
            self.brought_junk = True
        finally:
            writer.cancel()
            self._socket.transport.abort()
            self._ended.set()

    def _queue(self, encoded: bytes | None) -> None:
        try:
            self._outbox.put_nowait(encoded)
        except asyncio.QueueFull:
            self._socket.transport.abort()

    async def _read(self) -> None:
        while True:
            async with asyncio.timeout(SILENCE_SECONDS):
                piece = await self._socket.recv()
            self.bytes_received += len(piece)
            if (message := self._seal.open(piece)) is not None:
                self._inbox.append(message)
            # Whoever sends too much is only read more slowly.
            await asyncio.sleep(self._other.seconds_a_piece)
            while len(self._inbox) > _MOST_WAITING and self._socket.close_code is None:
                await asyncio.sleep(_HEARTBEAT_SECONDS)

    async def _write(self) -> None:
        with suppress(ConnectionClosed):
            while (encoded := await self._next_to_send()) is not None:
                for piece in self._seal.pieces(encoded):
                    await self._socket.send(piece)
            await self._socket.close()

    async def _next_to_send(self) -> bytes | None:
        with suppress(TimeoutError):
            async with asyncio.timeout(_HEARTBEAT_SECONDS):
                return await self._outbox.get()
        return b""


def in_background(work: Coroutine[Any, Any, T]) -> Future[T]:
    return asyncio.run_coroutine_threadsafe(work, _loop())


@cache
def _loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="network", daemon=True).start()
    return loop
