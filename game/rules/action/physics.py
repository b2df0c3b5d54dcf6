"""The physics space is a cache made from the state. It moves actors without letting them overlap."""

import re
from array import array
from collections.abc import Iterator
from math import floor

import numpy as np
import pymunk
from pymunk import batch

from game.level.grid import WALKING, Grid
from game.level.model import Cell, Mask
from game.rules.action.state import STEPS_A_SECOND, STILL
from game.rules.core.state import Actor, Monster, Point, middle

# All fit through a passage one cell wide.
HERO_RADIUS, ENEMY_RADIUS, BOSS_RADIUS, WELL_RADIUS = 0.3, 0.33, 0.45, 0.45
_HERO_MASS, _ENEMY_MASS, _BOSS_MASS = 2.0, 1.0, 200.0
_CHUNK = 16
_SOLID_RUN = re.compile(rb"[^\0]+")

_SOLID, _SHOP, _HERO, _MONSTER = 1, 2, 4, 8
_WALKING_HERO = pymunk.ShapeFilter(categories=_HERO, mask=_SOLID | _HERO | _MONSTER)
_DASHING_HERO = pymunk.ShapeFilter(categories=_HERO, mask=_SOLID)


class Physics:
    def __init__(self, grid: Grid, wells: list[Cell], shop_cells: frozenset[Cell]) -> None:
        self._grid = grid
        self._space = space = pymunk.Space()
        # Nothing keeps its momentum, so one step's force alone sets a velocity. Setting the velocity itself
        # would undo what the solver worked out, and push bodies through walls.
        space.damping = 0
        space.collision_slop = 0.01
        space.collision_bias = 0.7**STEPS_A_SECOND
        self._bodies: dict[int, tuple[Actor, pymunk.Body, float]] = {}
        self._fixed = space.static_body
        self._order: list[Actor | None] = []
        """This lists each body's actor in the space's order. It is empty when that has changed."""
        self._slots: dict[int, int] = {}
        """This gives, by an actor's id, where its force begins in `_forces`."""
        self._forces = array("d")
        self._sent, self._received = batch.Buffer(), batch.Buffer()
        self.placings = 0
        """This counts the times that someone has been put somewhere."""
        self._walls: dict[Cell, list[pymunk.Shape]] = {}
        """The keys are the chunks."""
        self._places: list[pymunk.Shape] = []
        """These are the shapes of the wells and the shops."""
        self.rebuild_all(wells, shop_cells)

    def rebuild_all(self, wells: list[Cell], shop_cells: frozenset[Cell]) -> None:
        """Make the shapes of all that never moves anew."""
        self._space.remove(*self._places)
        self._places = [
            *(self._add_fixed(pymunk.Circle(self._fixed, WELL_RADIUS, middle(at)), _SOLID) for at in wells),
            *(self._add_box((x, y, x + 1, y + 1), _SHOP) for x, y in sorted(shop_cells)),
        ]
        for x, y in list(self._walls):
            self.rebuild_walls((x * _CHUNK, y * _CHUNK))

    def has(self, actor: Actor) -> bool:
        return actor.id in self._bodies

    def add(self, actor: Actor) -> None:
        if isinstance(actor, Monster):
            mass, radius = (_BOSS_MASS, BOSS_RADIUS) if actor.boss else (_ENEMY_MASS, ENEMY_RADIUS)
            meets = pymunk.ShapeFilter(categories=_MONSTER)
        else:
            mass, radius = _HERO_MASS, HERO_RADIUS
            meets = _WALKING_HERO
        body = pymunk.Body(mass, float("inf"))
        body.position = actor.point
        shape = pymunk.Circle(body, radius)
        shape.filter = meets
        self._space.add(body, shape)
        self._bodies[actor.id] = actor, body, mass * STEPS_A_SECOND
        self._order = []
        self._slots[actor.id] = len(self._forces)
        # An array cannot grow while `_sent` shares its memory.
        self._forces = self._forces + array("d", STILL)

    def remove(self, actor: Actor) -> None:
        if entry := self._bodies.pop(actor.id, None):
            self._space.remove(entry[1], *entry[1].shapes)
            del self._slots[actor.id]
            self._order = []

    def place(self, actor: Actor) -> None:
        """Bring a body to where its actor has been put."""
        self.placings += 1
        if entry := self._bodies.get(actor.id):
            entry[1].position, entry[1].velocity = actor.point, (0, 0)

    def set_dashing(self, hero: Actor, dashing: bool) -> None:
        """Begin or end a dash, during which a body passes through everyone but through no wall."""
        for shape in self._bodies[hero.id][1].shapes:
            shape.filter = _DASHING_HERO if dashing else _WALKING_HERO

    def drive(self, actor: Actor, velocity: Point) -> None:
        """Ask for a velocity, from the coming step on. Whoever has no body stays where they are."""
        if entry := self._bodies.get(actor.id):
            slot, force = self._slots[actor.id], entry[2]
            self._forces[slot], self._forces[slot + 1] = velocity[0] * force, velocity[1] * force

    def heading_for(self, actor: Actor) -> Point:
        """Return where the next step will bring an actor. A body moves in the step after it is pushed."""
        body = self._bodies[actor.id][1]
        x, y = body.position + body.velocity / STEPS_A_SECOND
        return x, y

    def shift(self, actor: Actor, dx: float, dy: float) -> None:
        """Move an actor a little, without stopping it."""
        actor.x, actor.y = self._bodies[actor.id][1].position = actor.x + dx, actor.y + dy

    def step(self) -> None:
        """Move every body by one step.

        Forces go in and positions come out in one batch each, which is far quicker than body by body.
        """
        if not self._order:
            self._list_bodies()
        batch.set_space_bodies(self._space, batch.BodyFields.FORCE, self._sent)
        self._space.step(1 / STEPS_A_SECOND)
        places = memoryview(self._fetch(batch.BodyFields.POSITION).float_buf()).cast("d").tolist()
        flags, width = self._grid.flags, self._grid.width
        across, down = float(width), float(self._grid.height)
        for actor, x, y in zip(self._order, places[::2], places[1::2], strict=True):
            if actor is None:
                continue
            if 0.0 <= x < across and 0.0 <= y < down and not flags[floor(y) * width + floor(x)] & WALKING:
                actor.x, actor.y = x, y
            else:
                # The solver only approximates, and a big enough crowd can squeeze someone into a wall.
                self.place(actor)

    def _list_bodies(self) -> None:
        """Bring the forces into the space's order. The walls have a body too, which is nobody's."""
        owners = {body.id: actor for actor, body, _force in self._bodies.values()}
        ids = memoryview(self._fetch(batch.BodyFields.BODY_ID).int_buf()).cast("P")
        self._order = [owners.get(each) for each in ids]
        old, self._forces = self._forces, array("d", STILL) * len(ids)
        for place, actor in enumerate(self._order):
            if actor:
                slot, self._slots[actor.id] = self._slots[actor.id], 2 * place
                self._forces[2 * place : 2 * place + 2] = old[slot : slot + 2]
        self._sent.set_float_buf(self._forces)

    def _fetch(self, field: batch.BodyFields) -> batch.Buffer:
        self._received.clear()
        batch.get_space_bodies(self._space, field, self._received)
        return self._received

    def raise_walls(self, around: Cell, radius: int) -> None:
        """Give shapes to the walls that the party has come near.

        The others get none, so a huge map costs no more than a small one.
        """
        xs, ys = (range((at - radius) // _CHUNK, (at + radius) // _CHUNK + 1) for at in around)
        for chunk in [(x, y) for y in ys for x in xs if (x, y) not in self._walls]:
            self._build_walls(chunk)

    def rebuild_walls(self, cell: Cell) -> None:
        if (chunk := (cell[0] // _CHUNK, cell[1] // _CHUNK)) in self._walls:
            self._space.remove(*self._walls[chunk])
            self._build_walls(chunk)

    def _build_walls(self, chunk: Cell) -> None:
        left, top = chunk[0] * _CHUNK, chunk[1] * _CHUNK
        self._walls[chunk] = [
            self._add_box((left + x1, top + y1, left + x2, top + y2), _SOLID)
            for x1, y1, x2, y2 in _boxes(self._solid_in(left, top))
        ]

    def _solid_in(self, left: int, top: int) -> Mask:
        """Return which cells of a part of the map are solid.

        What lies beyond the map's edge counts as solid.
        """
        solid = np.ones((_CHUNK, _CHUNK), np.bool_)
        if left >= 0 and top >= 0:
            part = self._grid.array[top : top + _CHUNK, left : left + _CHUNK] & WALKING
            solid[: part.shape[0], : part.shape[1]] = part
        return solid

    def _add_box(self, box: tuple[int, int, int, int], category: int) -> pymunk.Shape:
        left, top, right, bottom = box
        corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
        return self._add_fixed(pymunk.Poly(self._fixed, corners), category)

    def _add_fixed(self, shape: pymunk.Shape, category: int) -> pymunk.Shape:
        shape.filter = pymunk.ShapeFilter(categories=category)
        self._space.add(shape)
        return shape


def _boxes(solid: Mask) -> Iterator[tuple[int, int, int, int]]:
    """Cover a mask with few boxes: each run in a row grows down for as long as the rows below repeat it."""
    growing: dict[tuple[int, int], int] = {}
    above = b""
    for y, row in enumerate([*map(np.ndarray.tobytes, solid), b""]):
        if row == above:
            continue
        runs = [run.span() for run in _SOLID_RUN.finditer(row)]
        yield from (
            (left, top, right, y) for (left, right), top in growing.items() if (left, right) not in runs
        )
        growing, above = {run: growing.get(run, y) for run in runs}, row
