import pytest

from game.storage.profile import Profile, Result, profile_path
from game.storage.settings import Settings, load_settings, save_settings, settings_path


def write(data):
    settings_path().parent.mkdir(exist_ok=True)
    settings_path().write_bytes(data)


def test_settings_come_back_as_they_were_saved():
    settings = Settings(music_volume=5, language="bg", bindings={"keys1": {"up": "Z"}})
    assert save_settings(settings) is None
    assert load_settings() == (settings, [])


@pytest.mark.parametrize(
    "line", ["zoom = 99", 'zoom = "big"', "zoom = big", "zoom", "zoomm = 2", "shake = true"]
)
def test_one_bad_line_costs_that_value_only(line):
    write(f"shake = false\n{line}\nmusic_volume = 5\n".encode())
    settings, [problem] = load_settings()
    assert (settings.zoom, settings.shake, settings.music_volume) == (0, False, 5)
    assert line.split()[0] in problem.message


@pytest.mark.parametrize(
    ("line", "values"), [("zoom = 9", "0–8"), ('language = "de"', "bg, en, ru"), ("shake = 7", "true, false")]
)
def test_a_bad_value_is_told_what_it_can_be(line, values):
    write(line.encode())
    assert values in load_settings()[1][0].message


def test_capitals_and_spaces_from_a_web_page_do_no_harm():
    write('animation_speed =\N{NO-BREAK SPACE}"Fast "'.encode())
    assert load_settings() == (Settings(animation_speed="fast"), [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1251"])
def test_settings_open_as_windows_editors_save_them(encoding):
    write("# Громкость музыки\r\nmusic_volume = 5\r\n".encode(encoding))
    settings, warnings = load_settings()
    assert settings.music_volume == 5
    assert ["Line 1 " in each.text and "UTF-8" in each.text for each in warnings] == [True] * (
        encoding == "cp1251"
    )


def test_a_line_in_a_code_page_costs_only_itself():
    write('zoom = 2\n[bindings.keys1]\nup = "Ц"\ndown = "S"'.encode("cp1251"))
    settings, [problem] = load_settings()
    assert (settings.zoom, settings.bindings, "Line 3 " in problem.text) == (
        2,
        {"keys1": {"down": "S"}},
        True,
    )


def test_two_copies_of_the_profile_lose_nothing_to_each_other():
    one, other = Profile.load(), Profile.load()
    one.meet("rat")
    one.record("daily", Result(floors_cleared=3))
    other.record("daily", Result(floors_cleared=2))
    assert (one.save(), other.save()) == (None, None)
    assert (Profile.load().met, Profile.load().best["daily"].floors_cleared) == ({"rat"}, 3)


def test_a_damaged_profile_is_set_aside(home):
    home.mkdir()
    profile_path().write_text("{oops")
    Profile.load().save()
    assert [path.read_text() for path in home.glob("*damaged*")] == ["{oops"]
