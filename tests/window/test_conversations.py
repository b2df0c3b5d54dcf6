"""A conversation and the journal can be used by keys, mouse and pad, in both modes."""

import pytest
from PIL import Image

from game.adventures.checks import playable
from game.api.packs import load_pack
from game.rules.core.commands import Interact
from game.setup import Setup
from tests.adventures.stories import story

PACK = """
[people.miller]
name = "The Miller"

[[people.miller.talk]]
say = ["Good day.", "Will you fetch my herbs?"]
choices = [{ say = "No." }, { say = "Yes.", do = { set = "asked" } }]

[quests.herbs]
name = "The Miller's Cold"
needs = "asked"
steps = [{ say = "Find three herbs", until = "herb 3" }]
"""
MILL = """
    ######
    #1m..#
    #....#
    ######
"""


@pytest.fixture(params=["action", "tabletop"])
def start(request, driver, monkeypatch):
    monkeypatch.setattr(driver.app, "content", load_pack(driver.app.content, PACK).content)
    legend = {"m": ("person", "miller")}

    def beside_the_miller(**choices):
        dungeon = driver.start(MILL, legend, mode=request.param, **choices)
        dungeon.put(dungeon.hero(0), (1, 1))
        driver.app.playing.move_on()
        driver.advance(0.2)
        return dungeon

    return beside_the_miller


def read(driver):
    driver.until(lambda: driver.is_on("ConversationView"))
    driver.advance(0.6)


def test_by_keys_and_on_to_the_journal(driver, start):
    dungeon = start()
    driver.press("E")
    read(driver)
    assert driver.shows("The Miller")
    assert driver.shows("Good day.")
    driver.press("E")
    read(driver)
    driver.press("DOWN", "E")
    driver.advance(0.2)
    assert dungeon.party.flags == {"asked": 1}
    assert driver.shows("▶ Find three herbs (0/3)")
    driver.press("N")
    assert driver.is_on("JournalView")
    assert driver.shows("The Miller's Cold")
    assert driver.cut_texts() == []


def test_by_mouse_and_a_stray_click_chooses_nothing(driver, start):
    dungeon = start()
    driver.click("Talk")
    read(driver)
    driver.click_at(5, 5)
    read(driver)
    driver.click_at(5, 5)
    assert driver.is_on("ConversationView")
    driver.click(1)
    assert dungeon.party.flags == {"asked": 1}


def test_by_pad(driver, start, pad):
    dungeon = start()
    for button in ("a", "a"):
        pad.tap(button)
        read(driver)
    pad.tap("down")
    pad.tap("a")
    assert dungeon.party.flags == {"asked": 1}


def test_what_another_hero_answers_is_shown_and_takes_no_input(driver, start):
    dungeon = start(heroes=("warrior", "mage"), bots=(0,))
    driver.app.playing.game.apply(Interact(0, dungeon.features[2, 1].id))
    assert driver.shows("Good day.")
    assert not driver.is_on("ConversationView")


@pytest.mark.parametrize("moves", ["stands", "wanders"])
def test_a_click_on_someone_far_off_marches_there_and_talks(driver, monkeypatch, moves):
    pack = PACK.replace("name = ", f'moves = "{moves}"\nname = ', 1)
    monkeypatch.setattr(driver.app, "content", load_pack(driver.app.content, pack).content)
    dungeon = driver.start("1.....m.\n........", {"m": ("person", "miller")}, mode="tabletop")
    driver.click_cell(dungeon.floor.features[0].position)
    read(driver)
    assert driver.shows("Good day.")


def test_the_longest_page_with_the_most_and_longest_choices_fits(driver, monkeypatch):
    words = "Whatever the miller says " * 12
    choices = ", ".join([f'{{ say = "{words[:100]}", chance = 50 }}'] * 6)
    pack = f'people.miller = {{ name = "Miller", talk = [{{ say = "{words}", choices = [{choices}] }}] }}'
    monkeypatch.setattr(driver.app, "content", load_pack(driver.app.content, pack).content)
    driver.start(MILL, {"m": ("person", "miller")})
    driver.press("E")
    read(driver)
    driver.advance(3)
    assert driver.shows("50%")
    assert driver.cut_texts() == []


def test_a_packs_own_portrait_and_the_picture_of_a_spoken_ending_are_shown(driver, tmp_path):
    from game.ui.navigation.runs import start_run

    pack = """
    [people.miller]
    name = "Miller"
    portrait = "face.png"
    talk = [{ say = "Stay.", do = { end = "You stay.", title = "Home", picture = "mill.png" } }]
    """
    story(tmp_path, "@m. ...", pack, m={"class": "person", "kind": "miller"})
    face, mill = (1, 222, 3), (222, 1, 203)
    Image.new("RGB", (32, 32), face).save(tmp_path / "pack/face.png")
    Image.new("RGB", (300, 100), mill).save(tmp_path / "pack/mill.png")

    def pixels_of(colour):
        return sum(count for count, each in driver.screenshot().getcolors(2**20) if each == colour)

    start_run(driver.app, playable(tmp_path, Setup(seed="s", mode="action"))[0])
    driver.advance(0.2)
    driver.press("E")
    read(driver)
    assert pixels_of(face) >= 32 * 32
    driver.press("E")
    driver.until(lambda: driver.is_on("TaleView"))
    driver.advance(1)
    assert pixels_of(mill) >= 300 * 100
