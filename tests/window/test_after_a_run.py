import json

import pytest
from msgspec.structs import replace

from game.rules.core.boons import grant
from game.rules.core.combat import harm
from game.rules.core.inventory import equip
from game.storage.locations import REPLAY_SUFFIX, saved_slots
from game.storage.profile import Profile, Result, profile_path
from game.ui import art
from game.ui.widgets import font


def happen(driver, rule):
    dungeon = driver.screen.dungeon
    events = dungeon.events_of(rule)
    game = driver.app.playing.game
    game.state.tally.count(events, dungeon.content, dungeon.mode)
    events += game.state.stage.after_command(game)
    driver.screen.receive(events)


def lose(driver):
    dungeon = driver.screen.dungeon
    for hero in dungeon.party.heroes:
        hero.health -= 1  # One who is unhurt would survive any hit.
    happen(driver, lambda: [harm(dungeon, hero, 100, "trap/spikes") for hero in dungeon.party.heroes])
    driver.until(lambda: driver.is_on("GameOverView"))


def slay_the_boss(driver):
    dungeon = driver.screen.dungeon
    happen(driver, lambda: harm(dungeon, next(m for m in dungeon.floor.monsters if m.boss), 1000, "wall"))
    driver.advance(0.05)


def setup_in_play(driver):
    return driver.app.playing.game.setup


def test_a_toast_covers_neither_the_title_nor_the_recap(driver, app):
    driver.start("1.")
    app.playing.profile_keeper.new_feats += list(app.content.feats)[:8]
    lose(driver)
    app.toasts.seconds_left.clear()
    app.notify("Feat: Overproof")
    app.paint()
    [toast] = app.ui_canvas.places.values()
    assert 4 * font.LINE_HEIGHT < toast.y < toast.bottom < 6 * font.LINE_HEIGHT


def test_the_recap_shows_the_build_the_damage_the_cause_and_the_best(driver, app):
    app.profile.record("action:normal", Result(heroes=("mage",), floors_cleared=3, kills=77))
    dungeon = driver.start("1.")
    equip(dungeon, dungeon.hero(0), "long_sword")
    grant(dungeon, dungeon.hero(0), "firebrand")
    lose(driver)
    taken = str(app.playing.game.state.figures["taken"])
    assert {"Long Sword", "Firebrand", "Spikes", "Damage taken", taken} <= set(driver.texts())
    assert driver.shows("Best so far: floors 3, kills 77.")


@pytest.mark.parametrize("key", ["R", "ENTER"])
def test_one_key_goes_again_but_not_a_press_left_over_from_the_fight(driver, key):
    driver.start("1.", heroes=("mage",), difficulty="hard")
    lose(driver)
    driver.hold(key)
    driver.release(key)
    assert driver.is_on("GameOverView")
    driver.texts()
    driver.press(key)
    setup = setup_in_play(driver)
    assert (driver.is_on("ActionView"), setup.heroes, setup.difficulty) == (True, ("mage",), "hard")
    assert setup.seed != "test"


@pytest.mark.parametrize(("entry", "same"), [("restart", True), ("new", False)])
def test_pause_begins_anew_and_keeps_the_run_that_it_leaves(driver, entry, same):
    old = driver.start("1.")
    slot = driver.app.playing.host.autosave.slot
    driver.press("ESCAPE")
    driver.click(entry)
    assert slot in saved_slots()
    assert (driver.is_on("ActionView"), setup_in_play(driver).seed == "test") == (True, same)
    assert driver.screen.dungeon is not old


def test_a_feat_is_announced_kept_and_unlocks_its_kit(driver, app):
    assert not driver.shows("No kit")
    driver.start("1........G")
    slay_the_boss(driver)
    assert "Feat: Aperitif · Kit: Ice Cutter" in app.toasts.seconds_left
    assert Profile.load().feats == {"first_boss"}
    lose(driver)
    assert driver.shows("New feats: Aperitif")
    driver.click("Menu")
    driver.click("kit")
    driver.texts()
    driver.press("DOWN", "DOWN", "ENTER")
    assert (driver.shows("To unlock: Let traps"), app.choices.kit) == (True, "")
    driver.press("UP", "ENTER")
    driver.click("start")
    assert driver.screen.hero.boons == ["frostbite"]


def test_a_party_of_bots_earns_nothing(driver, app):
    driver.start("1........G", bots=(0,))
    slay_the_boss(driver)
    assert app.profile.feats == set()


def test_watching_a_replay_earns_nothing(driver, app):
    driver.start("1.")
    [replay] = [path for path in app.end_game() if path.suffix == REPLAY_SUFFIX]
    app.go.replay(replay)
    app.playing.game.state.tally.counts["bosses"] = 1
    app.playing.update(0)
    assert app.profile.feats == set()


def test_a_harder_tier_is_offered_once_its_feat_is_earned(driver, app):
    def offered():
        found = set()
        for _turn in range(6):
            driver.click("difficulty")
            found.add(app.choices.difficulty)
        return found

    assert offered() == {"easy", "normal", "hard"}
    app.profile.feats.add("win")
    assert offered() == {"easy", "normal", "hard", "bitter"}


@pytest.mark.parametrize("has_earned_all", [False, True])
def test_seeded_and_daily_runs_and_challenges_are_the_same_whatever_is_unlocked(driver, app, has_earned_all):
    app.profile.feats = set(app.content.feats) if has_earned_all else set()
    begun = []
    for seed, keys in (("fig", ()), ("", ("ENTER", "ENTER")), ("", ("DOWN", "ENTER"))):
        app.choices = replace(app.choices, seed=seed, kit="arsonist", difficulty="bitter")
        app.choices = replace(app.choices, house_rules=("flambe",))
        driver.click("Challenges" if keys else "start")
        driver.press(*keys)
        assert bool(setup_in_play(driver).house_rules) == bool(seed)
        begun.append((setup_in_play(driver).kit, setup_in_play(driver).difficulty == "bitter"))
        app.end_game()
        app.go.menu()
    assert begun == [("", True), ("", False), ("", False)]


def test_every_feat_and_kit_has_its_picture(app):
    assert all(art.has(each.picture) for each in (*app.content.feats.values(), *app.content.kits.values()))


def test_a_profile_of_format_1_gains_feats_and_loses_nothing(home):
    profile_path().parent.mkdir(exist_ok=True)
    profile_path().write_text(json.dumps({"format": 1, "met": ["bowman"], "hints": [], "best": {}}))
    assert Profile(feats={"win"}).save() is None
    assert (Profile.load(), json.loads(profile_path().read_text())["format"]) == (
        Profile({"bowman"}, feats={"win"}),
        3,
    )


def test_the_recap_of_a_long_run_still_names_its_boons(driver):
    dungeon = driver.start("1.")
    for item in ("long_sword", "iron_helm", "sandals", "chain_mail", "aegis", "dragon_gloves"):
        equip(dungeon, dungeon.hero(0), item)
    for boon in list(dungeon.content.boons)[:16]:
        grant(dungeon, dungeon.hero(0), boon)
    lose(driver)
    assert {"Firebrand", "Prowler"} <= set(driver.texts())
