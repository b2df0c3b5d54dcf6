import io
import random

import pytest
from PIL import Image, PngImagePlugin

from game.level.drawing.bitmaps import as_rgba, open_image
from game.level.drawing.metadata import without_metadata


def signed(form, mode="RGB", size=(32, 16), **options):
    """Return an image file that names its author in every way that its format allows."""
    image = Image.frombytes("RGB", size, random.Random(1).randbytes(size[0] * size[1] * 3)).convert(mode)
    exif, notes, file = Image.Exif(), PngImagePlugin.PngInfo(), io.BytesIO()
    exif[0x013B] = "private"
    notes.add_text("Author", "private")
    image.save(file, form, exif=exif, pnginfo=notes, comment=b"private", xmp=b"private", **options)
    return file.getvalue() + b"private"


@pytest.mark.parametrize(
    ("form", "mode", "options"),
    [
        ("PNG", "RGBA", {}),
        ("PNG", "P", {"transparency": 3}),
        ("JPEG", "RGB", {"restart_marker_blocks": 1}),
        ("JPEG", "RGB", {"progressive": True}),
        ("JPEG", "CMYK", {}),
        ("GIF", "P", {"transparency": 3}),
        ("WEBP", "RGB", {}),
        ("TIFF", "RGB", {"icc_profile": b"private"}),
        ("BMP", "RGB", {}),
    ],
)
def test_only_the_pixels_are_kept(form, mode, options):
    original = signed(form, mode, **options)
    bare = without_metadata(original)
    assert b"private" not in bare
    assert not {"icc_profile", "exif", "xmp", "comment"} & open_image(bare).info.keys()
    assert as_rgba(open_image(bare)).tobytes() == as_rgba(open_image(original)).tobytes()
    assert without_metadata(bare) == bare
