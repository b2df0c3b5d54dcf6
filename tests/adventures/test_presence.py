"""What has `needs` or `unless` comes and goes with the flags."""

import pytest
from PIL import Image

from game.api import Buy, Descend, EnterPortal, Game, Use, WalkError
from game.level.drawing.bitmaps import open_image
from game.rules.core import bar
from game.rules.core.blackjack import hands_left
from game.stream import Mirror
from game.stream.changes import copied, public, sync_copy
from game.stream.frames import Frame
from tests.adventures.stories import draw, story

in_both_modes = pytest.mark.parametrize("mode", ["action", "tabletop"])
PLATE = {"class": "switch", "kind": "plate", "set": "flood"}
TRIGGER = {"class": "trigger", "set": "flood"}


def leave(game, mode):
    game.apply(Use(0) if mode == "action" else EnterPortal(0))


def play(mode, folder, drawing, **legend):
    return Game(mode, adventure=story(folder, drawing, **legend))


@in_both_modes
def test_keys_are_counted_and_open_an_ending(tmp_path, mode):
    game = play(mode, tmp_path, "@hh.hE", E={"class": "portal", "ending": "Done.", "needs": "Herb x3"})
    game.walk_to(0, (3, 0))
    assert (game.flags, game.portals) == ({"herb": 2}, [])
    game.walk_to(0, (5, 0))
    leave(game, mode)
    assert game.won


@in_both_modes
def test_walls_and_floor_change_at_once_and_through_a_save(tmp_path, mode):
    wall, bridge = {"layer": "walls", "unless": "flood"}, {"layer": "bridge", "needs": "flood"}
    game = play(mode, tmp_path, "@.pWb.E", p=PLATE, W=wall, b=bridge)
    assert game.rows == ["...##.."]
    game.walk_to(0, (2, 0))
    game.save(tmp_path / "saved")
    for each in (game, Game.load(tmp_path / "saved")):
        assert each.rows == ["......."]
        each.walk_to(0, (6, 0))
        assert each.heroes[0].cell == (6, 0)


@in_both_modes
def test_nobody_is_shut_in_a_wall(tmp_path, mode):
    path = story(tmp_path, "E@.t..", t=TRIGGER) / "hub.tmj"
    text = path.read_text().replace('"objects": [', '"objects": [WALL, ')
    wall = '{"type": "wall", "x": 48, "y": 0, "width": 48, "height": 16, "properties": [NEEDS]}'
    path.write_text(text.replace("WALL", wall).replace("NEEDS", '{"name": "needs", "value": "flood"}'))
    game = Game(mode, adventure=tmp_path)
    game.walk_to(0, (3, 0))
    assert (game.rows, game.heroes[0].cell) == (["...###"], (2, 0))


@in_both_modes
def test_things_come_and_go(tmp_path, mode):
    before, after = {"unless": "flood"}, {"needs": "flood"}
    legend = {
        "a": {"class": "enemy", "kind": "slime"} | before,
        "b": {"class": "enemy", "kind": "rat"} | after,
        "c": {"class": "coins"} | before,
        "d": {"class": "sign", "text": "Wet."} | after,
        "p": PLATE | before,
    }
    game = play(mode, tmp_path, "E@p.c.d#ab", **legend)
    assert ([each.kind for each in game.monsters], len(game.pickups)) == (["slime"], 1)
    assert [each.cell for each in game.features] == [(2, 0)]
    game.walk_to(0, (2, 0))
    assert ([each.kind for each in game.monsters], game.pickups) == (["rat"], [])
    assert [each.cell for each in game.features] == [(6, 0)]


@in_both_modes
def test_a_map_has_changed_when_the_party_comes_back(tmp_path, mode):
    draw(tmp_path, "B@t", "cellar", B={"class": "portal", "next": "hub.tmj"}, t=TRIGGER)
    wall = {"layer": "walls", "unless": "flood"}
    game = play(mode, tmp_path, "C@WE", C={"class": "portal", "next": "cellar.tmj"}, W=wall)
    leave(game, mode)
    game.apply(Descend(mode))
    game.walk_to(0, (2, 0))
    game.walk_to(0, (0, 0))
    leave(game, mode)
    game.apply(Descend(mode))
    assert (game.map_name, game.rows) == ("hub.tmj", ["...."])


@in_both_modes
def test_a_guest_sees_the_same_floor(tmp_path, mode):
    wall, pool = {"layer": "walls", "unless": "flood"}, {"layer": "pool", "ground": "water", "needs": "flood"}
    game = play(
        mode, tmp_path, "@pW~wE ......", p=PLATE, W=wall, w={"class": "well", "needs": "flood"}, **{"~": pool}
    )
    host = game._game
    mirror, sent = Mirror(host.setup, host.content, Frame(run=public(host.state))), copied(host.state)
    assert mirror.game.dungeon.ground_id((3, 0)) == ""
    game.walk_to(0, (1, 0))
    mirror.take(Frame(changes=sync_copy(sent, host.state)))
    for dungeon in (host.dungeon, mirror.game.dungeon):
        assert dungeon.walkable[0].tolist() == [True, True, True, True, False, True]
        assert dungeon.ground_id((3, 0)) == "water"


def test_a_shop_sells_what_was_chosen(tmp_path):
    game = play(
        "tabletop",
        tmp_path,
        "E@..s.",
        s={"class": "shop", "stock": "Leather Cap, potion", "blackjack": "false"},
    )
    assert [kind for kind, _price in game.stock] == ["leather_cap", "potion"]
    assert hands_left(game._game.dungeon) == 0


@pytest.mark.parametrize("mode", ["action", "tabletop"])
def test_each_shop_has_its_own_stock_and_only_the_bar_that_it_asks_for(tmp_path, mode):
    game = play(
        mode,
        tmp_path,
        "@..s....t...E",
        s={"class": "shop", "stock": "leather_cap", "blackjack": "false"},
        t={"class": "shop", "stock": "sandals, leather_cap, bar"},
    )
    dungeon = game._game.dungeon
    dungeon.party.coins = 500
    game.walk_to(0, (3, 0))
    game.apply(Buy(0, 0, 0))
    assert (game.stock, bar.is_open(dungeon), hands_left(dungeon)) == ([None], False, 0)
    game.walk_to(0, (8, 0))
    assert [kind for kind, _price in game.stock][:2] == ["sandals", "leather_cap"]
    assert bar.is_open(dungeon)
    assert hands_left(dungeon)


def test_an_ending_keeps_its_title_and_picture(tmp_path):
    Image.new("RGB", (40, 20), "red").save(tmp_path / "end.png")
    game = play(
        "tabletop",
        tmp_path,
        "@E",
        E={"class": "portal", "ending": "Done.", "title": "Home", "picture": "end.png"},
    )
    leave(game, "tabletop")
    ending = game._game.state.stage
    assert (ending.title, open_image(ending.picture).size) == ("Home", (40, 20))


@in_both_modes
def test_a_guard_steps_aside_and_bots_finish_the_story(tmp_path, mode):
    pack = """
    [people.guard]
    name = "Guard"
    [[people.guard.talk]]
    needs = "herb 2"
    unless = "paid"
    say = "Hand them over."
    choices = [{ say = "Here.", do = { take = "herb 2", set = "paid" }, reply = "Go on." }]
    [[people.guard.talk]]
    say = "Hm."
    """
    guard = {"class": "person", "kind": "guard"}
    legend = {"g": guard | {"unless": "paid"}, "G": guard | {"needs": "paid"}}
    game = Game(mode, adventure=story(tmp_path, "hh@.g...E ##G.#####", pack, **legend))
    for _ in range(3000):
        for command in game.suggest():
            game.apply(command)
        if game.over:
            break
    assert (game.won, game.flags) == (True, {"paid": 1})


@in_both_modes
def test_no_walk_gets_past_a_wall_that_it_raises(tmp_path, mode):
    game = play(mode, tmp_path, "E@tW..", t=TRIGGER, W={"layer": "walls", "needs": "flood"})
    with pytest.raises(WalkError):
        game.walk_to(0, (4, 0))
    assert game.heroes[0].cell == (2, 0)
