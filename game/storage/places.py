"""Where saves and replays are kept. This imports no rules, so the menu can ask."""

import os
import re
from datetime import datetime
from pathlib import Path

from game import paths
from game.files import previous_of

REPLAY_SUFFIX = ".bdreplay"


def save_path() -> Path:
    return paths.home() / "run.bdsave"


def has_save() -> bool:
    return any(map(os.path.exists, (save_path(), previous_of(save_path()))))


def replay_path(name: str) -> Path:
    return paths.home() / "replays" / f"{Path(name).name}{REPLAY_SUFFIX}"


def new_replay_name(seed: str, mode: str) -> str:
    """The process's number keeps two running copies apart."""
    label = re.sub(r"[^a-z0-9]+", "-", seed.lower()).strip("-")[:30]
    now = datetime.now()
    stamp = f"{now:%Y-%m-%d-%H%M%S}"
    return "-".join(filter(None, (stamp, mode, label, f"{os.getpid():x}{now.microsecond // 1000:03x}")))
