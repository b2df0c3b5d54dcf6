"""Text can be copied and pasted between the game and another program on X11."""

import shutil
import signal
import subprocess
import sys
import time

import pytest

from tests.loops import loop_while
from tests.machine import lacks

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs X11's tools")

XCLIP = "xclip", "-selection", "clipboard"
TEXT = "Żółty łuk, жёлтый лук, 弓 🏹"


@pytest.fixture
def app(app, monkeypatch):
    if not shutil.which("xclip"):
        lacks("xclip")
    monkeypatch.setattr("game.ui.app.x11_clipboard.PATIENCE_SECONDS", 60)
    return app


@pytest.fixture
def copy_elsewhere(app):
    """Return a function that has xclip copy some bytes, and gives its process."""
    owners = []

    def copy(data, *options):
        app.set_clipboard_text("ours")
        owner = subprocess.Popen([*XCLIP, "-quiet", *options], stdin=subprocess.PIPE)
        owners.append(owner)
        with owner.stdin:
            owner.stdin.write(data)
        for _round in loop_while(lambda: app.get_clipboard_text() == "ours", most=6000):
            assert owner.poll() is None
            time.sleep(0.01)
        return owner

    yield copy
    for owner in owners:
        owner.kill()
        owner.wait()


def paste_elsewhere(*options):
    import pyglet

    with subprocess.Popen([*XCLIP, "-out", *options], stdout=subprocess.PIPE) as reader:
        for _round in loop_while(lambda: reader.poll() is None, most=6000):
            pyglet.clock.tick()
            time.sleep(0.01)
        return reader.stdout.read().decode()


@pytest.mark.parametrize("text", [TEXT, ""])
def test_another_program_gets_the_whole_text(app, text):
    app.set_clipboard_text(text)
    assert paste_elsewhere() == app.get_clipboard_text() == text


def test_only_text_is_offered(app):
    app.set_clipboard_text(TEXT)
    assert paste_elsewhere("-target", "TARGETS").split() == ["TARGETS", "UTF8_STRING"]
    assert paste_elsewhere("-target", "image/png") == ""


@pytest.mark.parametrize(
    ("data", "target", "text"),
    [
        (TEXT.encode(), "UTF8_STRING", TEXT),
        ("лук".encode()[:3], "UTF8_STRING", "л\N{REPLACEMENT CHARACTER}"),
        (b"\x89PNG", "image/png", ""),
    ],
    ids=["whole", "cut in a letter", "a picture"],
)
def test_whatever_was_copied_can_be_pasted(app, copy_elsewhere, data, target, text):
    copy_elsewhere(data, "-target", target)
    assert app.get_clipboard_text() == text


def test_an_owner_that_does_not_answer_gives_nothing(app, copy_elsewhere, monkeypatch):
    owner = copy_elsewhere(b"late")
    owner.send_signal(signal.SIGSTOP)
    with monkeypatch.context() as patch:
        patch.setattr("game.ui.app.x11_clipboard.PATIENCE_SECONDS", 0.1)
        assert app.get_clipboard_text() == ""
    owner.send_signal(signal.SIGCONT)
    assert app.get_clipboard_text() == "late"


def test_the_clipboard_outlasts_a_switch_to_full_screen(app, copy_elsewhere):
    app.set_clipboard_text(TEXT)
    app.switch_fullscreen()
    app.switch_fullscreen()
    assert paste_elsewhere() == TEXT
    copy_elsewhere(b"newer")
    assert app.get_clipboard_text() == "newer"
