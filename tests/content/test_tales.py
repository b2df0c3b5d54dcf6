"""These tests check which pages of a tale a party is told."""

import pytest

from game.api import Game, PackError
from game.content import load_registry
from game.content.tales import HIDDEN_WAY, VICTORY
from game.ui import sheets

CONTENT = load_registry()
ENDINGS = [VICTORY, CONTENT.places["still"].ending]


def told(tale, heroes=("warrior",), **flags):
    return CONTENT.tales[tale].pages_for(flags, heroes)


@pytest.mark.parametrize("tale", ENDINGS)
def test_each_hero_of_the_party_gets_one_word_and_nobody_else_does(tale):
    party = [*list(CONTENT.heroes)[1:], "baker"]
    words = [page for page in told(tale, party) if page.hero]
    assert sorted(page.hero for page in words) == sorted(party)
    assert len({page.say for page in words}) == len(party)


@pytest.mark.parametrize("tale", CONTENT.tales)
@pytest.mark.parametrize("flags", [{}, {"wins": 1}, {"wins": 3, HIDDEN_WAY: 1}, {"wins": 5, "party_held": 1}])
def test_every_page_has_a_picture(tale, flags):
    assert {sheets.has(page.picture) for page in told(tale, **flags)} == {True}


def test_the_first_three_victories_differ_and_the_third_tells_the_secret():
    tales = [told(VICTORY, wins=wins) for wins in range(3)]
    assert len({pages[0].say for pages in tales}) == len({pages[-1].say for pages in tales}) == 3
    assert ["cursed way" in pages[-1].say for pages in tales] == [False, False, True]


def test_a_party_at_the_open_back_stairs_has_not_gone_home():
    pages = told(VICTORY, wins=3, hidden_way=1)
    assert {page.picture for page in pages} == {"tale/empty_throne", "tale/back_stairs"}


@pytest.mark.parametrize(
    ("page", "said"),
    [('{ say = "Home.", hero = "warior" }', "no hero"), ('{ say = "Home.", party_at = [1, 2] }', "party_at")],
)
def test_a_faulty_page_is_refused_with_the_reason(page, said):
    with pytest.raises(PackError, match=said):
        Game("tabletop", drawing="@.", pack=f'[tales.home]\nname = "Home"\npages = [{page}]')
