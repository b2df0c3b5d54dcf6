"""Rules can run with no owner, or with no target."""

import pytest

from game.api import Game, Interact, RollDie, Shoot, Strike, Tick

GONG = """[features.gong]
name = "Gong"
blocks = ["feet", "shots"]
used_by = ["hit", "hand"]
rules = [{ %s, do = { status = "marked", beats = 9 } }]"""


def beside_a_gong(mode, rule):
    legend = {"g": "gong", "s": "swordsman"}
    return Game(mode, drawing="@g.s#s", legend=legend, pack=GONG % rule, seed="gong")


@pytest.mark.parametrize("mode", ["action", "tabletop"])
@pytest.mark.parametrize("way", ["hand", "hit"])
def test_a_feature_reaches_the_monsters_on_its_side_of_a_wall_however_it_is_used(mode, way):
    game = beside_a_gong(mode, "who = { foes_near_place = 6 }")
    [gong] = game.features
    if mode == "tabletop":
        game.apply(RollDie(0))
    if way == "hand":
        game.apply(Interact(0, gong.id))
    elif mode == "tabletop":
        game.apply(Strike(0, gong.id))
    else:
        for command in [Shoot(0, x=100), *[Tick()] * 20]:
            game.apply(command)
    near, behind_the_wall = sorted(game.monsters, key=lambda monster: monster.cell)
    assert "marked" in game.statuses(near.id)
    assert not game.statuses(behind_the_wall.id)
    assert not game.statuses(0)


def test_a_condition_on_a_target_that_the_trigger_lacks_is_a_warning():
    with pytest.warns(match="if.target_is: There is no target at “use”"):
        beside_a_gong("action", 'who = { everyone_near = 6 }, if = { target_is = "monster" }')
