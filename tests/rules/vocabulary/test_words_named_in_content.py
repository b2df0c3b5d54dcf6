"""`game.content` lies below the vocabulary, so it names a few words. It must keep up with them."""

from game.content import drinks, media
from game.content.people import PersonKind, Talk
from game.rules.core.words import action, target_word
from game.rules.vocabulary.values import Beats, MapFile, Radius


def names_of_type(declared, table=action):
    words = {word.name for word in table.values() if word.value == declared}
    return words | {name for name, kind in table.options_for(table).items() if kind == declared}


def words_that_travel():
    return {word.name for word in action.values() if "travels" in word.nature}


def test_every_word_that_travels_gives_a_destination():
    assert words_that_travel()
    for word in words_that_travel():
        person = PersonKind(name="Ferryman", talk=(Talk(say="Hop in.", do={word: "isle.tmx"}),))
        assert person.destinations == ["isle.tmx"]


def test_every_other_word_that_names_a_file_is_looked_for_in_packs():
    assert (names_of_type(MapFile) | names_of_type(str)) - words_that_travel() == set(media._MEDIA_OF_WORDS)


def test_the_figures_that_a_drink_adjusts_by_name_are_what_it_takes_them_for():
    assert set(drinks._RADII) <= names_of_type(Radius) | names_of_type(Radius, target_word)
    assert names_of_type(Beats) == {"beats"}
