"""A program can play on drawn maps, and with packs that are given as text or as a path."""

import re

import pytest
from PIL import Image

from game.api import (
    Game,
    Interact,
    MapError,
    PackError,
    Pickup,
    Portal,
    RollDie,
    SetupError,
    Shoot,
    Strike,
    Tick,
)
from game.storage.saves import read_save
from tests.campaign.adventures import hub, manifest
from tests.manual import page
from tests.rules.vocabulary.test_rules import MILLSTONE, in_both_modes

DUMMY = '[enemies.dummy]\nname = "Dummy"\nhealth = 14\nspeed = 0\n'


def attack(game, foe):
    if game.turn is None:
        commands = [Shoot(0, "ice", 100, 0), *[Tick()] * 20]
    else:
        commands = [RollDie(0), Strike(0, foe.id)]
    return [event for command in commands for event in game.apply(command)]


@in_both_modes
def test_the_millstone_flours_a_foe_and_pays_for_its_death(mode):
    outcomes, statuses = set(), set()
    for seed in range(4):
        legend = {"m": "millstone", "d": "dummy"}
        game = Game(mode, drawing="@m.d", legend=legend, pack=MILLSTONE + DUMMY, seed=seed)
        [foe] = game.monsters
        game.walk_to(0, (1, 0))
        game.walk_to(0, foe.cell)
        assert game.inventory(0)["millstone"] == 1
        events = []
        for _attack in range(100):
            if game.monsters:
                statuses.update(game.statuses(foe.id))
                events += attack(game, foe)
        assert game.monsters == []
        loot = [each["amount"] for each in events if each["type"] == "PickedUp" and each["goods"] == "coins"]
        outcomes.add((game.coins - sum(loot), *game.flags.items()))
    assert "floured" in statuses
    assert outcomes - {(0,)} == {(3, ("ground_one", 1))}


@in_both_modes
def test_a_legend_places_a_pack_s_own_feature_and_a_key_is_a_flag(mode):
    pack = '[features.bell]\nname = "Bell"\nrules = [{ do = { set = "rung" } }]'
    game = Game(mode, drawing="@k..b", legend={"k": "key herb", "b": "bell"}, pack=pack)
    game.walk_to(0, (4, 0))
    game.apply(Interact(0, game.features[1].id))
    assert game.flags == {"herb": 1, "rung": 1}


def test_the_manual_s_test_of_an_item_passes():
    [example] = [each for each in re.findall(r"```python\n(.*?)```", page("api.md"), re.S) if "purse" in each]
    names = {}
    exec(example, names)
    names["test_the_purse_pays_once"]()


@in_both_modes
def test_a_drawn_game_with_a_pack_goes_on_from_a_save(mode, tmp_path, home):
    drawing = """
        ######
        #@.m>#
        ######
    """
    game = Game(mode, drawing=drawing, legend={"m": "millstone"}, pack=MILLSTONE)
    assert (game.map_name, game.portals) == ("drawing", [Portal((4, 1), None, None, True)])
    assert game.pickups == [Pickup(game.pickups[0].id, "item", "millstone", (3, 1), 1)]
    game.walk_to(0, (2, 1))
    game.save(tmp_path / "test.bdsave")
    loaded = Game.load(tmp_path / "test.bdsave")
    assert loaded.walk_to(0, (4, 1)) == game.walk_to(0, (4, 1))
    assert (loaded.inventory(0)["millstone"], loaded.boons(0), loaded.statuses(0)) == (1, [], {})
    assert not home.exists()


@pytest.mark.parametrize("name", ["mill", "mill/mill.toml"])
def test_a_pack_at_a_path_brings_its_pictures_into_the_save(tmp_path, name):
    (tmp_path / "mill").mkdir()
    (tmp_path / "mill" / "mill.toml").write_text(MILLSTONE, "utf-8")
    Image.new("RGBA", (16, 16)).save(tmp_path / "mill" / "millstone.png")
    Game("tabletop", pack=str(tmp_path / name)).save(tmp_path / "test.bdsave")
    assert list(read_save(tmp_path / "test.bdsave").assets.pictures) == ["pack/millstone.png"]


def test_an_adventure_s_portals_name_its_maps(tmp_path):
    game = Game(adventure=manifest(hub(tmp_path)), pack=MILLSTONE)
    names = {game.map_name, *(portal.next for portal in game.portals if portal.next)}
    assert len(names) > 1
    assert all((tmp_path / name).is_file() for name in names)


@pytest.mark.parametrize(
    ("pack", "message"),
    [
        (MILLSTONE.replace('"hit"', '"hti"'), r"pack\.toml.*items\.millstone.*hit"),
        ("[items.oops", "not valid TOML"),
        ("gone.toml", "no such file"),
        (7, "text or a path"),
    ],
)
def test_a_faulty_pack_is_a_pack_error(pack, message):
    with pytest.raises(PackError, match=message):
        Game(pack=pack)


@pytest.mark.parametrize(
    ("drawing", "legend", "message"),
    [
        ("..", {}, "no start"),
        ("", {}, "no start"),
        ("@x", {}, r"'x' at \(1, 0\) is not in the legend"),
        ("@x", {"x": "swordman"}, "Did you mean “swordsman”"),
        ("@x", {"x": "trap spiks"}, "spikes"),
        ("@x", {"x": "oil"}, "barrel oil, ground oil"),
        ("@x", {"x": {"class": "enemy", "health": 1}}, "cannot have “health”"),
        ("@x", {"x": {"class": "coins", "amount": "many"}}, "many"),
        ("@x", {"x": 5}, "must be a name"),
        ("@x", {"xy": "door"}, "one character"),
    ],
)
def test_a_faulty_drawing_is_a_map_error(drawing, legend, message):
    with pytest.raises(MapError, match=message):
        Game(drawing=drawing, legend=legend)


@pytest.mark.parametrize(
    "choices", [{"mode": "chase", "drawing": "@"}, {"map_file": "a.tmx", "drawing": "@"}, {"legend": {}}]
)
def test_a_drawing_that_would_be_ignored_is_a_setup_error(choices):
    with pytest.raises(SetupError):
        Game(**choices)
