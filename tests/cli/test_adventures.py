import json
import stat
import sys
import zipfile

import pytest

from game import paths
from game.adventures import archive, playing
from game.adventures.checks import playable
from game.adventures.opening import list_adventures, open_adventure
from game.content import load_registry
from game.host import Host
from game.host.autoplay import play_out
from game.packs import pack_media
from game.setup import Setup
from game.storage.locations import list_maps
from tests.campaign.adventures import draw, hub, manifest, portal
from tests.sturdy import with_sturdy_heroes

CASK = paths.ADVENTURES / "the_last_cask"


@pytest.fixture
def folder(tmp_path):
    return hub(tmp_path / "made")


@pytest.fixture
def check(cli):
    def said(path, severity="error"):
        result = cli("adventure", "check", path, "--json")
        report = json.loads(result.stdout)
        assert result.exit_code == (not report["ok"])
        return "\n".join(each["message"] for each in report["problems"] if each["severity"] == severity)

    return said


def zip_of(folder, rename=str, extra=()):
    with zipfile.ZipFile(folder.with_suffix(".zip"), "w", zipfile.ZIP_DEFLATED) as file:
        for path in filter(lambda path: path.is_file(), folder.rglob("*")):
            file.writestr(rename(path.relative_to(folder).as_posix()), path.read_bytes())
        for name, data in extra:
            file.writestr(name, data)
    return folder.with_suffix(".zip")


def test_a_new_adventure_can_be_checked_zipped_and_won(tmp_path, cli, check):
    new, packed = tmp_path / "new", tmp_path / "new.zip"
    assert cli("adventure", "new", new).exit_code == 0
    assert cli("adventure", "new", new).exit_code == 1
    assert json.loads(next(new.glob("*.tiled-project")).read_bytes())["commands"][0]["shortcut"] == "F5"
    assert cli("adventure", "pack", new, "-o", packed).exit_code == 0
    assert check(packed) == check(packed, "warning") == ""
    result = cli("simulate", "--adventure", packed, "--mode", "tabletop", "--runs", 1, "--json")
    assert json.loads(result.stdout)["wins"] == 1


def test_the_shipped_adventure_is_sound_and_listed(check):
    assert check(CASK) == check(CASK, "warning") == ""
    assert CASK in list_adventures()


def test_its_pack_applies_to_it_alone():
    content, _warnings = playing.content_of(CASK)
    assert "last_cask" in content.bosses.keys() - load_registry().bosses.keys()
    assert list(pack_media(content, str(CASK)).values()) == [CASK / "pack" / "last_cask.png"]


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["action", "tabletop"])
def test_bots_never_stall_in_the_shipped_adventure(mode):
    setup, content = playable(CASK, Setup(seed="cask", mode=mode, difficulty="easy"))
    assert play_out(Host.start(setup, with_sturdy_heroes(content)), 9).outcome == "won"


@pytest.mark.parametrize(
    ("west", "legend", "words"),
    [
        ("h@.k", {"h": portal("gone")}, "gone.tmx is missing"),
        ("h@.k", {"h": portal("../out")}, "outside the adventure"),
        ("h@.k", {"h": portal("hub", "attic")}, "no start called “attic”"),
        ("h@.k", {"h": {"role": "portal"}}, "leads nowhere"),
        ("h@..", {}, "No map has the key “a”"),
        ("h@Dk", {"D": {"role": "door", "key": "b"}}, "“b” cannot be had in time"),
        ("h@.k", {"h": portal("west")}, "no way to an ending"),
    ],
)
def test_the_check_follows_portals_and_keys(folder, check, west, legend, words):
    draw(folder, "west", west, **{"h": portal("hub"), "k": {"role": "key", "kind": "a"}} | legend)
    assert words in check(folder)


def test_a_map_that_nothing_leads_to_only_warns(folder, check):
    draw(folder, "attic", "@E")
    assert (check(folder), check(folder, "warning")[:9]) == ("", "attic.tmx")


def test_a_map_is_checked_as_a_part_of_its_adventure(folder, cli):
    (folder / "east.tmx").unlink()
    report = json.loads(cli("map", "check", folder / "hub.tmx", "--json").stdout)
    [problem] = report["problems"]
    assert report["ok"]
    assert "east.tmx is missing" in problem["message"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('format = 1\ntitle = "T"', "“start” is missing"),
        ('format = 2\ntitle = "T"\nstart = "hub.tmx"', "A newer one"),
        ('format = 1\ntitle = 5\nstart = "hub.tmx"', "title"),
        ('format = 1\ntitle = “T”\nstart = "hub.tmx"', "plain quotes"),
        ('format = 1\ntitle = "T"\nstart = "hob.tmx"', "hob.tmx is missing"),
        ('format = 1\ntitle = "T"\nstart = "hub.tmx"\nmode = "chase"', "tabletop"),
        ('format = 1\ntitle = "T"\nstart = "hub.tmx"\nparty = ["wizard"]', "“wizard”"),
    ],
)
def test_a_bad_manifest_is_named_with_its_fix(folder, check, text, words):
    (folder / "adventure.toml").write_text(text, "utf-8")
    assert check(folder).startswith("adventure.toml")
    assert words in check(folder)


def test_the_manifest_suggests_mode_and_party(folder):
    adventure = open_adventure(manifest(folder, more='Mode = "Tabletop"\nparty = "Mage, tank"'))
    setup = playing.as_suggested(adventure, Setup(seed=""), load_registry())
    assert (setup.mode, setup.heroes, setup.bots) == ("tabletop", ("mage", "tank"), (1,))


@pytest.mark.parametrize(
    "rename",
    [str.upper, lambda name: f"Моё/{name}", lambda name: f"top/{name}".replace("/", "\\"), "./{}".format],
)
def test_a_zip_works_as_people_make_it(folder, check, rename):
    assert check(zip_of(folder, rename, [("__MACOSX/._adventure.toml", "\0"), (".DS_Store", "")])) == ""


def link():
    entry = zipfile.ZipInfo("link")
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


@pytest.mark.parametrize("name", ["../out", "a\\..\\..\\out", "/out", "C:\\out", link()])
def test_no_path_leaves_a_zip(folder, cli, home, name):
    result = cli("simulate", "--adventure", zip_of(folder, extra=[(name, "..")]))
    assert (result.exit_code, "made.zip" in result.stderr, home.exists()) == (1, True, False)


def test_a_zip_has_limits_and_may_be_damaged(folder, check):
    assert "too big" in check(zip_of(folder, extra=[(str(n), "") for n in range(archive.MOST_FILES)]))
    packed = zip_of(folder)
    packed.write_bytes(packed.read_bytes()[:-30])
    assert "damaged" in check(packed)


@pytest.mark.skipif(sys.platform == "win32", reason="making a link takes a privilege there")
@pytest.mark.parametrize("name", ["tilesets", "west.tmx", "pack", "adventure.toml"])
def test_nothing_is_read_through_a_link_that_leads_outside(folder, check, name):
    (folder / "pack").mkdir()
    (folder / "pack" / "a.toml").write_text("", "utf-8")
    (folder / name).symlink_to((folder / name).rename(folder.parent / name))
    assert "outside the adventure" in check(folder)


@pytest.mark.parametrize("name", ["adventure.toml", "west.tmx", "tilesets/crypt.png"])
def test_no_command_replaces_a_file_of_the_adventure(folder, cli, name):
    before = (folder / name).read_bytes()
    assert cli("adventure", "pack", folder, "-o", folder / name).exit_code == 2
    assert cli("simulate", "--adventure", folder, "--record", folder / name).exit_code == 2
    assert (folder / name).read_bytes() == before


def test_the_menu_finds_maps_in_subfolders_and_an_adventure_as_a_whole(home):
    deep, whole = draw(home / "maps" / "a" / "b", "deep", "@E"), hub(home / "maps" / "whole")
    assert [path for path in list_maps() if path.is_relative_to(home)] == [deep]
    assert list_adventures()[0] == whole


def test_the_wrong_command_for_a_file_names_the_right_one(folder, cli, check):
    assert "map check" in check(folder / "hub.tmx")
    for path in (folder, folder / "adventure.toml", zip_of(folder)):
        done = cli("map", "check", path)
        assert (done.exit_code, "adventure check" in done.stderr) == (1, True)


def test_a_map_says_why_it_is_not_played_as_a_part_of_its_adventure(folder, cli):
    manifest(folder, more="mode = tabletop")
    assert "adventure.toml: It is not valid TOML" in cli("map", "check", folder / "west.tmx").stderr


def test_the_zip_is_named_after_the_folder_unless_told(folder, cli, check):
    assert cli("adventure", "pack", folder).exit_code == 0
    assert check(folder.with_suffix(".zip")) == ""


def test_a_renamed_map_is_one_error_and_is_pointed_at(folder, check):
    (folder / "west.tmx").rename(folder / "vest.tmx")
    [error] = check(folder).splitlines()
    assert ("west.tmx is missing" in error, "vest.tmx" in check(folder, "warning")) == (True, True)
