"""This module opens image files from untrusted sources."""

import io
import struct

import numpy as np
from PIL import Image

# Pillow reads more formats, but one of those (EPS) would make it run a program.
_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF", "PPM", "ICO", "XPM", "DDS", "QOI", "TGA")
# Pillow's decoders raise these errors for a damaged file.
DAMAGED = (OSError, ValueError, SyntaxError, EOFError, IndexError, NotImplementedError, struct.error)

# The map reader has its own limit, which it checks before decoding, and Pillow's is below it.
Image.MAX_IMAGE_PIXELS = None


def open_image(data: bytes) -> Image.Image:
    """Read an image's header. The pixels are decoded when they are first used."""
    return Image.open(io.BytesIO(data), formats=_FORMATS)


def as_rgba(image: Image.Image) -> Image.Image:
    image.load()
    if image.mode.startswith("I;16"):  # Pillow would clip 16-bit grey, not scale it
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    return image if image.mode == "RGBA" else image.convert("RGBA")
