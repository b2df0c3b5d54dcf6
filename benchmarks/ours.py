"""This is our side of each benchmark, which goes through the same Views that a player gets."""

from collections.abc import Callable
from pathlib import Path
from time import perf_counter

from benchmarks.floors import BOLT_STEPS, BOLT_STRIDE, Scatter, arena
from game.campaign import DungeonGame
from game.host import Host
from game.level.model import Level
from game.rules.action import Bolt, Steer
from game.rules.core import ground
from game.rules.core.monsters import spawn
from game.rules.core.phases import begin_due_phases
from game.setup import Setup
from game.ui.app.window import App
from game.ui.navigation.runs import show_run
from game.ui.views.action_view import ActionView

# A hair over one step, so that every frame takes exactly one.
FRAME = 1.000001 / 60
PARTY = ("warrior", "tank", "archer", "mage")
_TOUGH = 10**9


def tough_host(app: App, setup: Setup, level: Level | None) -> Host:
    """Start a game in which no hero can fall."""
    host = Host.start(setup, app.content, levels=(lambda _request: level) if level else None)
    assert isinstance(host.game, DungeonGame)
    for hero in host.game.state.party.heroes:
        hero.temporary_health = _TOUGH
    return host


def begin(app: App, setup: Setup, level: Level | None = None, keeps_files: bool = True) -> ActionView:
    app.end_game()
    # With shaking on, a heavy hit stops time, and some frames would have no step.
    app.settings.shake = False
    host = tough_host(app, setup, level)
    show_run(app, host.keep_files() if keeps_files else host)
    assert isinstance(app.top, ActionView)
    return app.top


def timed(work: Callable[[], object], clock: Callable[[], float] = perf_counter) -> float:
    start = clock()
    work()
    return clock() - start


def frame(app: App) -> None:
    app.top.on_update(FRAME)
    app.on_update(FRAME)
    app.on_draw()
    app.ctx.finish()


def step(screen: ActionView) -> None:
    """The rules, the recording, the reactions and the sprites: all but the drawing itself."""
    screen.on_update(FRAME)
    screen.scene.update_sprites(screen.app.settings, screen.scene.clock)


class OurCrowd:
    """Every enemy is awake and hunts the hero. Nobody dies, so the numbers stay as they are."""

    def __init__(self, app: App, level: Level, enemies: int, bolts: int, keeps_files: bool = False) -> None:
        self._count, self._scatter = bolts, Scatter(level)
        self._screen = begin(app, Setup(seed="crowd"), level, keeps_files)
        dungeon = self._screen.dungeon
        for _ in range(enemies):
            x, y = self._scatter.place()
            mob = dungeon.mobs[spawn(dungeon, "swordsman", (int(x), int(y))).id]
            mob.placed, mob.alert, mob.temporary_health = True, True, _TOUGH
        frame(app)
        assert dungeon.hero(0).cell == level.entrance()

    def step(self) -> None:
        floor = self._screen.dungeon.floor
        while len(floor.bolts) < self._count:
            (x, y), way = self._scatter.place(), self._scatter.way()
            dx, dy = way[0] * BOLT_STRIDE, way[1] * BOLT_STRIDE
            floor.bolts.append(
                Bolt(
                    id=floor.new_id(), x=x, y=y, missile="fire", owner=0, dx=dx, dy=dy, steps_left=BOLT_STEPS
                )
            )
        step(self._screen)


def walking_frames(app: App, path: Path, count: int = 240) -> list[float]:
    screen = begin(app, Setup(seed="walk", map=str(path)))
    frame(app)
    screen.run.host.apply(Steer(0, 100, 0))
    times = [timed(lambda: frame(app)) for _ in range(count)]
    assert screen.dungeon.hero(0).x > screen.dungeon.level.width // 2 + 10
    return times


def burn(app: App, meadow: Level, clock: Callable[[], float], steps: int = 480) -> float:
    """The seconds for which the steps of a spreading fire hold the game, with its recording and saves."""
    screen = begin(app, Setup(seed="fire"), meadow)
    frame(app)
    ground.touch(screen.dungeon, [meadow.entrance()], "fire")
    seconds = sum(timed(lambda: step(screen), clock) for _ in range(steps))
    assert len(screen.dungeon.floor.ground_due) > 100
    return seconds


def saves(app: App, path: Path, count: int = 5) -> list[float]:
    """The seconds for which each holds a frame."""
    host = begin(app, Setup(seed="save", map=str(path))).run.host
    assert isinstance(host, Host)
    autosave = host.autosave
    assert autosave
    times = []
    for _ in range(count):
        autosave.writer.wait()
        times.append(timed(autosave.save))
    return times


def boss_frames(app: App, kind: str, depth: int, count: int = 1200) -> list[float]:
    """The boss's health is run down evenly, so that the fight has every phase."""
    setup = Setup(seed="boss", heroes=PARTY, bots=(0, 1, 2, 3))
    screen = begin(app, setup, arena(kind, depth))
    dungeon, boss = screen.dungeon, screen.dungeon.floor.monsters[0]
    boss.temporary_health = _TOUGH
    frame(app)

    def fight() -> None:
        if events := dungeon.events_of(lambda: begin_due_phases(dungeon, boss)):
            screen.receive(events)
        frame(app)

    times = []
    for left in range(count, 0, -1):
        boss.health = -(-boss.stats.health * left // count)
        times.append(timed(fight))
    assert boss.phase == len(app.content.phases(kind))
    return times
