"""`python3 run.py bundle` builds for the system that it runs on, into dist/."""

import shutil
import sysconfig
import tempfile
from importlib.metadata import version
from pathlib import Path

import PyInstaller.__main__
from PIL import Image

from game.ui import sheets

HERE = Path(__file__).parent
DIST = HERE.parent / "dist"
_ICON_SIZE = 256, 256


def build() -> Path:
    system = sysconfig.get_platform()
    name = f"bitter-depths-{version('bitter-depths')}-{system}"
    folder = DIST / name
    with tempfile.TemporaryDirectory() as scratch:
        icon = Path(scratch, "icon.png")
        sheets.pictures("ui/icon")[0].resize(_ICON_SIZE, Image.Resampling.NEAREST).save(icon)
        places = ["--workpath", scratch, "--distpath", str(DIST)]
        PyInstaller.__main__.run(
            [str(HERE / "game.spec"), "--noconfirm", "--log-level=WARN", *places, "--", name]
        )
        shutil.copy(icon, folder)
    shutil.copy(HERE / "README.txt", folder)
    # A zip would lose which files may be run.
    return Path(shutil.make_archive(str(folder), "zip" if system.startswith("win") else "gztar", DIST, name))


if __name__ == "__main__":
    archive = build()
    print(f"Built {archive} ({archive.stat().st_size / 1e6:.0f} MB).")
