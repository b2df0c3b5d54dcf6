import pytest

from game.content import load_registry
from game.rules.core.dungeon import SCALE
from game.ui.describe import item_lines


def texts(item, mode):
    return [line[0] for line in item_lines(load_registry(), item, SCALE[mode])[1:]]


@pytest.mark.parametrize(
    ("weapon", "shot"),
    [
        ("battle_axe", "Attacks every 0.95 s, for 180% of a hit. It sweeps wide. It passes through foes."),
        ("scatter_bow", "Fires 5 shots every 0.8 s, each for 40% of a hit."),
        ("longbow", "Attacks every 0.5 s, for 80% of a hit. Hold your fire to charge it."),
    ],
)
def test_a_weapon_says_how_it_shoots_in_action_alone(weapon, shot):
    assert shot in texts(weapon, "action")
    assert shot not in texts(weapon, "tabletop")
