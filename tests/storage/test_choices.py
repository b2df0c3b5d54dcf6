import pytest

from game.packs import load_content
from game.setup import Setup
from game.storage.choices import choices_path, load_choices, save_choices

DEFAULTS = Setup(seed="")


@pytest.mark.parametrize("damage", [b"", b"[1]", b"{}", b"\xff\xfe", b'{"mode": "chess"}', b"[" * 5000])
def test_a_damaged_file_gives_the_defaults(home, damage):
    save_choices(Setup(seed="", mode="chase"))
    choices_path().write_bytes(damage)
    assert load_choices(load_content()[0]) == DEFAULTS


@pytest.mark.parametrize("heroes", [(), ("warrior", "of_a_pack_that_is_gone")])
def test_a_party_that_cannot_be_played_gives_the_defaults(home, heroes):
    save_choices(Setup(seed="", heroes=heroes))
    assert load_choices(load_content()[0]) == DEFAULTS


def test_a_file_of_a_newer_format_gives_the_defaults(home):
    save_choices(Setup(seed="", mode="chase"))
    assert load_choices(load_content()[0]).mode == "chase"
    choices_path().write_bytes(choices_path().read_bytes().replace(b'"format":1', b'"format":2'))
    assert load_choices(load_content()[0]) == DEFAULTS
