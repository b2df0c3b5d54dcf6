"""This module runs the window and saves the game however it ends. Importing it does not import Arcade."""

import gc
import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from game.i18n import _
from game.ui.app.crash_report import write_crash_report
from game.ui.startup.shutdown import quit_on_signals, save_when_the_desktop_ends

if TYPE_CHECKING:
    from game.ui.app.window import App

_STANDARD_ERROR = 2
# Python searches all objects for garbage only after this many searches of the young ones.
_FULL_COLLECTION_THRESHOLD = 300

# These errors are known by name, because importing their classes is what fails without OpenGL.
_NO_DISPLAY = {"NoSuchDisplayException"}
_OLD_OPENGL = {"ContextException", "NoOpenGLException", "NoSuchConfigException", "MissingFunctionException"}
_SYSTEM_LIBRARIES = ('"GL"', '"GLU"', '"EGL"', '"X11"', '"fontconfig"', '"freetype"')


class NoWindowError(Exception):
    """The machine cannot show the game. The message is for the player."""


class CrashError(Exception):
    """The game met a fault of its own. The message tells the player what was kept."""


def open_window(size: tuple[int, int] | None = None, checks_opengl: bool = False) -> "App":
    """Open the window, by default at a size that suits the screen. Tests have OpenGL's errors raised."""
    # Starting up makes a great many objects and hardly any garbage, so searching them would be wasted time.
    gc.disable()
    # NumPy would start a thread for each core as it is imported, and the game has no work for them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        import pyglet.display

        # By default pyglet asks for errors after every call of OpenGL, which doubles the calls.
        pyglet.options["debug_gl"] = checks_opengl

        pyglet.display.get_display()

        with without_standard_error():
            import arcade  # noqa: F401

        from game.ui.app.window import App
        from game.ui.navigation.navigator import Navigator

        app = App(size, Navigator)
    except Exception as error:
        if reason := explain(error):
            raise NoWindowError(reason) from error
        raise
    finally:
        # All that exists now lasts as long as the window. Searching it for garbage would cost whole frames.
        gc.freeze()
        gc.enable()
    # So would searching what is made later, which is left to `App.show` unless a screen lasts very long.
    gc.set_threshold(*gc.get_threshold()[:2], _FULL_COLLECTION_THRESHOLD)
    return app


@contextmanager
def without_standard_error() -> Iterator[None]:
    """Silence standard error. Importing Arcade opens the audio device, and ALSA prints if there is none."""
    with ExitStack() as stack:
        with suppress(OSError):  # a game that was double-clicked has no such stream
            kept = stack.enter_context(os.fdopen(os.dup(_STANDARD_ERROR), "wb"))
            stack.callback(os.dup2, kept.fileno(), _STANDARD_ERROR)
            os.dup2(stack.enter_context(Path(os.devnull).open("wb")).fileno(), _STANDARD_ERROR)
        yield


def launch(begin: Callable[["App"], object] | None = None) -> None:
    """Run the game until its window closes. `begin` shows the first screen, by default the menu."""
    app = open_window()
    quit_on_signals(app)
    save_when_the_desktop_ends(app)
    try:
        if begin:
            begin(app)
        else:
            app.go.menu()
        app.run()
    except KeyboardInterrupt:
        app.close()
    except Exception as error:
        raise CrashError(save_after_crash(app, error)) from error


def save_after_crash(app: "App", error: Exception) -> str:
    """Save the game and a crash report, and say where they are.

    The window shows the message too, since not everyone has a console.
    """
    from game.ui.dialogs.notice_view import NoticeView
    from game.ui.view import GameView

    files = []
    with suppress(Exception):
        files += app.end_game()
    with suppress(OSError):
        files.append(write_crash_report(error))
    lines = [_("Something went wrong inside the game: {reason}").format(reason=repr(error))]
    if files:
        lines += [_("These files were kept:"), *map(str, files)]
    with suppress(Exception):
        app.show(GameView(app))
        app.push(NoticeView(app, _("The game has to close"), lines, then=app.quit))
        app.run()
    return "\n".join(lines)


def explain(error: Exception) -> str | None:
    """Return what the player can do about an error, or None if the machine is not at fault."""
    kind = type(error).__name__
    if kind in _NO_DISPLAY:
        return _(
            "There is no display to open a window on. Start the game from a desktop, "
            "or play Chase here: bitter-depths play --mode chase --terminal"
        )
    if kind in _OLD_OPENGL:
        return _("The game needs OpenGL 3.3 or newer. Updating the graphics driver usually provides it.")
    if isinstance(error, ImportError) and any(name in str(error) for name in _SYSTEM_LIBRARIES):
        return _(
            "A system library that the window needs is missing: {reason} "
            "On Debian or Ubuntu, install libgl1, libglu1-mesa and libfontconfig1."
        ).format(reason=error)
    return None
