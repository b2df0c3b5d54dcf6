"""Starting, resuming and replaying games, and which screen goes with each stage of one."""

from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.campaign import Race, SetupError
from game.i18n import _
from game.lobby import Setup, fresh_seed
from game.storage.errors import StorageError
from game.storage.places import has_save
from game.storage.playback import Playback
from game.storage.replays import read_replay
from game.storage.session import Session
from game.tiled import MapError
from game.ui.dialogs import Notice, Question
from game.ui.play.action import ActionScreen
from game.ui.play.editing import Editing
from game.ui.play.level import LevelScreen
from game.ui.play.outing import Outing
from game.ui.play.replay import ReplayScreen
from game.ui.play.tabletop import TabletopScreen
from game.ui.views.chase import ChaseScreen
from game.ui.views.ending import GameOverScreen, VictoryScreen
from game.ui.views.menu import MenuScreen, show_menu
from game.ui.views.portal import PortalScreen
from game.ui.window import App


def start_run(app: App, setup: Setup, watch: bool = False) -> None:
    """A map that is being edited is played without saving, so trying it never costs the saved run."""
    begin = partial(_begin, app, setup, watch)
    if setup.mode == "chase" or watch:
        begin()
        return
    app.end_game()
    if not has_save():
        begin()
        return
    _over_menu(app)
    choices = [(_("Start anew"), begin), (_("Continue it"), partial(continue_run, app)), (_("Cancel"), None)]
    app.push(Question(app, _("There is a saved run. A new one takes its place."), choices))


def _begin(app: App, setup: Setup, watch: bool) -> None:
    app.end_game()
    try:
        session = Session.start(setup, app.content, saved=not watch)
    except MapError as error:
        _over_menu(app)
        app.push(Notice(app, _("The map cannot be played"), [problem.message for problem in error.problems]))
    except SetupError as error:
        _over_menu(app)
        app.push(Notice(app, _("The game cannot begin"), [str(error)]))
    else:
        show_session(app, session, watch)


def continue_run(app: App) -> None:
    try:
        session = Session.resume(app.content)
    except StorageError as error:
        app.push(Notice(app, _("The run cannot be continued"), [str(error)]))
    else:
        show_session(app, session, paused=True)


def show_session(app: App, session: Session, watch: bool = False, paused: bool = False) -> None:
    outing = Outing(app, session.game, session, _show_stage)
    if watch:
        Editing(outing)
    outing.move_on()
    if paused and isinstance(app.top, ActionScreen):
        app.top.waiting = True
    while app.problems:
        app.notify(app.problems.pop(0))


def show_replay(app: App, playback: Playback) -> None:
    ReplayScreen(Outing(app, playback.game, None, _show_stage), playback).follow_game()


def open_replay(app: App, path: Path) -> None:
    try:
        show_replay(app, Playback(read_replay(path)))
    except StorageError as error:
        app.push(Notice(app, _("Replay"), [str(error)]))


def _over_menu(app: App) -> None:
    if not isinstance(app.screens[0], MenuScreen):
        show_menu(app)


def _show_stage(outing: Outing) -> None:
    app, game = outing.app, outing.game
    if isinstance(game, Race):
        _show_race(outing, game)
        return
    run = outing.descent.state
    if run.stage == "vault" and run.vault:
        app.show(ChaseScreen(app, run.vault, game.apply, outing.move_on, prize=game.content.loot.vault_coins))
        return
    level, is_new = _level_of(outing)
    again = partial(start_run, app, game.setup, outing.editing)
    if run.stage == "lost":
        app.push(GameOverScreen(outing, again))
    elif run.stage == "portal":
        app.push(PortalScreen(outing))
        if run.floors_cleared == len(game.content.floors) and run.vault is None:
            app.push(VictoryScreen(outing, again))
    elif is_new and not outing.editing:
        level.introduce()


def _level_of(outing: Outing) -> tuple[LevelScreen, bool]:
    """The screen of the floor in play, and whether it had to be made."""
    app, dungeon = outing.app, outing.descent.dungeon
    if isinstance(level := app.screens[0], LevelScreen) and level.dungeon is dungeon:
        return level, False
    app.show(level := (ActionScreen if dungeon.mode == "action" else TabletopScreen)(outing))
    return level, True


def _show_race(outing: Outing, race: Race) -> None:
    app, setup = outing.app, race.setup
    race.observers.append(lambda _command, _events: _record_if_over(outing))

    def again() -> None:
        start_run(app, setup if setup.challenge else replace(setup, seed=fresh_seed()))

    app.show(ChaseScreen(app, race.state, race.apply, partial(show_menu, app), again))


def _record_if_over(outing: Outing) -> None:
    if outing.game.over:
        outing.record_result()
