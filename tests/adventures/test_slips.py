"""The checks name the slips that makers make, each of which would otherwise do nothing in silence."""

import pytest
from typer.testing import CliRunner

from game import i18n
from game.api import Answer, Game, Interact
from game.cli.commands import app
from game.content import load_registry
from game.packs.mentions import unanswered_in_pack
from game.packs.toml_files import parse_toml
from tests.adventures.stories import story
from tests.adventures.test_story_check import problems

TOM = {"class": "person", "kind": "tom"}
ERRAND = """
[errands.rats]
name = "Rats"
steps = [{ say = "Reach the well", until = "there", at = "well" }]
rules = [{ when = "step", if = { hero_near = "well" }, do = { set = "there" } }]
"""


def tom(*talk):
    return f'[people.tom]\nname = "Tom"\ntalk = [{", ".join(talk)}]\n'


CURES = tom('{ say = "Done.", do = { set = "cured" } }')


def said(folder, pack, drawing="t@.E", **legend):
    return [each.message for each in problems(story(folder, drawing, pack, t=TOM, **legend))]


@pytest.mark.parametrize(
    ("pack", "told"),
    [
        (
            tom('{ say = "Go.", do = { open = "gate" } }'),
            "do.open: No door waits for a key or a switch called",
        ),
        (tom('{ say = "Go.", do = { wake_group = "rats" } }'), "No enemy is in the group “rats”"),
        (tom('{ say = "Go.", do = { take = "herb" } }'), "do.take: Nothing sets the flag “herb”"),
        (tom('{ say = "Go.", if = { hero_near = "wel" } }'), "Did you mean “well”?"),
        (CURES + '[tales.home]\nname = "Home"\npages = [{ say = "Hi." }]', "No ending tells this tale"),
        (CURES + ERRAND, "errands.rats: This is never met"),
        *(
            (tom(f'{{ say = "Go.", needs = "{needs}" }}'), "Write flags as in “herb 3, met”")
            for needs in ("3 herb", "herb >= 3", "herb and met", "not met", "!met")
        ),
    ],
)
def test_a_name_that_nothing_answers_to_brings_one_warning(tmp_path, pack, told):
    [warning] = said(tmp_path, pack)
    assert told in warning


def test_a_step_may_be_at_a_key_that_only_a_map_names(tmp_path):
    quest = '[quests.q]\nname = "Q"\nsteps = [{ say = "Find it", until = "herb", at = "herb" }]'
    assert said(tmp_path, CURES + quest, "t@hE") == []


@pytest.mark.parametrize(
    ("door", "told"),
    [
        ({"needs": "cured"}, "To lock it, write the flag as its “key”"),
        ({"switch": "cured"}, "write that as the door's “key”"),
        ({"key": "curd"}, "Did you mean “cured”?"),
        ({"key": "cured 2"}, "A lock waits for one flag"),
        ({"closed_by": "curd"}, "Nothing sets the flag “curd”"),
    ],
)
def test_each_wrong_way_to_lock_a_door_with_a_flag_is_explained(tmp_path, door, told):
    assert told in " ".join(said(tmp_path, CURES, "t@DE", D={"class": "door", **door}))


def test_a_flag_opens_the_door_whose_key_it_is(tmp_path):
    assert said(tmp_path, CURES, "t@D.E", D={"class": "door", "key": "cured"}) == []
    game = Game("tabletop", adventure=tmp_path)
    game.apply(Interact(0, next(each.id for each in game.features if each.kind == "tom")))
    game.apply(Answer(0))
    game.walk_to(0, (3, 0))
    assert game.heroes[0].cell == (3, 0)


def test_what_only_a_later_run_can_meet_is_no_fault(tmp_path):
    talk = tom(
        '{ say = "A champion!", needs = "wins" }',
        '{ say = "You again.", needs = "met" }',
        '{ say = "Goodbye.", do = { set = "met", end = "Bye." } }',
    )
    later = {"class": "portal", "ending": "More.", "needs": "wins 2"}
    assert said(tmp_path, f"{talk}[memories.met]\n[memories.wins]", "t@.EL", L=later) == []


def test_a_first_run_must_be_able_to_end_without_memory(tmp_path):
    ending = {"class": "portal", "ending": "Done.", "needs": "wins"}
    assert "adventure.toml: There is no way to an ending." in said(
        tmp_path, f"{CURES}[memories.wins]", E=ending
    )


def test_a_memory_that_bars_every_ending_of_a_later_run_is_named(tmp_path):
    talk = tom('{ say = "Goodbye.", unless = "met", do = { set = "met", end = "Bye." } }')
    [warning] = said(tmp_path, f"{talk}[memories.met]", "t@..")
    assert "A later run, which begins with the memories “met”, has no way" in warning


@pytest.mark.parametrize("name", ["people.toml", "packs/people.toml", "pack/people.txt", "locale/russian.po"])
def test_a_file_that_is_saved_where_it_is_not_read_is_named(tmp_path, name):
    folder = story(tmp_path, "@E")
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_text(CURES)
    (folder / "notes.txt").write_text("[to do]")
    [warning] = problems(folder)
    assert warning.message.startswith(f"{name}: This file is not read.")


def pack_check(home, text, name="a.toml"):
    (home / "packs" / "mine").mkdir(parents=True, exist_ok=True)
    (home / "packs" / "mine" / name).write_text(text)
    return CliRunner().invoke(app, ["pack", "check"]).output


@pytest.mark.parametrize(
    ("pack", "told"),
    [
        (ERRAND.replace('until = "there"', 'until = "done"'), "steps[1].until: Nothing sets the flag “done”"),
        (ERRAND.replace('near = "well"', 'near = "fountian"'), "hero_near: There is no kind “fountian”"),
        ('[boons.a]\nname = "A"\nbonus = { armour = 1 }\nneeds_flags = "ann"', "Declare it under [memories]"),
        (tom('{ say = "A", needs = "met_tomm" }', '{ say = "B", do = { set = "met_tom" } }'), "“met_tom”?"),
    ],
)
def test_the_check_of_a_pack_follows_its_names(home, pack, told):
    assert told in pack_check(home, pack)


def test_a_pack_may_leave_a_flag_to_the_players_maps(home):
    assert pack_check(home, ERRAND + tom('{ say = "A", needs = "truffle 3" }')).startswith(
        "The pack “mine” adds"
    )
    assert "more.txt is not read" in pack_check(home, CURES, "more.txt")


def test_the_games_own_entries_name_nothing_unknown():
    content = load_registry()
    fields = {f"{family}.{name}": "" for family, entries in content.all_families.items() for name in entries}
    assert list(unanswered_in_pack(content, fields)) == []


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ('say = "Hello\n', "lacks its closing quote"),
        ("name = Tom\n", "put text in quotes"),
        ('name: "Tom"\n', "an equals sign"),
        ("do = { leave = True }\n", "in small letters"),
        ('name = "The "Big" One"\n', "a quote inside a text"),
        ("a = [\n{ b = 1 }\n{ b = 2 },\n]\n", "A comma or a ] is missing"),
        ("a = { b = 1,\nc = 2 }\n", "on one line"),
        ("a = { b = 1, }\n", "commas only between"),
        ("[a.talk]\n[a.talk]\n", "double brackets"),
        ('do = { set = "a", set = "b" }\n', "join flags"),
        ("```toml\n", "Remove this line"),
    ],
)
def test_a_slip_in_toml_is_told_with_its_fix(text, told):
    with pytest.raises(ValueError, match="The line is") as caught:
        parse_toml(text.encode())
    assert told in str(caught.value)


@pytest.mark.parametrize("written", ["Нашли!", '"Нашли!', 'Нашли!"', "«Нашли!»"])
def test_a_translation_that_lacks_a_quote_is_refused_and_not_cut_short(written):
    with pytest.raises(i18n.CatalogueError, match="line 2 is not between plain quotes"):
        i18n.parse_catalogue(f'msgid "Found!"\nmsgstr {written}\n'.encode())


def test_a_catalogue_that_notepad_has_named_is_found():
    assert [i18n.language_of_file(name) for name in ("RU.po.txt", "ru.txt")] == ["ru", None]
