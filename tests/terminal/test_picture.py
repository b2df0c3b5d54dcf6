import pytest
from blessed.keyboard import Keystroke

from game.level.model import EAST, NORTH, SOUTH, WEST
from game.rng import stream
from game.rules.chase import new_chase
from game.terminal.keys import Keyboard
from game.terminal.picture import Colour, field_size, fits, game_picture


def cells_with(picture, characters):
    return {cell for cell, glyph in picture.items() if glyph.character in characters}


@pytest.mark.parametrize("screen", [(22, 14), (23, 15), (80, 24), (101, 37)])
@pytest.mark.parametrize(
    ("outcome", "words"),
    [("game_over", "GAMEOVER!"), ("player_wins", "Playerwins!"), ("enemies_win", "Enemieswin!")],
)
def test_an_ending_is_red_and_centred_and_never_overwrites_the_frame(screen, outcome, words):
    chase = new_chase(stream("a"), field_size(screen))
    assert fits(chase.size, screen)
    frame = cells_with(game_picture(chase, screen), "_|")
    chase.outcome = outcome
    picture = game_picture(chase, screen)
    assert cells_with(picture, "_|") == frame

    red = sorted((y, x) for (x, y), glyph in picture.items() if glyph.ink == Colour.RED)
    banner = [(x, y) for y, x in red if picture[x, y].character not in " @"]
    assert "".join(picture[cell].character for cell in banner) == words
    for axis in (0, 1):
        places = [cell[axis] for cell in banner]
        assert (min(places) + max(places)) / 2 == pytest.approx((screen[axis] - 1) / 2, abs=1)


def test_the_next_charge_is_lit_on_the_field():
    chase = new_chase(stream("a"), (40, 12))
    lit = {cell for cell, glyph in game_picture(chase, (80, 24)).items() if glyph.paper != Colour.GREEN}
    assert lit == {(x + 20, y + 6) for x, y in chase.charge_path(chase.heading)}


@pytest.mark.parametrize("language", ["en", "ru", "bg"])
@pytest.mark.parametrize("keys", ["wasd", "WASD", "цфыв", "ЦФЫВ", "шасд", "уьяа", "УЬЯА"])
def test_capitals_and_cyrillic_layouts_move_the_player(language, keys):
    keyboard = Keyboard(language)
    assert [keyboard.direction(Keystroke(key)) for key in keys] == [NORTH, WEST, SOUTH, EAST]


@pytest.mark.parametrize(
    ("language", "keys", "last"),
    [("ru", "в", EAST), ("bg", "в", NORTH), ("en", "дв", NORTH), ("ru", "сцв", EAST), ("ru", "цс", None)],
)
def test_a_letter_that_layouts_disagree_on_follows_earlier_keys_and_the_language(language, keys, last):
    keyboard = Keyboard(language)
    assert [keyboard.direction(Keystroke(key)) for key in keys][-1] == last


@pytest.mark.parametrize("key", ["", " ", "q", "й", "\n"])
def test_no_other_key_is_a_move(key):
    assert Keyboard("en").direction(Keystroke(key)) is None


def test_a_huge_terminal_gets_the_largest_field():
    assert new_chase(stream("a"), field_size((5000, 3000))).size == (1000, 1000)
