"""This module has the commands `tiled update` and `tiled problems`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game import paths
from game.cli.common import WRONG_USAGE, fail, reachable, registry, say, show_json
from game.cli.maps import MapFile
from game.cli.output import reporting_write_errors
from game.files import storable
from game.i18n import _

if TYPE_CHECKING:
    from game.problems import Problem

app = typer.Typer(help="Keep a Tiled project up to date.", no_args_is_help=True)


@app.command()
def update(
    folder: Annotated[
        Path,
        typer.Argument(metavar="[DIR]", help="The project's folder.", readable=False, callback=reachable),
    ] = Path(),
) -> None:
    """Add the packs' entries to a project's lists and object tiles, and renew its command and extension."""
    from game.adventures.manifest import AdventureError
    from game.adventures.opening import adventure_around
    from game.adventures.playing import content_of
    from game.tiled.parsing.files import Files
    from game.tiled.parsing.project import find_project
    from game.tiled.problems import PartError
    from game.tiled.projects import PROJECT, renew_commands
    from game.ui.sprites.tiled_objects import update_project

    project = find_project(folder.resolve(), Files(folder.resolve()))
    if project is None or project.parent == paths.MAPS.resolve():
        message = _("{path} has no Tiled project of your own. “map new” and “adventure new” write one.")
        fail(message.format(path=folder), WRONG_USAGE)
    try:
        adventure = adventure_around(folder / PROJECT.name)
        content = content_of(adventure.folder)[0] if adventure else registry()
        with reporting_write_errors(project):
            renew_commands(project)
            update_project(project, content, storable(adventure.folder) if adventure else None)
    except (AdventureError, PartError) as error:
        fail(str(error))
    say(_("Updated {path}. Open the project again in Tiled to see the new lists.").format(path=project.name))


@app.command()
def problems(file: MapFile) -> None:
    """Print as JSON the problems of a map and of the adventure that it lies in, for the extension."""
    from game.adventures.checks import Findings, check_adventure
    from game.adventures.manifest import AdventureError
    from game.adventures.opening import adventure_around
    from game.cli.setups import read_map_in_its_adventure
    from game.tiled import is_room, read_room

    file, folder, findings = file.resolve(), None, Findings(())
    try:
        if adventure := adventure_around(file):
            folder, findings = adventure.folder, check_adventure(adventure)
    except AdventureError as error:
        findings = Findings.of(error)
    found = list(findings.problems)
    if not (folder and file in (folder / name for name in findings.maps)):
        found += (read_room(file, registry()) if is_room(file) else read_map_in_its_adventure(file)).problems
    show_json({"problems": [_as_json(each, folder or file.parent) for each in found]})


def _as_json(problem: "Problem", folder: Path) -> dict[str, object]:
    from game.map_files import is_map_file

    place, file = problem.place, folder / problem.place.file
    is_on_a_map = file.is_file() and is_map_file(file)
    where = {"map": storable(file), "object": place.object_id, "cell": place.tiled_cell}
    return {**problem.as_json(), **(where if is_on_a_map else {})}
