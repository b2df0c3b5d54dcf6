"""Content packs: TOML files and pictures in the user's `packs/` folder that add to the registry."""

import os
from pathlib import Path

from game import paths
from game.content import Registry, load_registry
from game.content.fields import ADVENTURE_PACK, PACKS_FOLDER
from game.files import real_path
from game.i18n import _
from game.storage.packs.finding import find_packs

__all__ = ["load_content", "pack_files", "pack_pictures"]


def load_content() -> tuple[Registry, list[str]]:
    """The game's content with every sound pack added, and a line for each problem in the others."""
    content = load_registry()
    packs, lines = find_packs(paths.home() / PACKS_FOLDER)
    for pack in packs:
        # Checking a pack needs the rules, which a game with no packs can start without.
        from game.storage.packs.adding import add_pack

        extended, problems = add_pack(content, pack)
        if extended is None:
            lines.append(_("The pack “{pack}” was skipped.").format(pack=pack.name))
        content = extended or content
        lines += problems
    # Names come from the user's files, and may hold anything.
    return content, [
        "".join(sign if sign.isprintable() else repr(sign)[1:-1] for sign in line) for line in lines
    ]


def pack_files() -> list[Path]:
    """The files that `load_content` reads."""
    packs, _lines = find_packs(paths.home() / PACKS_FOLDER)
    return [
        file for pack in packs for file in (*pack.files, *pack.rooms, *pack.folder.rglob("*.[pP][nN][gG]"))
    ]


def pack_pictures(content: Registry, adventure: str | None = None) -> dict[str, Path]:
    """The file of each sprite that comes from a pack. A replay may name packs that are not here."""
    names = [
        entry.sprite
        for family in (content.families | content.floor_families).values()
        for entry in family.values()
        if entry.has_own_picture
    ]
    folders = {PACKS_FOLDER: paths.home() / PACKS_FOLDER}
    if adventure:
        from game.tiled.files import locate

        folders[ADVENTURE_PACK] = locate(ADVENTURE_PACK, real_path(adventure))
    parts = {name: real_path(name).parts for name in names if ".." not in Path(name).parts}
    files = {name: folders[top].joinpath(*rest) for name, (top, *rest) in parts.items() if top in folders}
    return {name: file for name, file in files.items() if os.path.isfile(file)}  # noqa: PTH113 - never raises
