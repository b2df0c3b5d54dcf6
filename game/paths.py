"""This module says where the game's own files and the user's files are."""

import os
import re
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the asset folders inside the package, and a checkout has them beside it.
_ASSETS = _PACKAGE / "_assets" if (_PACKAGE / "_assets").is_dir() else _PACKAGE.parent

MAPS = _ASSETS / "maps"
ADVENTURES = MAPS / "adventures"
LESSONS = ADVENTURES / "first_lessons"
INN = MAPS / "inn" / "half_measure.tmx"
SEEDS = _ASSETS / "seeds"
SPRITES = _ASSETS / "sprites"
LOCALE = _PACKAGE / "locale"


def home() -> Path:
    """Return the user's folder of saves, replays, settings, `maps/` and `packs/`. It may not exist yet."""
    if moved := os.environ.get("BITTER_DEPTHS_HOME"):
        return Path(moved).expanduser()
    return platformdirs.user_data_path("bitter-depths", appauthor=False)


def without_home(text: str) -> str:
    """Write the home folder as `~`, since it holds the user's name and a bug report is public."""
    folder = Path.home()
    # A quoted error doubles each backslash, and Windows ignores case.
    pattern = r"[\\/]+".join(map(re.escape, re.split(r"[\\/]", str(folder))))
    return re.sub(rf"{pattern}(?![\w.-])", "~", text, flags=re.IGNORECASE) if folder.name else text
