"""This proxy on loopback delays, stalls and cuts what goes through it."""

import asyncio
import threading
import time
from contextlib import suppress

LOOPBACK = "127.0.0.1"


class Proxy:
    def __init__(self, port, round_trip=0.0, jitter=lambda: 0):
        self.target, self._delay, self._jitter = port, round_trip / 2, jitter
        self.stalled = self.refusing = False
        self.bytes_down = 0
        self._writers = set()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._server = self._run(asyncio.start_server(self._join, LOOPBACK, 0))
        self.port = self._server.sockets[0].getsockname()[1]

    def cut(self):
        async def abort():
            for writer in self._writers:
                writer.transport.abort()
            self._writers.clear()

        self._run(abort())

    def close(self):
        async def finish():
            self._server.close()
            tasks = asyncio.all_tasks() - {asyncio.current_task()}
            await asyncio.gather(*tasks, return_exceptions=True)

        self.stalled, self.refusing = False, True
        self.cut()
        self._run(finish())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result(10)

    async def _join(self, from_guest, to_guest):
        with suppress(OSError):
            if not self.refusing:
                from_host, to_host = await asyncio.open_connection(LOOPBACK, self.target)
                self._writers |= {to_guest, to_host}
                await asyncio.gather(self._carry(from_guest, to_host), self._carry(from_host, to_guest, True))
        to_guest.close()

    async def _carry(self, reader, writer, is_down=False):
        queue = asyncio.Queue(256)

        async def deliver():
            while True:
                due, data = await queue.get()
                await asyncio.sleep(due - time.monotonic())
                while self.stalled:
                    await asyncio.sleep(0.02)
                if not data:
                    return writer.close()
                if not writer.is_closing():
                    writer.write(data)

        delivery, data = asyncio.create_task(deliver()), True
        while data:
            try:
                data = await reader.read(1 << 16)
            except OSError:
                data = b""
            self.bytes_down += len(data) * is_down
            await queue.put((time.monotonic() + self._delay + self._jitter(), data))
        await delivery
