"""This module has the commands `adventure new`, `adventure check` and `adventure pack`."""

import dataclasses
import os
import tempfile
from pathlib import Path
from typing import Annotated

import typer

from game.cli.common import BAD_INPUT, WRONG_USAGE, fail, reachable, say, show, show_json, show_problems
from game.cli.output import check_output, reporting_write_errors, writing
from game.files import storable
from game.i18n import _, catalogue_files

app = typer.Typer(help="Make, check and zip adventures.", no_args_is_help=True)

Folder = Annotated[
    Path, typer.Argument(metavar="DIR", help="The adventure's folder.", readable=False, callback=reachable)
]


@app.command()
def new(
    folder: Folder,
    is_village: Annotated[
        bool, typer.Option("--village", help="Write a village in daylight, with a quest and two endings.")
    ] = False,
) -> None:
    """Write an adventure of two maps, with its tilesets and its Tiled project."""
    from game.adventures.starter import starter_files, write_starter

    if taken := next(filter(os.path.lexists, starter_files(folder, is_village=is_village)), None):
        fail(_("{path} exists. Choose another folder.").format(path=taken))
    with reporting_write_errors(folder):
        write_starter(folder, is_village=is_village)
        if is_village:
            _add_pack_to_project(folder)
    say(_("Wrote {path}. Open the project in it with Tiled.").format(path=folder))


def _add_pack_to_project(folder: Path) -> None:
    """Give a new adventure's people and keys their tiles, so that they can be placed at once."""
    from game.adventures.playing import content_of
    from game.adventures.starter import show_people_as_tiles
    from game.tiled.projects import PROJECT
    from game.ui.sprites.tiled_objects import update_project

    folder = folder.resolve()
    if (project := folder / PROJECT.name).is_file():
        update_project(project, content_of(folder)[0], storable(folder))
        show_people_as_tiles(folder)


@app.command()
def check(
    path: Annotated[
        Path, typer.Argument(metavar="PATH", help="A folder or a zip.", readable=False, callback=reachable)
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Follow every portal of an adventure, and list its problems."""

    from game.adventures.checks import Findings, check_adventure
    from game.adventures.manifest import AdventureError
    from game.adventures.opening import open_adventure
    from game.adventures.texts import texts_of_adventure
    from game.packs.translations import missing_translations, template_of

    with tempfile.TemporaryDirectory() as scratch:
        try:
            adventure = open_adventure(path, Path(scratch))
            findings = check_adventure(adventure)
            if findings.ok and catalogue_files(adventure.folder):
                template = template_of(texts_of_adventure(adventure, findings.maps))
                missing = missing_translations(adventure.folder, template)
                findings = dataclasses.replace(findings, problems=(*findings.problems, *missing))
        except AdventureError as error:
            findings = Findings.of(error)
    if as_json:
        show_json(
            {
                "ok": findings.ok,
                "maps": findings.maps,
                "problems": [each.as_json() for each in findings.problems],
            }
        )
    else:
        show_problems(findings.problems)
        good, bad = _("{file} can be played to an ending. Maps: {maps}."), _("{file} cannot be played.")
        show((good if findings.ok else bad).format(file=path, maps=", ".join(findings.maps)))
    if not findings.ok:
        raise typer.Exit(BAD_INPUT)


@app.command()
def pack(
    folder: Folder,
    out: Annotated[
        Path | None, typer.Option("--output", "-o", readable=False, help="The zip to write, or else DIR.zip.")
    ] = None,
) -> None:
    """Check an adventure, and write it as one zip to send."""
    from game.adventures import packing
    from game.adventures.manifest import AdventureError
    from game.cli.setups import checked_adventure

    if os.path.isfile(folder):
        fail(_("{path} is a file. Choose the adventure's folder.").format(path=folder), WRONG_USAGE)
    adventure, findings = checked_adventure(folder)
    out = out or Path(f"{adventure.folder}.zip")
    try:
        files = packing.files_to_pack(adventure.folder, findings.files)
        others = packing.left_out(adventure.folder, files)
        check_output(out, also_read=(*files, *findings.files, *others))
        data = packing.pack(adventure.folder, files, out)
    except AdventureError as error:
        fail(str(error))
    with writing(out) as file:
        file.write(data)
    if others:
        names = ", ".join(path.relative_to(adventure.folder).as_posix() for path in others)
        say(_("Left out, because the adventure does not use them: {names}").format(names=names))
    say(_("Wrote {path}.").format(path=out))
