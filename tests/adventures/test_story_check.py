"""The check of an adventure follows flags and choices."""

from benchmarks.stories import write_story
from game.adventures.checks import check_adventure
from game.adventures.opening import open_adventure
from tests.adventures.stories import draw, story

MILLER = """
[people.miller]
name = "Miller"
[[people.miller.talk]]
needs = "cured"
say = "Thank you."
[[people.miller.talk]]
needs = "herb 3"
say = "You found them!"
choices = [{ say = "Take them.", do = { take = "herb 3", set = "cured" } }, MORE]
[[people.miller.talk]]
say = "Bring me three herbs."
"""
LEGEND = {
    "m": {"class": "person", "kind": "miller"},
    "E": {"class": "portal", "ending": "Done.", "needs": "cured"},
}


def problems(folder):
    return check_adventure(open_adventure(folder)).problems


def said(folder, drawing, more="", pack="", **legend):
    folder = story(folder, drawing, MILLER.replace("MORE", more) + pack, **LEGEND | legend)
    return [f"{each.severity}: {each.message}" for each in problems(folder)]


def test_a_fetch_quest_is_sound(tmp_path):
    assert said(tmp_path, "m@hhhE") == []


def test_it_names_what_an_ending_lacks(tmp_path):
    shortage = "It needs “herb 3”, but the party can get only 2."
    lacking = f"error: hub.tmj, cell (4, 0): This ending cannot be reached. {shortage}"
    assert lacking in said(tmp_path, "m@hhE")


def test_it_names_a_choice_that_strands_the_party(tmp_path):
    (warning,) = said(tmp_path, "m@hhhE", '{ say = "Eat one.", do = { take = "herb" } }')
    assert warning.startswith(
        "warning: pack/story.toml: people.miller.talk[2].choices[2]: After this is said"
    )


def test_a_second_ending_saves_that_choice(tmp_path):
    other = {"class": "portal", "ending": "Full.", "needs": "ate"}
    assert (
        said(tmp_path, "m@hhhEF", '{ say = "Eat one.", do = { take = "herb", set = "ate" } }', F=other) == []
    )


def test_it_names_a_line_that_an_earlier_one_hides(tmp_path):
    (warning,) = said(tmp_path, "m@hhhE", more='{ say = "Again?", needs = "cured" }')
    assert warning.startswith(
        "warning: pack/story.toml: people.miller.talk[2].choices[2]: This line can never be"
    )


def test_it_names_a_flag_that_is_never_set(tmp_path):
    (warning,) = said(tmp_path, "m@hhhEW", W={"layer": "walls", "unless": "cure"})
    assert warning == "warning: hub.tmj: Nothing sets the flag “cure”. Did you mean “cured”?"


def test_a_key_that_a_rule_gives_opens_a_door(tmp_path):
    door, fountain = {"class": "door", "key": "coin"}, {"class": "feature", "kind": "fountain"}
    pack = '[features.fountain]\nname = "Fountain"\nsprite = "lever"\nrules = [{ do = { set = "coin" } }]'
    assert said(tmp_path, "m@hhhDE #f#####", pack=pack, D=door, f=fountain) == []


def test_a_trigger_that_cannot_be_walked_round_is_counted_on(tmp_path):
    trigger, wall = {"class": "trigger", "set": "rockfall"}, {"layer": "walls", "needs": "rockfall"}
    assert "error: adventure.toml: There is no way to an ending." in said(
        tmp_path, "m@hhhtWE", t=trigger, W=wall
    )


def test_a_place_has_the_path_within_the_adventure_and_the_field_of_the_pack(tmp_path):
    (tmp_path / "caves").mkdir()
    draw(tmp_path / "caves", "@Ex", "deep", x={"class": "enmy"})
    story(tmp_path, "@P", P={"class": "portal", "next": "caves/deep.tmj"})
    assert [each.place.file for each in problems(tmp_path)] == ["caves/deep.tmj"]
    (problem,) = problems(
        story(tmp_path, "@E", '[items.pike]\nname = "Pike"\nslot = "wepon"\nlike = "sword"')
    )[:1]
    assert (problem.place.file, problem.place.field.split(".")[:2]) == ("pack/story.toml", ["items", "pike"])


def test_many_quests_at_once_do_not_multiply(tmp_path):
    assert problems(write_story(tmp_path, maps=20)) == ()
