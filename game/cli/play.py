"""`play` and `replay`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli import setups
from game.cli.common import WRONG_USAGE, fail, open_window, registry, say, show
from game.i18n import _
from game.ids import as_id

if TYPE_CHECKING:
    from game.campaign import Race
    from game.content import Registry
    from game.setup import Setup
    from game.storage.replays import Replay
    from game.ui.window import App


def play(
    mode: setups.ModeOption = None,
    heroes: setups.HeroesOption = None,
    bots: Annotated[str, typer.Option(metavar="A,B", help="Which of the heroes bots play.")] = "",
    seed: Annotated[str | None, typer.Option(help="Any text. The same seed gives the same floors.")] = None,
    difficulty: setups.DifficultyOption = "normal",
    map_file: setups.MapOption = None,
    adventure: setups.AdventureOption = None,
    watch: Annotated[bool, typer.Option("--watch", help="Reload the map whenever it is saved.")] = False,
    resume: Annotated[bool, typer.Option("--continue", help="Resume the saved run.")] = False,
    terminal: Annotated[bool, typer.Option("--terminal", help="Play Chase in this console.")] = False,
) -> None:
    """Go straight into a game."""
    from msgspec.structs import replace

    from game.setup import Setup, fresh_seed

    if resume:
        if (
            heroes
            or bots
            or seed is not None
            or map_file
            or adventure
            or terminal
            or mode not in (None, "action")
        ):
            fail(_("--continue resumes the run as it was saved, and takes no other choices."), WRONG_USAGE)
        _continue(watch)
        return
    if terminal and mode != setups.Mode.chase:
        fail(_("Only Chase can be played in a console. Add --mode chase."), WRONG_USAGE)
    if watch and not (map_file or adventure):
        fail(_("--watch needs a map. Add --map FILE."), WRONG_USAGE)
    setup = Setup(seed=fresh_seed() if seed is None else seed, difficulty=as_id(difficulty))
    setup, content, *_rest = setups.choose(setup, map_file, adventure)
    party = setup.heroes if heroes is None else setups.parse_heroes(heroes, content)
    if strangers := [bot for bot in setups.parse_heroes(bots, content) if bot not in party]:
        fail(_("“{name}” is not in the party. Add it to --heroes.").format(name=strangers[0]), WRONG_USAGE)
    if heroes is not None or bots:
        seats = {party.index(bot) for bot in setups.parse_heroes(bots, content)}
        setup = replace(setup, heroes=party, bots=tuple(sorted(seats)))
    setup = replace(setup, mode=mode.value) if mode else setup
    setups.check(setup, content, map_file)
    if terminal:
        _play_in_console(setup, content, keep_seed=seed is not None)
        return

    def begin(app: "App") -> None:
        from game.ui.navigation.runs import start_run

        start_run(app, setup, watch=watch)

    open_window(begin)


def _continue(watch: bool) -> None:
    from game.host import Host
    from game.storage.file_format import StorageError

    try:
        host = Host.resume(registry())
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

    from game.campaign import Race
    from game.host import Host
    from game.setup import fresh_seed
    from game.terminal.console import TerminalError
    from game.terminal.play import play_chase

    hosts: list[Host] = []

    def start(field: tuple[int, int]) -> "Race":
        seed = setup.seed if keep_seed else fresh_seed()
        hosts.append(Host.start(replace(setup, seed=seed, field=field), content).keep_files())
        game = hosts[-1].game
        assert isinstance(game, Race)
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
    from game.storage.file_format import StorageError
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
    from game.host.viewer import check_film

    check_film(replay)
    if can_be_rerun(replay):
        return _("The replay plays as it was recorded. Steps: {steps}.").format(steps=verify(replay).length)
    return _(
        "The replay is sound and can be shown. It is of other rules, so its commands were not run again."
    )
