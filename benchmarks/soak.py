"""Bots play floor after floor in the real window, and what the process holds must stay level."""

import argparse
import gc
import os
import shutil
import sys
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

import arcade

from benchmarks.ours import PARTY
from benchmarks.soak_driver import back, confirm, met, play_floor, run_of, tick
from benchmarks.soak_outings import (
    begin_an_adventure,
    play_as_a_guest,
    play_the_hidden_place,
    reload_a_map,
    talk_at_the_inn,
)
from game import paths
from game.bots.autoplayer import Autoplayer
from game.campaign import InVault
from game.campaign.ways import is_hidden
from game.setup import Setup
from game.storage.slots import newest_slot
from game.ui.app.window import App
from game.ui.navigation.runs import continue_run, start_run
from game.ui.sprites.preload import preload
from game.ui.startup.launch import open_window
from game.ui.views.chase_view import ChaseView
from game.ui.views.portal_view import PortalView

# By this floor the run has been through both modes, a vault, a save and each of the outings.
_SETTLED = 5
_LAST = 10
# How much more the last floors may hold. The heap and the panels' sprites stay at their busiest size.
_ALLOWED_GROWTH = {"memory": 1.15, "textures": 1.01, "sprites": 1.15}
# The run proves little unless it meets all of these, and every place.
_MUST_MEET = {
    *("Dashed", "SkillUsed", "BoonTaken", "Performed", "Mixed", "Splashed"),
    *("door", "trap", "fire", "errand"),
    *("InnView", "ConversationView", "BarView"),
}
# With these flags, the portals may offer any place.
_MEMORY = "captain_dregs_done, wins 3"


def try_vault(app: App) -> None:
    app.top.ui.focus = "vault"
    confirm(app)
    game = run_of(app).dungeon_game
    while isinstance(game.state.stage, InVault) and isinstance(app.top, ChaseView):
        app.top.react(game.apply(Autoplayer(game).decide()[0]))
        tick(app)
    back(app)


def choose_way(app: App) -> None:
    """Choose a way to a place that is still to be met, if there is one, but never to the hidden place."""
    ways = run_of(app).dungeon_game.ways
    numbers = [number for number, way in enumerate(ways) if not is_hidden(app.content, way)]
    # The last way is preferred, because it has a curse too.
    app.top.ui.focus = "way", max(numbers, key=lambda number: (ways[number].place not in met, number))
    confirm(app)


def holdings(app: App) -> tuple[float, int, int]:
    gc.collect()
    app.ctx.gc()
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    sprites = sum(isinstance(each, arcade.BasicSprite) for each in gc.get_objects())
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20, len(app.ctx.default_atlas.textures), sprites  # type: ignore[attr-defined]


def soak(app: App, floors: int, maps: Path) -> list[tuple[float, int, int]]:
    setup = Setup(seed="soak", heroes=PARTY, bots=(0, 1, 2, 3), memory=_MEMORY)
    app.settings.animation_speed = "instant"
    preload(app.ctx)
    start_run(app, setup)
    rows = []
    for floor in range(1, floors + 1):
        assert run_of(app).dungeon_game.state.floor.depth == floor
        place = run_of(app).dungeon_game.state.floor.level.place
        play_floor(app)
        rows.append(holdings(app))
        memory, textures, sprites = rows[-1]
        print(
            f"floor {floor:2}  {memory:6.1f} MB  {textures} textures  {sprites:4} sprites  {place}",
            flush=True,
        )
        if floor % 3 == 0:
            try_vault(app)
        if floor % 4 == 0:
            app.go.menu()
            slot = newest_slot()
            reload_a_map(app, setup, maps / "gatehouse.tmx")
            app.go.menu()
            begin_an_adventure(app, setup, maps / "adventures" / "the_last_cask")
            app.go.menu()
            play_as_a_guest(app, setup)
            if floor % 12 == 4:
                play_the_hidden_place(app, setup, "action" if floor == 16 else "tabletop")
            talk_at_the_inn(app)
            continue_run(app, slot)
        while not isinstance(app.top, PortalView):
            back(app)
        choose_way(app)
        app.top.ui.focus = "tabletop" if floor % 2 else "action"
        confirm(app)
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.soak", description=__doc__)
    parser.add_argument("--floors", type=int, default=30)
    floors = parser.parse_args().floors
    with TemporaryDirectory() as folder:
        os.environ["BITTER_DEPTHS_HOME"] = folder
        app = open_window((960, 540))
        rows = soak(app, floors, shutil.copytree(paths.MAPS, Path(folder) / "maps"))
        app.close()
    if missed := {*_MUST_MEET, *app.content.places} - met:
        sys.exit(f"The run never came to: {', '.join(sorted(missed))}.")
    for (name, growth), column in zip(_ALLOWED_GROWTH.items(), zip(*rows, strict=True), strict=True):
        if mean(column[-_LAST:]) > growth * max(column[:_SETTLED]):
            sys.exit(f"Still growing after floor {_SETTLED}: {name}.")


if __name__ == "__main__":
    main()
