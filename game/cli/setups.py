"""`play`, `host` and `simulate` share these options, which say what game to play."""

import dataclasses
from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple

import typer

from game.cli.common import WRONG_USAGE, fail, reachable, registry, say
from game.files import real_path
from game.i18n import _
from game.ids import as_id, find_id

if TYPE_CHECKING:
    from game.adventures.checks import Findings
    from game.adventures.opening import Adventure
    from game.content import Registry
    from game.setup import Setup
    from game.tiled import Problem, Reading


class Mode(StrEnum):
    action = "action"
    tabletop = "tabletop"
    chase = "chase"


ModeOption = Annotated[Mode | None, typer.Option(case_sensitive=False, help="How the first floor is played.")]
HeroesOption = Annotated[
    str | None, typer.Option(metavar="A,B", help="One to four classes, as in warrior,mage.")
]
MapOption = Annotated[
    Path | None,
    typer.Option(
        "--map", metavar="FILE", readable=False, callback=reachable, help="A Tiled map for the first floor."
    ),
]
DifficultyOption = Annotated[str, typer.Option(help="easy, normal, hard, bitter or wormwood.")]
HouseRulesOption = Annotated[
    str, typer.Option(metavar="A,B", help="Hardships for the whole run, as in no_running,flambe, or all.")
]
BotsOption = Annotated[str, typer.Option(metavar="A,B", help="Which of the heroes bots play.")]
SeedOption = Annotated[str | None, typer.Option(help="Any text. The same seed gives the same floors.")]
WatchOption = Annotated[bool, typer.Option("--watch", help="Reload a map or a pack when it is saved.")]
ContinueOption = Annotated[bool, typer.Option("--continue", help="Resume the newest saved run.")]
AdventureOption = Annotated[
    Path | None,
    typer.Option(metavar="PATH", readable=False, callback=reachable, help="An adventure's folder or zip."),
]


class Choice(NamedTuple):
    """A choice is the set-up and the content that `--map` or `--adventure` asks for."""

    setup: "Setup"
    content: "Registry"
    maps: int = 0
    """The adventure has this many maps."""
    files: tuple[Path, ...] = ()
    """The adventure reads these files."""


def check_nothing_chosen(mode: Mode | None, *others: object) -> None:
    if mode not in (None, Mode.action) or any(others):
        fail(_("--continue resumes the run as it was saved, and takes no other choices."), WRONG_USAGE)


def setup_from_options(
    mode: Mode | None,
    heroes: str | None,
    bots: str,
    seed: str | None,
    difficulty: str,
    map_file: Path | None,
    adventure: Path | None,
    house_rules: str,
    prints_warnings: bool = True,
    trial: str = "",
) -> tuple["Setup", "Registry"]:
    """Return the set-up and the content that the options ask for, or exit with a message."""
    from msgspec.structs import replace

    from game.campaign.trials import find_trial
    from game.setup import Setup, fresh_seed

    setup = Setup(
        seed=fresh_seed() if seed is None else seed, difficulty=as_id(difficulty), wants_memory=seed is None
    )
    setup, content, *_rest = with_map_or_adventure(setup, map_file, adventure)
    party = setup.heroes if heroes is None else parse_heroes(heroes, content)
    if strangers := [bot for bot in parse_heroes(bots, content) if bot not in party]:
        fail(_("“{name}” is not in the party. Add it to --heroes.").format(name=strangers[0]), WRONG_USAGE)
    if heroes is not None or bots:
        seats = {party.index(bot) for bot in parse_heroes(bots, content)}
        setup = replace(setup, heroes=party, bots=tuple(sorted(seats)))
    setup = replace(setup, mode=mode.value) if mode else setup
    setup = replace(
        setup, house_rules=parse_house_rules(house_rules, content), trial=find_trial(trial, content)
    )
    check(setup, content, map_file, prints_warnings)
    return setup, content


def with_map_or_adventure(setup: "Setup", map_file: Path | None, adventure_path: Path | None) -> Choice:
    """Add a map or an adventure to a set-up.

    A map that lies in an adventure is played as a part of it. A manifest may change the mode and the party.
    """
    from msgspec.structs import replace

    from game.adventures import playing
    from game.adventures.opening import files_in

    if map_file and adventure_path:
        fail(_("Choose either --map or --adventure."), WRONG_USAGE)
    if adventure_path:
        adventure, findings = checked_adventure(adventure_path, is_thorough=False)
        content = playing.content_of(adventure.folder)[0]
        setup = playing.as_suggested(adventure, playing.begun_in(adventure, setup), content)
        files = (*filter(Path.is_file, [adventure_path]), *files_in(adventure.folder), *findings.files)
        return Choice(setup, content, len(findings.maps), files)
    around, content = _adventure_and_content_of(map_file)
    if around:
        return Choice(
            playing.begun_in(around, setup, map_file), content, files=tuple(files_in(around.folder))
        )
    return Choice(replace(setup, map=str(map_file.absolute()) if map_file else None), content)


def checked_adventure(path: Path, *, is_thorough: bool = True) -> tuple["Adventure", "Findings"]:
    """Open and check an adventure, and exit with its problems if it cannot be played."""
    from game.adventures.checks import check_adventure
    from game.adventures.manifest import AdventureError
    from game.adventures.opening import open_adventure

    try:
        adventure = open_adventure(path)
    except AdventureError as error:
        fail(str(error))
    findings = check_adventure(adventure, is_thorough=is_thorough)
    _report_problems(findings.problems, findings.ok)
    return adventure, findings


def read_map_in_its_adventure(map_file: Path) -> "Reading":
    """Read a map with the pack and the keys of the adventure that it lies in, if there is one."""
    from game.adventures.checks import missing_maps
    from game.tiled import read_map

    around, content = _adventure_and_content_of(map_file)
    if not around:
        return read_map(map_file, content)
    reading = read_map(map_file.resolve(), content, adventure=around.folder)
    return dataclasses.replace(
        reading, problems=(*reading.problems, *missing_maps(reading.level, map_file.name, around))
    )


def _adventure_and_content_of(map_file: Path | None) -> tuple["Adventure | None", "Registry"]:
    from game.adventures.manifest import AdventureError
    from game.adventures.opening import adventure_around, looks_like_adventure
    from game.adventures.playing import content_of
    from game.content import load_registry

    if map_file and looks_like_adventure(map_file):
        say(_("For an adventure, use “adventure check” and “--adventure”."))
        return None, registry()
    adventure = None
    try:
        if map_file and (adventure := adventure_around(map_file)):
            return adventure, content_of(adventure.folder)[0]
    except AdventureError as error:
        say(str(error))
    return adventure, load_registry() if adventure else registry()


def check(setup: "Setup", content: "Registry", map_file: Path | None, prints_warnings: bool = True) -> None:
    """Exit with a message if there can be no such game, before a window opens or a bot starts."""
    from game.campaign import SetupError, check_setup
    from game.tiled import read_map

    try:
        check_setup(setup, content)
    except SetupError as error:
        fail(str(error), WRONG_USAGE)
    if setup.map and setup.mode == "chase":
        fail(_("Chase has a field of its own, and takes no map."), WRONG_USAGE)
    if setup.map and map_file:
        folder = real_path(setup.adventure) if setup.adventure else None
        reading = read_map(Path(setup.map), content, adventure=folder)
        if prints_warnings or reading.level is None:
            _report_problems(reading.problems, reading.level is not None)


def _report_problems(problems: Sequence["Problem"], can_be_played: bool) -> None:
    messages = "\n".join(problem.message for problem in problems)
    if not can_be_played:
        fail(messages)
    if messages:
        say(messages)


def parse_heroes(text: str, content: "Registry") -> tuple[str, ...]:
    return tuple(find_id(name, content.heroes) or name for name in text.replace(",", " ").split())


def parse_house_rules(text: str, content: "Registry") -> tuple[str, ...]:
    if as_id(text) == "all":
        return tuple(content.house_rules)
    return tuple(find_id(name, content.house_rules) or name for name in text.replace(",", " ").split())
