"""This module has the commands `play` and `replay`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli import setups
from game.cli.common import WRONG_USAGE, fail, open_window, say, show
from game.i18n import _

if TYPE_CHECKING:
    from game.campaign import ChaseGame
    from game.content import Registry
    from game.setup import Setup
    from game.storage.replays import Replay
    from game.ui.app.window import App


def play(
    mode: setups.ModeOption = None,
    heroes: setups.HeroesOption = None,
    bots: setups.BotsOption = "",
    seed: setups.SeedOption = None,
    difficulty: setups.DifficultyOption = "normal",
    house_rules: setups.HouseRulesOption = "",
    map_file: setups.MapOption = None,
    adventure: setups.AdventureOption = None,
    watch: setups.WatchOption = False,
    at: Annotated[
        str | None,
        typer.Option(metavar="ID", help="Begin beside the map's object of this id, with its test_flags."),
    ] = None,
    flags: Annotated[
        str, typer.Option(metavar="TEXT", help='Begin with these flags, such as "herb 3, met".')
    ] = "",
    trial: Annotated[
        str,
        typer.Option(
            "--try",
            metavar="ID",
            help="Begin on a floor with this errand, encounter, place, reward or curse.",
        ),
    ] = "",
    resume: setups.ContinueOption = False,
    terminal: Annotated[bool, typer.Option("--terminal", help="Play Chase in this console.")] = False,
) -> None:
    """Go straight into a game."""
    if resume:
        setups.check_nothing_chosen(
            mode, heroes, bots, seed is not None, map_file, adventure, house_rules, terminal, at, flags, trial
        )
        _continue(watch)
        return
    if terminal and mode != setups.Mode.chase:
        fail(_("Only Chase can be played in a console. Add --mode chase."), WRONG_USAGE)
    if (at is not None or (flags and not trial)) and not (map_file or adventure):
        fail(_("--at and --flags need a map. Add --map FILE."), WRONG_USAGE)
    if watch and not (map_file or adventure or trial):
        fail(_("--watch needs a map. Add --map FILE."), WRONG_USAGE)
    # Tiled would list each printed warning as an error, and under --watch the window shows them.
    setup, content = setups.setup_from_options(
        mode,
        heroes,
        bots,
        seed,
        difficulty,
        map_file,
        adventure,
        house_rules,
        prints_warnings=not (watch and at),
        trial=trial,
    )
    if at is not None or flags:
        setup = _begun_at(setup, at, flags)
    if terminal:
        _play_in_console(setup, content, keep_seed=seed is not None)
        return

    def begin(app: "App") -> None:
        from game.ui.navigation.runs import start_run

        start_run(app, setup, watch=watch or bool(trial))

    open_window(begin)


def _begun_at(setup: "Setup", object_id: str | None, flags: str) -> "Setup":
    """Return a set-up that begins at an object of its first map, and with some flags."""
    from msgspec.structs import replace

    from game.files import real_path, storable
    from game.tiled import MapError
    from game.tiled.projects import NO_OBJECT
    from game.tiled.starting_point import starting_point

    cell, of_map = None, ""
    if object_id is not None and setup.map:
        try:
            cell, of_map = starting_point(real_path(setup.map), None if object_id == NO_OBJECT else object_id)
        except MapError as error:
            fail(str(error))
    return replace(setup, begins_at=cell, flags=storable(",".join(filter(None, (of_map, flags)))))


def _continue(watch: bool) -> None:
    from game.host import Host
    from game.problems import StorageError

    try:
        host = Host.resume()
    except StorageError as error:
        fail(str(error))

    def begin(app: "App") -> None:
        from game.ui.navigation.runs import show_run

        show_run(app, host, watch=watch, paused=True)

    try:
        open_window(begin)
    finally:
        host.close()


def _play_in_console(setup: "Setup", content: "Registry", keep_seed: bool) -> None:
    from msgspec.structs import replace

    from game.campaign import ChaseGame
    from game.host import Host
    from game.setup import fresh_seed
    from game.terminal.console import TerminalError
    from game.terminal.play import play_chase

    hosts: list[Host] = []

    def start(field: tuple[int, int]) -> "ChaseGame":
        seed = setup.seed if keep_seed else fresh_seed()
        hosts.append(Host.start(replace(setup, seed=seed, field=field), content).keep_files())
        game = hosts[-1].game
        assert isinstance(game, ChaseGame)
        return game

    try:
        play_chase(start)
    except TerminalError as error:
        fail(str(error))
    finally:
        for host in hosts:
            host.close()
            for warning in host.take_warnings():
                say(warning)


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A replay.", readable=False)],
    verify: Annotated[bool, typer.Option("--verify", help="Check it without a window.")] = False,
) -> None:
    """Show a replay, or check that it still plays as it was recorded."""
    from game.host.viewer import Viewer
    from game.problems import StorageError
    from game.storage.replays import read_replay

    try:
        if verify:
            show(_verdict_on(read_replay(file)))
            return
        viewer = Viewer(read_replay(file))
    except StorageError as error:
        fail(str(error))

    def begin(app: "App") -> None:
        from game.ui.navigation.runs import show_replay

        show_replay(app, viewer)

    open_window(begin)


def _verdict_on(replay: "Replay") -> str:
    from game.host.playback import can_be_rerun, verify
    from game.host.viewer import check_frame_log

    check_frame_log(replay)
    if can_be_rerun(replay):
        return _("The replay plays as it was recorded. Steps: {steps}.").format(steps=verify(replay).length)
    return _(
        "The replay is sound and can be shown. It is of other rules, so its commands were not run again."
    )
