"""This module has the command `pack check`."""

import typer

from game import paths
from game.cli.common import BAD_INPUT, show
from game.i18n import _, catalogue_files

app = typer.Typer(help="Check content packs.", no_args_is_help=True)


@app.command()
def check() -> None:
    """List the problems of the packs in your folder, and what each sound one adds."""
    from game.content import load_registry
    from game.content.fields import PACKS_FOLDER
    from game.packs import add_packs
    from game.packs.finding import find_packs
    from game.packs.mentions import unanswered_in_pack
    from game.packs.reading import files_of_entries
    from game.packs.texts import texts_of_pack
    from game.packs.translations import missing_translations, template_of

    folder = paths.home() / PACKS_FOLDER
    packs, lines = find_packs(folder)
    before = load_registry()
    for line in lines if packs else [*lines, _("There are no packs in {folder}.").format(folder=folder)]:
        show(line)
    for pack in packs:
        after, lines = add_packs(before, [pack])
        if after is not before:
            files = files_of_entries(pack.files, folder, after)
            lines += [each.message for each in unanswered_in_pack(after, files)]
            if pack.is_a_folder and catalogue_files(pack.folder):
                missing = missing_translations(pack.folder, template_of(texts_of_pack(pack, before, after)))
                lines += [f"{pack.name}/{each.message}" for each in missing]
            lines.append(_("The pack “{pack}” adds:").format(pack=pack.name))
            for family, entries in after.all_families.items():
                if added := [kind for kind in entries if kind not in before.all_families[family]]:
                    lines.append(f"  {family}: {', '.join(added)}")
            if pack.rooms:
                lines.append(f"  rooms: {', '.join(path.stem for path in pack.rooms)}")
        show("\n".join(lines))
        before = after
    if not packs or len(before.packs) < len(packs):
        raise typer.Exit(BAD_INPUT)
