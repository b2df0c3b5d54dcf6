import pytest
from msgspec.structs import replace

from game.level.ascii import LEGEND, from_ascii
from game.ui.rendering.camera import Camera


@pytest.mark.parametrize(
    ("side", "has_fog", "hero", "centre"),
    [
        (40, True, (5, 35), (5, 35)),
        (40, False, (20, 20), (20, 20)),
        (40, False, (5, 35), (10, 30)),
        (40, False, (0.5, 20), (7, 20)),
        (10, False, (1, 9), (5, 5)),
    ],
)
def test_a_view_of_twenty_cells_keeps_to_a_level_without_fog_and_clear_of_the_hero(
    side, has_fog, hero, centre
):
    level = from_ascii("\n".join(["@" + "." * (side - 1), *["." * side] * (side - 1)]), LEGEND)
    camera = Camera(hero)
    camera.fit((640, 640), covered=0, wanted=2, must_hold=None)
    assert camera.centre_for([hero], replace(level, has_fog=has_fog)) == centre
