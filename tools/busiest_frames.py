"""`python -m tools.busiest_frames FOLDER` draws the busiest frame of each boss fight. It needs a display.

Bots fight each boss without a window, alone and as four. Only the seconds around that moment are drawn.
"""

import copy
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import arcade
from PIL import Image

from game.bots.autoplayer import Autoplayer
from game.campaign import DungeonGame
from game.campaign.floors import arrive, lay_floor
from game.campaign.levels import LevelRequest, LevelSource
from game.campaign.party import new_party
from game.campaign.run import Run
from game.content import Registry
from game.content.tales import OPENING
from game.host import Host
from game.rules.action import ActionDungeon
from game.rules.core.cells import cells_around
from game.rules.core.events import Event
from game.setup import Setup
from game.storage.saves import Save
from game.ui.app.window import App
from game.ui.hud.tips import TIPS
from game.ui.navigation.runs import show_run
from game.ui.startup.launch import open_window
from game.ui.views.action_view import ActionView

PARTY = ("warrior", "tank", "archer", "mage")
_SECOND = 60
_LONGEST_FIGHT_SECONDS, _DRAWN_SECONDS = 150, 3
_CELLS_TO_A_SHOT = 3


def fights(content: Registry) -> Iterator[tuple[str, Setup, str]]:
    """Yield the name, the set-up and the place of every fight. Each boss is met in its own place."""
    for place, kind in content.places.items():
        for name, heroes in (("alone", (PARTY[kind.depth % len(PARTY)],)), ("four", PARTY)):
            bots = tuple(range(1, len(heroes)))
            yield f"{kind.boss}_{name}", Setup(seed="0", mode="action", heroes=heroes, bots=bots), place


def start_at_boss(setup: Setup, content: Registry, place: str) -> Host:
    """Start a run beside a floor's boss, with weapons that the party could have found by then."""
    depth = content.places[place].depth

    def begin(setup: Setup, content: Registry, levels: LevelSource) -> DungeonGame:
        party, level = (
            new_party(setup, content, "action"),
            levels(LevelRequest(setup, content, depth, "action", place=place)),
        )
        for hero in party.heroes:
            found = {key: it for key, it in content.items.items() if it.min_depth <= depth and it.attacks}
            fitting = [key for key, item in found.items() if hero.kind in item.classes]
            hero.items["weapon"] = max(fitting, key=lambda key: found[key].price)
        floor = lay_floor(setup, content, party, level, depth, "action")
        game = DungeonGame(setup, content, Run(party, floor), levels)
        arrive(dungeon := game.dungeon, {})
        boss = next(each for each in dungeon.floor.monsters if each.boss)
        cells = filter(dungeon.is_free, cells_around(dungeon, boss.cell))
        for hero in party.heroes:
            dungeon.put(hero, next(cell for cell in cells if boss.distance_to(cell) > 3))
        return game

    return Host.start(setup, content, begin=begin)


def play_step(game: DungeonGame, bots: Autoplayer) -> list[Event]:
    """Play one step. The heroes cannot fall and the boss weakens steadily, so that every phase is seen."""
    dungeon = game.dungeon
    for hero in dungeon.party.heroes:
        hero.temporary_health = 100 * hero.health
    for boss in (each for each in dungeon.floor.monsters if each.boss and dungeon.can_be_hurt(each)):
        boss.health = max(1, boss.health - boss.stats.health // (_LONGEST_FIGHT_SECONDS * _SECOND))
    events = [event for command in bots.decide() for event in game.apply(command)]
    for hero in dungeon.party.heroes:
        hero.temporary_health = 0
    return events


def busyness(dungeon: ActionDungeon) -> float:
    """Count the shots, foes and marked cells in view. It is 0 unless the first hero is near the boss."""
    monsters = list(filter(dungeon.is_in_view, dungeon.floor.monsters))
    if not any(each.boss and each.distance_to(dungeon.hero(0).point) < 8 for each in monsters):
        return 0
    marked = sum(len(each.threat.cells) for each in monsters if each.threat)
    return len(dungeon.floor.bolts) + len(monsters) + marked / _CELLS_TO_A_SHOT


def before_busiest_moment(host: Host) -> Save:
    """Play the fight, and return a save from one to two seconds before its busiest step."""
    game = host.game
    assert isinstance(game, DungeonGame)
    assert isinstance(game.dungeon, ActionDungeon)
    bots, saves, scores = Autoplayer(game), [], list[float]()
    while len(scores) < _LONGEST_FIGHT_SECONDS * _SECOND and not (game.over or game.state.floor.portal_open):
        if len(scores) % _SECOND == 0:
            saves.append(copy.deepcopy(host.snapshot()))
        play_step(game, bots)
        scores.append(busyness(game.dungeon))
    return saves[max(scores.index(max(scores)) // _SECOND - 1, 0)]


def busiest_frame(app: App, save: Save) -> Image.Image:
    """Play on from a save in the window, and return the frame with the most shots and effects."""
    show_run(app, host := Host.restore(save))
    screen, game = app.top, host.game
    assert isinstance(screen, ActionView)
    assert isinstance(game, DungeonGame)
    screen.animate(10)
    bots, most, picture = Autoplayer(game), -1.0, Image.Image()
    for step in range(_DRAWN_SECONDS * _SECOND):
        screen.presenter.before_step()
        screen.receive(play_step(game, bots))
        screen.animate(1 / _SECOND)
        app.on_update(1 / _SECOND)
        # The warnings fade from frame to frame, so they follow every step, drawn or not.
        screen.scene.update_sprites(app.settings, app.clock)
        score = busyness(screen.dungeon)
        score += bool(score) * len(screen.scene.effects.poses()) / 10
        if step >= _SECOND // 2 and step % 3 == 0 and score > most:
            app.on_draw()
            most, picture = score, arcade.get_image().convert("RGB")
    return picture


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as home:
        os.environ.update(BITTER_DEPTHS_HOME=home, LANGUAGE="en")
        app = open_window((1280, 720))
        app.profile.hints.update(TIPS, [OPENING])
        for name, setup, place in fights(app.content):
            save = before_busiest_moment(start_at_boss(setup, app.content, place))
            busiest_frame(app, save).save(folder / f"{name}.png")
        app.close()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
