import pytest

from game.level.ascii import from_ascii
from game.level.model import Marker


def test_a_drawing_gives_terrain_and_markers():
    level = from_ascii(
        """
        ######
        #@s.>#
        #SSS#
        """,
        {"s": ("enemy", "swordsman")},
    )
    assert level.rows() == ["######", "#....#", "#...##"]
    assert level.markers == (
        Marker("start", (1, 1)),
        Marker("enemy", (2, 1), "swordsman"),
        Marker("portal", (4, 1)),
        Marker("shop", (2, 2), area=((1, 2), (2, 2), (3, 2))),
    )


def test_an_unknown_character_is_named():
    with pytest.raises(ValueError, match=r"'\?' at \(1, 0\)"):
        from_ascii(".?")
