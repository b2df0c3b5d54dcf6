"""This module has the command `translate`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game import i18n, paths
from game.cli.common import WRONG_USAGE, fail, say, show_problems
from game.cli.output import reporting_write_errors
from game.i18n import _

if TYPE_CHECKING:
    from babel.messages import Catalog


def translate(
    folder: Annotated[
        Path | None,
        typer.Argument(
            metavar="[DIR]", help="An adventure's or a pack's folder, or else the game.", readable=False
        ),
    ] = None,
    language: Annotated[
        str | None, typer.Option(metavar="CODE", help="Also begin or update this language, such as de.")
    ] = None,
) -> None:
    """Write the template for translators, and list what each catalogue lacks."""
    from game.content import load_registry
    from game.packs import translations

    code = i18n.as_language_code(language) if language is not None else None
    if language is not None and not code:
        fail(
            _("“{name}” is not a language's code. Write one such as de or pt_BR.").format(name=language),
            WRONG_USAGE,
        )
    template = translations.template_of(_texts_in(folder)) if folder else _template_of_game()
    folder = folder or paths.home()
    files: dict[Path, str | None] = {folder / i18n.FOLDER / translations.TEMPLATE: None}
    if code:
        files[i18n.catalogue_files(folder).get(code, folder / i18n.FOLDER / f"{code}.po")] = code
    for file, each in files.items():
        try:
            with reporting_write_errors(file):
                translations.write_catalogue(file, template, each)
        except i18n.CatalogueError as error:
            fail(f"{file}: {error}")
        say(_("Wrote {path}.").format(path=file))
    faults = translations.with_translations(load_registry(), folder)[1]
    show_problems([*faults, *translations.missing_translations(folder, template)])


def _texts_in(folder: Path) -> dict[str, str]:
    from game.adventures.manifest import is_manifest
    from game.adventures.opening import files_in
    from game.adventures.texts import texts_of_adventure
    from game.cli.setups import checked_adventure

    if not folder.is_dir():
        fail(_("{path} is not a folder. Choose an adventure's or a pack's.").format(path=folder), WRONG_USAGE)
    if not any(is_manifest(file) and file.parent == folder for file in files_in(folder)):
        return _texts_of_pack(folder.resolve())
    adventure, findings = checked_adventure(folder)
    return texts_of_adventure(adventure, findings.maps)


def _texts_of_pack(folder: Path) -> dict[str, str]:
    from game.content import load_registry
    from game.content.fields import PACKS_FOLDER
    from game.packs import add_packs
    from game.packs.finding import find_packs
    from game.packs.texts import texts_of_pack

    packs = find_packs(paths.home() / PACKS_FOLDER)[0]
    pack = next((each for each in packs if each.is_a_folder and each.folder.resolve() == folder), None)
    if pack is None:
        message = _("{path} is neither an adventure nor a pack in {folder}.")
        fail(message.format(path=folder, folder=paths.home() / PACKS_FOLDER), WRONG_USAGE)
    # A pack may build on those that are loaded before it.
    before = add_packs(load_registry(), packs[: packs.index(pack)])[0]
    after, lines = add_packs(before, [pack])
    if after is before:
        fail("\n".join(lines))
    return texts_of_pack(pack, before, after)


def _template_of_game() -> "Catalog":
    """Return the game's texts. They come from a complete catalogue, since a download has no source code."""
    from babel.messages import Catalog

    template = Catalog(fuzzy=False)
    for message in i18n.read_catalogue(paths.LOCALE / "ru.po"):
        if message.id:
            template.add(message.id, context=message.context).flags.clear()
    return template
