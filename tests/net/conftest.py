"""Every host here listens on loopback only, at a port that the system picks."""

import json
import os
import re
import subprocess
import sys
import time
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.content import load_registry
from game.level.ascii import LEGEND, from_ascii
from game.net import handshake
from game.net.addresses import LOOPBACK, Address
from game.net.client import Client
from game.net.headless import each_frame
from game.net.server import Server
from game.net.shared_host import SharedHost
from game.setup import Setup
from game.stream import runs_in_real_time
from tests.net.proxy import Proxy

CODE = "amber-otter"
ROOT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def _no_pause_before_a_handshake(monkeypatch):
    """The pause guards against a flood of callers. A host that runs as a program of its own still has it."""
    monkeypatch.setattr(handshake, "_SECONDS_A_HANDSHAKE", 0)


class Table:
    """A host and its guests in this process, with real sockets between them."""

    def __init__(
        self, to_close, mode="tabletop", heroes=("warrior", "mage", "archer"), content=None, **choices
    ):
        self._to_close, self.clients = to_close, []
        self.content = content or load_registry()
        self.setup = Setup(
            seed="table", mode=mode, heroes=heroes, bots=tuple(range(1, len(heroes))), **choices
        )
        self.server = self._kept(Server(Address(LOOPBACK, 0), CODE, self.setup, self.content))
        self.port = self.server.address.port
        self.events = {}

    def join(self, *heroes, code=CODE, port=None, is_bot=False):
        client = self._kept(Client([Address(LOOPBACK, port or self.port)], code, heroes, is_bot))
        self.clients.append(client)
        self.events[client] = []
        self.until(lambda: client.ending or (client.guest if self.server.host else client.seats))
        return client

    def proxy(self, *settings):
        return self._kept(Proxy(self.port, *settings))

    def begin(self, drawing="@" + "." * 60 + ">"):
        level = replace(from_ascii(drawing, {**LEGEND, "s": ("enemy", "swordsman")}), mob_cap=0)
        levels = None if self.setup.map else lambda _request: level
        self.host = SharedHost.start(self.server.setup, self.content, levels=levels)
        self.server.begin(self.host)
        self.until(lambda: all(client.guest or client.ending for client in self.clients))
        return self.host

    def give(self, client, command):
        """The events that a guest hears of, up to the host's answer."""
        self.events[client].clear()
        client.guest.apply(command)
        self.until(lambda: not client.guest.is_waiting)
        return self.events[client]

    def until(self, condition, seconds=20):
        deadline = time.monotonic() + seconds
        each_frame(self.frame, lambda: condition() or time.monotonic() > deadline)
        assert condition()

    def wait(self, seconds):
        end = time.monotonic() + seconds
        self.until(lambda: time.monotonic() > end, seconds + 1)

    def frame(self, seconds):
        self.server.poll()
        if self.server.host and runs_in_real_time(self.server.host.game):
            list(self.server.host.advance(seconds, lambda: None))
        for client in self.clients:
            self.events[client] += client.poll()
            if client.guest:
                list(client.guest.advance(seconds, lambda: None))

    def _kept(self, thing):
        return self._to_close.enter_context(closing(thing))


@pytest.fixture
def table():
    with ExitStack() as to_close:
        yield lambda *choices, **named: Table(to_close, *choices, **named)


class Programs:
    """Real processes of the game, each with a folder of its own."""

    def __init__(self, to_close, folder):
        self._to_close, self._folder, self._count = to_close, folder, 0

    def host(self, *flags, port=0):
        listening = "--headless", "--json", "--interface", LOOPBACK, "--port", port, "--code", CODE
        host = self._start("host", "host", *listening, *flags)
        said = next(line for line in host.stderr if line.startswith("Hosting"))
        host.port = int(re.search(r"127\.0\.0\.1:(\d+)", said)[1])
        return host

    def bot(self, port, *flags):
        self._count += 1
        return self._start(
            self._count, "join", f"{LOOPBACK}:{port}", "--code", CODE, "--bot", "--json", *flags
        )

    def proxy(self, *settings):
        return self._to_close.enter_context(closing(Proxy(*settings)))

    def report(self, process, seconds=180):
        output, complaints = process.communicate(timeout=seconds)
        assert (process.returncode, "Traceback" in complaints) == (0, False), complaints
        return json.loads(output)

    def _start(self, name, *arguments):
        process = subprocess.Popen(
            [sys.executable, "-m", "tests.net.program", *map(str, arguments)],
            cwd=ROOT,
            env=os.environ | {"BITTER_DEPTHS_HOME": str(self._folder / str(name))},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        process.home = self._folder / str(name)
        self._to_close.enter_context(process)
        self._to_close.callback(process.kill)
        return process


@pytest.fixture
def programs(tmp_path):
    with ExitStack() as to_close:
        yield Programs(to_close, tmp_path)
