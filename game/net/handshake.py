"""A handshake opens a connection.

Each end sends its version and half of SPAKE2, and the guest then seals a `Hello`. The code itself is never
sent, and one connection is one guess at it.
"""

import asyncio
import time
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import msgspec
from spake2 import SPAKE2_A, SPAKE2_B
from websockets.asyncio.client import ClientConnection, connect
from websockets.asyncio.server import Server, ServerConnection, serve
from websockets.exceptions import ConnectionClosed, WebSocketException

from game.net.addresses import Address, normal_code
from game.net.connection import HANDSHAKE_SECONDS, SOCKET_OPTIONS, Connection, in_background
from game.net.messages import VERSION, FromGuest, FromHost, Hello, Reason
from game.net.seal import GUEST, HOST, JunkError, Seal

WRONG_CODES_A_MINUTE = 10
# SPAKE2 is slow in Python, and a flood of connections must leave the game its time.
_SECONDS_A_HANDSHAKE = 0.1
_MOST_ARRIVALS = 16
# On Windows the selector loop fails for good if it has to watch more than 512 sockets.
_MOST_CALLERS = 200
# An address that has not answered in this time is tried on, while the next is tried too.
_HEAD_START_SECONDS = 0.25
_WRONG_CODES_REMEMBERED = 1000
# The first of the closing codes that WebSocket leaves to programs.
_TURNED_AWAY = 4000


class JoinError(Exception):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason.text)
        self.reason = reason


class _Caller(ServerConnection):
    """This is a connection to the port, which is cut off at once if too many are open."""

    def __init__(self, callers: set["_Caller"], *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._callers = callers

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        if len(self._callers) < _MOST_CALLERS:
            self._callers.add(self)
        else:
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._callers.discard(self)
        super().connection_lost(exc)


class Listener:
    """A listener opens a port, or raises `OSError`. Whoever knows the code is put in `arrivals`."""

    def __init__(self, address: Address, code: str) -> None:
        self._code = normal_code(code)
        self.arrivals: deque[tuple[Connection[FromGuest], Hello, str]] = deque()
        self._one_at_a_time = asyncio.Lock()
        self._wrong_codes: deque[tuple[str, float]] = deque(maxlen=_WRONG_CODES_REMEMBERED)
        self._server = in_background(self._open(address)).result()
        self.address = Address(address.host, next(iter(self._server.sockets)).getsockname()[1])

    def close(self) -> None:
        async def shut() -> None:
            self._server.close()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._server.wait_closed(), 1)

        in_background(shut()).result()

    async def _open(self, address: Address) -> Server:
        caller: Any = partial(_Caller, set())
        return await serve(
            self._receive,
            *address,
            # A browser names its origin, so no web page can try codes from inside the player's network.
            origins=[None],
            server_header=None,
            create_connection=caller,
            **SOCKET_OPTIONS,
        )

    async def _receive(self, socket: ServerConnection) -> None:
        peer = socket.remote_address[0]
        try:
            async with asyncio.timeout(HANDSHAKE_SECONDS):
                seal, hello = await self._shake_hands(socket, peer)
        except JoinError as error:
            await socket.close(_TURNED_AWAY, error.reason)
            return
        except (TimeoutError, ConnectionClosed, JunkError):
            return
        connection: Connection[FromGuest] = Connection(socket, seal, GUEST)
        if len(self.arrivals) < _MOST_ARRIVALS:
            self.arrivals.append((connection, hello, peer))
            await connection.run()

    async def _shake_hands(self, socket: ServerConnection, peer: str) -> tuple[Seal, Hello]:
        theirs = _half_in(await socket.recv())
        async with self._one_at_a_time:
            await asyncio.sleep(_SECONDS_A_HANDSHAKE)
        exchange = SPAKE2_B(self._code)
        await socket.send(VERSION + exchange.start())
        seal, piece = Seal(_key(exchange, theirs), HOST, GUEST), await socket.recv()
        self._check_tries(peer)
        try:
            hello = seal.open(piece)
        except JunkError:
            self._wrong_codes.append((peer, time.monotonic()))
            raise JoinError(Reason.WRONG_CODE) from None
        if not isinstance(hello, Hello):
            raise JunkError
        await socket.send(seal.pieces(b"")[0])
        return seal, hello

    def _check_tries(self, peer: str) -> None:
        since = time.monotonic() - 60
        if sum(who == peer and when > since for who, when in self._wrong_codes) >= WRONG_CODES_A_MINUTE:
            raise JoinError(Reason.TOO_MANY_TRIES)


async def connect_to(addresses: Sequence[Address], code: str, hello: Hello) -> Connection[FromHost]:
    """Return a connection to the host, which has yet to be `run`. Raises `JoinError`."""
    try:
        socket = await _first_to_answer(addresses)
        async with asyncio.timeout(HANDSHAKE_SECONDS):
            try:
                exchange = SPAKE2_A(normal_code(code))
                await socket.send(VERSION + exchange.start())
                seal = Seal(_key(exchange, _half_in(await socket.recv())), GUEST, HOST)
                await socket.send(seal.pieces(msgspec.msgpack.encode(hello))[0])
                seal.open(await socket.recv())
            except BaseException:
                socket.transport.abort()
                raise
    except ConnectionClosed as closed:
        said = closed.rcvd.reason if closed.rcvd else ""
        raise JoinError(Reason(said) if said in list(Reason) else Reason.NOTHING_THERE) from None
    except JunkError:
        raise JoinError(Reason.WRONG_CODE) from None
    except (OSError, ValueError, WebSocketException):
        raise JoinError(Reason.NOTHING_THERE) from None
    return Connection(socket, seal, HOST)


async def _first_to_answer(addresses: Sequence[Address]) -> ClientConnection:
    """Open a WebSocket at whichever address answers first. Raises `JoinError`.

    Several may lead to the host, so only this one is given the code: each handshake counts as a guess.
    """
    attempts = [
        asyncio.create_task(_open_socket(address, delay=place * _HEAD_START_SECONDS))
        for place, address in enumerate(addresses)
    ]
    chosen = None
    try:
        for attempt in asyncio.as_completed(attempts):
            if chosen := await attempt:
                return chosen
        raise JoinError(Reason.NOTHING_THERE)
    finally:
        for task in attempts:
            task.cancel()
        for other in await asyncio.gather(*attempts, return_exceptions=True):
            if isinstance(other, ClientConnection) and other is not chosen:
                other.transport.abort()


async def _open_socket(address: Address, delay: float) -> ClientConnection | None:
    await asyncio.sleep(delay)
    try:
        # Naming the host here makes the library refuse to be sent on to another.
        return await connect(
            "ws://bitter-depths/",
            host=address.host,
            port=address.port,
            proxy=None,
            happy_eyeballs_delay=_HEAD_START_SECONDS,
            **SOCKET_OPTIONS,
        )
    except (OSError, ValueError, WebSocketException):
        return None


def _half_in(greeting: bytes | str) -> bytes:
    if not isinstance(greeting, bytes) or not greeting.startswith(VERSION):
        raise JoinError(Reason.OTHER_VERSION)
    return greeting.removeprefix(VERSION)


def _key(exchange: SPAKE2_A | SPAKE2_B, theirs: bytes) -> bytes:
    try:
        key: bytes = exchange.finish(theirs)
    except Exception as error:  # the library has no one class for what is wrong with a half
        raise JunkError from error
    return key
