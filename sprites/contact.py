"""This program draws a labelled contact sheet of the sprites at 4x, over the game's floors."""

import argparse
import sys
from pathlib import Path

from PIL import Image, ImageDraw

from game.level.drawing.theme import THEMES
from sprites.grids import ArtError, Sprites, read_parts, read_sheet, source_names
from sprites.palette import COLOURS, Grid, to_image
from sprites.pools import pool_sprites

ZOOM = 4
PAGE_WIDTH = 1600
MARGIN = 2
LABEL_HEIGHT = 14
GAP = 8


def contact_sheet(sprites: Sprites, floors: list[Grid]) -> Image.Image:
    """A card for each sprite. The floors take turns behind them."""
    cards = [
        _card(name, frames, floors[number % len(floors)])
        for number, (name, frames) in enumerate(sprites.items())
    ]
    width = max(PAGE_WIDTH, *(card.width for card in cards))
    places = []
    left = top = bottom = 0
    for card in cards:
        if left + card.width > width:
            left, top = 0, bottom + GAP
        places.append((left, top))
        left, bottom = left + card.width + GAP, max(bottom, top + card.height)
    page = Image.new("RGB", (width, bottom), COLOURS["0"])
    for card, place in zip(cards, places, strict=True):
        page.paste(card, place)
    return page


def _card(name: str, frames: list[Grid], floor: Grid) -> Image.Image:
    width = MARGIN + sum(frame.shape[1] + MARGIN for frame in frames)
    height = frames[0].shape[0] + 2 * MARGIN
    scene = Image.new("RGBA", (width, height))
    tile = to_image(floor)
    for top in range(0, height, tile.height):
        for left in range(0, width, tile.width):
            scene.paste(tile, (left, top))
    left = MARGIN
    for frame in frames:
        scene.alpha_composite(to_image(frame), (left, MARGIN))
        left += frame.shape[1] + MARGIN

    label_width = round(ImageDraw.Draw(scene).textlength(name))
    card = Image.new("RGB", (max(width * ZOOM, label_width), height * ZOOM + LABEL_HEIGHT), COLOURS["0"])
    card.paste(scene.resize((width * ZOOM, height * ZOOM), Image.Resampling.NEAREST), (0, LABEL_HEIGHT))
    ImageDraw.Draw(card).text((0, 0), name, COLOURS["6"])
    return card


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m sprites.contact", description=__doc__)
    parser.add_argument("out", type=Path, metavar="OUT.png")
    parser.add_argument("prefixes", nargs="*", metavar="PREFIX", help="only names that start so, as hero/")
    options = parser.parse_args(arguments)

    sprites = pool_sprites()
    for sheet in source_names():
        try:
            sprites |= read_sheet(sheet)
        except ArtError as error:
            print(f"left out {sheet}: {error}", file=sys.stderr)
    prefixes = tuple(options.prefixes or [""])
    chosen = {name: frames for name, frames in sprites.items() if name.startswith(prefixes)}
    if not chosen:
        parser.error(f"no sprite's name starts with {' or '.join(prefixes)}")
    contact_sheet(chosen, [read_parts(theme)["floor"][0] for theme in THEMES]).save(options.out)
    return 0


if __name__ == "__main__":
    sys.exit(main())
