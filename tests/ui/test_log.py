import pytest

from game import i18n
from game.content import load_registry
from game.rules.core.events import HeroFell, Hit, PickedUp, SkillUsed, Who
from game.ui.hud.log import Log

HERO, FOE = Who(0, "warrior", (0, 0)), Who(9, "bowman", (1, 0))


def texts_after(*steps):
    log, content = Log(), load_registry()
    for events in steps:
        log.report(content, events)
    return [(message.text, count) for message, count in log.lines]


def test_a_repeat_comes_back_to_the_top_with_a_count():
    hit = Hit(HERO, FOE, 20)
    assert texts_after([hit, hit], [HeroFell(HERO, "bowman")], [hit]) == [
        ("Warrior hits Bowman: 20.", 3),
        ("Warrior falls!", 1),
    ]


@pytest.mark.parametrize(
    ("language", "whirl"), [("en", "Warrior: Whirl!"), ("ru", "Воин: Вихрь!"), ("bg", "Воин: Вихър!")]
)
def test_a_skill_is_called_by_its_name_alone(language, whirl):
    i18n.set_language(language)
    assert texts_after([SkillUsed(HERO, "whirl", (0, 0))]) == [(whirl, 1)]
    for hero in load_registry().heroes.values():
        [(text, _count)] = texts_after([SkillUsed(HERO, hero.skill, (0, 0))])
        assert len(text.split()) <= 4


def test_finds_and_warnings_outlast_any_number_of_hits():
    hits = [Hit(HERO, FOE, damage) for damage in range(300)]
    texts = texts_after([PickedUp(HERO, 1, "potion", "", 1), HeroFell(HERO, "bowman"), *hits], hits)
    assert [text for text, _count in texts] == [
        *(f"Warrior hits Bowman: {damage}." for damage in (299, 298, 297)),
        "Warrior falls!",
        "Warrior finds: Potion.",
    ]
