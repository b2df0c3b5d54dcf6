"""The shipped adventures have these pictures of their own."""

from pathlib import Path

import numpy as np
from PIL import Image

from game import paths
from sprites.grids import PARTS, read_parts
from sprites.palette import to_image


def adventure_files() -> dict[Path, Image.Image | str]:
    """Each is named for its file in the adventure's folder, and has its frames side by side."""
    return {
        folder / f"{name}.png": to_image(np.hstack(frames))
        for folder in sorted(paths.ADVENTURES.glob("*"))
        if (PARTS / f"{folder.name}.txt").exists()
        for name, frames in read_parts(folder.name).items()
    }
