"""Tabletop's camera frames the fight as large as it fits, and the player may zoom and pan from there."""

from collections.abc import Sequence
from typing import NamedTuple

from game.level.drawing.theme import TILE_SIZE
from game.level.model import Cell, steps_apart
from game.rules.core.state import Point, middle
from game.rules.tabletop import TabletopDungeon, situation
from game.ui.hud import action_bar, bar
from game.ui.rendering.camera import Camera, usual_zoom

# The cards, the forecast and the action bar take these UI pixels from the edges of the level.
_LEFT, _RIGHT, _BOTTOM = 76, 146, action_bar.HEIGHT
BOSS_BAR_HEIGHT = 38
# Pieces within this many cells of the hero may belong to their fight.
_FIGHT_RADIUS = 8
# An enemy that is not alert makes a fight only from this close.
_NEAR = 3
# The frame always has room for a walk of this many cells.
_STEPS_SHOWN = 2
_MOST_STEPS_IN, _SMALLEST_FRAMED_ZOOM, _LARGEST_ZOOM = 2, 2, 12


class Area(NamedTuple):
    """This is an area of the level, in cells."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def holds(self, other: "Area") -> bool:
        across = self.left <= other.left and other.right <= self.right
        return across and self.top <= other.top and other.bottom <= self.bottom


class Screen(NamedTuple):
    """These are the window's measures that the framing depends on."""

    size: tuple[int, int]
    ui_scale: int
    chosen_zoom: int
    """This is the zoom of the settings, or 0 to let the game choose."""
    top: int
    """The boss's bar, if there is one, takes this many UI pixels from the top."""

    def clear_area(self, centre: Point, zoom: int) -> Area:
        """Return the part of the level that no panel covers, if its middle were at a point."""
        cell = zoom * TILE_SIZE
        across = max((self.size[0] - (_LEFT + _RIGHT) * self.ui_scale) / cell / 2, 1)
        down = max((self.size[1] - (self.top + _BOTTOM + bar.HEIGHT) * self.ui_scale) / cell / 2, 1)
        return Area(centre[0] - across, centre[1] - down, centre[0] + across, centre[1] + down)

    def offset(self, zoom: int) -> Point:
        """Return how many cells the middle of the picture lies from the middle of the clear area."""
        share = self.ui_scale / (2 * zoom * TILE_SIZE)
        return (_RIGHT - _LEFT) * share, (_BOTTOM - self.top) * share


def cells_of_fight(dungeon: TabletopDungeon, around: Cell) -> tuple[list[Cell], list[Cell]]:
    """Return the cells that a fight around a cell needs, and others that matter less, each nearest first.

    Both lists are empty if there is no fight.
    """

    def near(cells: Sequence[Cell], radius: int) -> list[Cell]:
        within = (cell for cell in cells if steps_apart(cell, around) <= radius)
        return sorted(within, key=lambda cell: steps_apart(cell, around))

    pieces, (x, y) = situation.pieces_in_view(dungeon), around
    foes = [each.cell for each in pieces if each.alert or steps_apart(each.cell, around) <= _NEAR]
    if not (foes := near(foes, _FIGHT_RADIUS)):
        return [], []
    # A boss is two cells tall. It comes first, so that it is never the one that is left under its own bar.
    bosses = [
        (each.cell[0], each.cell[1] - up)
        for each in pieces
        if each.boss and each.cell in foes
        for up in (1, 0)
    ]
    steps = [(x + dx, y + dy) for dx in (-_STEPS_SHOWN, _STEPS_SHOWN) for dy in (-_STEPS_SHOWN, _STEPS_SHOWN)]
    marked = [cell for each in pieces if each.threat for cell in each.threat.cells]
    others = [*(hero.cell for hero in dungeon.party.heroes), *(each.cell for each in pieces), *marked]
    return [around, *bosses, *foes, *steps], near(others, _FIGHT_RADIUS)


def area_around(cells: Sequence[Cell]) -> Area:
    """Return the area of some cells, with a margin for heads and numbers."""
    xs, ys = zip(*cells, strict=True)
    return Area(min(xs) - 0.5, min(ys) - 0.5, max(xs) + 1.5, max(ys) + 1)


class Framing:
    def __init__(self, dungeon: TabletopDungeon, camera: Camera) -> None:
        self._dungeon, self._camera = dungeon, camera
        self._fight: tuple[Point, int] | None = None
        """The fight is shown with its middle at this point, and at this zoom."""
        self._framed_in_round = 0
        self._zoom_steps = 0
        self._pan: Point = (0, 0)

    def zoom_by(self, steps: int) -> None:
        zoom = self._camera.zoom
        self._zoom_steps += min(max(zoom + steps, 1), _LARGEST_ZOOM) - zoom
        self._camera.zoom = min(max(zoom + steps, 1), _LARGEST_ZOOM)

    def pan_by(self, dx: float, dy: float) -> None:
        """Move the picture at once by some cells, but never off the level."""
        (x, y), level = self._camera.centre, self._dungeon.level
        dx, dy = (
            min(max(dx, min(-x, 0)), max(level.width - x, 0)),
            min(max(dy, min(-y, 0)), max(level.height - y, 0)),
        )
        self._camera.centre = x + dx, y + dy
        self._pan = self._pan[0] + dx, self._pan[1] + dy

    def forget_pan(self) -> None:
        self._pan = 0, 0

    def choose_frame(self, screen: Screen, hero: Point, is_settled: bool) -> None:
        """Frame the fight around a hero, if there is one.

        The picture holds still while a move is being shown, and for as long as the fight fits in it. It grows
        only as a round begins, so that it does not pump with every exchange.
        """
        around = int(hero[0]), int(hero[1])
        held = screen.clear_area(*self._fight) if self._fight else None
        if not is_settled:
            self._fight = self._fight if held and held.holds(Area(*hero, *hero)) else None
            return
        needed, others = cells_of_fight(self._dungeon, around)
        if not needed:
            self._fight = None
            return
        area, zoom = _largest_frame(screen, needed, others)
        is_new_round, self._framed_in_round = (
            self._framed_in_round != self._dungeon.floor.round,
            self._dungeon.floor.round,
        )
        if self._fight and held and not (is_new_round and zoom > self._fight[1]):
            if held.holds(area):
                return
            zoom = min(zoom, self._fight[1])
        self._fight = area.centre, zoom

    def move_camera(self, screen: Screen, hero: Point, cursor: Cell | None, seconds: float) -> None:
        """Glide to the frame, or else to the hero. The picture pans as far as it must to show `cursor`."""
        zoom = self._fight[1] if self._fight else usual_zoom(screen.size)
        zoom = min(max((screen.chosen_zoom or zoom) + self._zoom_steps, 1), _LARGEST_ZOOM)
        self._camera.fit(screen.size, bar.HEIGHT * screen.ui_scale, zoom, None)
        x, y = self._fight[0] if self._fight else self._camera.centre_for([hero], self._dungeon.level)
        if cursor:
            clear, (to_x, to_y) = (
                screen.clear_area((x + self._pan[0], y + self._pan[1]), zoom),
                middle(cursor),
            )
            self._pan = (
                self._pan[0] + to_x - min(max(to_x, clear.left + 0.5), clear.right - 0.5),
                self._pan[1] + to_y - min(max(to_y, clear.top + 0.5), clear.bottom - 0.5),
            )
        dx, dy = screen.offset(zoom) if self._fight else (0, 0)
        self._camera.follow((x + dx + self._pan[0], y + dy + self._pan[1]), seconds)


def _largest_frame(screen: Screen, needed: Sequence[Cell], others: Sequence[Cell]) -> tuple[Area, int]:
    """Return the largest zoom that holds the needed cells, and the area of all the cells that fit at it.

    The zoom is at most one step less than the usual one. Pieces that are then left out get a badge at the
    edge.
    """

    def fits(cells: Sequence[Cell], zoom: int) -> bool:
        area = area_around(cells)
        return screen.clear_area(area.centre, zoom).holds(area)

    usual = usual_zoom(screen.size)
    smallest = max(usual - 1, _SMALLEST_FRAMED_ZOOM)
    larger = (zoom for zoom in range(usual + _MOST_STEPS_IN, smallest, -1) if fits(needed, zoom))
    zoom, shown = screen.chosen_zoom or next(larger, smallest), [needed[0]]
    for cell in (*needed, *others):
        if fits([*shown, cell], zoom):
            shown.append(cell)
    return area_around(shown), zoom
