"""A map's layers are drawn in runs. Those of a run are on one side of the actors, with one parallax."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.level.drawing.blending import BLEND_MODES
from game.level.drawing.painter import Painter
from game.level.drawing.theme import TILE_SIZE
from game.level.picture import Look, StampLayer, TileLayer
from game.rules.core.state import Point
from game.ui.rendering.camera import Camera
from game.ui.sprites.map_layers import map_layers


class MapStack:
    def __init__(self, painter: Painter) -> None:
        picture = painter.picture
        self._origin = [
            at / size for at, size in zip(picture.parallax_origin, picture.cell_size, strict=True)
        ]
        runs = _runs_of(picture.layers)
        self._runs = []
        for number, (look, layers) in enumerate(runs):
            own = (
                painter
                if len(runs) == 1
                else Painter(replace(picture, layers=tuple(layers)), painter.cell_size)
            )
            sprites = map_layers(own, see_through=look.above or number > 0, blend=look.blend)
            self._runs.append((look.above, look.parallax, sprites))
        self.lists = {
            f"{name}/{number}" if number else name: sprites
            for number, (_above, _parallax, run) in enumerate(self._runs)
            for name, sprites in run.lists.items()
        }

    def draw_below(self, camera: Camera, seconds: float) -> None:
        """Draw the layers under the actors, and leave the camera in use."""
        below = [(parallax, run) for above, parallax, run in self._runs if not above]
        for parallax, run in below:
            run.draw(camera, seconds, self._shift(camera, parallax))
        if not below:
            camera.use()

    def draw_above(self, camera: Camera, seconds: float, heroes: Sequence[Point]) -> None:
        """Draw the layers over the actors, faded round each hero."""
        for above, parallax, run in self._runs:
            if above:
                run.draw(camera, seconds, self._shift(camera, parallax), heroes)

    def close(self) -> None:
        for _above, _parallax, run in self._runs:
            run.close()

    def _shift(self, camera: Camera, parallax: Point) -> Point:
        """Return by how many cells parallax moves a layer, as in Tiled, but rounded to whole pixels."""
        if parallax == (1, 1):
            return 0, 0
        left, top, right, bottom = camera.view
        pixels, centre = camera.zoom * TILE_SIZE, ((left + right) / 2, (top + bottom) / 2)
        axes = zip(centre, self._origin, parallax, strict=True)
        x, y = (round((middle - origin) * (1 - factor) * pixels) / pixels for middle, origin, factor in axes)
        return x, y


def _runs_of(layers: Sequence[TileLayer | StampLayer]) -> list[tuple[Look, list[TileLayer | StampLayer]]]:
    """Group layers into runs, each with the way in which it goes over what was drawn before it.

    The lowest run holds all that its layers blend with. A layer that blends anywhere else is a run by itself.
    """
    runs: list[tuple[Look, list[TileLayer | StampLayer]]] = []
    for layer in sorted(layers, key=lambda each: each.look.above):
        plain = replace(layer.look, blend="normal")
        is_in_lowest = not plain.above and (not runs or (len(runs) == 1 and runs[0][0] == plain))
        look = plain if is_in_lowest or layer.look.blend not in BLEND_MODES else layer.look
        if runs and runs[-1][0] == look == plain:
            runs[-1][1].append(layer)
        else:
            runs.append((look, [layer]))
    return runs
