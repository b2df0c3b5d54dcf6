"""Nothing needs the keyboard or the mouse."""

from game.ui.input.controls import DIRECTIONS
from tests.window.tour import tour


def out_of_reach(ui):
    """The widgets to which no presses of the d-pad lead. Those that use a direction keep it."""
    from game.ui.widgets.focus import Focus, Spot

    def keeps(spot):
        return lambda dx, _dy: bool(dx and spot.on_step and spot.box.height < 20)

    focus = Focus(lambda _sound: None)
    focus.spots = [Spot(each.key, each.box, on_step=keeps(each)) for each in ui.spots if each.focusable]
    reached = [ui.focus]
    for key in reached:
        for direction in DIRECTIONS:
            focus.focus = key
            focus.press(direction)
            reached += [focus.focus] * (focus.focus not in reached)
    return [each.key for each in focus.spots if each.key not in reached]


def test_the_d_pad_reaches_every_widget_of_every_screen(driver):
    missed = {}
    for name in tour(driver):
        driver.texts()
        if keys := out_of_reach(driver.screen.ui):
            missed[name] = keys
    assert missed == {}


def test_a_pad_opens_the_help_from_the_start_screen(driver, pad):
    driver.screen.ui.focus = ("hero", 3)
    pad.tap("up", "right", "right", "right", "a")
    assert driver.is_on("HelpView")


def test_a_pad_types_erases_and_accepts_a_text(driver, app, pad):
    driver.screen.ui.focus = "seed"
    pad.tap("a", "a", "right", "a", "a", "x", "up", "a", "start")
    assert app.choices.seed == "ab2"


def test_a_pad_types_capitals_and_cyrillic(driver, app, pad):
    driver.screen.ui.focus = "seed"
    pad.tap("a", "right", *["y", "a"] * 4, "start")
    assert app.choices.seed == "BбБb"


def test_the_inventory_tells_of_an_action_that_cannot_be_used_now(driver, app, pad):
    driver.start("1..", mode="tabletop")
    pad.tap("back", "left", "down", "down", "down")
    assert driver.shows(app.content.actions["shove"].description)
