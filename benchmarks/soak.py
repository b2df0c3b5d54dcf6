"""Bots play floor after floor in the real window, and what the process holds must stay level."""

import argparse
import gc
import os
import shutil
import sys
import time
from contextlib import closing
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

import arcade
from msgspec.structs import replace

from benchmarks.ours import PARTY
from game import paths
from game.adventures.checks import playable
from game.adventures.playing import content_of
from game.bots.autoplayer import Autoplayer
from game.campaign import DungeonGame, InVault
from game.content.fields import Stats
from game.host import Host
from game.level.model import DIRECTIONS
from game.net.addresses import LOOPBACK, Address
from game.net.client import Client
from game.net.headless import serve
from game.net.server import Server
from game.net.shared_host import SharedHost
from game.rules.action import FULL, Shoot, Steer
from game.rules.core.commands import Command
from game.rules.core.events import Event, FeatureChanged, GroundChanged
from game.setup import Setup
from game.storage.slots import newest_slot
from game.ui.app.window import App
from game.ui.current_run import CurrentRun
from game.ui.input import KEYS1, Control
from game.ui.navigation.lobbies import GuestsLobby
from game.ui.navigation.runs import continue_run, show_run, start_run
from game.ui.sprites.preload import preload
from game.ui.startup.launch import open_window
from game.ui.views.chase_view import ChaseView
from game.ui.views.controlled_level_view import ControlledLevelView
from game.ui.views.portal_view import PortalView

_FRAME = 0.1
_DRAWS_EVERY = 15
_MOST_FRAMES_A_FLOOR = 20_000
# By this floor it has been through every theme, both modes, a vault, a save and each of the outings.
_SETTLED = 5
_LAST = 10
# How much more the last floors may hold. The heap and the panels' sprites stay at their busiest size.
_ALLOWED_GROWTH = {"memory": 1.15, "textures": 1.01, "sprites": 1.15}
# It proves little unless all of these happen: kinds of event, features and ground.
_MUST_MEET = {"Dashed", "SkillUsed", "BoonTaken", "Performed", "door", "trap", "fire"}
_FRAMES_AS_A_GUEST = 200

_met: set[str] = set()


def note(_command: Command, events: list[Event]) -> None:
    _met.update(type(event).__name__ for event in events)
    _met.update(event.role for event in events if isinstance(event, FeatureChanged))
    _met.update(event.ground for event in events if isinstance(event, GroundChanged))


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
    game, has_shopped = run_of(app).dungeon_game, False
    floor = game.state.floor
    if note not in game.observers:
        game.observers.append(note)
    for number in range(_MOST_FRAMES_A_FLOOR):
        if isinstance(app.top, PortalView) or game.state.floor is not floor:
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
    game = run_of(app).dungeon_game
    while isinstance(game.state.stage, InVault) and isinstance(app.top, ChaseView):
        app.top.react(game.apply(Autoplayer(game).decide()[0]))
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
        before = run_of(app).dungeon_game.dungeon
        path.write_text(path.read_text("utf-8") + "\n", "utf-8")
        for number in range(10):
            tick(app, number)
        assert run_of(app).dungeon_game.dungeon is not before


def begin_an_adventure(app: App, setup: Setup, folder: Path) -> None:
    """Its first map, as far as the second. It keeps no files, so the saved run stays."""
    show_run(app, Host.start(playable(folder, setup)[0], content_of(folder)[0]))
    play_floor(app)


def play_as_a_guest(app: App, setup: Setup) -> None:
    """The window joins a host in this process, over loopback, and its hero runs about and shoots."""
    with closing(Server(Address(LOOPBACK, 0), "soak", setup, app.content)) as server:
        server.begin(host := SharedHost.start(server.setup, app.content))
        GuestsLobby(app, client := Client(server.addresses, server.code))
        while not (client.guest or client.ending):
            server.poll()
            tick(app, 1)
            time.sleep(0.01)
        assert client.guest, client.ending
        assert isinstance(host.game, DungeonGame)
        guest, cells = client.guest, set()
        hero = host.game.dungeon.hero(guest.people[0])
        for number in range(_FRAMES_AS_A_GUEST):
            hero.temporary_health = 10**6
            cells.add(hero.cell)
            x, y = (FULL * part for part in DIRECTIONS[number // 10 % len(DIRECTIONS)])
            for command in (Steer(hero.id, x, y), Shoot(hero.id, "fire", x, y)):
                guest.apply(command)
            serve(server, host, _FRAME, None)
            tick(app, number)
            time.sleep(0.005)
        assert client.is_connected
        assert len(cells) > 1
        app.go.menu()


def holdings(app: App) -> tuple[float, int, int]:
    gc.collect()
    app.ctx.gc()
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    sprites = sum(isinstance(each, arcade.BasicSprite) for each in gc.get_objects())
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20, len(app.ctx.default_atlas.textures), sprites  # type: ignore[attr-defined]


def soak(app: App, floors: int, maps: Path) -> list[tuple[float, int, int]]:
    setup = Setup(seed="soak", heroes=PARTY, bots=(0, 1, 2, 3))
    app.settings.animation_speed = "instant"
    preload(app.ctx)
    start_run(app, setup)
    rows = []
    for floor in range(1, floors + 1):
        assert run_of(app).dungeon_game.state.floor.depth == floor
        play_floor(app)
        rows.append(holdings(app))
        print("floor {:2}  {:6.1f} MB  {:5} textures  {:5} sprites".format(floor, *rows[-1]), flush=True)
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
            continue_run(app, slot)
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
        rows = soak(app, floors, shutil.copytree(paths.MAPS, Path(folder) / "maps"))
        app.close()
    if missed := _MUST_MEET - _met:
        sys.exit(f"The run never came to: {', '.join(sorted(missed))}.")
    for (name, growth), column in zip(_ALLOWED_GROWTH.items(), zip(*rows, strict=True), strict=True):
        if mean(column[-_LAST:]) > growth * max(column[:_SETTLED]):
            sys.exit(f"Still growing after floor {_SETTLED}: {name}.")


if __name__ == "__main__":
    main()
