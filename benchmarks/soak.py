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
from msgspec.structs import replace

from benchmarks.ours import PARTY
from game import paths
from game.bots.pilot import Pilot
from game.content.registry import Stats
from game.setup import Setup
from game.ui.current_run import CurrentRun
from game.ui.input import KEYS1, Control
from game.ui.launch import open_window
from game.ui.navigation.runs import continue_run, start_run
from game.ui.views.chase_view import ChaseView
from game.ui.views.controlled_level_view import ControlledLevelView
from game.ui.views.portal_view import PortalView
from game.ui.window import App

_FRAME = 0.1
_DRAWS_EVERY = 15
_MOST_FRAMES_A_FLOOR = 20_000
# By this floor it has been through every theme, both modes, a vault, a save and a reload.
_SETTLED = 5
_LAST = 10
# How much more the last floors may hold. The heap and the panels' sprites stay at their busiest size.
_ALLOWED_GROWTH = {"memory": 1.15, "textures": 1.01, "sprites": 1.15}


def run_of(app: App) -> CurrentRun:
    assert isinstance(app.playing, CurrentRun)
    return app.playing


def tick(app: App, number: int = 0) -> None:
    app.top.on_update(_FRAME)
    app.on_update(_FRAME)
    if number % _DRAWS_EVERY == 0:
        app.dispatch_events()
        app.on_draw()
        app.flip()


def play_floor(app: App) -> None:
    """The heroes are made strong enough for any depth, since it is the window that is on trial."""
    game, has_shopped = run_of(app).descent, False
    for number in range(_MOST_FRAMES_A_FLOOR):
        if isinstance(app.top, PortalView):
            return
        if not isinstance(level := app.top, ControlledLevelView):
            tick(app)
            back(app)
            continue
        for hero in game.state.party.heroes:
            hero.temporary_health, hero.boosts = 10**6, Stats(attack=2 * game.state.floor.depth)
            level.dungeon.refit(hero)
            if level.dungeon.in_shop(hero) and not has_shopped:
                has_shopped = True
                level.open_shop(hero)
        tick(app, number)
    sys.exit(f"The bots are stuck on floor {game.state.floor.depth}.")


def try_vault(app: App) -> None:
    app.top.ui.focus = "vault"
    confirm(app)
    game = run_of(app).descent
    while game.state.stage == "vault" and isinstance(app.top, ChaseView):
        app.top.react(game.apply(Pilot(game).decide()[0]))
        tick(app)
    back(app)


def back(app: App) -> None:
    app.top.on_press(KEYS1, Control.BACK)


def confirm(app: App) -> None:
    # A View that has just opened takes no press.
    for _ in range(10):
        tick(app)
    app.paint()
    app.top.on_press(KEYS1, Control.CONFIRM)


def reload_a_map(app: App, setup: Setup, path: Path) -> None:
    start_run(app, replace(setup, map=str(path)), watch=True)
    for _ in range(3):
        before = run_of(app).descent.dungeon
        path.write_text(path.read_text("utf-8") + "\n", "utf-8")
        for number in range(10):
            tick(app, number)
        assert run_of(app).descent.dungeon is not before


def holdings(app: App) -> tuple[float, int, int]:
    gc.collect()
    app.ctx.gc()
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    sprites = sum(isinstance(each, arcade.BasicSprite) for each in gc.get_objects())
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20, len(app.ctx.default_atlas.textures), sprites  # type: ignore[attr-defined]


def soak(app: App, floors: int, map_file: Path) -> list[tuple[float, int, int]]:
    setup = Setup(seed="soak", heroes=PARTY, bots=(0, 1, 2, 3))
    app.settings.animation_speed = "instant"
    start_run(app, setup)
    rows = []
    for floor in range(1, floors + 1):
        assert run_of(app).descent.state.floor.depth == floor
        play_floor(app)
        rows.append(holdings(app))
        print("floor {:2}  {:6.1f} MB  {:5} textures  {:5} sprites".format(floor, *rows[-1]), flush=True)
        if floor % 3 == 0:
            try_vault(app)
        if floor % 4 == 0:
            app.go.menu()
            reload_a_map(app, setup, map_file)
            app.go.menu()
            continue_run(app)
        while not isinstance(app.top, PortalView):
            back(app)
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
        rows = soak(app, floors, shutil.copytree(paths.MAPS, Path(folder) / "maps") / "gatehouse.tmx")
        app.close()
    for (name, growth), column in zip(_ALLOWED_GROWTH.items(), zip(*rows, strict=True), strict=True):
        if mean(column[-_LAST:]) > growth * max(column[:_SETTLED]):
            sys.exit(f"Still growing after floor {_SETTLED}: {name}.")


if __name__ == "__main__":
    main()
