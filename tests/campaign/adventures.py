"""These small adventures are drawn as text and written as Tiled maps."""

from msgspec.structs import replace

from game.level.model import Level, Marker
from game.tiled import write_map

START, END = {"role": "start"}, {"role": "portal", "ending": "Done."}


def portal(to, start=None):
    return {"role": "portal", "next_map": f"{to}.tmx", "start": start}


def draw(folder, name, drawing, **legend):
    """`@` is a start and `E` an ending. The other letters are in the legend."""
    rows, legend = drawing.split(), {"@": START, "E": END} | legend
    cells = [(x, y, sign) for y, row in enumerate(rows) for x, sign in enumerate(row)]
    markers = tuple(Marker(cell=(x, y), **legend[sign]) for x, y, sign in cells if sign not in "#.")
    level = Level(len(rows[0]), len(rows), bytes(sign == "#" for _x, _y, sign in cells), markers)
    write_map(replace(level, mob_cap=0), folder / f"{name}.tmx")
    return folder / f"{name}.tmx"


def manifest(folder, start="hub.tmx", more=""):
    (folder / "adventure.toml").write_text(f'format = 1\ntitle = "Test"\nstart = "{start}"\n{more}', "utf-8")
    return folder


def hub(folder):
    """The ending needs the key of `east`, whose portal needs the key of `west`."""
    door, key = ({"role": "door", "key": "a"}, {"role": "door", "key": "b"}), {"role": "key"}
    back = {"role": "start", "start": "back"}
    draw(
        folder,
        "hub",
        "w.@.s.A..e ####B##### ####.##### ####E#####",
        w=portal("west"),
        e=portal("east"),
        s=back,
        A=door[0],
        B=door[1],
    )
    draw(folder, "west", "h@....k", h=portal("hub", "back"), k=key | {"kind": "a"})
    draw(folder, "east", "h@....k", h=portal("hub", "back"), k=key | {"kind": "b"})
    return manifest(folder)
