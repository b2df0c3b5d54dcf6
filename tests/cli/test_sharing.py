"""What leaves the computer in a zip or a bug report, and the names in zips from other computers."""

import json
import struct
import sys
import zipfile
import zlib
from pathlib import Path

import pytest

from game.adventures.manifest import AdventureError
from game.adventures.opening import open_adventure
from tests.level.test_metadata import signed


def test_a_packed_adventure_holds_what_it_uses_and_nothing_about_its_maker(tmp_path, cli):
    folder = tmp_path / "cellars"
    cli("adventure", "new", folder)
    expected = {path.relative_to(folder).as_posix() for path in folder.rglob("*.*")}
    added = {
        "pack/a.toml": b'[enemies.snake]\nlike = "rat"',
        "pack/snake.png": signed("PNG"),
        "sky.jpg": signed("JPEG"),
        "LICENSE-art.txt": b"CC BY",
    }
    unused = [
        "hall.tmx~",
        "hall.tmx.bak",
        "notes.txt",
        "LICENSE-art.txt~",
        "pack/snake.xcf",
        "extensions/a.js",
    ]
    for name, data in (added | dict.fromkeys(unused, b"private")).items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(data)
    more = '<editorsettings><export target="/private/a.json" format="json"/></editorsettings>'
    more += '<imagelayer name="sky"><image source="sky.jpg"/></imagelayer></map>'
    (folder / "hall.tmx").write_text(
        (folder / "hall.tmx").read_text("utf-8").replace("</map>", more), "utf-8"
    )

    done = cli("adventure", "pack", folder)
    assert all(name in done.output for name in unused)
    with zipfile.ZipFile(tmp_path / "cellars.zip") as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    assert files.keys() == expected | added.keys()
    assert not [name for name, data in files.items() if b"private" in data or sys.prefix.encode() in data]
    project = json.loads(files["bitter-depths.tiled-project"])
    assert (sorted(project), bool(project["propertyTypes"])) == (["folders", "propertyTypes"], True)


class WindowsEntry(zipfile.ZipInfo):
    """Its name is written in the code page of a Russian Windows."""

    def _encodeFilenameFlags(self):  # noqa: N802
        return self.filename.encode("cp866"), self.flag_bits


def windows_zip(path, name, field_for=None):
    entry = WindowsEntry(f"Подвалы/{name}")
    if field_for:
        field = struct.pack("<BI", 1, zlib.crc32(f"Подвалы/{field_for}".encode("cp866")))
        field += f"Подвалы/{field_for}".encode()
        entry.extra = struct.pack("<HHB", 0x5455, 1, 0) + struct.pack("<HH", 0x7075, len(field)) + field
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr(WindowsEntry("Подвалы/adventure.toml"), 'format = 1\ntitle = "A"\nstart = "a.tmx"')
        archive.writestr(entry, "")
    return path


@pytest.mark.parametrize(("name", "field_for"), [("зал.tmx", "зал.tmx"), ("hall.tmx", None)])
def test_a_zips_name_is_read_from_its_unicode_field_and_its_folders_name_is_not_needed(
    tmp_path, name, field_for
):
    assert (open_adventure(windows_zip(tmp_path / "a.zip", name, field_for)).folder / name).exists()


@pytest.mark.parametrize("field_for", [None, "its name before it was renamed"])
def test_a_zips_name_in_a_code_page_is_refused(tmp_path, field_for):
    with pytest.raises(AdventureError, match="adventure pack"):
        open_adventure(windows_zip(tmp_path / "a.zip", "зал.tmx", field_for))


def test_doctor_writes_the_home_folder_as_a_tilde(cli, home, monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: home.parent)
    failure = repr(OSError(str(home / "a.so")))
    monkeypatch.setattr("game.ui.machine.facts", lambda: [("Audio", failure)])
    said = cli("doctor").stdout
    assert (str(Path("~", home.name)) in said, home.parent.name in said) == (True, False)
