"""This module reads sprites from their text grids."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from sprites.palette import CLEAR, COLOURS, FROZEN, INK, Grid

SOURCES = Path(__file__).with_name("src")
# Drawings that the build composes into something else: themes, pools and the title.
PARTS = Path(__file__).with_name("parts")
HEADER = "=="

# The frames of each sprite, by its name.
Sprites = dict[str, list[Grid]]


class ArtError(Exception):
    """A mistake in the sources of the art."""


@dataclass
class _Block:
    """A header and the rows under it, with their line numbers."""

    path: Path
    line: int
    name: str
    options: list[str]
    rows: dict[int, list[str]] = field(default_factory=dict)

    def error(self, problem: str, line: int | None = None) -> ArtError:
        return ArtError(f"{self.path}:{line or self.line}: {self.name}: {problem}")


def source_names(folder: Path = SOURCES) -> list[str]:
    """The sheets that have a text file, or a folder of them."""
    return sorted({path.stem for path in folder.iterdir() if path.suffix == ".txt" or path.is_dir()})


def read_sheet(sheet: str, folder: Path = SOURCES) -> Sprites:
    """Every sprite in `<sheet>.txt` and `<sheet>/*.txt`."""
    return read_files([*folder.glob(f"{sheet}.txt"), *sorted(folder.glob(f"{sheet}/*.txt"))])


def read_sheets() -> Sprites:
    return {name: frames for sheet in source_names() for name, frames in read_sheet(sheet).items()}


def read_parts(name: str) -> Sprites:
    return read_files([PARTS / f"{name}.txt"])


def read_files(paths: list[Path]) -> Sprites:
    sprites: Sprites = {}
    for path in paths:
        for block in _blocks(path):
            drawn = _sprites_of(block)
            if drawn.keys() & sprites.keys():
                raise block.error("another sprite has this name")
            sprites |= drawn
    return sprites


def outlined(grid: Grid) -> Grid:
    """The drawing with ink on every clear pixel that shares a side with it."""
    drawn = np.pad(grid != CLEAR, 1)
    touching = drawn[:-2, 1:-1] | drawn[2:, 1:-1] | drawn[1:-1, :-2] | drawn[1:-1, 2:]
    return np.where(touching & (grid == CLEAR), INK, grid).astype(np.uint8)


def _blocks(path: Path) -> Iterator[_Block]:
    block = None
    for number, line in enumerate(path.read_text("utf-8-sig").splitlines(), start=1):
        words = line.split()
        if not words or words[0].startswith("#"):
            continue
        if words[0] == HEADER and len(words) > 1:
            if block:
                yield block
            block = _Block(path, number, name=words[1], options=words[2:])
        elif block:
            block.rows[number] = words
        else:
            raise ArtError(f"{path}:{number}: expected a line such as '{HEADER} name' before any pixels")
    if block:
        yield block


def _sprites_of(block: _Block) -> Sprites:
    """Return a block's sprite. With the option `elements` it is drawn in fire, and comes in ice too."""
    frames = _frames(block)
    if "elements" not in block.options:
        return {block.name: frames}
    return {f"{block.name}_fire": frames, f"{block.name}_ice": [FROZEN[frame] for frame in frames]}


def _frames(block: _Block) -> list[Grid]:
    _check(block)
    frames = [
        np.array([list(row.encode()) for row in rows], np.uint8)
        for rows in zip(*block.rows.values(), strict=True)
    ]
    return [outlined(frame) for frame in frames] if "outline" in block.options else frames


def _check(block: _Block) -> None:
    if unknown := set(block.options) - {"outline", "elements"}:
        raise block.error(f"unknown option '{min(unknown)}'; the options are 'outline' and 'elements'")
    if not block.rows:
        raise block.error("it has no rows")
    expected = [len(frame) for frame in next(iter(block.rows.values()))]
    for line, row in block.rows.items():
        if (widths := [len(frame) for frame in row]) != expected:
            raise block.error(
                f"this row's frames are {widths} wide, but the first row's are {expected}", line
            )
        if strangers := set("".join(row)) - {*COLOURS, chr(CLEAR)}:
            raise block.error(f"'{min(strangers)}' is not a letter of the palette", line)
