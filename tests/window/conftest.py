import os
from pathlib import Path

import msgspec
import pytest

from game.campaign.levels import generate_level
from game.setup import Setup
from game.storage.profile import Profile
from game.storage.settings import Settings
from game.ui.startup.launch import NoWindowError, open_window
from tests.generated import remembered_level
from tests.window.desktop import Desktop


def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.window)


@pytest.fixture(scope="session")
def shared_window(tmp_path_factory):
    """One window for every test, at the smallest size, where text is likeliest to be cut."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("BITTER_DEPTHS_HOME", str(tmp_path_factory.mktemp("home")))
        try:
            window = open_window(size=(960, 540), checks_opengl=True)
        except NoWindowError as error:
            if os.environ.get("CI"):
                raise
            pytest.skip(str(error))
    yield window
    window.close()


@pytest.fixture
def _floors_generated_once(monkeypatch):
    """Most tests begin on one of a few floors, and many put a drawn level in its place at once."""
    monkeypatch.setattr(
        "game.storage.run_maps.generate_level",
        lambda request, rooms: (
            generate_level(request, rooms) if request.content.packs else remembered_level(request)
        ),
    )


@pytest.fixture
def app(shared_window, home, _floors_generated_once):
    """The window, with default settings and an empty screen."""
    from game.ui.input import KEYS1
    from game.ui.view import GameView

    app = shared_window
    app.input.bindings.reset()
    app.settings = msgspec.structs.replace(Settings(language="en"), bindings=app.settings.bindings)
    app.apply_settings()
    app.on_activate()
    app.problems = []
    app.toasts.seconds_left.clear()
    app.input.split_keyboard = False
    app.pointer = (-1, -1)
    app.profile, app.choices = Profile(), Setup(seed="")
    app.input.last_device = KEYS1
    yield app
    app.end_game()
    app.input.release_all()
    app.show(GameView(app))


@pytest.fixture
def driver(app):
    from tests.window.driver import Driver

    driver = Driver(app)
    app.go.menu()
    return driver


@pytest.fixture
def pad(app):
    from tests.window.pads import FakePad

    pad = FakePad()
    pad.plug(app)
    yield pad
    app.input.unplug(pad.controller)


@pytest.fixture
def second_pad(app, pad):
    second = type(pad)()
    second.plug(app)
    yield second
    app.input.unplug(second.controller)


@pytest.fixture
def desktop():
    with Desktop() as desktop:
        yield desktop
