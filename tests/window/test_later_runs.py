"""A player with many runs behind them can look up their build, their progress and their saved runs."""

import os
import time

import pytest
from msgspec.structs import replace

from game.campaign import AtPortal
from game.content.drinks import Mixture
from game.content.tales import OPENING
from game.content.ways import Way
from game.i18n import _
from game.rules.core.boons import grant
from game.rules.core.inventory import equip
from game.storage.locations import saved_slots
from game.storage.profile import CAMPAIGN
from game.ui.describe_drinks import drink_sentences
from game.ui.hud.boons import about_boon
from tests.window.test_after_a_run import lose

ITEMS = ("long_sword", "horned_helm", "winged_boots", "chain_mail")


def with_a_late_build(dungeon):
    """Give the first hero four items and sixteen boons, and return their names."""
    content, hero = dungeon.content, dungeon.hero(0)
    boons = [name for name, kind in content.boons.items() if not (kind.merged_into or kind.classes)][:16]
    for item in ITEMS:
        equip(dungeon, hero, item)
    for boon in boons:
        grant(dungeon, hero, boon)
    return [*(content.items[item].name for item in ITEMS), *(content.boons[boon].name for boon in boons)]


def test_the_recap_names_all_of_a_late_build(driver):
    names = with_a_late_build(driver.start("1."))
    lose(driver)
    assert [name for name in names if not driver.shows(name)] == []


def test_the_journal_tells_the_reward_and_the_curse_of_this_floor(driver, app):
    dungeon = driver.start(mode="tabletop")
    (reward, gain), (curse, harm) = (
        next(iter(app.content.rewards.items())),
        next(iter(app.content.curses.items())),
    )
    dungeon.party.route.append(Way(1, "crypt", "stone_golem", reward=reward, curse=curse))
    app.go.journal(dungeon)
    driver.texts()
    driver.press("DOWN")
    assert all(map(driver.shows, ("This floor", gain.name, f"Curse: {harm.name}", harm.description)))


def show_feat(driver, key):
    if driver.is_on("FeatsView"):
        driver.press("ESCAPE")
    driver.app.go.feats()
    driver.screen.ui.selected["page"] = list(driver.app.content.feats).index(key) // 15
    driver.screen.ui.focus = key


def test_a_feat_shows_how_near_it_is(driver, app):
    app.profile.memory[CAMPAIGN] = {"wins": 2}
    show_feat(driver, "wins")
    assert driver.shows("So far: 2 of 10")
    driver.start("1.")
    app.playing.game.state.tally.counts["barrels"] = 7
    show_feat(driver, "barrels")
    assert driver.shows("So far: 7 of 20")
    app.playing.game.state.floors_cleared = 3
    show_feat(driver, "win")
    assert driver.shows("So far: 3 of 5")
    show_feat(driver, "wormwood_win")
    assert not driver.shows("So far")


def test_the_book_of_recipes_opens_on_one_that_has_been_mixed(driver, app):
    name, recipe = list(app.content.recipes.items())[-1]
    app.profile.recipes.add(name)
    app.go.recipes()
    assert driver.texts().count(recipe.name) == 2


@pytest.mark.parametrize(
    ("cleared", "row", "focus"), [(0, "· Floor 1 · Warrior", "continue"), (5, "· Won ·", "start")]
)
def test_a_won_run_is_marked_and_enter_does_not_lead_back_to_it(driver, app, cleared, row, focus):
    driver.start("1.")
    app.playing.game.state.floors_cleared = cleared
    if cleared:
        app.playing.game.state.stage = AtPortal()
    app.go.menu()
    assert driver.screen.ui.focus == focus
    driver.click("continue")
    assert driver.shows(row)


def test_enter_begins_a_new_run_after_a_defeat_though_an_older_run_is_saved(driver, app, home):
    driver.start("1.", seed="left")
    app.go.menu()
    an_hour_ago = time.time() - 3600
    for path in list(home.glob("*/*-left-*")):
        path.rename(path.with_name("2001" + path.name[4:]))
    os.utime(saved_slots()[0], (an_hour_ago, an_hour_ago))
    driver.start("1.", seed="lost")
    lose(driver)
    app.go.menu()
    assert (len(saved_slots()), driver.screen.ui.focus) == (1, "start")


@pytest.mark.parametrize(
    ("memory", "gained", "line"),
    [
        ("pim_met", {"pim_glasses": 1}, "Pim: Collect empty glasses on floor 1 (1/3)"),
        ("", {"pim_met": 1}, "Pim: In a later run: Collect empty glasses"),
        ("pim_met", {"pim_glasses": 3}, "Pim: Done. Say so at the inn."),
        ("pim_met, pim_glasses 3, pim_asked", {}, "Pim: Get the umbrella"),
        ("pim_met, pim_glasses 3, pim_asked, pim_umbrella, pim_done", {}, ""),
    ],
)
def test_the_journal_tells_what_a_patron_is_waiting_for(driver, app, memory, gained, line):
    dungeon = driver.start("1.", memory=memory)
    dungeon.party.flags.update(gained)
    dungeon.party.quests.clear()
    app.go.journal(dungeon)
    assert driver.shows(line) if line else not driver.shows("favours")


def test_the_bar_tells_what_each_drink_does_before_one_is_poured_away(driver, app):
    dungeon = driver.start("1.")
    hero = dungeon.hero(0)
    hero.drinks = [Mixture("brandy", mixer) for mixer in ("coffee", "cola", "mint")]
    dungeon.party.ingredients, dungeon.party.coins = ["gin", "ice"], 100
    app.go.bar(dungeon, hero, hero, driver.screen.send_at_once)
    driver.click("mix")
    assert driver.is_on("QuestionView")
    for drink in hero.drinks:
        assert driver.shows(drink_sentences(app.content, drink, "action", dungeon.stats(hero))[0])


def test_the_recap_tells_the_time_and_who_is_waiting_at_the_inn(driver, app):
    dungeon = driver.start("1.", memory="pim_met, mrs_sloe_met")
    dungeon.party.flags["pim_glasses"] = 3
    for _second in range(754):
        app.playing.update(1)
    lose(driver)
    assert driver.shows("Time 0:12:3")
    assert driver.shows("Waiting at the inn: Pim.")


def test_the_build_sets_out_every_boon_and_item_with_what_it_does(driver):
    dungeon = driver.start("1.")
    names, hero = with_a_late_build(dungeon), dungeon.hero(0)
    driver.press("I")
    driver.click("build")
    read = ""
    for _page in range(5):
        read += " ".join(driver.texts())
        assert driver.cut_texts() == []
        driver.press("RIGHT")
    assert [name for name in names if name not in read] == []
    assert all(text in read for boon in hero.boons for text, _colour in about_boon(dungeon, hero, boon))


@pytest.mark.parametrize("view", ["ShopView", "PortalView"])
def test_the_build_can_be_read_while_shopping_and_choosing_a_way(driver, app, view):
    dungeon = driver.start("1SS")
    equip(dungeon, dungeon.hero(0), "long_sword")
    if view == "ShopView":
        dungeon.put(dungeon.hero(0), (2, 0))
    else:
        app.playing.game.state.stage = AtPortal()
    driver.until(lambda: driver.is_on(view))
    for show in (lambda: driver.press("I"), lambda: driver.click("build")):
        show()
        assert driver.is_on("BuildView")
        assert driver.shows("Long Sword")
        driver.press("I")
        assert driver.is_on(view)


@pytest.mark.parametrize("language", ["en", "ru", "bg"])
def test_the_opening_notes_fit_in_the_panel_and_cover_no_cell(driver, app, language):
    app.settings = replace(app.settings, language=language)
    app.apply_settings()
    driver.start(mode="tabletop")
    driver.screen.presenter.output.banner.hide()
    for page in app.content.tales[OPENING].pages:
        assert driver.shows(_(page.say))
        assert driver.box("narration").y >= driver.box("bar").y
        assert not [text for text in driver.cut_texts() if text[:12] in _(page.say)]
        driver.click("narration")
    assert driver.is_on("TabletopView")


def test_a_typed_seed_does_not_ask_again_for_a_favour_that_was_done_long_ago(driver, app):
    dungeon = driver.start(mode="tabletop")
    dungeon.party.flags["mrs_sloe_met"] = 1
    app.go.journal(dungeon)
    assert driver.shows("Patrons' favours")
    app.profile.memory[CAMPAIGN] = {"mrs_sloe_done": 1}
    assert not driver.shows("Patrons' favours")


def test_the_chronicle_lists_a_defeat_by_its_floor(driver, app):
    driver.start("1.")
    lose(driver)
    app.go.menu()
    app.go.chronicle()
    assert driver.shows("· Floor 1 · Warrior")
