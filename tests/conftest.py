import errno
import gc
import os
import signal
import socket
from asyncio.proactor_events import BaseProactorEventLoop
from functools import cache

import pytest
import typer.testing
from hypothesis import HealthCheck, settings
from typer.testing import CliRunner

from game import i18n
from game.cli.commands import app

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=30,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")
# A suite that was started in the background ignores these, and the programs that it starts would too.
signal.signal(signal.SIGINT, signal.default_int_handler)
if hasattr(signal, "SIGHUP"):
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
os.environ["LANGUAGE"] = "en"
os.environ["PYGLET_AUDIO"] = "silent"
MOST_SECONDS = 600
# Each of these variables makes some tests as long as the developer asks.
IS_LENGTHENED = any(map(os.environ.get, ("BITTER_DEPTHS_LONG", "KILLS", "MONKEY")))
# With the usual threshold, a third of the time that it takes to import the tests goes on looking for garbage.
gc.set_threshold(50_000)
# Typer's runner would build the whole command line again for each call, which takes longer than most do.
typer.testing._get_command = cache(typer.main.get_command)


def pytest_collection_finish():
    """Or every full collection of garbage would go through all the tests and all that they import."""
    gc.freeze()


@pytest.hookimpl(wrapper=True)
def _with_time_limit():
    """Fail a test that waits for ever for a program, a thread or a socket. Windows has no such alarm."""
    if IS_LENGTHENED or not hasattr(signal, "SIGALRM"):
        return (yield)
    signal.signal(signal.SIGALRM, lambda *_: pytest.fail(f"It had not ended after {MOST_SECONDS} s."))
    signal.alarm(MOST_SECONDS)
    try:
        return (yield)
    finally:
        signal.alarm(0)


pytest_runtest_setup = pytest_runtest_call = pytest_runtest_teardown = _with_time_limit


@pytest.fixture(autouse=True, scope="module")
def _caches_set_aside():
    """What outlasts a file's tests is mostly caches, which later collections of garbage need not look at."""
    yield
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has an empty user's folder of its own, and speaks English."""
    folder = tmp_path / "home"
    monkeypatch.setenv("BITTER_DEPTHS_HOME", str(folder))
    i18n.set_language("en")
    i18n.use_translations({})
    return folder


@pytest.fixture(autouse=True)
def _loopback_only(monkeypatch):
    """pytest-socket guards connecting. Random input could also host, search the network or look a name up."""
    bind, look_up = socket.socket.bind, socket.getaddrinfo

    def allowed(host):
        if host != "127.0.0.1":
            raise PermissionError(errno.EACCES, "tests keep to loopback")
        return host

    def bind_to_loopback(own, address):
        bind(own, (allowed(address[0]), *address[1:]) if isinstance(address, tuple) else address)

    # Windows' event loop connects without the method that pytest-socket guards.
    connect = BaseProactorEventLoop.sock_connect
    monkeypatch.setattr(
        BaseProactorEventLoop,
        "sock_connect",
        lambda loop, own, address: connect(loop, own, (allowed(address[0]), *address[1:])),
    )
    monkeypatch.setattr(socket.socket, "bind", bind_to_loopback)
    monkeypatch.setattr(
        socket, "getaddrinfo", lambda host, *rest, **named: look_up(allowed(host), *rest, **named)
    )


@pytest.fixture
def cli():
    """Runs the command line in this process. An exception is a failure, never an exit status."""

    def run(*arguments):
        return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)

    return run
