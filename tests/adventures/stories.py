"""These small stories have maps that are drawn as text and written in Tiled's JSON format."""

from tests.campaign.adventures import manifest
from tests.tiled.maps import FLOOR, STONE, at, listed, things, tiles, write

LEGEND = {
    "@": {"class": "start"},
    "h": {"class": "key", "kind": "herb"},
    "E": {"class": "portal", "ending": "Done."},
}


def draw(folder, drawing, name="hub", **legend):
    """A sign with a `layer` is a tile of that layer, which has the other properties. `_` has no floor."""
    rows, legend = drawing.split(), LEGEND | legend
    size, signs = {"width": len(rows[0]), "height": len(rows)}, "".join(rows)
    lacking = "_" + "".join(sign for sign, meaning in legend.items() if meaning.get("layer") == "bridge")
    layers = [
        tiles("floor", [FLOOR * (sign not in lacking) for sign in signs], **size),
        tiles("walls", [STONE * (sign == "#") for sign in signs], **size),
    ]
    objects = []
    for sign, meaning in legend.items():
        rest = {key: value for key, value in meaning.items() if key not in ("layer", "class")}
        if "layer" in meaning:
            data = [STONE * (each == sign) for each in signs]
            layers.append(tiles(meaning["layer"], data, properties=listed(**rest), **size))
        else:
            cells = [divmod(index, size["width"]) for index, each in enumerate(signs) if each == sign]
            objects += (at(meaning["class"], x, y, **rest) for y, x in cells)
    path = write(folder, *layers, things(*objects), properties=listed(mob_cap="0"), **size)
    return path.replace(folder / f"{name}.tmj")


def story(folder, drawing, pack="", **legend):
    draw(folder, drawing, **legend)
    if pack:
        (folder / "pack").mkdir()
        (folder / "pack" / "story.toml").write_text(f"format = 1\n{pack}", "utf-8")
    return manifest(folder, "hub.tmj")
