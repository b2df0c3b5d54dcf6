"""Tiled itself re-saves and draws our maps."""

import os
import shutil
import subprocess

import numpy as np
import pytest
from msgspec.structs import replace
from PIL import Image

from game import paths
from game.storage.locations import list_maps
from game.tiled import read_map
from tests.machine import lacks
from tests.tiled.maps import CONTENT

pytestmark = pytest.mark.slow
SHIPPED = sorted(paths.MAPS.glob("*.tmx"))
ROUNDING = 4


def tiled(program, *arguments):
    if not shutil.which(program):
        lacks("Tiled")
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    subprocess.run([program, *arguments], check=True, capture_output=True, env=environment, timeout=60)


def assert_drawn_alike(cli, path, folder):
    # Tiled also draws the outline of an arena, which is only for the editor.
    tiled("tmxrasterizer", "--no-smoothing", "--hide-layer", "arenas", path, folder / "theirs.png")
    assert cli("map", "render", path, "-o", folder / "ours.png").exit_code == 0
    ours, theirs = (
        np.asarray(Image.open(folder / name).convert("RGBA"), int) for name in ("ours.png", "theirs.png")
    )
    assert abs(ours - theirs).max() <= ROUNDING


@pytest.mark.parametrize("style", ["maze", "rooms", "caves"])
def test_a_new_map_survives_tiled(cli, tmp_path, style):
    path = tmp_path / "new.tmx"
    cli("map", "new", path, "--style", style, "--seed", style, "--depth", len(style))
    level = read_map(path, CONTENT).playable
    for kind in ("tmx", "json"):
        copy = tmp_path / "again" / f"new.{kind}"
        copy.parent.mkdir(exist_ok=True)
        tiled("tiled", "--export-map", kind, path, copy)
        assert replace(read_map(copy, CONTENT).playable, source=level.source) == level
    assert_drawn_alike(cli, path, tmp_path)


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.name)
def test_a_shipped_map_is_drawn_as_tiled_draws_it(cli, tmp_path, path):
    assert_drawn_alike(cli, path, tmp_path)


def test_the_menu_lists_the_maps_of_the_user_and_the_sound_maps_of_the_game(home):
    (home / "maps").mkdir(parents=True)
    (home / "maps" / "Mine.TMX").touch()
    (home / "maps" / "tileset.json").write_text('{"type": "tileset"}')
    mine, *shipped = list_maps()
    assert (mine.name, len(shipped)) == ("Mine.TMX", 4)
    assert [read_map(path, CONTENT).problems for path in shipped] == [()] * 4
