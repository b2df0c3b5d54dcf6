"""This module has the commands `map check`, `map render` and `map new`."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.common import (
    BAD_INPUT,
    WRONG_USAGE,
    fail,
    parse_size,
    reachable,
    registry,
    say,
    show,
    show_json,
    show_problems,
)
from game.cli.output import check_output, reporting_write_errors, writing
from game.cli.setups import read_map_in_its_adventure
from game.i18n import N_, _
from game.ids import as_id

if TYPE_CHECKING:
    from game.level.model import Level
    from game.tiled import Problem
    from game.tiled.solidity import Rule

app = typer.Typer(help="Check, draw and make Tiled maps.", no_args_is_help=True)

MapFile = Annotated[
    Path, typer.Argument(metavar="FILE", help="A map that Tiled saved.", readable=False, callback=reachable)
]

# This is a 1024x1024 map of 16-pixel tiles, which takes about a gigabyte of memory.
_MOST_PIXELS = 16_384**2
# A big new map holds the enemies of several of Tabletop's floors, up to this many.
_MOST_BOARDS = 3
_WALL_RULES = {
    "layer_name": N_("by a layer's name"),
    "property": N_("by a property"),
    "class": N_("by a class"),
    "tile_shape": N_("by a tile's collision shapes"),
    "line": N_("by a line"),
    "no_tile": N_("for want of a tile"),
}


@app.command()
def check(
    file: MapFile, as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False
) -> None:
    """Read a map or a room and list its problems."""
    from game.tiled import is_room, read_room

    walls: Mapping[Rule, int] = {}
    if is_room(file):
        as_room = read_room(file, registry())
        level, problems = as_room.room.level if as_room.room else None, as_room.problems
        good = _("{file} is a sound room: {width}×{height} cells, with {objects}.")
        bad = _("{file} cannot be used as a room.")
    else:
        reading = read_map_in_its_adventure(file)
        level, problems, walls = reading.level, reading.problems, reading.walls
        good = _("{file} can be played: {width}×{height} cells, with {objects}.")
        bad = _("{file} cannot be played.")
    if as_json:
        show_json(_as_json(level, problems) | ({"walls": walls} if walls else {}))
    else:
        show_problems(problems)
        if counts := [f"{_(_WALL_RULES[rule])} {count}" for rule, count in walls.items() if count]:
            show(_("Solid cells: {counts}.").format(counts=", ".join(counts)))
        show(good.format(file=file.name, **_summary(level)) if level else bad.format(file=file.name))
    if level is None:
        raise typer.Exit(BAD_INPUT)


def _summary(level: "Level") -> dict[str, object]:
    roles = Counter(marker.role for marker in level.markers)
    objects = ", ".join(f"{role} ×{count}" for role, count in roles.items())
    return {"width": level.width, "height": level.height, "objects": objects or "–"}


def _as_json(level: "Level | None", found: Sequence["Problem"]) -> dict[str, object]:
    from game.level.traits import traits_of

    problems = [each.as_json() for each in found]
    if level is None:
        return {"ok": False, "problems": problems}
    left, top = level.origin
    objects = [
        {
            "class": marker.role,
            "kind": marker.key if traits_of(marker).is_door else marker.kind,
            "x": marker.cell[0] + left,
            "y": marker.cell[1] + top,
        }
        for marker in level.markers
    ]
    return {
        "ok": True,
        "origin": level.origin,
        "rows": level.rows(),
        "objects": objects,
        "problems": problems,
    }


@app.command()
def render(
    file: MapFile,
    out: Annotated[Path, typer.Option("--output", "-o", readable=False, help="The PNG file to write.")],
    walls: Annotated[bool, typer.Option("--walls", help="Mark the solid cells in red.")] = False,
) -> None:
    """Draw a map as Tiled does."""
    from game.level.drawing.painter import Painter
    from game.level.drawing.wall_marks import with_walls_marked
    from game.map_files import MAP_EXTENSIONS
    from game.tiled import MapError, load_picture, load_walls

    if out.suffix.lower() in (*MAP_EXTENSIONS, ".tsx", ".tsj"):
        fail(_("The picture is a PNG file. Give it a name that ends in .png."), WRONG_USAGE)
    check_output(out, file)
    try:
        picture = load_picture(file)
    except MapError as error:
        fail(str(error))
    width, height = picture.columns * picture.cell_size[0], picture.rows * picture.cell_size[1]
    if width * height > _MOST_PIXELS:
        message = _("The picture would be {width}×{height} pixels, which is too big. Crop the map.")
        fail(message.format(width=width, height=height))
    if walls:
        picture = with_walls_marked(
            picture, level.solid if (level := read_map_in_its_adventure(file).level) else load_walls(file)
        )
    with writing(out) as png:
        Painter(picture).paint_all().save(png, "PNG")


@app.command()
def new(
    out: Annotated[Path, typer.Argument(metavar="OUT.tmx", readable=False, help="The map to write.")],
    seed: Annotated[str | None, typer.Option(help="Any text. The same seed gives the same map.")] = None,
    style: Annotated[str, typer.Option(help="maze, rooms, caves, canals or halls.")] = "rooms",
    depth: Annotated[int, typer.Option(min=1, max=1000, help="Sets the theme and the monsters.")] = 1,
    size: Annotated[str, typer.Option(metavar="WxH", help="In cells.")] = "33x25",
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
) -> None:
    """Write a generated floor, with its tilesets and a Tiled project beside it, for editing in Tiled."""
    from msgspec.structs import replace

    from game.campaign import rooms_of
    from game.level.generate import Plan, generate
    from game.rng import stream
    from game.setup import fresh_seed
    from game.tiled import write_map, write_project

    if out.suffix.lower() != ".tmx":
        fail(_("The map is written as TMX. Give it a name that ends in .tmx."), WRONG_USAGE)
    if check_output(out) and not force:
        fail(_("{path} exists. Add --force to replace it.").format(path=out))
    content = registry()
    floor, tuning = content.floor(depth), content.tuning.tabletop
    try:
        plan = Plan(as_id(style), parse_size(size), floor.theme, content, depth=depth, boss=floor.boss)
    except ValueError as error:
        fail(str(error), WRONG_USAGE)
    boards = min(max(math.prod(plan.size) // math.prod(tuning.size), 1), _MOST_BOARDS)
    enemies, pickups = tuning.enemies[-1] * boards, tuning.pickups[-1]
    plan = replace(plan, enemies=enemies, pickups=pickups, wide=plan.style != "maze")
    rooms = list(rooms_of(content, plan.mode).values())
    level = generate(stream(fresh_seed() if seed is None else seed, "map", depth), plan, rooms)
    with reporting_write_errors(out):
        write_map(replace(level, depth=depth), out)
        write_project(out.parent)
    say(_("Wrote {path}. Open it in Tiled.").format(path=out))
