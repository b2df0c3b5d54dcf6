"""A bundle's LICENCES.txt has the notice of all that it carries, or else the build stops."""

import json
import tomllib
from importlib.metadata import Distribution, distribution
from pathlib import Path

import pytest

import bundle
from bundle.notices import MissingNoticeError, notices


def notices_of(package):
    """Return the notices for a bundle that has the whole of one package."""
    return notices({file.as_posix(): Path(file.locate()) for file in package.files}, [package])


def made_up_package(folder, files):
    files = {"thing-1.dist-info/METADATA": "Name: thing\nVersion: 1\nLicense: MIT\n", **files}
    files["thing-1.dist-info/RECORD"] = "\n".join(f"{name},," for name in files)
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return Distribution.at(folder / "thing-1.dist-info")


def with_crate(folder, licence):
    crate = {"name": "cog", "version": "2", "purl": "pkg:cargo/cog@2", "licenses": [{"expression": licence}]}
    bill = json.dumps({"components": [crate]})
    return made_up_package(folder, {"thing/LICENSE": "Ours.", "thing-1.dist-info/sboms/rust.json": bill})


@pytest.mark.parametrize(
    ("path", "holder"),
    [
        ("pymunk/_chipmunk.abi3.so", "Scott Lembcke"),
        ("zstandard/backend_c.cp311-win_amd64.pyd", "Meta Platforms"),
        ("tcod/x64/SDL3.dll", "Sam Lantinga"),
        ("tcod.libs/libSDL3-3fa10a58.so.0.4.18", "Sam Lantinga"),
        ("pyglet/extlibs/earcut.py", "Mapbox"),
    ],
)
def test_a_library_inside_another_has_its_notice(path, holder):
    assert holder in notices({path: Path(path)}, [])
    assert holder not in notices({}, [])


def test_every_listed_notice_has_a_text():
    folder = Path(bundle.__file__).parent
    listed = set().union(*tomllib.loads((folder / "licences.toml").read_text("utf-8")).values())
    assert listed <= {file.stem for file in (folder / "licences").iterdir()}


@pytest.mark.parametrize(
    "path",
    ["zeroconf/_dns.cpython-311-x86_64-linux-gnu.so", "libreadline.so.8", "NEW.DLL", "new/_ssl.pyd", "a.ttf"],
)
def test_an_unknown_compiled_file_or_font_stops_the_build(path):
    with pytest.raises(MissingNoticeError, match=path):
        notices({path: Path(path)}, [])


@pytest.mark.parametrize("path", ["_ssl.pyd", "python3.11/lib-dynload/zlib.cpython-311-x86_64-linux-gnu.so"])
def test_pythons_own_modules_are_under_its_notice(path):
    assert "Python Software Foundation" in notices({path: Path(path)}, [])


def test_a_package_that_only_names_its_licence_stops_the_build_if_it_is_shipped(tmp_path):
    package = made_up_package(tmp_path, {"thing/__init__.py": ""})
    assert "thing 1" not in notices({}, [package])
    with pytest.raises(MissingNoticeError, match="thing has no licence notice"):
        notices_of(package)


def test_a_notice_beside_a_packages_data_is_taken_too():
    assert "Unicode, Inc." in notices_of(distribution("babel"))


def test_a_rust_crate_is_credited_with_the_terms_that_it_needs(tmp_path):
    text = notices_of(with_crate(tmp_path, "(MIT OR GPL-2.0-only) AND Unicode-3.0"))
    assert all(line in text for line in ("cog 2, copyright", "\nMIT\n", "\nUnicode-3.0\n"))


@pytest.mark.parametrize("licence", ["MIT AND GPL-3.0-only", ""])
def test_a_rust_crate_under_unknown_terms_stops_the_build(tmp_path, licence):
    with pytest.raises(MissingNoticeError, match="cog 2"):
        notices_of(with_crate(tmp_path, licence))
