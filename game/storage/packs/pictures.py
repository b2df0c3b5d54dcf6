"""Finds and checks the picture of a pack's entry."""

import io
import os
import warnings
from pathlib import Path, PureWindowsPath

from PIL import Image

from game import paths
from game.content import load_registry
from game.content.fields import ADVENTURE_PACK, Entry
from game.content.registry import ItemKind
from game.files import storable
from game.i18n import _
from game.storage.packs.finding import Pack
from game.storage.packs.mistakes import quoted, unknown
from game.storage.packs.reading import Draft

SMALLEST_FRAME, LARGEST_FRAME = 8, 64
MOST_FRAMES = 16


class PictureError(Exception):
    """The message is for the pack's author."""


def sprite_for(pack: Pack, draft: Draft) -> str:
    """What `Entry.sprite` is to hold: the name of the entry's own PNG, or the id of a shipped look-alike."""
    shipped: dict[str, Entry] = getattr(load_registry(), draft.family)
    written = draft.entry.sprite
    if written in shipped:
        return shipped[written].sprite or written
    if not written and not _named(draft.file.parent, f"{draft.id}.png"):
        if draft.like:
            return shipped[draft.like].sprite or draft.like
        slot = draft.entry.slot if isinstance(draft.entry, ItemKind) else None
        return next(
            entry.sprite or kind for kind, entry in shipped.items() if getattr(entry, "slot", None) == slot
        )
    file = _locate(pack, draft, written or f"{draft.id}.png", list(shipped))
    # A pipe would never end.
    check_png(file if file.is_file() else io.BytesIO(), file.name)
    name = (
        ADVENTURE_PACK / file.relative_to(pack.folder) if pack.adventure else file.relative_to(paths.home())
    )
    return storable(name.as_posix())


def _locate(pack: Pack, draft: Draft, written: str, shipped: list[str]) -> Path:
    """Follow a path as Windows does, so that a pack that was made there works everywhere."""
    outside = PictureError(_("{name} is outside the pack's folder.").format(name=quoted(written)))
    route = PureWindowsPath(written)
    if route.anchor:
        raise outside
    file = draft.file.parent
    for part in route.parts:
        if part == ".." and file == pack.folder:
            raise outside
        found = file.parent if part == ".." else _named(file, part) or _named(file, f"{part}.png")
        if found is None:
            known = [
                name for name in _names_in(file) if name.lower().endswith(".png") or (file / name).is_dir()
            ]
            raise PictureError(
                unknown(
                    _("There is no picture {name}."), part, [*known, *([] if "." in written else shipped)]
                )
            )
        file = found
    if not Path(os.path.realpath(file)).is_relative_to(os.path.realpath(pack.folder)):
        raise outside
    return file


def _names_in(folder: Path) -> list[str]:
    try:
        return sorted(path.name for path in folder.iterdir())
    except OSError:
        return []


def _named(folder: Path, name: str) -> Path | None:
    alike = [other for other in _names_in(folder) if other.casefold() == name.casefold()]
    return folder / (name if name in alike else alike[0]) if alike else None


def check_png(file: Path | io.BytesIO, name: str) -> None:
    broken = PictureError(_("{name} is not a PNG picture, or is damaged.").format(name=quoted(name)))
    wrong_size = PictureError(
        _(
            "{name} must be a row of 1 to {frames} square frames, each {least} to {most} pixels high, "
            "such as 16×16 or 32×16."
        ).format(name=quoted(name), frames=MOST_FRAMES, least=SMALLEST_FRAME, most=LARGEST_FRAME)
    )
    try:
        # The size is checked before a pixel is read, so Pillow need not warn of a huge one.
        with warnings.catch_warnings(action="ignore"), Image.open(file, formats=["PNG"]) as image:
            frames, left_over = divmod(image.width, image.height)
            if left_over or frames > MOST_FRAMES or not SMALLEST_FRAME <= image.height <= LARGEST_FRAME:
                raise wrong_size
            image.load()
    except Image.DecompressionBombError as error:
        raise wrong_size from error
    except (OSError, ValueError, SyntaxError) as error:
        raise broken from error
