"""What happens after an unexpected exception."""

import traceback
from contextlib import suppress

from game import paths
from game.files import write_atomically
from game.i18n import _
from game.ui.dialogs.notice_view import NoticeView
from game.ui.view import GameView
from game.ui.window import App


def rescue(app: App, error: Exception) -> str:
    """Keep what can be kept, and say where it is: in the window too, since not everyone has a console."""
    files = []
    with suppress(Exception):
        files += app.end_game()
    with suppress(OSError):
        report = paths.home() / "crash.txt"
        write_atomically(report, "".join(traceback.format_exception(error)).encode("utf-8", "replace"))
        files.append(report)
    lines = [_("Something went wrong inside the game: {reason}").format(reason=repr(error))]
    if files:
        lines += [_("These files were kept:"), *map(str, files)]
    with suppress(Exception):
        app.show(GameView(app))
        app.push(NoticeView(app, _("The game has to close"), lines, then=app.quit))
        app.run()
    return "\n".join(lines)
