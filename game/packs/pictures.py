"""This module finds and checks the picture of a pack's entry."""

import io
import os
import warnings
import zlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path, PureWindowsPath

from msgspec.structs import replace
from PIL import Image

from game import paths
from game.audio.recordings import SUFFIXES, is_recording
from game.content import load_registry
from game.content.actors import ActorKind
from game.content.fields import ADVENTURE_PACK, Entry
from game.content.gains import ItemKind
from game.content.people import STOCK_LOOKS
from game.files import name_key, storable
from game.i18n import _
from game.ids import find_id
from game.packs.finding import Pack
from game.packs.reading import Draft
from game.problems import quoted, unknown
from game.tiled.marker_values import WIDEST_PICTURE

SMALLEST_FRAME, LARGEST_FRAME = 8, 64
MOST_FRAMES = 16
FAMILIES_WITHOUT_PICTURES = ("quests", "encounters", "patrons", "memories", "tales")


class PictureError(Exception):
    """The message is for the pack's author."""


class PictureFinder:
    """This class finds the files of one pack. It lists each folder once, however many entries look in it."""

    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._names_in = cache(_names_by_key)

    def sprite_for(self, draft: Draft) -> str:
        """Return the name of the entry's own PNG, or the id of a shipped look-alike, for `Entry.sprite`."""
        if draft.family in FAMILIES_WITHOUT_PICTURES:
            return ""
        shipped = _look_alikes(draft.family)
        poses = draft.entry.sprites if isinstance(draft.entry, ActorKind) else {}
        written, folder = poses.get("idle") or draft.entry.sprite, draft.file.parent
        # "Staff" is the game's staff, unless the pack has a picture of that name.
        if written not in shipped and not self._named(folder, f"{written}.png"):
            written = find_id(written, shipped) or written
        if written in shipped:
            return shipped[written].sprite or written
        if not written and not self._named(folder, f"{draft.id}.png"):
            if draft.like:
                return shipped[draft.like].sprite or draft.like
            if draft.family == "people":
                # The id chooses, so that a village of people with no pictures is not one person many times.
                plain = STOCK_LOOKS[:4]
                by_lot = plain[zlib.crc32(draft.id.encode()) % len(plain)]
                return f"person/{find_id(draft.id, STOCK_LOOKS) or by_lot}"
            defaults = load_registry().defaults
            if usual := {"doors": defaults.door, "keys": defaults.key}.get(draft.family):
                return shipped[usual].sprite or usual
            slot = draft.entry.slot if isinstance(draft.entry, ItemKind) else None
            alike = (kind for kind, entry in shipped.items() if getattr(entry, "slot", None) == slot)
            return next(shipped[kind].sprite or kind for kind in alike)
        return self.own_picture(folder, written or f"{draft.id}.png", list(shipped))

    def portrait_for(self, draft: Draft, written: str) -> str:
        """Return the name of a person's own portrait or of a stock one, for `PersonKind.portrait`."""
        folder = draft.file.parent
        if not self._named(folder, f"{written}.png") and (look := find_id(written, STOCK_LOOKS)):
            return f"portrait/{look}"
        return self.own_picture(folder, written, list(STOCK_LOOKS))

    def own_picture(self, folder: Path, written: str, shipped: list[str]) -> str:
        """Return the name of a PNG in the pack. `shipped` are further names to suggest if it is missing."""
        file = self.locate(folder, written, shipped)
        # A pipe would never end.
        check_png(file if file.is_file() else io.BytesIO(), file.name)
        return self.name_of(file)

    def ending_picture(self, folder: Path, written: str) -> str:
        file = self.locate(folder, written, [])
        check_ending_png(file if file.is_file() else io.BytesIO(), file.name)
        return self.name_of(file)

    def name_of(self, file: Path) -> str:
        """Return the name by which the game knows one of the pack's files."""
        if self._pack.adventure:
            return storable((ADVENTURE_PACK / file.relative_to(self._pack.folder)).as_posix())
        return storable(file.relative_to(paths.home()).as_posix())

    def locate(self, folder: Path, written: str, shipped: list[str]) -> Path:
        """Follow a path as Windows does, so that a pack that was made there works everywhere."""
        if written.startswith(":resources:"):
            message = _(
                "“{name}” is one of Arcade's pictures. Copy it into the pack's folder, and name it there."
            )
            raise PictureError(message.format(name=written))
        outside = PictureError(_("{name} is outside the pack's folder.").format(name=quoted(written)))
        route = PureWindowsPath(written)
        if route.anchor:
            raise outside
        file = folder
        for part in route.parts:
            if part == ".." and file == self._pack.folder:
                raise outside
            found = (
                file.parent if part == ".." else self._named(file, part) or self._named(file, f"{part}.png")
            )
            if found is None:
                if is_recording(written):
                    known = self._choices_in(file, SUFFIXES)
                    raise PictureError(unknown(_("There is no sound {name}."), part, known))
                known = [*self._choices_in(file, (".png",)), *([] if "." in written else shipped)]
                raise PictureError(unknown(_("There is no picture {name}."), part, known))
            file = found
        if not Path(os.path.realpath(file)).is_relative_to(os.path.realpath(self._pack.folder)):
            raise outside
        return file

    def _named(self, folder: Path, name: str) -> Path | None:
        alike = self._names_in(folder).get(name_key(name))
        return folder / (name if name in alike else alike[0]) if alike else None

    def _choices_in(self, folder: Path, suffixes: tuple[str, ...]) -> list[str]:
        names = (alike[0] for alike in self._names_in(folder).values())
        return [name for name in names if name.lower().endswith(suffixes) or (folder / name).is_dir()]


def _look_alikes(family: str) -> dict[str, Entry]:
    """Return the shipped entries whose pictures an entry of some family may borrow."""
    content = load_registry()
    if family == "people":
        # A thing or a monster may talk too.
        posed: dict[str, Mapping[str, Entry]] = {
            "hero": content.heroes,
            "enemy": content.enemies,
            "boss": content.bosses,
        }
        pictures = {look: f"person/{look}" for look in STOCK_LOOKS} | {"shopkeeper": "npc/shopkeeper"}
        for role, kinds in posed.items():
            pictures |= {name: f"{role}/{kind.sprite or name}/idle" for name, kind in kinds.items()}
        pictures = {name: person.sprite for name, person in content.people.items()} | pictures
        pictures |= {"sign": "sign/post", "chest": "chest/closed"}
        return _look_alikes("features") | {
            name: Entry(name=name, sprite=each) for name, each in pictures.items()
        }
    if family != "features":
        return dict(getattr(content, family))
    return dict[str, Entry](content.features) | {
        name: replace(kind, sprite=f"{role}/{name}")
        for role in ("shrine", "barrel", "switch", "trap")
        for name, kind in content.features_by_role[role].items()
    }


def _names_by_key(folder: Path) -> dict[str, list[str]]:
    names: dict[str, list[str]] = {}
    with suppress(OSError):
        for name in sorted(path.name for path in folder.iterdir()):
            names.setdefault(name_key(name), []).append(name)
    return names


def check_png(file: Path | io.BytesIO, name: str) -> None:
    """Raise `PictureError` unless a file is a sound strip of frames."""

    def is_a_strip(width: int, height: int) -> bool:
        frames, left_over = divmod(width, height)
        return not left_over and frames <= MOST_FRAMES and SMALLEST_FRAME <= height <= LARGEST_FRAME

    wrong_size = PictureError(
        _(
            "{name} must be a row of 1 to {frames} square frames, each {least} to {most} pixels high, "
            "such as 16×16 or 32×16."
        ).format(name=quoted(name), frames=MOST_FRAMES, least=SMALLEST_FRAME, most=LARGEST_FRAME)
    )
    _check_png(file, name, is_a_strip, wrong_size)


def check_ending_png(file: Path | io.BytesIO, name: str) -> None:
    message = _("An ending's picture may be {most} pixels a side at most. Make it smaller.")
    too_large = PictureError(message.format(most=WIDEST_PICTURE))
    _check_png(file, name, lambda width, height: max(width, height) <= WIDEST_PICTURE, too_large)


def _check_png(
    file: Path | io.BytesIO, name: str, fits: Callable[[int, int], bool], wrong_size: PictureError
) -> None:
    broken = PictureError(_("{name} is not a PNG picture, or is damaged.").format(name=quoted(name)))
    try:
        # The size is checked before a pixel is read, so Pillow need not warn of a huge one.
        with warnings.catch_warnings(action="ignore"), Image.open(file, formats=["PNG"]) as image:
            if not fits(*image.size):
                raise wrong_size
            image.load()
    except Image.DecompressionBombError as error:
        raise wrong_size from error
    except (OSError, ValueError, SyntaxError) as error:
        raise broken from error
