import io
import zipfile
from functools import partial

import msgspec
import pytest
from typer.testing import CliRunner

from game import i18n, paths
from game.adventures import checks
from game.adventures.opening import open_adventure, read_translations
from game.adventures.playing import content_of
from game.cli.commands import app
from game.content import Registry
from game.packs import load_content

SIGN = "The key is in the cellar."


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


def fill_in(file, text, translation):
    written = file.read_text("utf-8")
    assert f'msgid "{text}"\nmsgstr ""' in written
    file.write_text(written.replace(f'"{text}"\nmsgstr ""', f'"{text}"\nmsgstr "{translation}"'), "utf-8")


@pytest.fixture
def mill(tmp_path):
    folder = tmp_path / "mill"
    run("adventure", "new", folder)
    assert run("translate", folder, "--language", "DE").exit_code == 0
    fill_in(folder / "locale/de.po", SIGN, "Der Schlüssel liegt im Keller.")
    return folder


def test_the_check_lists_what_is_missing_and_an_update_keeps_what_is_there(mill):
    assert SIGN in (mill / "locale/template.pot").read_text()
    run("translate", mill, "--language", "de")
    result = run("adventure", "check", mill)
    assert result.exit_code == 0
    assert "locale/de.po: “The hall” is not translated yet." in result.output
    assert SIGN not in result.output


def test_catalogues_travel_in_the_zip_and_the_registry_without_the_translators_address(mill):
    file = mill / "locale/de.po"
    written = file.read_bytes().replace(b'"MIME', b'"Last-Translator: A <a@example.org>\\n"\n"MIME')
    file.write_bytes(b"\xef\xbb\xbf" + written.replace(b"\n", b"\r\n"))
    assert run("adventure", "pack", mill).exit_code == 0
    packed = mill.with_suffix(".zip")
    assert b"example.org" not in zipfile.ZipFile(io.BytesIO(packed.read_bytes())).read("locale/de.po")
    stored = msgspec.msgpack.encode(content_of(open_adventure(packed).folder)[0])
    i18n.use_translations(msgspec.msgpack.decode(stored, type=Registry).translations)
    assert "de" in i18n.language_codes()
    i18n.set_language("de")
    assert (i18n._(SIGN), i18n._("The hall")) == ("Der Schlüssel liegt im Keller.", "The hall")
    assert SIGN in read_translations(packed)


@pytest.mark.parametrize("damage", [b"msgid nonsense\nwhat", "Schlüssel".encode("utf-16")])
def test_a_damaged_catalogue_is_a_warning_and_is_not_overwritten(mill, damage):
    (mill / "locale/de.po").write_bytes(damage)
    result = run("adventure", "check", mill)
    assert (result.exit_code, "locale/de.po: It is not used" in result.output) == (0, True)
    assert run("translate", mill, "--language", "de").exit_code == 1
    assert (mill / "locale/de.po").read_bytes() == damage


def test_a_translation_cannot_bring_braces_of_its_own():
    i18n.use_translations({"en": {"{hero} falls!": "{hero.__class__} {"}})
    assert i18n._("{hero} falls!") == "{hero} falls!"


def test_a_pack_is_translated():
    folder = paths.home() / "packs" / "pikes"
    folder.mkdir(parents=True)
    (folder / "pikes.toml").write_text('[features.pump]\nname = "Pump"\nverb = "Work it"\n')
    assert run("translate", folder, "--language", "ru").exit_code == 0
    fill_in(folder / "locale/ru.po", "Pump", "Насос")
    assert "pikes/locale/ru.po: “Work it” is not translated" in run("pack", "check").output
    assert load_content()[0].translations == {"ru": {"Pump": "Насос"}}


def test_the_game_gains_a_language_from_one_file_with_english_for_the_rest():
    assert run("translate", "--language", "de").exit_code == 0
    fill_in(paths.home() / "locale/de.po", "Back", "Zurück")
    fill_in(paths.home() / "locale/de.po", "{hero} falls!", "{Held} fällt!")
    assert i18n.language_name(i18n.language_codes()[-1]) == "Deutsch"
    i18n.set_language("de")
    assert [i18n._(text) for text in ("Back", "Start", "{hero} falls!")] == [
        "Zurück",
        "Start",
        "{hero} falls!",
    ]
    assert i18n.ngettext("{count} coin for the purse.", "{count} coins for the purse.", 2).startswith(
        "{count} coins"
    )


@pytest.mark.parametrize("folder", sorted(paths.ADVENTURES.iterdir()), ids=lambda each: each.name)
def test_a_shipped_adventure_with_catalogues_lacks_nothing(folder, monkeypatch):
    # The slow search of the story has nothing to do with the catalogues.
    monkeypatch.setattr(checks, "check_adventure", partial(checks.check_adventure, is_thorough=False))
    assert set(i18n.catalogue_files(folder)) in (set(), i18n.LANGUAGES.keys() - {"en"})
    assert ".po:" not in run("adventure", "check", folder).output


def test_an_ending_is_offered_for_translation_when_a_feature_leads_to_it():
    folder = paths.home() / "packs" / "bell"
    folder.mkdir(parents=True)
    rules = 'rules = [{ do = { end = "The bell wakes the town.", title = "Morning" } }]'
    (folder / "bell.toml").write_text(f'[features.last_bell]\nname = "Last Bell"\nverb = "Ring"\n{rules}\n')
    assert run("translate", folder, "--language", "de").exit_code == 0
    template = (folder / "locale/template.pot").read_text()
    assert 'msgid "The bell wakes the town."' in template
    assert 'msgid "Morning"' in template
