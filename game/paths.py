"""Where the game's own files and the user's files are."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the asset folders inside the package, and a checkout has them beside it.
_ASSETS = _PACKAGE / "_assets" if (_PACKAGE / "_assets").is_dir() else _PACKAGE.parent

MAPS = _ASSETS / "maps"
ADVENTURES = MAPS / "adventures"
SEEDS = _ASSETS / "seeds"
SPRITES = _ASSETS / "sprites"
LOCALE = _PACKAGE / "locale"


def home() -> Path:
    """The user's folder: saves, replays, settings, `maps/` and `packs/`. It may not exist yet."""
    if moved := os.environ.get("BITTER_DEPTHS_HOME"):
        return Path(moved).expanduser()
    return platformdirs.user_data_path("bitter-depths", appauthor=False)
