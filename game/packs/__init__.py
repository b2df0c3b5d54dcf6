"""Content packs are the folders in the user's `packs/` whose TOML files add to the registry."""

import os
from contextlib import suppress
from pathlib import Path

from game import paths
from game.audio.recordings import MOST_BYTES, SUFFIXES, RecordingError
from game.content import Registry, load_registry
from game.content.fields import ADVENTURE_PACK, PACKS_FOLDER
from game.content.media import own_files
from game.files import TooLargeError, read_at_most, real_path
from game.i18n import _
from game.packs.finding import Pack, find_packs
from game.problems import printable

__all__ = ["add_packs", "load_content", "pack_files", "pack_media", "pack_media_data"]


def load_content() -> tuple[Registry, list[str]]:
    """Return the game's content with every sound pack added, and a line for each problem in the others."""
    packs, strays = find_packs(paths.home() / PACKS_FOLDER)
    content, lines = add_packs(load_registry(), packs)
    return content, [*map(printable, strays), *lines]


def add_packs(content: Registry, packs: list[Pack]) -> tuple[Registry, list[str]]:
    lines = []
    for pack in packs:
        # Checking a pack needs the rules, which a game with no packs can start without.
        from game.packs.adding import add_pack

        extended, problems = add_pack(content, pack)
        if extended is None:
            lines.append(_("The pack “{pack}” was skipped.").format(pack=pack.name))
        content = extended or content
        lines += [problem.message for problem in problems]
    return content, list(map(printable, lines))


def pack_files() -> list[Path]:
    """Return the files that `load_content` reads."""
    packs, _lines = find_packs(paths.home() / PACKS_FOLDER)
    media = (
        file
        for pack in packs
        for file in pack.folder.rglob("*")
        if file.suffix.lower() in (".png", *SUFFIXES)
    )
    return [*(file for pack in packs for file in (*pack.files, *pack.rooms)), *media]


def pack_media(content: Registry, adventure: str | None = None) -> dict[str, Path]:
    """Return the packs' pictures and recordings. A replay may name packs that are not here."""
    names = sorted(own_files(content))
    folders = {PACKS_FOLDER: paths.home() / PACKS_FOLDER}
    if adventure:
        from game.tiled.parsing.files import locate

        folders[ADVENTURE_PACK] = locate(ADVENTURE_PACK, real_path(adventure))
    parts = {name: real_path(name).parts for name in names if ".." not in Path(name).parts}
    files = {name: folders[top].joinpath(*rest) for name, (top, *rest) in parts.items() if top in folders}
    return {name: file for name, file in files.items() if os.path.isfile(file)}


def pack_media_data(content: Registry, adventure: str | None = None) -> dict[str, bytes]:
    """Return the packs' pictures and recordings as they may leave this computer: with no metadata."""
    # Pillow is slow to import, and the menu opens without it.
    from game.level.drawing.bitmaps import DAMAGED
    from game.packs.media import as_shared

    files = {}
    for name, path in pack_media(content, adventure).items():
        with suppress(RecordingError, TooLargeError, *DAMAGED):
            files[name] = as_shared(name, read_at_most(path, MOST_BYTES))
    return files
