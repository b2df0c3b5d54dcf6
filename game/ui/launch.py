"""Opens the window, or says plainly why it cannot. Importing this does not import Arcade."""

import gc
from collections.abc import Callable
from typing import TYPE_CHECKING

from game.i18n import _

if TYPE_CHECKING:
    from game.ui.window import App

DEFAULT_SIZE = 1280, 720

# By name, because importing these classes is itself what fails on a machine without OpenGL.
_NO_DISPLAY = {"NoSuchDisplayException"}
_OLD_OPENGL = {"ContextException", "NoOpenGLException", "NoSuchConfigException", "MissingFunctionException"}
_SYSTEM_LIBRARIES = ('"GL"', '"GLU"', '"EGL"', '"X11"', '"fontconfig"', '"freetype"')


class NoWindowError(Exception):
    """The machine cannot show the game. The message is for the player."""


class CrashError(Exception):
    """The game met a fault of its own. The message tells the player what was kept."""


def open_window(size: tuple[int, int] = DEFAULT_SIZE) -> "App":
    try:
        from game.ui.navigation.navigator import Navigator
        from game.ui.window import App

        app = App(size, Navigator)
    except Exception as error:
        if reason := _explain(error):
            raise NoWindowError(reason) from error
        raise
    # All that exists now lasts as long as the window. Searching it for garbage would cost whole frames.
    gc.freeze()
    return app


def launch(begin: Callable[["App"], object] | None = None) -> None:
    """Run the game until its window closes. `begin` shows the first screen, by default the menu."""
    app = open_window()
    try:
        if begin:
            begin(app)
        else:
            app.go.menu()
        app.run()
    except KeyboardInterrupt:
        app.close()
    except Exception as error:
        from game.ui.crash import rescue

        raise CrashError(rescue(app, error)) from error


def _explain(error: Exception) -> str | None:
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
