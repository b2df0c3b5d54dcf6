import pytest

from game.rules.core.combat import wound
from game.rules.core.state import Threat
from tests.rules.drawn import load_die

PAIR = {"mode": "tabletop", "heroes": ("warrior", "tank")}


def test_the_keyboard_alone_rolls_walks_and_undoes(driver):
    dungeon = driver.start("1......", **PAIR)
    load_die(dungeon, 3)
    driver.press("SPACE", "RIGHT", "D", "ENTER")
    assert (dungeon.hero(0).cell, dungeon.current.id) == ((2, 0), 1)
    driver.press("Z")
    assert (dungeon.hero(0).cell, dungeon.current.id) == ((0, 0), 0)


def test_the_mouse_alone_fights_and_sees_the_damage_beforehand(driver):
    dungeon = driver.start("1..e", mode="tabletop")
    load_die(dungeon, 3)
    driver.click("die")
    driver.advance(1)
    driver.point(*driver.screen.scene.camera.to_canvas((3.5, 0.5), 2))
    assert {"You deal 2", "Warrior -3, Executioner"} <= set(driver.texts())
    driver.click_cell((3, 0))
    assert (dungeon.hero(0).cell, dungeon.hero(0).health, dungeon.floor.monsters[0].health) == ((2, 0), 5, 8)


def test_a_click_on_a_far_cell_marches_there(driver):
    dungeon = driver.start("1........", **PAIR)
    driver.click_cell((8, 0))
    driver.until(lambda: dungeon.hero(0).cell == (8, 0))
    assert (dungeon.floor.round > 1, dungeon.hero(1).cell) == (True, (7, 0))


def test_a_bot_takes_its_turn_and_hands_the_die_back(driver):
    dungeon = driver.start("1....", bots=(1,), **PAIR)
    driver.press("SPACE", "X")
    driver.until(lambda: dungeon.floor.round == 2)
    assert dungeon.current.id == 0


def test_confirming_beside_a_fallen_ally_raises_them(driver):
    dungeon = driver.start("1..", **PAIR)
    driver.screen.receive(dungeon.events_of(lambda: wound(dungeon, dungeon.hero(1), 100, "rat")))
    driver.press("ENTER")
    assert (dungeon.hero(1).standing, dungeon.floor.raisings_left) == (True, 2)


def test_at_a_portal_the_party_tries_the_vault_and_changes_mode(driver, app):
    driver.start("1>", mode="tabletop").party.coins = 5
    driver.press("ENTER")
    driver.until(lambda: driver.is_on("PortalView"))
    driver.click("vault")
    assert driver.is_on("ChaseView")
    driver.press("ESCAPE", "ESCAPE")
    assert driver.is_on("ChaseView")
    driver.press("ESCAPE")
    driver.click("Give up")
    driver.click("action")
    assert (driver.is_on("ActionView"), driver.screen.dungeon.floor.depth) == (True, 2)


def test_exploring_passes_through_the_shop_without_opening_it_and_says_why_it_stops(driver):
    dungeon = driver.start("1SSSSSSSS" + "." * 12, **PAIR)
    driver.press("G")
    driver.until(lambda: all(dungeon.floor.seen) and driver.screen.run.log.lines[0][0].routine)
    assert (driver.is_on("TabletopView"), driver.shows("There is nothing left to explore.")) == (True, True)


def test_the_camera_stays_on_the_person_while_a_bot_catches_up(driver):
    dungeon = driver.start("1" + "." * 20, bots=(1,), **PAIR)
    dungeon.put(dungeon.hero(1), (20, 0))
    driver.press("SPACE", "X")
    driver.until(lambda: dungeon.floor.round == 2)
    assert driver.screen.scene.camera.centre[0] < 1


def test_the_keyboard_alone_aims_an_action_and_sees_what_it_would_do(driver):
    dungeon = driver.start("1.e.#", mode="tabletop")
    load_die(dungeon, 3)
    driver.press("SPACE", "F")
    driver.advance(1)
    assert {"Shove", "You deal 2", "Executioner: moves"} <= set(driver.texts())
    driver.press("ENTER")
    assert (dungeon.floor.monsters[0].cell, dungeon.floor.monsters[0].health) == ((3, 0), 8)


def test_the_mouse_alone_uses_an_action_and_gives_a_reaction(driver):
    dungeon = driver.start(".1e", **PAIR)
    load_die(dungeon, 1)
    for button in ("die", "trip"):
        driver.click(button)
        driver.advance(1)
    driver.click_cell((2, 0))
    driver.advance(1)
    driver.click("nudge 1")
    driver.click("nudge 1")
    assert ("stunned" in dungeon.floor.monsters[0].statuses, dungeon.floor.turn.pips) == (True, 2)


def test_a_reaction_readied_on_its_own_key_is_in_the_forecast_and_comes_before_the_blow(driver):
    dungeon = driver.start(".1.e", **PAIR)
    dungeon.put(dungeon.hero(1), (0, 0))
    load_die(dungeon, 1)
    driver.press("KEY_2", "SPACE")
    driver.advance(1)
    assert "Tank -3, Executioner" in driver.texts()
    driver.press("ENTER")
    assert [hero.health for hero in dungeon.party.heroes] == [8, 7]


def test_a_bot_companion_reacts_in_a_person_s_fight(driver):
    dungeon = driver.start(".1b", mode="tabletop", heroes=("warrior", "archer"), bots=(1,))
    load_die(dungeon, 1)
    driver.press("SPACE", "ENTER")
    assert (dungeon.floor.monsters, dungeon.floor.reacted) == ([], {1: 1})


def test_the_default_strike_steps_off_a_marked_cell(driver):
    dungeon = driver.start("...\n1G.\n...", mode="tabletop")
    dungeon.floor.monsters[0].threat = Threat(((0, 1),), attack=0)
    load_die(dungeon, 2)
    driver.press("SPACE", "ENTER")
    assert (dungeon.hero(0).cell != (0, 1), dungeon.hero(0).health) == (True, 8)


def test_a_quiet_walk_leads_the_party_unless_the_hero_walks_alone(driver):
    dungeon = driver.start(".1......", **PAIR)
    behind = dungeon.hero(1).cell
    load_die(dungeon, 3)
    driver.press("SPACE", "F", "D", "D", "D", "ENTER")
    assert [hero.cell for hero in dungeon.party.heroes] == [(4, 0), behind]
    driver.press("Z", "D", "D", "D", "ENTER")
    assert [hero.cell for hero in dungeon.party.heroes] == [(4, 0), (3, 0)]


def test_a_pad_picks_actions_in_the_turn_that_it_plays_and_readies_a_reaction_in_another_s(driver, pad):
    load_die(driver.start(".1e", **PAIR), 6)
    pad.tap("leftshoulder")
    assert driver.screen.desk.readied.choices == {1: "intercept"}
    pad.tap("righttrigger", "leftshoulder")
    assert driver.screen.desk.cursor.action == "shove"


WALLED_OFF = "1..#......\n...#......"


def test_the_keys_cannot_lose_the_cursor_in_the_dark(driver):
    dungeon = driver.start(WALLED_OFF, mode="tabletop")
    driver.press(*"D" * 8)
    assert (driver.screen.desk.cursor.cell, dungeon.floor.has_seen((4, 0))) == ((3, 0), False)


def test_a_mouse_in_the_dark_leaves_the_keys_their_target_and_its_click_does_nothing(driver):
    dungeon = driver.start("1.e#......\n...#......", mode="tabletop")
    load_die(dungeon, 2)
    driver.press("SPACE")
    driver.advance(1)
    driver.click_cell((7, 0))
    assert dungeon.hero(0).cell == (0, 0)
    driver.press("ENTER")
    assert dungeon.floor.monsters[0].health == 8


def test_the_camera_does_not_move_from_under_a_mouse_that_takes_over(driver):
    driver.start("\n".join("1........"), mode="tabletop")
    camera = driver.screen.scene.camera
    driver.advance(2)
    first = camera.view
    driver.press(*"S" * 7)
    driver.advance(2)
    before = camera.view
    driver.point(240, 100)
    driver.advance(1)
    assert camera.view == before != first


def test_a_press_that_can_do_nothing_says_why(driver):
    load_die(driver.start(WALLED_OFF, mode="tabletop"), 1)
    driver.press("SPACE", "SPACE", "D", "D", "D", "ENTER")
    assert {"The die is rolled. Pick a cell.", "That cell cannot be reached."} <= set(driver.texts())


def test_confirming_does_something_when_an_ally_bars_the_way_to_the_enemy(driver):
    dungeon = driver.start(".1...e", **PAIR)
    dungeon.put(dungeon.hero(1), (2, 0))
    dungeon.floor.monsters[0].alert = True
    load_die(dungeon, 1)
    driver.press("SPACE", "ENTER")
    assert dungeon.current.id == 1


def test_raising_is_offered_before_an_enemy_that_is_still_far(driver):
    dungeon = driver.start("1.....e", **PAIR)
    dungeon.floor.monsters[0].alert = True
    load_die(dungeon, 1)
    driver.press("SPACE")
    driver.screen.receive(dungeon.events_of(lambda: wound(dungeon, dungeon.hero(1), 100, "rat")))
    driver.press("ENTER")
    assert dungeon.hero(1).standing


def test_the_pips_are_shown_before_and_after_the_walk(driver):
    load_die(driver.start("1..e", mode="tabletop"), 3)
    driver.press("SPACE")
    driver.advance(1)
    assert "Pips: 3 → 1" in driver.texts()


@pytest.mark.parametrize("companion", ["tank", "archer", "mage", "rogue", "cleric"])
@pytest.mark.parametrize("pips", [1, 5])
def test_the_forecast_has_the_bot_companion_s_reaction_in_it(driver, companion, pips):
    dungeon = driver.start(".1.e\n....", mode="tabletop", heroes=("warrior", companion), bots=(1,))
    actors = [*dungeon.party.heroes, *dungeon.floor.monsters]
    load_die(dungeon, pips)
    driver.press("SPACE")
    before, forecasts = [each.health for each in actors], driver.screen.desk.cursor.odds
    driver.press("ENTER")
    hurts = [health - each.health for health, each in zip(before, actors, strict=True)]
    assert hurts in [[outcome.fate_of(each.id).hurt for each in actors] for outcome, _chance in forecasts]


def test_confirming_ends_a_turn_that_has_nothing_left_in_it(driver):
    dungeon = driver.start("1...O", **PAIR)
    dungeon.hero(0).health = 1
    load_die(dungeon, 3)
    driver.press("SPACE", "F", "D", "D", "D", "ENTER", "ENTER")
    assert (dungeon.hero(0).health, dungeon.current.id) == (8, 0)
    driver.press("ENTER")
    assert dungeon.current.id == 1


def test_a_move_that_fells_the_hero_takes_a_second_and_different_input(driver):
    dungeon = driver.start("1p", **PAIR)
    dungeon.hero(0).health, dungeon.hero(0).charge, dungeon.hero(1).health = 1, 0, 0
    load_die(dungeon, 3)
    driver.press("SPACE", "X")
    assert driver.is_on("QuestionView")
    driver.press("ENTER")
    assert (driver.is_on("TabletopView"), dungeon.hero(0).standing) == (True, True)
    driver.press("X", "LEFT", "ENTER")
    assert not dungeon.hero(0).standing


def test_a_skill_shows_its_forecast_before_it_fires(driver):
    dungeon = driver.start("1.e", mode="tabletop", heroes=("mage",))
    dungeon.hero(0).temporary_health = 5
    load_die(dungeon, 1)
    driver.press("SPACE", "R")
    assert (dungeon.floor.monsters[0].health, driver.shows("You deal 6")) == (10, True)
    driver.press("R")
    assert dungeon.floor.monsters[0].health == 4


def test_picking_an_ally_lets_them_go_first_or_hands_the_fight_over(driver):
    dungeon = driver.start("12e", **PAIR)
    dungeon.floor.monsters[0].alert = True
    driver.click_cell((1, 0))
    assert dungeon.current.id == 1
    load_die(dungeon, 1)
    driver.press("SPACE")
    driver.click_cell((0, 0))
    assert (dungeon.current.id, dungeon.hero(0).cell, dungeon.floor.monsters[0].health) == (0, (1, 0), 9)
