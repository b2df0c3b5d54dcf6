from game.content import load_registry
from game.rules.core.events import HeroFell, Hit, PickedUp, Who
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


def test_finds_and_warnings_outlast_any_number_of_hits():
    hits = [Hit(HERO, FOE, damage) for damage in range(300)]
    texts = texts_after([PickedUp(HERO, 1, "potion", "", 1), HeroFell(HERO, "bowman"), *hits], hits)
    assert [text for text, _count in texts] == [
        *(f"Warrior hits Bowman: {damage}." for damage in (299, 298, 297)),
        "Warrior falls!",
        "Warrior finds: Potion.",
    ]
