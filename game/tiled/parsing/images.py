"""A map's images are measured when they are named, and decoded only if they are used."""

import base64
import io
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np
from PIL import Image

from game.i18n import _
from game.level.drawing.bitmaps import DAMAGED, as_rgba, open_image
from game.level.drawing.metadata import without_metadata
from game.tiled.parsing import limits, repair
from game.tiled.parsing.files import Files, Raw, locate
from game.tiled.problems import PartError

# Above this many pixels, a PNG's checksums are trusted, rather than spend gigabytes on decoding it.
_CHEAP_TO_DECODE = 4096 * 4096
# Maps share their tilesets, so a small image is decoded once for them all. This is in bytes.
_LARGEST_REMEMBERED = 1 << 20


@dataclass(frozen=True)
class SourceImage:
    name: str
    data: bytes
    width: int
    height: int
    transparent: tuple[int, ...] | None
    """This red, green and blue stand for "nothing" in the image."""

    def as_file(self) -> bytes:
        """Return a sound image file that holds only the pixels, with the transparent colour cut out."""
        return _remembered_file(self) if len(self.data) <= _LARGEST_REMEMBERED else self._make_file()

    def _make_file(self) -> bytes:
        try:
            image = open_image(self.data)
            if self.transparent:
                return _cut_out(image, self.transparent)
            if image.format == "PNG" and self.width * self.height > _CHEAP_TO_DECODE:
                image.verify()
            else:
                as_rgba(image)
            return without_metadata(self.data)
        except DAMAGED:
            raise _unreadable(self.name) from None


_remembered_file = lru_cache(16)(SourceImage._make_file)


class Images:
    """This class reads each image file once, however many tiles name it."""

    def __init__(self, files: Files) -> None:
        self._files = files
        self._contents: dict[Path, bytes] = {}

    def of(self, raw: Raw, folder: Path, transparent: tuple[int, ...] | None) -> SourceImage | None:
        """Return the image of a tileset, a tile or an image layer, if it has one."""
        if name := repair.text(raw, "image"):
            path = locate(name, folder)
            if path not in self._contents:
                self._contents[path] = self._files.read(path)
            return _measured(path.name, self._contents[path], transparent)
        if embedded := repair.text(raw, "imagedata"):
            try:
                return _measured("<image>", base64.b64decode(embedded), transparent)
            except ValueError:
                raise _unreadable("<image>") from None
        return None


def names_an_image(raw: Raw) -> bool:
    return bool(raw.get("image") or raw.get("imagedata"))


def _measured(name: str, data: bytes, transparent: tuple[int, ...] | None) -> SourceImage:
    try:
        width, height = open_image(data).size
    except DAMAGED:
        raise _unreadable(name) from None
    if max(width, height) > limits.MAX_IMAGE_SIDE:
        message = _(
            "The image {name} is too big, at {width}×{height}: the limit is {limit} a side. Split it."
        )
        raise PartError(message.format(name=name, width=width, height=height, limit=limits.MAX_IMAGE_SIDE))
    return SourceImage(name, data, width, height, transparent[:3] if transparent else None)


def _cut_out(image: Image.Image, colour: tuple[int, ...]) -> bytes:
    pixels = np.array(as_rgba(image))
    pixels[(pixels[..., :3] == np.array(colour, np.uint8)).all(axis=-1)] = 0
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, "PNG", compress_level=1)
    return file.getvalue()


def _unreadable(name: str) -> PartError:
    message = _("The image {name} is damaged, or in a format that cannot be read. Save it again as a PNG.")
    return PartError(message.format(name=name))
