"""Names are drawn in any script.

These need fonts-wqy-microhei and fonts-dejavu-core, or others that cover as much.
"""

import pytest
from PIL import features

from game.ui.widgets import font
from tests.machine import lacks


def shapes(text):
    return [font.glyph(piece).tobytes() for piece in font.pieces(text)]


@pytest.mark.parametrize("letters", ["地牢", "ダン", "한글", "ب-ج", "א-ב", "łΩ"])
def test_different_letters_do_not_draw_as_the_same_box(app, letters):
    first, *_between, last = shapes(letters)
    if first == last:
        lacks("a font with these letters")
    assert first != last


@pytest.mark.skipif(not features.check("raqm"), reason="Pillow joins letters only with FriBiDi")
def test_arabic_letters_join(app):
    assert font.width("ببب") < 2.5 * font.width("ب")


@pytest.mark.parametrize("text", ["苦い深みの地下牢" * 6, "الأعماق المرة " * 6, "ب" * 90])
def test_any_script_wraps_and_shortens_to_its_room(app, text):
    lines = font.wrap(text, 60)
    assert max(map(font.width, (*lines, font.shorten(text, 60)))) <= 60
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
