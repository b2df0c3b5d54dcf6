"""This module lays sprites out on a sheet."""

import json

from PIL import Image

from sprites.grids import Sprites
from sprites.palette import blank, to_image

SHEET_WIDTH = 256


def pack(sprites: Sprites) -> tuple[Image.Image, str]:
    """The sheet, and its index as JSON: `{name: [[x, y, width, height] for each frame]}`."""
    width = max([SHEET_WIDTH, *(frame.shape[1] for frames in sprites.values() for frame in frames)])
    boxes: dict[str, list[tuple[int, int, int, int]]] = {name: [] for name in sprites}
    left = top = bottom = 0
    for name, frames in sprites.items():
        for frame in frames:
            rows, columns = frame.shape
            if left + columns > width:
                left, top = 0, bottom
            boxes[name].append((left, top, columns, rows))
            left, bottom = left + columns, max(bottom, top + rows)

    sheet = blank(width, max(bottom, 1))
    for name, frames in sprites.items():
        for frame, (x, y, columns, rows) in zip(frames, boxes[name], strict=True):
            sheet[y : y + rows, x : x + columns] = frame
    lines = [f"  {json.dumps(name)}: {json.dumps(places)}" for name, places in boxes.items()]
    return to_image(sheet), "{\n" + ",\n".join(lines) + "\n}\n"
