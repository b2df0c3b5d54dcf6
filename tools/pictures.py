"""This script remakes the manual's pictures from the real game. It needs a display.

`python -m tools.pictures` makes them all, and `python -m tools.pictures bar inn` only those that it names.
"""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import arcade
from PIL import Image

from game.bots.autoplayer import Autoplayer
from game.campaign import AtPortal, DungeonGame
from game.content.tales import OPENING
from game.content.tuning import Mode
from game.host import Host
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.state import Hero
from game.rules.tabletop import TabletopDungeon, situation
from game.rules.tabletop.moves import walks_of_hero
from game.setup import Setup
from game.storage.profile import CAMPAIGN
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
) -> Host:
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
    level_view(app).animate(3)
    return host


def level_view(app: App) -> ControlledLevelView:
    screen = app.views[0]
    assert isinstance(screen, ControlledLevelView)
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
    return any(game.dungeon.in_shop(hero) for hero in game.dungeon.party.standing)


def shopper(dungeon: AnyDungeon) -> Hero:
    return next(hero for hero in dungeon.party.standing if dungeon.in_shop(hero))


def offered_a_boon(game: DungeonGame) -> bool:
    return bool(game.dungeon.hero(0).offer)


def at_a_portal(game: DungeonGame) -> bool:
    return isinstance(game.state.stage, AtPortal)


def save(app: App, name: str, seconds: float = 1) -> None:
    """Let some seconds pass, and save what the window shows then."""
    shoot(app, seconds).save(FOLDER / f"{name}.png", optimize=True)


def menu(app: App) -> None:
    app.go.menu()
    save(app, "menu")


def action(app: App) -> None:
    stage(app, "action", 2, at_the_boss, bots=(0, 1, 2, 3))
    shoot(app, 2)
    frames = [shoot(app, 2 * _FRAME) for _ in range(30)]
    palette = frames[len(frames) // 2].quantize(255, Image.Quantize.MAXCOVERAGE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(FOLDER / "action.gif", save_all=True, append_images=rest, duration=100, loop=0)


def tabletop(app: App) -> None:
    stage(app, "tabletop", 2, in_a_skirmish, bots=())
    save(app, "tabletop", 10)


def shop(app: App) -> None:
    stage(app, "tabletop", 1, in_the_shop, bots=())
    screen = level_view(app)
    screen.open_shop(shopper(screen.dungeon))
    save(app, "shop")


def bar(app: App) -> None:
    host = stage(app, "tabletop", 3, in_the_shop, bots=())
    dungeon = level_view(app).dungeon
    shoot(app, 10)
    app.go.bar(dungeon, shopper(dungeon), shopper(dungeon), host.apply)
    save(app, "bar")


def boons(app: App) -> None:
    stage(app, "action", 1, offered_a_boon, bots=(1, 2, 3))
    shoot(app, 10)
    screen = level_view(app)
    screen.press_shared(screen.dungeon.hero(0), Control.INVENTORY)
    save(app, "boons")


def ways(app: App) -> None:
    stage(app, "tabletop", 2, at_a_portal, bots=(1, 2, 3))
    save(app, "ways")


def inn(app: App) -> None:
    app.profile.remember(CAMPAIGN, {f"{patron}_met": 1 for patron in app.content.patrons})
    app.go.inn(Setup(seed="", heroes=PARTY, bots=(1, 2, 3)))
    save(app, "inn", 6)


SCENES = {scene.__name__: scene for scene in (menu, action, tabletop, shop, bar, boons, ways, inn)}


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with TemporaryDirectory() as home:
        os.environ.update(BITTER_DEPTHS_HOME=home, LANGUAGE="en")
        app = open_window((960, 540))
        app.profile.hints.update(TIPS, [OPENING])
        for name in sys.argv[1:] or SCENES:
            SCENES[name](app)
        app.close()


if __name__ == "__main__":
    main()
