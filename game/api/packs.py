"""This module reads a pack that a program gives as text or as a path, and not from the user's folder."""

import os
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from game.audio.recordings import RecordingError
from game.content import Registry
from game.content.fields import ADVENTURE_PACK
from game.content.media import own_files
from game.content.room_files import room_files
from game.packs.adding import add_pack
from game.packs.finding import Pack, find_packs
from game.packs.media import as_shared
from game.storage.assets import KeptRoom
from game.tiled import read_room


class PackError(Exception):
    """A pack cannot be used. The message has a line for each mistake, with its file and its entry."""


@dataclass(frozen=True)
class LoadedPack:
    """This holds all that a game needs of a pack, so that its files are not read again."""

    content: Registry
    warnings: list[str]
    rooms: list[KeptRoom]
    pictures: dict[str, bytes]


def load_pack(content: Registry, source: str | Path) -> LoadedPack:
    """Add a pack to some content. The source is TOML text, a TOML file or a folder. Raises `PackError`."""
    with ExitStack() as stack:
        if isinstance(source, str) and ("\n" in source or "=" in source or source.startswith("[")):
            path = Path(stack.enter_context(TemporaryDirectory()), "pack.toml")
            path.write_bytes(source.encode(errors="surrogatepass"))
        elif isinstance(source, str | os.PathLike):
            path = Path(source).resolve()
        else:
            raise PackError(f"A pack is TOML text or a path, not {source!r}.")
        pack = _pack_at(path)
        extended, problems = add_pack(content, pack)
        lines = [problem.message for problem in problems]
        if extended is None:
            raise PackError("\n".join(lines))
        readings = [read_room(file, extended) for file in pack.rooms]
        rooms = [KeptRoom.of(pack.name, each.room) for each in readings if each.room]
        # The names in `packs` are looked up in the user's folder, where this pack is not.
        return LoadedPack(replace(extended, packs=content.packs), lines, rooms, _pictures(extended, pack))


def _pack_at(path: Path) -> Pack:
    """Describe a file or a folder as an adventure's pack, which is the kind that may lie anywhere."""
    if not os.path.exists(path):
        raise PackError(f"{path}: There is no such file or folder.")
    if not path.is_dir():
        return Pack(path.name, path.parent, [path], adventure=path.parent)
    parts, _strays = find_packs(path)
    # The game reads a pack's own files before those of its subfolders.
    files = [file for part in sorted(parts, key=lambda part: part.folder != path) for file in part.files]
    if not (files or room_files(path)):
        raise PackError(f"{path} holds no TOML file.")
    return Pack(path.name, path, files, room_files(path), adventure=path.parent)


def _pictures(content: Registry, pack: Pack) -> dict[str, bytes]:
    names = own_files(content)
    files = {name: pack.folder / Path(name).relative_to(ADVENTURE_PACK) for name in sorted(names)}
    shared = {}
    for name, file in files.items():
        with suppress(RecordingError, FileNotFoundError):
            shared[name] = as_shared(name, file.read_bytes())
    return shared
