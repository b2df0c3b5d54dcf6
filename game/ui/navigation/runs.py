"""This module starts, resumes and replays games."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.adventures.checks import playable
from game.adventures.manifest import AdventureError
from game.adventures.playing import content_of
from game.campaign import ChaseGame, SetupError
from game.files import real_path
from game.host import Host
from game.host.inn import has_inn, run_setup, visit_setup
from game.host.memory import with_memory
from game.host.viewer import Viewer
from game.i18n import _
from game.problems import StorageError
from game.setup import RULES_VERSION, Setup, fresh_seed
from game.storage.replays import read_replay
from game.tiled import MapError
from game.ui.app.window import App
from game.ui.current_run import CurrentRun
from game.ui.dialogs.notice_view import NoticeView
from game.ui.map_reloader import MapReloader
from game.ui.navigation.stages import STAGE_VIEWS
from game.ui.unlocks import with_new_seed
from game.ui.views.chase_view import ChaseView
from game.ui.views.controlled_level_view import ControlledLevelView
from game.ui.views.ending_view import Restarts
from game.ui.views.menu_view import MenuView
from game.ui.views.pause_view import PauseView
from game.ui.views.replay_view import ReplayView


def start_adventure(app: App, path: Path, chosen: Setup) -> None:
    try:
        setup = playable(path, chosen)[0]
    except AdventureError as error:
        app.push(NoticeView(app, _("The adventure cannot be played"), error.lines))
    else:
        start_run(app, setup)


def start_run(app: App, setup: Setup, watch: bool = False, like: Host | None = None) -> None:
    """Begin a run in a slot of its own. A map that is being edited is played without saving.

    With `like`, the run has the registry and the maps of that one, and reads no file.
    """
    app.end_game()
    # A maker who tries a map sees it as a new player would.
    setup = replace(setup, wants_memory=False) if watch else setup
    try:
        if like:
            setup = with_memory(setup, app.profile, setup.adventure or "")
            host = Host.start(setup, like.game.content, assets=like.maps.keep())
        else:
            content = content_of(real_path(setup.adventure))[0] if setup.adventure else app.content
            host = Host.start(with_memory(setup, app.profile), content)
        if not setup.visit:
            host.keep_files(saved=not watch)
    except MapError as error:
        over_menu(app)
        app.push(
            NoticeView(app, _("The map cannot be played"), [problem.message for problem in error.problems])
        )
    except (SetupError, AdventureError) as error:
        over_menu(app)
        app.push(NoticeView(app, _("The game cannot begin"), [str(error)]))
    else:
        show_run(app, host, watch)


def visit_inn(app: App, party: Setup) -> None:
    # Ending a run may still add to the profile.
    app.end_game()
    start_run(app, visit_setup(party, app.profile, app.content))


def _go_to_inn(run: CurrentRun) -> None:
    if run.is_shared:
        run.begin_with_guests(visit_setup(run.game.setup, run.app.profile, run.game.content))
    else:
        visit_inn(run.app, run.game.setup)


def _leave_inn(visit: CurrentRun) -> None:
    """Begin a run with the visit's party, and with the house rules as they are chosen now."""
    app = visit.app
    setup = replace(run_setup(visit.game.setup), house_rules=visit.next_house_rules)
    setup = with_new_seed(setup, app.content, app.profile.feats)
    if visit.is_shared:
        visit.begin_with_guests(setup)
    else:
        start_run(app, setup)


def continue_run(app: App, slot: Path) -> None:
    app.draw_wait_notice()
    try:
        host = Host.resume(slot)
    except StorageError as error:
        app.push(NoticeView(app, _("The run cannot be continued"), [str(error)]))
    else:
        show_run(app, host, paused=True)


def show_run(app: App, host: Host, watch: bool = False, paused: bool = False) -> None:
    current_run = CurrentRun(app, host, show_stage)
    if watch:
        MapReloader(current_run, restart=partial(start_run, app, watch=True))
    current_run.move_on()
    if paused and isinstance(app.top, ControlledLevelView):
        app.top.on_resume()
    while app.problems:
        app.notify(app.problems.pop(0))


def show_replay(app: App, viewer: Viewer, leave: Callable[[], object] | None = None) -> None:
    ReplayView(
        CurrentRun(app, viewer, show_stage, is_replay=True), viewer, leave or app.go.menu
    ).follow_game()


def open_replay(app: App, path: Path, leave: Callable[[], object] | None = None) -> None:
    try:
        show_replay(app, Viewer(read_replay(path)), leave)
    except StorageError as error:
        app.push(NoticeView(app, _("Replay"), [str(error)]))


def pause(app: App) -> None:
    assert isinstance(app.playing, CurrentRun)
    again = _again(app.playing)
    app.push(PauseView(app.playing, again.new_seed, again.same_seed))


def _again(current_run: CurrentRun) -> Restarts:
    app, setup, host = current_run.app, current_run.game.setup, current_run.host
    if setup.visit:
        return Restarts(partial(_leave_inn, current_run), partial(_leave_inn, current_run))
    has_content = not current_run.is_shared or has_inn(current_run.game.content)
    offers_inn = isinstance(host, Host) and not setup.map and has_content
    like = None
    if isinstance(host, Host) and (origin := host.maps.origin):
        setup = replace(setup, map=origin.map, adventure=origin.adventure)
    elif isinstance(host, Host) and setup.map:
        # A continued run does not know where its maps came from.
        like = host
    begin = partial(start_run, app, watch=current_run.editing, like=like)
    return Restarts(
        new_seed=lambda: begin(with_new_seed(setup, app.content, app.profile.feats)),
        same_seed=lambda: begin(replace(setup, rules=RULES_VERSION)),
        inn=partial(_go_to_inn, current_run) if offers_inn else current_run.ask_for_inn,
    )


def over_menu(app: App) -> None:
    if not isinstance(app.views[0], MenuView):
        app.go.menu()


def show_stage(current_run: CurrentRun) -> None:
    if isinstance(current_run.game, ChaseGame):
        _show_chase(current_run, current_run.game)
    else:
        stage = current_run.dungeon_game.state.stage
        STAGE_VIEWS[type(stage)](current_run, stage, _again(current_run))


def _show_chase(current_run: CurrentRun, game: ChaseGame) -> None:
    app, setup, is_shared = current_run.app, game.setup, current_run.host.is_shared
    game.observers.append(lambda _command, _events: _record_if_over(current_run))

    def again() -> None:
        start_run(app, setup if setup.challenge else replace(setup, seed=fresh_seed()))

    app.show(ChaseView(app, game.state, current_run.host.apply, app.go.menu, None if is_shared else again))


def _record_if_over(current_run: CurrentRun) -> None:
    if current_run.game.over:
        current_run.profile_keeper.record_result()
