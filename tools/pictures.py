"""Remakes the README's pictures from the real game: `python -m tools.pictures`. It needs a display."""

import os
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import arcade
from PIL import Image

from game.bots.autoplayer import Autoplayer
from game.campaign import DungeonGame
from game.content.tales import OPENING
from game.content.tuning import Mode
from game.host import Host
from game.rules.tabletop import TabletopDungeon, situation
from game.rules.tabletop.moves import walks_of_hero
from game.setup import Setup
from game.ui.app.window import App
from game.ui.hud.tips import TIPS
from game.ui.input import Control
from game.ui.navigation.runs import show_run
from game.ui.startup.launch import open_window
from game.ui.views.controlled_level_view import ControlledLevelView

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
PARTY = ("warrior", "tank", "archer", "mage")
_FRAME = 0.05


def stage(
    app: App, mode: Mode, depth: int, ready: Callable[[DungeonGame], bool], bots: tuple[int, ...]
) -> ControlledLevelView:
    """Let bots play out of sight until the moment has come, and then show it."""
    host = Host.start(
        Setup(seed="negroni", mode=mode, heroes=PARTY, bots=bots, difficulty="easy"), app.content
    )
    game = host.game
    assert isinstance(game, DungeonGame)
    autoplayer = Autoplayer(game)
    while not (game.state.floor.depth >= depth and ready(game)):
        if game.over:
            raise SystemExit(f"From floor {depth} on there was no moment {ready.__name__}. Try another seed.")
        for command in autoplayer.decide():
            game.apply(command)
    show_run(app, host)
    screen = app.top
    assert isinstance(screen, ControlledLevelView)
    screen.animate(3)
    return screen


def shoot(app: App, seconds: float = _FRAME) -> Image.Image:
    for _ in range(round(seconds / _FRAME)):
        app.top.on_update(_FRAME)
        app.on_update(_FRAME)
    # The bots have earned several feats out of sight, whose toasts would all show at once.
    app.toasts.seconds_left.clear()
    app.on_draw()
    return arcade.get_image().convert("RGB")


def at_the_boss(game: DungeonGame) -> bool:
    return any(each.boss and each.health < each.stats.health for each in game.state.floor.monsters)


def in_a_skirmish(game: DungeonGame) -> bool:
    table = game.dungeon
    return (
        isinstance(table, TabletopDungeon)
        and table.floor.turn.phase == "walk"
        and sum(table.floor.seen) > len(table.floor.seen) // 2
        and bool(situation.pieces_in_view(table))
        and len(walks := walks_of_hero(table)) > 12
        and any(situation.targets_from(table, cell) for cell in walks)
    )


def in_the_shop(game: DungeonGame) -> bool:
    return game.dungeon.in_shop(game.dungeon.hero(0))


def offered_a_boon(game: DungeonGame) -> bool:
    return bool(game.dungeon.hero(0).offer)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with TemporaryDirectory() as home:
        os.environ.update(BITTER_DEPTHS_HOME=home, LANGUAGE="en")
        app = open_window((960, 540))
        app.profile.hints.update(TIPS, [OPENING])
        app.go.menu()
        shoot(app, 1).save(FOLDER / "menu.png", optimize=True)
        stage(app, "action", 2, at_the_boss, bots=(0, 1, 2, 3))
        shoot(app, 2)
        frames = [shoot(app, 2 * _FRAME) for _ in range(30)]
        palette = frames[len(frames) // 2].quantize(255, Image.Quantize.MAXCOVERAGE)
        first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
        first.save(FOLDER / "action.gif", save_all=True, append_images=rest, duration=100, loop=0)
        stage(app, "tabletop", 5, in_a_skirmish, bots=())
        shoot(app, 10).save(FOLDER / "tabletop.png", optimize=True)
        screen = stage(app, "tabletop", 1, in_the_shop, bots=())
        screen.open_shop(screen.dungeon.hero(0))
        shoot(app, 1).save(FOLDER / "shop.png", optimize=True)
        screen = stage(app, "action", 1, offered_a_boon, bots=(1, 2, 3))
        shoot(app, 10)
        screen.press_shared(screen.dungeon.hero(0), Control.INVENTORY)
        shoot(app, 1).save(FOLDER / "boons.png", optimize=True)
        app.close()


if __name__ == "__main__":
    main()
