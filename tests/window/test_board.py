"""These tests cover Tabletop's camera, marks and log, and what a player sees who waits for a friend."""

import arcade
import pytest
from msgspec.structs import replace

from game.campaign import EnterVault
from game.net.messages import Plan
from game.rules.core import ground
from game.rules.core.commands import EnterPortal
from game.rules.core.loot import drop
from game.rules.core.state import Threat
from game.rules.tabletop import EndTurn, GoNext, RollDie, Strike, Walk
from game.rules.tabletop.events import Nudged
from game.ui.hud.overlay import paint_note
from game.ui.sprites.actors import Parts
from game.ui.tabletop.board import marks_of
from tests.rules.drawn import load_die
from tests.window.test_together import as_guest, as_host, to_close  # noqa: F401 - a fixture

ROOM = "\n".join(["." * 9] * 3 + ["...1.e..."] + ["." * 9] * 3)


@pytest.fixture
def camera(driver):
    driver.start(ROOM, mode="tabletop")
    driver.advance(4)
    return driver.screen.scene.camera


def test_a_fight_is_shown_larger_than_an_empty_room(driver, camera):
    driver.start(ROOM.replace("e", "."), mode="tabletop")
    assert camera.zoom > driver.screen.scene.camera.zoom


def test_the_wheel_and_keys_zoom(driver, camera):
    zoom = camera.zoom
    driver.send("on_mouse_scroll", 0, 0, 0, 1)
    driver.press("PAGEUP", "PAGEUP", "PAGEDOWN")
    driver.advance(0.1)
    assert camera.zoom == zoom + 2


def test_keys_and_a_drag_pan_until_the_next_command(driver, camera):
    (x, y), cell = camera.centre, driver.screen.desk.cursor.cell
    driver.hold("LSHIFT")
    driver.press("S", "S")
    driver.release("LSHIFT")
    driver.send("on_mouse_press", 480, 300, arcade.MOUSE_BUTTON_RIGHT, 0)
    driver.send("on_mouse_motion", 480 - 16 * camera.zoom, 300, 0, 0)
    driver.send("on_mouse_release", 0, 0, arcade.MOUSE_BUTTON_RIGHT, 0)
    driver.advance(2)
    assert (camera.centre, driver.screen.desk.cursor.cell) == (pytest.approx((x + 1, y + 2), abs=0.05), cell)
    driver.press("SPACE")
    driver.advance(2)
    assert camera.centre == pytest.approx((x, y), abs=0.05)


def test_a_pads_right_stick_pans_and_with_it_a_shoulder_zooms(driver, camera, pad):
    (x, _y), zoom = camera.centre, camera.zoom
    pad.push("rightstick", 1, 0)
    driver.advance(0.2)
    pad.tap("rightshoulder")
    pad.push("rightstick", 0, 0)
    driver.advance(2)
    assert camera.centre[0] > x + 1
    assert camera.zoom == zoom + 1


def test_only_the_enemy_that_is_pointed_at_has_its_reach_in_full(driver):
    dungeon = driver.start("e...1...e", mode="tabletop")
    driver.screen.desk.cursor.point_at((8, 0))
    marks = marks_of(dungeon, driver.screen.desk.cursor, 0)
    stripes = {mark.cell: mark.alpha for mark in marks if mark.picture == "mark/threat"}
    assert stripes[7, 0] > 2 * stripes[1, 0] > 0


def test_the_log_opens_and_scrolls_back_past_the_panels_lines(driver):
    dungeon = driver.start("1e", mode="tabletop")
    dungeon.hero(0).temporary_health = dungeon.floor.monsters[0].health = 200
    for _exchange in range(15):
        load_die(dungeon, 2)
        driver.press("SPACE", "ENTER")
    driver.advance(2)
    driver.click("messages")
    assert driver.is_on("LogView")
    assert not driver.shows("A fight:")
    driver.press(*["DOWN"] * 12)
    assert driver.shows("A fight:")
    driver.press("H")
    assert driver.is_on("TabletopView")


def test_losing_the_vault_is_no_game_over(driver):
    driver.start("@>", mode="tabletop")
    run = driver.app.playing
    run.host.apply(EnterPortal(0))
    run.host.apply(EnterVault())
    run.move_on()
    driver.screen.chase.outcome = "game_over"
    assert (driver.shows("Caught"), driver.shows("GAME OVER")) == (True, False)
    red, green, blue = driver.screenshot().getpixel((2, 300))
    assert green < blue
    assert red < 60


def test_a_waiting_guest_has_their_own_panel_and_sees_the_plan_of_the_player_on_turn(driver, to_close):  # noqa: F811
    table, wait = as_guest(driver, to_close, "tabletop", "@..s.\n.....")
    view, host = driver.screen, table.server.host
    load_die(host.game.dungeon, 2)
    host.apply(RollDie(0))
    table.server.consider({0: Plan((3, 0))})
    wait(lambda: driver.shows("considers: Strike"))
    assert view.hero.id == 1 != view.dungeon.current.id
    assert driver.shows("Swordsman: -")
    table.server.consider({0: Plan((0, 0))})
    wait(lambda: driver.shows("considers: Stay"))


def test_a_waiting_guest_tries_a_move_that_changes_nothing_and_the_host_sees_where(driver, to_close):  # noqa: F811
    table, wait = as_guest(driver, to_close, "tabletop", "@...s.\n......")
    wait(lambda: driver.shows("Try my next move"))
    cell = driver.screen.hero.cell
    driver.press("SPACE")
    assert driver.shows("If you roll 4: Strike")
    assert driver.shows("You deal 2")
    driver.press("SPACE", "SPACE")
    assert driver.shows("You deal 4")
    wait(lambda: table.server.intentions.plans == {1: Plan((4, 0))})
    dungeon = table.server.host.game.dungeon
    assert (dungeon.floor.turn.phase, dungeon.hero(1).cell) == ("roll", cell)
    driver.press("Z")
    wait(lambda: not table.server.intentions.plans)


def test_a_friends_readied_reaction_is_shown_and_counted_in_the_forecast(driver, to_close):  # noqa: F811
    client, wait = as_host(driver, to_close, "tabletop", "1e\n2.")
    load_die(driver.screen.dungeon, 5)
    driver.press("SPACE")
    wait(lambda: driver.shows("You deal 2"))
    client.ready({1: "nudge"})
    wait(lambda: driver.shows("Nudge") and driver.shows("You deal 4"))
    wait(lambda: client.intentions.plans == {0: Plan((1, 0))})


def test_a_guest_cannot_speak_for_anothers_hero(driver, to_close):  # noqa: F811
    client, wait = as_host(driver, to_close, "tabletop", "1...\n2...")
    driver.screen.send(RollDie(0))
    driver.screen.send(EndTurn(0))
    client.consider({0: Plan((3, 0)), 1: Plan((9999, 9999), "no such action")})
    wait(lambda: 1 in driver.screen.run.intentions.plans and driver.screen.desk.is_watching)
    assert list(driver.screen.run.intentions.plans) == [1]


PAIR = {"mode": "tabletop", "heroes": ("warrior", "tank")}


def test_the_enemies_reach_and_intents_stay_through_a_bot_s_turn(driver):
    dungeon = driver.start("1e..s\n2....", bots=(1,), **PAIR)
    driver.screen.send(GoNext(0, 1))
    for _frame in range(20):
        driver.advance(0.02)
        driver.screenshot()
        assert dungeon.current.id == 1 or driver.screen.presenter.busy
        assert "mark/threat" in {mark.picture for mark in driver.screen.scene.scenery.marks}
        assert driver.shows("The end of the round:")


def test_confirming_skips_a_boss_s_entrance_and_does_nothing_else(driver):
    dungeon = driver.start("1....", mode="tabletop")
    banner = driver.screen.presenter.output.banner
    banner.introduce("Stone Golem", "Halt.")
    assert driver.shows("Skip")
    driver.press("ENTER")
    assert (banner.shows_entrance, dungeon.floor.turn.phase) == (False, "roll")


def test_no_note_covers_a_boss_s_opening_words(driver):
    dungeon = driver.start("1.e..", {"e": ("enemy", "swordsman")}, mode="tabletop")
    driver.point(
        *driver.screen.scene.camera.to_canvas(dungeon.floor.monsters[0].point, driver.app.ui_canvas.scale)
    )
    assert driver.shows("Swordsman")
    driver.screen.presenter.output.banner.introduce("Stone Golem", "Halt.")
    assert not driver.shows("Swordsman")


def test_an_item_underfoot_is_not_compared_over_a_fight(driver):
    dungeon = driver.start("1e...", {"e": ("enemy", "swordsman")}, mode="tabletop")
    hero = dungeon.hero(0)
    hero.items[dungeon.content.items["long_sword"].slot] = "chakram"
    drop(dungeon, hero.point, "item", "long_sword")
    assert driver.shows("Held")
    dungeon.floor.turn = replace(dungeon.floor.turn, foe=dungeon.floor.monsters[0].id)
    assert not driver.shows("Held")


def test_a_pad_lets_an_ally_go_first(driver, pad):
    dungeon = driver.start("1..s", **PAIR)
    pad.tap("right")
    assert driver.shows("Let them go first")
    pad.tap("a")
    assert (dungeon.current.id, dungeon.floor.order) == (1, (1, 0))


def test_a_pad_hands_a_fight_over(driver, pad):
    dungeon = driver.start("21e", **PAIR)
    load_die(dungeon, 1)
    pad.tap("righttrigger", "rightshoulder", "rightshoulder")
    assert driver.shows("Hand over")
    pad.tap("a")
    assert (dungeon.current.id, dungeon.hero(0).cell, dungeon.floor.monsters[0].health) == (1, (0, 0), 8)


def test_a_waiting_guest_s_pad_tries_a_move_and_an_action(driver, to_close, pad):  # noqa: F811
    table, wait = as_guest(driver, to_close, "tabletop", "@...s.\n......")
    wait(lambda: driver.shows("Try my next move"))
    pad.tap("righttrigger")
    assert driver.shows("If you roll 4: Strike")
    pad.tap("righttrigger", "lefttrigger")
    assert driver.shows("If you roll 5: Shove")
    pad.tap("b")
    wait(lambda: driver.shows("Try my next move") and not table.server.intentions.plans)


def test_a_waiting_guest_goes_next_by_pad(driver, to_close, pad):  # noqa: F811
    table, wait = as_guest(driver, to_close, "tabletop", "@...s.\n......", heroes=("mage", "tank", "warrior"))
    wait(lambda: driver.shows("Go next"))
    pad.tap("a")
    wait(lambda: table.server.host.game.dungeon.floor.order == (0, 2, 1))
    wait(lambda: not driver.shows("Go next"))


@pytest.mark.parametrize("mode", ["tabletop", "action"])
def test_coins_leave_the_flames_under_them_in_view(driver, mode):
    dungeon = driver.start("1......", mode=mode)
    ground.pour(dungeon, [(3, 0)], "fire")
    for x in (3, 5):
        drop(dungeon, (x + 0.5, 0.5), "coins", amount=50)
    driver.screen.scene.sync()
    driver.screenshot()
    on_fire, on_stone = driver.screen.scene.sprites["pickups"]._shown
    assert (on_fire.scale, on_stone.scale) == ((0.5, 0.5), (1, 1))


def test_a_fallen_hero_who_lies_in_flames_has_a_warning_over_them(driver):
    dungeon = driver.start("1...2", mode="tabletop", heroes=("warrior", "mage"))
    ground.pour(dungeon, [(4, 0)], "fire")
    dungeon.put(dungeon.hero(1), (4, 0))
    scene = driver.screen.scene
    for health, warnings in ((1, []), (0, [(4, 0)])):
        dungeon.hero(1).health = health
        scene.sync()
        scene.update_sprites(driver.app.settings, 0)
        assert [mark.cell for mark in scene.scenery.signals if mark.picture == "mark/hazard"] == warnings


def test_the_die_shows_the_roll_of_a_game_that_is_taken_up_in_the_middle_of_a_turn(driver):
    dungeon = driver.start(ROOM, mode="tabletop")
    load_die(dungeon, 2)
    driver.press("SPACE")
    driver.app.show(type(driver.screen)(driver.app.playing))
    assert driver.screen.presenter.output.turn.pips == 2


@pytest.mark.parametrize(("health", "goes_on"), [(50, True), (1, False)])
def test_a_forecast_says_whether_the_fight_goes_on(driver, health, goes_on):
    dungeon = driver.start("1s", mode="tabletop")
    dungeon.floor.monsters[0].health = health
    driver.press("SPACE")
    driver.advance(2)
    assert driver.shows("The same hero rolls again") == goes_on


def test_a_boss_hides_no_piece_that_stands_above_it(driver):
    dungeon = driver.start("1..s\n...G", mode="tabletop")
    boss, enemy = (
        driver.screen.scene.actors[each.id].pose(0, False, Parts())
        for each in sorted(dungeon.floor.monsters, key=lambda each: not each.boss)
    )
    assert boss.row < enemy.row


def test_a_forecast_names_a_marked_ally_who_still_gets_a_roll(driver):
    dungeon = driver.start("1G2", mode="tabletop", heroes=("warrior", "mage"))
    golem = dungeon.floor.monsters[0]
    golem.threat, golem.warned = Threat((dungeon.hero(1).cell,), attack=0), []
    driver.advance(8)
    driver.press("SPACE")
    driver.advance(8)
    assert driver.shows("The marked attack waits for their own roll: Mage")


def test_a_fallen_guest_chooses_a_reaction_that_the_host_gives_before_the_blow(driver, to_close):  # noqa: F811
    table, wait = as_guest(driver, to_close, "tabletop", "@s\n..")
    host = table.server.host
    host.game.dungeon.hero(1).health = 0
    load_die(host.game.dungeon, 5)
    host.apply(RollDie(0))
    wait(lambda: driver.shows("Choose how to help"))
    driver.press("SPACE", "SPACE", "SPACE")
    wait(lambda: host.readied.get(1) == "pray")
    assert any(isinstance(event, Nudged) for event in host.apply(EndTurn(0)))
    wait(lambda: driver.screen.dungeon.floor.turn.helped_by == (1,))
    assert driver.screen.desk.readied.choices == {1: "pray"}


def test_the_board_follows_a_kill_that_arrives_together_with_a_refusal(driver):
    dungeon = driver.start("1s", mode="tabletop")
    piece, host = dungeon.floor.monsters[0], driver.app.playing.host
    piece.health = 1
    driver.press("SPACE")
    driver.advance(2)
    assert driver.shows("a kill")
    driver.screen.receive(host.apply(RollDie(0)) + host.apply(Strike(0, piece.id)))
    driver.advance(2)
    assert not driver.shows("a kill")


def test_the_choices_follow_a_walk_of_no_steps_that_came_with_no_event(driver):
    dungeon = driver.start("1s", mode="tabletop")
    driver.press("SPACE")
    driver.advance(2)
    assert isinstance(driver.screen.desk.cursor.intent.commands[0], Walk)
    driver.app.playing.host.apply(Walk(0, dungeon.hero(0).cell))
    driver.advance(0.1)
    assert driver.screen.desk.cursor.intent.commands == (Strike(0, dungeon.floor.monsters[0].id),)


def test_the_forecast_of_leading_leaves_a_far_friend_s_hero_where_they_are(driver, to_close):  # noqa: F811
    _client, wait = as_host(driver, to_close, "tabletop", "1.......\n2.......")
    load_die(driver.screen.dungeon, 5)
    driver.press("SPACE")
    wait(lambda: driver.screen.desk.awaits_person)
    cursor = driver.screen.desk.cursor
    cursor.point_at((5, 0))
    assert cursor.intent.label == "Lead the party"
    assert [(fate.id, fate.to) for fate in cursor.odds[0][0].fates] == [(0, (5, 0))]


def test_a_waiting_guest_s_lit_card_is_that_of_the_hero_on_turn(driver, to_close, monkeypatch):  # noqa: F811
    as_guest(driver, to_close, "tabletop", "@...\n....")
    lit = []
    monkeypatch.setattr(driver.screen.hud, "paint_cards", lambda _canvas, _hub, hero: lit.append(hero.id))
    driver.texts()
    assert (lit, driver.screen.hero.id) == ([0], 1)


@pytest.mark.parametrize(("drawing", "is_told"), [("1.#e", True), ("1.#.", False)])
def test_the_round_says_that_enemies_move_only_where_there_are_some(driver, drawing, is_told):
    driver.start(drawing, mode="tabletop").floor.round = 2
    driver.advance(0.1)
    assert (driver.shows("Round 2"), driver.shows("enemies move next")) == (True, is_told)


@pytest.mark.parametrize("language", ["en", "ru", "bg"])
def test_the_forecast_of_a_crowded_fight_leaves_the_minimap_clear(driver, app, language):
    app.settings.language = language
    app.apply_settings()
    heroes = ("warrior", "tank", "archer", "mage")
    load_die(driver.start("..b..\n21e.b\n34e..", mode="tabletop", heroes=heroes), 3)
    driver.press("SPACE")
    driver.advance(3)
    driver.point(*driver.screen.scene.camera.to_canvas((2.5, 1.5), app.ui_canvas.scale))
    driver.texts()
    minimap = driver.screen.hud.boxes["map"]
    [note] = (box for box in app.ui_canvas.taken if box.right == minimap.right and box.height > 100)
    assert not note.overlaps(minimap)


def test_a_note_grows_wider_before_it_moves_up(driver, app):
    driver.texts()
    paint_note(app.ui_canvas, ["Warrior -4, Barrel, lit by Firebrand"] * 8, 62)
    assert app.ui_canvas.taken[-1].y == 62
