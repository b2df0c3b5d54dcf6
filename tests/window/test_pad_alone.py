"""Nothing needs the keyboard or the mouse."""

from itertools import combinations
from math import dist
from pathlib import Path
from unittest.mock import Mock

import pytest

import game.ui
from game.api.packs import load_pack
from game.campaign import ChangeMap
from game.level.model import neighbours
from game.level.pathfinding import Route
from game.rules.core.boons import offer
from game.rules.core.inventory import equip
from game.rules.core.people import people_here
from game.rules.core.state import middle
from game.storage.locations import saved_slots
from game.ui.input.controls import DIRECTIONS
from tests.loops import loop_until
from tests.rules.drawn import drawn_level, load_die
from tests.window.test_lessons import begin
from tests.window.tour import story_stops, tour

VIEW_PACKAGES = ("views", "dialogs")
OF_KEYS_AND_MOUSE = {"Enter", "Esc", "Space", "Tab", "E", "F", "R", "I"}


def routes_from_focus(ui):
    """The presses of the d-pad that lead to each widget. Those that use a direction keep it."""
    from game.ui.widgets.focus import Focus, Spot

    def keeps(spot):
        return lambda dx, _dy: bool(dx and spot.on_step and spot.box.height < 20)

    focus = Focus(lambda _sound: None)
    focus.spots = [Spot(each.key, each.box, on_step=keeps(each)) for each in ui.spots if each.focusable]
    routes, reached = {ui.focus: []}, [ui.focus]
    for key in reached:
        for direction in DIRECTIONS:
            focus.focus = key
            focus.press(direction)
            if focus.focus not in routes:
                routes[focus.focus] = [*routes[key], direction.value]
                reached.append(focus.focus)
    return routes


def test_the_d_pad_reaches_every_widget_of_every_screen_and_none_covers_another(driver):
    faults, visited = {}, set()
    for name in tour(driver):
        visited |= {each.__module__ for each in type(driver.screen).__mro__}
        driver.texts()
        routes = routes_from_focus(driver.screen.ui)
        spots = [each for each in driver.screen.ui.spots if each.focusable]
        missed = [each.key for each in spots if each.key not in routes]
        covered = [
            (one.key, other.key) for one, other in combinations(spots, 2) if one.box.overlaps(other.box)
        ]
        if missed or covered:
            faults[name] = missed, covered
    assert faults == {}
    files = Path(game.ui.__file__).parent.glob("*/*_view.py")
    views = {f"game.ui.{each.parent.name}.{each.stem}" for each in files if each.parent.name in VIEW_PACKAGES}
    assert views - visited == set(), "The tour has no stop for these."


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


@pytest.mark.parametrize("language", ["en", "ru", "bg"])
def test_a_name_stops_at_its_longest_and_the_pad_s_buttons_can_be_read(driver, app, pad, language):
    app.settings.language = language
    app.apply_settings()
    driver.click(("hero", 0))
    driver.press(*["DOWN"] * len(app.content.heroes), "ENTER")
    pad.tap("up", *["a"] * 20)
    assert (len(driver.screen.text), driver.cut_texts()) == (12, [])


def test_the_inventory_tells_of_an_action_that_cannot_be_used_now(driver, app, pad):
    driver.start("1..", mode="tabletop")
    pad.tap("back", "left", "down", "down", "down")
    assert driver.shows(app.content.actions["shove"].description)


def test_one_pad_readies_the_reaction_that_the_third_lesson_needs(driver, pad):
    dungeon = begin(driver, "react")
    pad.tap("righttrigger", "lefttrigger", "righttrigger", "lefttrigger")
    dungeon.put(dungeon.hero(0), (6, 3))
    dungeon.put(dungeon.hero(1), (5, 3))
    driver.advance(2)
    load_die(dungeon, 3)
    pad.tap("leftshoulder", "righttrigger")
    driver.advance(1)
    pad.tap("a")
    assert dungeon.floor.monsters == []


def test_one_pad_goes_through_the_reactions_of_all_its_heroes(driver, pad):
    driver.start("23\n1.e", mode="tabletop", heroes=("warrior", "tank", "archer"))
    pad.tap("righttrigger", "lefttrigger")
    driver.advance(2)
    readied, dungeon, seen = driver.screen.desk.readied, driver.screen.dungeon, []
    offered = [{hero.id: each} for hero in dungeon.party.heroes for each in readied.available_to(hero)]
    for _press in range(len(offered) + 1):
        pad.tap("leftshoulder")
        seen.append(dict(readied.choices))
    assert seen == [*offered, {}]
    assert len({hero for each in seen for hero in each}) == 2


class PadPlayer:
    """Plays with nothing but a pad, and checks that each screen's hints are for one."""

    def __init__(self, driver, pad):
        self.driver, self.pad = driver, pad

    def tap(self, *buttons):
        for button in buttons:
            self.driver.look()
            self.pad.tap(button)

    def expect(self, view):
        self.driver.until(lambda: self.driver.is_on(view))
        self.driver.advance(0.5)
        texts = self.driver.texts()
        assert not [text for text in texts if text in OF_KEYS_AND_MOUSE or "click" in text.lower()]

    def choose(self, key, view=None):
        ui = self.driver.screen.ui
        for _press in loop_until(lambda: ui.focus == key, most=40):
            self.driver.texts()
            self.tap(routes_from_focus(ui)[key][0])
        self.tap("a")
        if view:
            self.expect(view)

    def walk_to(self, *cells):
        level = self.driver.screen
        hero, route = level.hero, Route(level.dungeon.walkable, cells)
        for _step in loop_until(lambda: hero.cell in cells or self.driver.screen is not level, most=900):
            x, y = goal = middle(route.next_from(hero.cell))
            length = dist(hero.point, goal)
            self.pad.push("leftstick", (x - hero.x) / length, (hero.y - y) / length)
            self.driver.advance(0.05)
        self.pad.push("leftstick", 0, 0)


def test_a_pad_alone_plays_from_the_inn_through_both_modes_to_a_saved_run(driver, app, pad, monkeypatch):
    player = PadPlayer(driver, pad)
    player.choose("The inn", "InnView")
    inn = driver.screen.dungeon
    keeper = next(each for each in people_here(inn) if each.entry == "innkeeper")
    player.walk_to(*filter(inn.can_walk, neighbours(keeper.position)))
    player.tap("a")
    player.expect("ConversationView")
    player.tap("b")
    player.expect("InnView")
    player.walk_to(inn.portals[0])
    player.expect("ActionView")

    app.playing.game.apply(ChangeMap(drawn_level("SS..1....>\nSS........")[0]))
    app.playing.move_on()
    dungeon, hero = driver.screen.dungeon, driver.screen.hero
    dungeon.party.coins = 200
    player.walk_to((0, 0))
    player.expect("ShopView")
    player.choose("bar", "BarView")
    for _purchase in loop_until(lambda: hero.drinks, most=3):
        player.choose("mix")
    player.tap("b")
    player.choose("Improve", "ImprovementsView")
    player.tap("a", "b", "b")
    offer(dungeon, hero)
    player.tap("back")
    player.expect("BoonView")
    player.tap("right", "a")
    assert (len(hero.drinks), hero.tempers, len(hero.boons)) == (1, 1, 1)

    player.walk_to(dungeon.portals[0])
    player.tap("a")
    player.expect("PortalView")
    player.tap("right", "a")
    player.choose("tabletop", "TabletopView")
    player.tap("righttrigger")
    assert driver.screen.dungeon.floor.turn.phase == "walk"
    player.tap("start")
    for entry, view in {"journal": "JournalView", "log": "LogView", "settings": "SettingsView"}.items():
        player.choose(entry, view)
        player.tap("b")
    player.choose("quit", "MenuView")
    assert len(saved_slots()) == 1
    player.tap("a", "a")
    player.expect("TabletopView")
    player.tap("start")
    player.choose("quit", "MenuView")
    player.choose("Books")
    player.tap("a")
    player.expect("ChronicleView")
    player.choose("watch", "ReplayView")
    player.tap("b", "b")
    monkeypatch.setattr(app, "quit", Mock())
    player.choose("Quit")
    assert app.quit.called


def test_chase_and_a_conversation_show_a_pad_no_keys(driver, app, pad):
    next(story_stops(driver))
    assert driver.shows("1 Yes. 2 Toss")
    pad.tap("down")
    assert driver.shows("herbs? Yes. A Toss")
    driver.start(mode="chase")
    PadPlayer(driver, pad).expect("ChaseView")


def test_a_description_that_is_too_long_scrolls_to_its_end(driver, app, pad):
    rules = ", ".join(f'{{ when = "kill", do = {{ coins = {count} }} }}' for count in range(2, 17))
    pack = f'[items.purse]\nname = "Purse"\nslot = "helmet"\nrules = [{rules}]'
    content, app.content = app.content, load_pack(app.content, pack).content
    dungeon, app.content = driver.start("1."), content
    equip(dungeon, dungeon.hero(0), "purse")
    pad.tap("back", "left", "down")
    assert not driver.shows("16 coins")
    for _press in loop_until(lambda: driver.shows("16 coins"), most=8):
        pad.tap("down")
    assert driver.screen.ui.focus == "helmet"
