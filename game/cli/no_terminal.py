"""A game that was double-clicked has nowhere to print. If it fails, it shows a box and writes a log."""

import ctypes
import io
import shutil
import subprocess
import sys
import traceback
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress

from game import paths
from game.files import write_atomically
from game.i18n import _

_TITLE = "Bitter Depths"
_LINES_SHOWN = 10
_ERROR_ICON = 0x10
# The message is added as the last argument. The first that this desktop has is used.
_DIALOGS = (
    ["osascript", "-e", "on run {t}", "-e", f'display alert "{_TITLE}" message t', "-e", "end run"],
    ["zenity", "--error", "--no-markup", "--title", _TITLE, "--text"],
    ["kdialog", "--title", _TITLE, "--error"],
    ["notify-send", "--urgency=critical", _TITLE],
    ["xmessage", "-center"],
)


def is_double_clicked() -> bool:
    """Return whether the game was started from a desktop and not from a terminal.

    Windows gives such a program no streams. Other desktops give it streams that nobody reads.
    """
    if sys.stderr is None:
        return True
    return sys.platform != "win32" and not sys.argv[1:] and not sys.stderr.isatty()


@contextmanager
def failing_visibly() -> Iterator[None]:
    """Collect the messages of a block, and show the last of them in a box if it fails."""
    messages = io.StringIO()
    try:
        with (
            redirect_stderr(messages),
            redirect_stdout(sys.stdout or io.StringIO()),
            # A library's warnings would come first in the box.
            warnings.catch_warnings(action="ignore"),
        ):
            yield
    except SystemExit as error:
        if error.code and messages.getvalue():
            _report(messages.getvalue(), error)
        raise
    except Exception as error:
        print(_("Something went wrong inside the game: {reason}").format(reason=repr(error)), file=messages)
        _report(messages.getvalue(), error)
        sys.exit(1)
    finally:
        if sys.stderr:
            sys.stderr.write(messages.getvalue())


def show_box(message: str) -> None:
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, message, _TITLE, _ERROR_ICON)
    elif dialog := next((dialog for dialog in _DIALOGS if shutil.which(dialog[0])), None):
        # We do not wait for the box, so that a script which starts the game gets its exit status.
        nowhere = subprocess.DEVNULL
        subprocess.Popen([*dialog, message], stdin=nowhere, stdout=nowhere, stderr=nowhere)


def _report(messages: str, error: BaseException) -> None:
    lines = messages.splitlines()[-_LINES_SHOWN:]
    with suppress(OSError):
        log = paths.home() / "log.txt"
        text = paths.without_home("".join([messages, *traceback.format_exception(error)]))
        write_atomically(log, text.encode("utf-8", "replace"))
        lines += ["", _("The details are in {path}").format(path=log)]
    show_box("\n".join(lines))
