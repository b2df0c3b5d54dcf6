"""These functions work the window for the soak run, and note what it meets."""

import sys
from collections.abc import Callable

from game.content.fields import Stats
from game.content.quests import ERRAND_PREFIX
from game.rules.core.commands import Command
from game.rules.core.events import Event, FeatureChanged, GroundChanged
from game.rules.core.story_events import QuestChanged
from game.ui.app.window import App
from game.ui.current_run import CurrentRun
from game.ui.input import KEYS1, Control
from game.ui.views.controlled_level_view import ControlledLevelView
from game.ui.views.portal_view import PortalView
from game.ui.views.tale_view import TaleView

FRAME = 0.1
_DRAWS_EVERY = 15
_MOST_FRAMES = 20_000

met: set[str] = set()
"""This names the Views that were drawn, and the events, features, ground and places that were met."""


def note(_command: Command, events: list[Event]) -> None:
    met.update(type(event).__name__ for event in events)
    for event in events:
        match event:
            case FeatureChanged():
                met.add(event.role)
            case GroundChanged():
                met.add(event.ground)
            case QuestChanged(quest, "done") if quest.startswith(ERRAND_PREFIX):
                met.add("errand")


def run_of(app: App) -> CurrentRun:
    assert isinstance(app.playing, CurrentRun)
    return app.playing


def tick(app: App, number: int = 0) -> None:
    """Advance the window by one frame. Drawing is slow, so only some numbers of frame are drawn."""
    app.top.on_update(FRAME)
    app.on_update(FRAME)
    if number % _DRAWS_EVERY == 0:
        app.dispatch_events()
        app.on_draw()
        app.flip()
        met.add(type(app.top).__name__)


def tick_until(app: App, is_done: Callable[[], bool]) -> None:
    for number in range(_MOST_FRAMES):
        if is_done():
            return
        tick(app, number)
    sys.exit(f"The run is stuck in {type(app.top).__name__}.")


def back(app: App) -> None:
    app.top.on_press(KEYS1, Control.BACK)


def confirm(app: App) -> None:
    # A View that has just opened takes no press.
    for _ in range(10):
        tick(app)
    app.paint()
    app.top.on_press(KEYS1, Control.CONFIRM)


def play_floor(app: App) -> None:
    """Let the bots clear a floor. They are made strong enough for any depth, to try only the window."""
    game, has_shopped = run_of(app).dungeon_game, False
    floor = game.state.floor
    met.add(floor.level.place)
    if note not in game.observers:
        game.observers.append(note)
    for number in range(_MOST_FRAMES):
        if isinstance(app.top, PortalView | TaleView) or game.state.floor is not floor:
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
                _order_a_drink(app)
        tick(app, number)
    sys.exit(f"The bots are stuck on floor {game.state.floor.depth}.")


def _order_a_drink(app: App) -> None:
    """Go from the shop to its bar, if it has one, and pay for what the keeper suggests."""
    for button in ("bar", "mix"):
        app.paint()
        if any(spot.key == button for spot in app.top.ui.spots):
            app.top.ui.focus = button
            confirm(app)
