"""Our side of each benchmark, through the same views that a player gets."""

import math
import random
from collections.abc import Callable
from pathlib import Path
from time import perf_counter

from benchmarks.floors import place_in_crowd
from game.campaign import ChangeMap
from game.level.ascii import from_ascii
from game.level.model import Level
from game.rules.action import Bolt, Steer
from game.rules.core.monsters import spawn
from game.setup import Setup
from game.storage.saves import discard_save
from game.ui.navigation.runs import start_run
from game.ui.views.action_view import ActionView
from game.ui.window import App

# A hair over one step, so that every frame takes exactly one.
FRAME = 1.000001 / 60
PARTY = ("warrior", "tank", "archer", "mage")
_TOUGH = 10**9


def begin(app: App, setup: Setup, level: Level | None = None) -> ActionView:
    app.end_game()
    discard_save()
    start_run(app, setup)
    if level and isinstance(screen := app.top, ActionView):
        screen.run.host.apply(ChangeMap(level))
        screen.run.move_on()
    assert isinstance(app.top, ActionView)
    return app.top


def timed(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return perf_counter() - start


def frame(app: App) -> None:
    app.top.on_update(FRAME)
    app.on_update(FRAME)
    app.on_draw()
    app.ctx.finish()


class OurCrowd:
    """Every enemy is awake and hunts the hero. Nobody dies, so the numbers stay as they are."""

    def __init__(self, app: App, level: Level, enemies: int, bolts: int) -> None:
        self._app, self._count, self._dice = app, bolts, random.Random(0)
        self._screen = begin(app, Setup(seed="crowd"), level)
        dungeon = self._screen.dungeon
        dungeon.hero(0).temporary_health = _TOUGH
        for _ in range(enemies):
            x, y = place_in_crowd(level, self._dice)
            mob = dungeon.mobs[spawn(dungeon, "swordsman", (int(x), int(y))).id]
            mob.placed, mob.alert, mob.temporary_health = True, True, _TOUGH
        frame(app)

    def top_up(self) -> None:
        floor = self._screen.dungeon.floor
        while len(floor.bolts) < self._count:
            (x, y), angle = place_in_crowd(floor.level, self._dice), self._dice.uniform(0, math.tau)
            dx, dy = 3 / 16 * math.cos(angle), 3 / 16 * math.sin(angle)
            floor.bolts.append(
                Bolt(id=floor.new_id(), x=x, y=y, missile="fire", owner=0, dx=dx, dy=dy, steps_left=27)
            )

    def step(self) -> None:
        """The rules, the recording, the reactions and the sprites: all but the drawing itself."""
        self._screen.on_update(FRAME)
        self._screen.scene.update_sprites(self._app.settings, self._app.clock)


def walking_frames(app: App, path: Path, count: int = 240) -> list[float]:
    screen = begin(app, Setup(seed="walk", map=str(path)))
    frame(app)
    screen.run.host.apply(Steer(0, 100, 0))
    times = [timed(lambda: frame(app)) for _ in range(count)]
    assert screen.dungeon.hero(0).x > screen.dungeon.level.width // 2 + 10
    return times


def boss_frames(app: App, count: int = 1200) -> list[float]:
    rows = [
        "#" * 21,
        *["#" + "." * 19 + "#"] * 5,
        "#....@........B.....#",
        *["#" + "." * 19 + "#"] * 5,
        "#" * 21,
    ]
    level = from_ascii("\n".join(rows), {"B": ("boss", "stone_golem")})
    dungeon = begin(app, Setup(seed="boss", heroes=PARTY, bots=(0, 1, 2, 3)), level).dungeon
    for actor in (*dungeon.party.heroes, *dungeon.floor.monsters):
        actor.temporary_health = _TOUGH
    frame(app)
    return [timed(lambda: frame(app)) for _ in range(count)]
