"""The options that say what game to play, which `play` and `simulate` share."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.common import WRONG_USAGE, fail, reachable, say
from game.i18n import _
from game.ids import find_id

if TYPE_CHECKING:
    from game.content import Registry
    from game.setup import Setup


class Mode(StrEnum):
    action = "action"
    tabletop = "tabletop"
    chase = "chase"


ModeOption = Annotated[Mode, typer.Option(case_sensitive=False, help="How the first floor is played.")]
HeroesOption = Annotated[
    str | None, typer.Option(metavar="A,B", help="One to four classes, as in warrior,mage.")
]
MapOption = Annotated[
    Path | None,
    typer.Option(
        "--map", metavar="FILE", readable=False, callback=reachable, help="A Tiled map for the first floor."
    ),
]
DifficultyOption = Annotated[str, typer.Option(help="easy, normal or hard.")]


def map_of(file: Path | None) -> str | None:
    return str(file.absolute()) if file else None


def check(setup: "Setup", content: "Registry") -> None:
    """Leave with a message if there can be no such game, before a window opens or a bot starts."""
    from game.campaign import SetupError, check_setup
    from game.tiled import read_map

    try:
        check_setup(setup, content)
    except SetupError as error:
        fail(str(error), WRONG_USAGE)
    if setup.map and setup.mode == "chase":
        fail(_("Chase has a field of its own, and takes no map."), WRONG_USAGE)
    if setup.map:
        reading = read_map(Path(setup.map), content)
        messages = "\n".join(problem.message for problem in reading.problems)
        if reading.level is None:
            fail(messages)
        if messages:
            say(messages)


def parse_heroes(text: str, content: "Registry") -> tuple[str, ...]:
    return tuple(find_id(name, content.heroes) or name for name in text.replace(",", " ").split())
