"""The command `doctor` describes this computer. Its labels stay in English, for a bug report's reader."""

import platform
import sys

from game import paths
from game.cli.common import show

_LIBRARIES = ("arcade", "pyglet", "pymunk", "numpy", "pillow", "msgspec", "tcod")


def doctor() -> None:
    """Print what a bug report needs: versions, graphics, audio, pads and your folder."""
    from importlib.metadata import version

    from game.ui.startup.machine import facts

    lines = {
        "Game": version("bitter-depths") + (", bundle" if getattr(sys, "frozen", False) else ""),
        "System": platform.platform(),
        "Python": platform.python_version(),
        "Libraries": ", ".join(f"{name} {version(name)}" for name in _LIBRARIES),
        "Folder": str(paths.home()),
    }
    # Each line is flushed at once, so that a driver which crashes leaves the lines before it.
    for part in (lines.items(), facts()):
        for name, fact in part:
            show(f"{name + ':':11}{paths.without_home(fact)}")
            sys.stdout.flush()
