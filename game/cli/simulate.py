"""The command `simulate` lets bots play many games, and reports what came of them."""

import os
import sys
import textwrap
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli import setups
from game.cli.common import WRONG_USAGE, fail, parse_size, say, show, show_json, show_table
from game.cli.output import check_output, writing
from game.cli.series import report_series
from game.i18n import _
from game.ids import as_id, find_id
from game.problems import unknown
from game.stopping import stop_status, uninterrupted

if TYPE_CHECKING:
    from game.host.autoplay import Result
    from game.host.batch import Batch, Played, Summary

_WHOLE_PARTY = ("warrior", "tank", "archer", "mage")
_ENDING_LENGTH = 60
_BAR_LENGTH = 40


def simulate(
    mode: setups.ModeOption = None,
    runs: Annotated[int | None, typer.Option(min=1, help="100, or 1 with --record.")] = None,
    seed: Annotated[str, typer.Option(help="Any text. Each run adds its number.")] = "simulate",
    bot: Annotated[
        str, typer.Option(help="careful, planner, random, hit-and-run, stand-still, plain or reckless.")
    ] = "careful",
    heroes: setups.HeroesOption = None,
    difficulty: setups.DifficultyOption = "normal",
    house_rules: setups.HouseRulesOption = "",
    map_file: setups.MapOption = None,
    adventure: setups.AdventureOption = None,
    floors: Annotated[int | None, typer.Option(min=1, max=1000, help="To win: 5, or 1 with --map.")] = None,
    random_ways: Annotated[bool, typer.Option("--random-ways", help="Take any way at a portal.")] = False,
    in_a_row: Annotated[
        bool,
        typer.Option("--in-a-row", help="Keep the profile from run to run, and list what is new in each."),
    ] = False,
    size: Annotated[str, typer.Option(metavar="WxH", help="The field of Chase.")] = "21x13",
    by_class: Annotated[bool, typer.Option("--by-class", help="Also play each hero alone.")] = False,
    jobs: Annotated[int | None, typer.Option(min=1, max=60, help="Cores to use. All by default.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    record: Annotated[Path | None, typer.Option(metavar="FILE", help="Write one run's replay.")] = None,
    trace: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write every step as JSON lines.")
    ] = None,
) -> None:
    """Let bots play, and report wins, floors, causes of death, run length, boons and weapons."""
    import dataclasses

    import msgspec

    from game.bots.autoplayer import BOTS
    from game.host.batch import Batch, summarise
    from game.setup import Setup

    if not (mode or adventure):
        fail(_("Choose a mode. Add --mode action, tabletop or chase."), WRONG_USAGE)
    if record and (runs or 1) > 1:
        fail(_("--record writes one run. Leave --runs out."), WRONG_USAGE)
    setup = Setup(seed=seed, heroes=_WHOLE_PARTY, difficulty=as_id(difficulty), field=parse_size(size))
    setup, content, maps, files = setups.with_map_or_adventure(setup, map_file, adventure)
    party = setup.heroes if heroes is None else setups.parse_heroes(heroes, content)
    setup = msgspec.structs.replace(setup, mode=mode.value if mode else setup.mode, heroes=party, bots=())
    setup = msgspec.structs.replace(setup, house_rules=setups.parse_house_rules(house_rules, content))
    if (bot := find_id(bot, BOTS[setup.mode]) or bot) not in BOTS[setup.mode]:
        fail(unknown(_("There is no bot {name}."), bot, BOTS[setup.mode]), WRONG_USAGE)
    _check_outputs([path for path in (record, trace) if path], map_file, files)
    setups.check(setup, content, map_file)
    if in_a_row:
        if setup.map or setup.mode == "chase" or record or trace or by_class:
            fail(_("--in-a-row plays ordinary runs of Action or Tabletop, and writes no files."), WRONG_USAGE)
        report_series(setup, content, bot, runs or 10, floors or len(content.floors), as_json)
        return
    is_chase, runs = setup.mode == "chase", runs or (1 if record else 100)
    if floors:
        goal = floors
    elif adventure:
        # Only an ending wins an adventure, so the goal is more floors than it has.
        goal = maps + 1
    else:
        goal = 1 if map_file else len(content.floors)
    floors = floors or maps or goal
    batch = Batch(
        setup, content, bot, goal, traced=bool(trace), recorded=bool(record), takes_any_way=random_ways
    )
    results = _play(batch, runs, jobs, record, trace)
    summary = summarise(results, () if is_chase else setup.heroes, 0 if is_chase else floors)
    alone = {}
    for hero in setup.heroes if by_class and not is_chase else ():
        if stop_status():
            break
        solo = dataclasses.replace(batch, setup=msgspec.structs.replace(setup, heroes=(hero,)))
        alone[hero] = summarise(_play(solo, runs, jobs, None, None), (hero,), floors).cleared_by_floor
    if as_json:
        show_json(msgspec.to_builtins(summary) | ({"cleared_alone": alone} if alone else {}))
    else:
        _report(summary, alone)


def _check_outputs(outputs: list[Path], map_file: Path | None, also_read: Sequence[Path]) -> None:
    from game.map_files import is_map_file

    for path in outputs:
        if check_output(path, map_file, also_read) and is_map_file(path):
            fail(_("{path} is a map. Choose another file to write.").format(path=path), WRONG_USAGE)
    if len(set(map(os.path.realpath, outputs))) < len(outputs):
        fail(_("--record and --trace need a file each."), WRONG_USAGE)


def _play(
    batch: "Batch", runs: int, jobs: int | None, record: Path | None, trace: Path | None
) -> list["Result"]:
    """Play the runs and return their results. After a signal to stop, only finished runs are kept."""
    import msgspec

    from game.storage.replays import REPLAY

    results = []
    with writing(trace) if trace else nullcontext() as lines:
        try:
            for played in _with_progress(batch.play_many(runs, jobs), runs):
                with uninterrupted():
                    if lines:
                        lines.write(played.trace)
                    if record:
                        with writing(record) as file:
                            file.write(REPLAY.wrap(msgspec.msgpack.encode(played.replay)))
                    results.append(played.result)
        except KeyboardInterrupt:
            if not results:
                raise
            say(_("Stopped early. Runs finished: {count}.").format(count=len(results)))
    return results


def _with_progress(games: Iterator["Played"], runs: int) -> Iterator["Played"]:
    if sys.stderr.isatty():
        from rich.console import Console
        from rich.progress import track

        # A refreshing thread would be copied into the workers when they are forked.
        return iter(
            track(games, _("Playing"), runs, auto_refresh=False, console=Console(stderr=True), transient=True)
        )
    return games


def _report(summary: "Summary", alone: dict[str, list[int]]) -> None:
    def share(count: int) -> str:
        return f"{count / summary.runs:.0%}"

    line = _("Runs: {runs}. Won: {wins} ({share}). Lost: {losses}. Stalled: {stalled}.")
    counts = {name: getattr(summary, name) for name in ("runs", "wins", "losses", "stalled")}
    show(line.format(share=share(summary.wins), **counts))
    if summary.median_seconds:
        show(_("Median length in minutes: {length}").format(length=f"{summary.median_seconds / 60:.1f}"))
    if summary.median_rolls:
        show(_("Median length in rolls: {length}").format(length=round(summary.median_rolls)))
    survival = [
        [floor, cleared, share(cleared), "#" * round(_BAR_LENGTH * cleared / summary.runs)]
        for floor, cleared in enumerate(summary.cleared_by_floor, 1)
    ]
    classes = [
        [hero, str(falls), " ".join(map(share, alone.get(hero, ())))]
        for hero, falls in summary.falls_by_class.items()
    ]
    _show_section([_("Floor"), _("Cleared"), "", _("Survival")], survival)
    _show_section([_("Class"), _("Falls a run"), _("Floors cleared alone") if alone else ""], classes)
    endings = [[textwrap.shorten(text, _ENDING_LENGTH), runs] for text, runs in summary.endings.items()]
    _show_section([_("Ending"), _("Runs")], endings)
    _show_section([_("Cause of death"), _("Runs")], [list(cause) for cause in summary.causes.items()])
    for heading, records in ((_("Boon"), summary.boons), (_("Weapon"), summary.weapons)):
        rows = [
            [
                kind,
                each.taken,
                each.won,
                f"{each.expected:.1f}",
                f"{(each.won - each.expected) / each.taken:+.0%}",
            ]
            for kind, each in records.items()
        ]
        _show_section([heading, _("Taken"), _("Won"), _("Expected"), _("Difference")], rows)
    show("\n" + _("Digest: {digest}").format(digest=summary.digest))


def _show_section(headings: list[str], rows: Sequence[Sequence[object]]) -> None:
    if rows:
        show("")
        show_table(headings, rows)
