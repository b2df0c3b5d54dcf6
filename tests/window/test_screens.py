import os
import random

import pytest

from game.i18n import LANGUAGES, _
from tests.rules.drawn import toughen
from tests.window.tour import PARTY, tour

KEYS = [*"WASDEFRCVIZXGMKL", "UP", "DOWN", "LEFT", "RIGHT", "ESCAPE", "TAB", "F1", *["ENTER", "SPACE"] * 2]


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_screen_cuts_its_text_off_in_the_smallest_window(driver, app, language):
    app.settings.language = language
    app.apply_settings()
    cut = {name: texts for name in tour(driver) if (texts := list(driver.cut_texts()))}
    assert cut == {}


def textures(app):
    return {texture.atlas_name for texture in app.ctx.default_atlas.textures}


def test_only_what_must_fit_the_window_makes_textures_which_is_chase_and_a_places_picture(driver, app):
    from game.ui.sprites.place_pictures import picture_of_place
    from game.ui.sprites.preload import preload

    preload(app.ctx)
    driver.screenshot()
    known = textures(app)
    places_made = picture_of_place.cache_info().misses
    for name in tour(driver):
        driver.screenshot()
        places_before, places_made = places_made, picture_of_place.cache_info().misses
        if name not in ("vault", "chase", "chase over"):
            assert len(textures(app) - known) <= places_made - places_before, name
        known |= textures(app)


def test_the_atlas_has_room_for_all_the_art_since_growing_it_would_stop_the_game(app):
    from game.ui.sprites.preload import preload

    preload(app.ctx)
    assert app.ctx.default_atlas.size == app.ctx.atlas_size


@pytest.mark.parametrize("mode", ["action", "tabletop"])
def test_fights_make_no_new_textures(driver, app, mode):
    from game.ui.sprites.preload import preload

    preload(app.ctx)
    dungeon = driver.start("..b.e.s\n1.....G\n..s.b.e\n.......", mode=mode, heroes=PARTY, bots=(0, 1, 2, 3))
    for hero in dungeon.party.heroes:
        toughen(hero)
    app.settings.animation_speed, before = "fast", textures(app)
    for _frame in range(200):
        driver.advance(0.15)
        driver.screenshot()
        assert textures(app) <= before
        if dungeon.party.kills >= 3:
            return
    pytest.fail("The bots did not fight.")


def fidget(driver, dice):
    app, place = (
        driver.app,
        (dice.uniform(0, driver.app.ui_canvas.width), dice.uniform(0, driver.app.ui_canvas.height)),
    )
    match dice.choices(
        ["key", "hold", "click", "widget", "wait", "scroll", "focus", "resize"], [9, 2, 3, 4, 4, 1, 0.3, 0.2]
    )[0]:
        case "key":
            driver.press(dice.choice(KEYS))
        case "hold":
            driver.hold(dice.choice(KEYS))
        case "click":
            driver.click_at(*place, dice.choice([1, 1, 4]))
        case "widget":
            app.paint()
            if spots := app.top.ui.spots:
                driver.click_at(*dice.choice(spots).box.centre)
        case "wait":
            driver.advance(0.2)
        case "scroll":
            driver.send("on_mouse_scroll", 0, 0, 0, dice.choice([-1, 1]))
        case "focus":
            driver.send("on_deactivate")
            driver.send("on_activate")
        case "resize":
            app.set_size(dice.randint(960, 1400), dice.randint(540, 800))


STARTS = [
    "menu",
    "controls",
    "action",
    "inventory",
    "shop",
    "cards",
    "game over",
    "tabletop",
    "victory",
    "vault",
    "chase",
]


@pytest.mark.slow
@pytest.mark.parametrize("start", STARTS)
def test_a_monkey_breaks_nothing_and_is_never_stuck(driver, app, monkeypatch, start):
    """Set MONKEY to a number of inputs for a longer trial."""
    from game.ui.views.menu_view import MenuView

    for name in ("quit", "set_fullscreen"):
        monkeypatch.setattr(app, name, lambda *_arguments: None)
    next(name for name in tour(driver) if name == start)
    count = int(os.environ.get("MONKEY", "120"))
    dice = random.Random(f"{start} {count}")
    try:
        for number in range(count):
            fidget(driver, dice)
            if number % 30 == 0:
                driver.screenshot()
    finally:
        app.set_size(960, 540)
    app.input.release_all()
    app.input.bindings.reset()
    for _attempt in range(20):
        driver.advance(0.1)
        if isinstance(app.top, MenuView):
            break
        if driver.shows(_("Give up, and lose the stake?")):
            driver.click(_("Give up"))
        else:
            driver.click("quit") if driver.is_on("PauseView") else driver.press("ESCAPE")
    assert isinstance(app.top, MenuView)
