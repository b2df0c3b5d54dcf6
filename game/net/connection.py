"""A sealed connection runs on the network's own thread, so that it never holds up a frame."""

import asyncio
import logging
import threading
import time
from collections import deque
from collections.abc import Coroutine
from concurrent.futures import Future
from contextlib import suppress
from functools import cache
from typing import Any, Generic, TypeVar

import msgspec
from websockets.asyncio.connection import Connection as WebSocket
from websockets.exceptions import ConnectionClosed

from game.net.messages import Message
from game.net.seal import PIECE_BYTES, JunkError, Seal, Sender

M = TypeVar("M")
T = TypeVar("T")

HANDSHAKE_SECONDS = 5
SILENCE_SECONDS = 3
SECONDS_TO_RETURN = 20
_HEARTBEAT_SECONDS = 0.5
_MOST_WAITING = 1000
_MOST_WAITING_BYTES = 16 << 20
_OVERDUE_SECONDS = 3 * _HEARTBEAT_SECONDS

# What strangers do to an open port is no news for the player's console.
_QUIET = logging.Logger("websockets", logging.CRITICAL + 1)
SOCKET_OPTIONS: dict[str, Any] = {
    "compression": None,
    "open_timeout": HANDSHAKE_SECONDS,
    "ping_interval": None,
    "close_timeout": 1,
    "max_size": 2 * PIECE_BYTES,
    "logger": _QUIET,
}


class Connection(Generic[M]):
    """Any thread may `send`, `take` and `close`. It closes if it stalls, falls silent or brings junk."""

    def __init__(self, socket: WebSocket, seal: Seal, other: Sender) -> None:
        self._socket, self._seal, self._other = socket, seal, other
        self._inbox: deque[M] = deque()
        self._outbox: asyncio.Queue[bytes | None] = asyncio.Queue(_MOST_WAITING)
        self._ended = threading.Event()
        self._heard_at = time.monotonic()
        self.bytes_received = self._bytes_taken = 0
        self.brought_junk = False

    @property
    def has_ended(self) -> bool:
        """Return whether it has closed and all its messages have been taken."""
        return self._ended.is_set() and not self._inbox

    @property
    def is_overdue(self) -> bool:
        """Return whether the other end has missed heartbeats, though too few to be dropped yet."""
        return time.monotonic() - self._heard_at > _OVERDUE_SECONDS

    def send(self, message: Message) -> None:
        _loop().call_soon_threadsafe(self._queue, msgspec.msgpack.encode(message))

    def take(self) -> list[M]:
        self._bytes_taken = self._seal.bytes_opened
        return [self._inbox.popleft() for _message in range(len(self._inbox))]

    def close(self) -> None:
        """Close the connection once all that is queued has been sent."""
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
            self._heard_at = time.monotonic()
            self.bytes_received += len(piece)
            if (message := self._seal.open(piece)) is not None:
                self._inbox.append(message)
            # Whoever sends too much is only read more slowly.
            await asyncio.sleep(self._other.seconds_a_piece)
            while self._is_inbox_full() and self._socket.close_code is None:
                await asyncio.sleep(_HEARTBEAT_SECONDS)

    def _is_inbox_full(self) -> bool:
        waiting_bytes = self._seal.bytes_opened - self._bytes_taken
        return len(self._inbox) > _MOST_WAITING or waiting_bytes > _MOST_WAITING_BYTES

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
    # Windows' default loop closes a listening socket when one caller resets early.
    loop = asyncio.SelectorEventLoop()
    threading.Thread(target=loop.run_forever, name="network", daemon=True).start()
    return loop
