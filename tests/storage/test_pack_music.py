"""A pack's boss borrows the music of one of the game's own."""

from game.packs import load_content

PACK = """
[bosses.landlord]
name = "Landlord"
health = 30
music = "{music}"

[[bosses.landlord.attacks]]
name = "Evict"
damage = 2
pattern = ["xxx", ".B."]
"""


def load_with(home, music):
    (home / "packs").mkdir(parents=True)
    (home / "packs" / "pack.toml").write_text(PACK.format(music=music))
    return load_content()


def test_a_boss_can_choose_its_music(home):
    content, problems = load_with(home, "boss_dance")
    assert (problems, content.bosses["landlord"].music) == ([], "boss_dance")


def test_misspelt_music_is_named(home):
    _content, problems = load_with(home, "boss_danse")
    assert "There is no music “boss_danse”. Did you mean “boss_dance”?" in "\n".join(problems)
