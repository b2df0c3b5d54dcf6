"""These tests check what leaves the computer in a zip or a bug report, and the names in others' zips."""

import base64
import json
import struct
import sys
import zipfile
import zlib
from pathlib import Path

import pytest

from game.adventures.manifest import AdventureError
from game.adventures.opening import open_adventure
from game.adventures.privacy import as_shared
from game.cli import no_terminal
from game.ui.app.crash_report import write_crash_report
from tests.level.test_metadata import signed


def test_a_packed_adventure_holds_what_it_uses_and_nothing_about_its_maker(tmp_path, cli):
    folder = tmp_path / "cellars"
    cli("adventure", "new", folder)
    expected = {path.relative_to(folder).as_posix() for path in folder.rglob("*.*")}
    expected.remove("extensions/bitter-depths.js")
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


def test_a_packed_map_loses_unused_paths_and_the_metadata_of_embedded_images(tmp_path, cli):
    folder = tmp_path / "cellars"
    cli("adventure", "new", folder)
    picture = base64.b64encode(signed("PNG")).decode()
    more = f"""<tileset firstgid="9000" name="old" tilewidth="16" tileheight="16" tilecount="1" columns="0">
      <tile id="0"><image source="../../private/dead.png" width="16" height="16"/></tile></tileset>
      <imagelayer name="sky"><properties><property name="notes" type="file" value="/private/a.txt"/>
      </properties><image format="png"><data encoding="base64">{picture}</data></image></imagelayer></map>"""
    hall = folder / "hall.tmx"
    hall.write_text(hall.read_text("utf-8").replace("</map>", more), "utf-8")
    cli("adventure", "pack", folder)
    with zipfile.ZipFile(tmp_path / "cellars.zip") as archive:
        packed = archive.read("hall.tmx").decode()
    embedded = base64.b64decode(packed.rpartition('"base64">')[2].partition("<")[0])
    assert "private" not in packed
    assert embedded.startswith(b"\x89PNG")
    assert b"private" not in embedded


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("written", "shared"),
    [
        ("/home/zoë/art/a.png", "a.png"),
        ("C:\\Users\\zoë\\a.png", "a.png"),
        ("../../../zoë/a.png", "a.png"),
        ("../../zoë/:resources:images/a.png", ":resources:images/a.png"),
        ("../art/a.png", "../art/a.png"),
        ("{folder}/art/a.png", "../art/a.png"),
    ],
)
def test_a_shared_path_names_no_folder_outside_the_adventure(tmp_path, written, shared, encoding):
    def as_xml(path):
        return f'<map><property type="file" value="{path}"/><property name="text" value="/me/a.b"/></map>'

    def as_json(path):
        properties = [{"type": "file", "value": path}, {"type": "class", "value": {"art": path}}]
        return {"tiles": [{"image": path}], "properties": [*properties, {"value": "/me/a.b"}]}

    written, file = written.format(folder=tmp_path), tmp_path / "maps" / "a.xml"
    file.parent.mkdir()
    file.write_text(as_xml(written), encoding)
    assert as_shared(file, tmp_path).decode(encoding) == as_xml(shared)
    file.write_text(json.dumps(as_json(written)), encoding)
    assert json.loads(as_shared(file, tmp_path)) == as_json(shared)


def test_the_crash_report_and_the_log_write_the_home_folder_as_a_tilde(home, monkeypatch):
    monkeypatch.setattr(no_terminal, "show_box", lambda _message: None)
    error = FileNotFoundError(2, "Gone", str(Path.home() / "a.tmx"))
    with pytest.raises(SystemExit), no_terminal.failing_visibly():
        raise error
    for report in (write_crash_report(error), home / "log.txt"):
        assert "Gone: '~" in report.read_text("utf-8")
        assert str(Path.home() / "a.tmx") not in report.read_text("utf-8")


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
    monkeypatch.setattr("game.ui.startup.machine.facts", lambda: [("Audio", failure)])
    said = cli("doctor").stdout
    assert (str(Path("~", home.name)) in said, home.parent.name in said) == (True, False)
