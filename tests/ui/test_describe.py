import pytest

from game.content import load_registry
from game.rules.core.dungeon import SCALE
from game.ui.describe import item_lines


def texts(item, mode):
    return [line[0] for line in item_lines(load_registry(), item, SCALE[mode])[1:]]


@pytest.mark.parametrize(
    ("weapon", "shot"),
    [
        ("battle_axe", "180% of a hit every 0.95 s, wide, pierces"),
        ("scatter_bow", "5×40% of a hit every 0.8 s"),
        ("longbow", "80% of a hit every 0.5 s, charges up"),
    ],
)
def test_a_weapon_says_how_it_shoots_in_action_alone(weapon, shot):
    assert shot in texts(weapon, "action")
    assert shot not in texts(weapon, "tabletop")
