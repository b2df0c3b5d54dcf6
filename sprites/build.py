"""This program builds the sprite sheets and the Tiled tilesets from their text grids."""

import argparse
import sys
from pathlib import Path

from PIL import Image

from game import paths
from game.level.drawing.theme import THEMES
from sprites.adventures import adventure_files
from sprites.daylight import daylight_files, inn_files
from sprites.features import ground_files
from sprites.grids import ArtError, read_sheet, source_names
from sprites.objects import object_files
from sprites.packing import pack
from sprites.pools import pool_sprites
from sprites.project import project_files
from sprites.themes import theme_files
from sprites.title import title_sprites

SHEETS = paths.SPRITES / "sheets"

Files = dict[Path, Image.Image | str]

_COMPOSED_SHEETS = {"title": title_sprites, "pools": pool_sprites}
_FOR_TILED = {
    "objects": object_files,
    "ground": ground_files,
    "daylight": daylight_files,
    "inn_tiles": inn_files,
    "project": project_files,
    "adventures": adventure_files,
}


def targets() -> list[str]:
    return [*source_names(), *_COMPOSED_SHEETS, *THEMES, *_FOR_TILED]


def files_of(target: str) -> Files:
    """What the files of one target should hold."""
    if target in THEMES:
        return theme_files(target)
    if target in _FOR_TILED:
        return _FOR_TILED[target]()
    image, index = pack(_COMPOSED_SHEETS[target]() if target in _COMPOSED_SHEETS else read_sheet(target))
    return {SHEETS / f"{target}.png": image, SHEETS / f"{target}.json": index}


def stale(files: Files) -> Files:
    return {path: content for path, content in files.items() if not _holds(path, content)}


def _holds(path: Path, content: Image.Image | str) -> bool:
    if not path.exists():
        return False
    if isinstance(content, str):
        return path.read_text("utf-8") == content
    # Pixels are compared, because the bytes of a PNG depend on the version of zlib.
    with Image.open(path) as saved:
        pixels: Image.Image = saved.convert("RGBA")
    return pixels.size == content.size and pixels.tobytes() == content.tobytes()


def _write(files: Files) -> None:
    for path, content in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, str):
            path.write_text(content, "utf-8", newline="\n")
        else:
            content.save(path, optimize=True)
        print(f"wrote {path}")


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m sprites.build", description=__doc__)
    parser.add_argument("sheets", nargs="*", metavar="SHEET", help=f"any of: {', '.join(targets())}")
    parser.add_argument("--check", action="store_true", help="write nothing; fail if a file is out of date")
    options = parser.parse_args(arguments)
    if unknown := set(options.sheets) - set(targets()):
        parser.error(f"there is no sheet '{min(unknown)}'; choose from {', '.join(targets())}")

    problems = []
    for target in options.sheets or targets():
        try:
            changed = stale(files_of(target))
        except ArtError as error:
            problems.append(str(error))
            continue
        if options.check:
            problems += [f"{path} is out of date; run python -m sprites.build" for path in changed]
        else:
            _write(changed)
    for problem in problems:
        print(problem, file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
