"""This is the best that we could write on stock Arcade for a crowd, with each of its two engines."""

import math
import random
from abc import ABC, abstractmethod
from collections import deque
from functools import cache
from operator import attrgetter

import arcade
import pymunk

from benchmarks.floors import BOLT_STEPS, BOLT_STRIDE, CROWD_RADIUS, Scatter
from game.level.drawing.theme import TILE_SIZE as CELL
from game.level.grid import Grid
from game.level.model import DIRECTIONS, EAST, NORTH, SOUTH, WEST, Level
from game.level.pathfinding import Route
from game.level.sight import visible_from
from game.ui import art

# These are the game's own figures, with lengths in pixels and times in steps.
_SIGHT, _SPEED, _THINKING, _FLANKING = 9, 0.88, 6, math.radians(40)
_REACH, _WIND_UP, _RELOAD = 2.7 * CELL, 21, 54
_LUNGE_REACH, _LUNGE_WIND_UP, _LUNGE_CELLS = 4.25 * CELL, 36, 4
_PATIENCE, _IMPATIENT_HASTE = 180, 0.7
_FLASH, _FLICKER, _BURNING = 5, 120, 3
_MOST_SPARKS, _MOST_NUMBERS, _SPARK_LIFE, _NUMBER_LIFE = 48, 6, 15, 50
_HEALTH, _DAMAGE, _BURN = 10**9, 20, 3
_PLAIN, _SINGED, _FAINT = (255, 255, 255, 255), (255, 190, 140, 255), (255, 255, 255, 160)


class _Enemy(arcade.Sprite):
    def __init__(self, x: float, y: float) -> None:
        super().__init__(art.texture("enemy/swordsman/walk"), 1, x * CELL, y * CELL)
        self.hit_box = arcade.hitbox.HitBox([(-5, -5), (5, -5), (5, 5), (-5, 5)], self.position)
        self.health, self.hit_at, self.burning = _HEALTH, -_FLICKER, 0
        self.loaded_at = self.strikes_at = self.attacks_made = self.kept_waiting = 0
        self.marks: list[arcade.BasicSprite] = []
        self.shadow = arcade.BasicSprite(art.texture("fx/shadow"))
        self.badge = arcade.BasicSprite(art.texture("status/burning"))


class StockCrowd(ABC):
    """It is given the game's own paths and sight, thinks as seldom, and dresses only what is in view."""

    hashes_enemies = True

    def __init__(self, level: Level, enemies: int, bolts: int) -> None:
        self._level, self._count, self._scatter, self._step = level, bolts, Scatter(level), 0
        self._hero_cell = x, y = level.entrance()
        self._hero = (x + 0.5) * CELL, (y + 0.5) * CELL
        self._route = Route(~level.solid, [self._hero_cell], CROWD_RADIUS + 2)
        self._visible = visible_from(Grid(level), self._hero_cell, _SIGHT)
        self.walls = arcade.SpriteList[arcade.Sprite](True, 2 * CELL)
        self.walls.extend(
            arcade.SpriteSolidColor(CELL, CELL, (column + 0.5) * CELL, (row + 0.5) * CELL)
            for row in range(y - CROWD_RADIUS - 8, y + CROWD_RADIUS + 9)
            for column in range(x - CROWD_RADIUS - 8, x + CROWD_RADIUS + 9)
            if not level.is_open((column, row))
        )
        self.enemies = arcade.SpriteList[_Enemy](self.hashes_enemies, 2 * CELL)
        self.enemies.extend(_Enemy(*self._scatter.place()) for _ in range(enemies))
        self._in_turn = list(self.enemies)
        self._parts = arcade.SpriteList[arcade.BasicSprite]()
        self._parts.extend(part for enemy in self.enemies for part in (enemy.shadow, enemy.badge))
        self._bolts: dict[arcade.Sprite, int] = {}
        """Each with the step at which it fades."""
        self._flying = arcade.SpriteList[arcade.BasicSprite]()
        self._sparks: deque[tuple[arcade.BasicSprite, int]] = deque()
        self._numbers: deque[tuple[arcade.BasicSprite, int]] = deque()
        self._dice, self._log, self._hero_health = random.Random(0), deque[str](maxlen=5), _HEALTH

    def step(self) -> None:
        self._step += 1
        self._fire()
        for enemy in self._in_turn[self._step % _THINKING :: _THINKING]:
            self._think(enemy)
        for enemy in self._in_turn[self._step % 60 :: 60]:
            if enemy.burning:
                enemy.health, enemy.burning = enemy.health - _BURN, enemy.burning - 1
        self.move()
        self._fly()
        self._dress_enemies()
        self._dress_the_rest()

    def _think(self, enemy: _Enemy) -> None:
        x, y = self.place_of(enemy)
        cell, dx, dy = (int(x // CELL), int(y // CELL)), self._hero[0] - x, self._hero[1] - y
        sees, distance = cell in self._visible, math.hypot(dx, dy)
        is_ready = sees and self._step >= enemy.loaded_at
        if enemy.strikes_at or (is_ready and distance <= _LUNGE_REACH):
            self._attack(enemy, x, y, lunges=distance > _REACH or enemy.attacks_made % 2 == 1)
            self.steer(enemy, 0, 0)
            return
        if is_ready or self._step - enemy.hit_at < _FLICKER:
            enemy.kept_waiting += _THINKING
        speed = _SPEED * (1 + _IMPATIENT_HASTE * min(enemy.kept_waiting / _PATIENCE, 1))
        angle = math.atan2(dy, dx) + _FLANKING
        if not (
            sees and self._level.is_open((cell[0] + round(math.cos(angle)), cell[1] + round(math.sin(angle))))
        ):
            column, row = self._route.next_from(cell) or self._hero_cell
            angle = math.atan2((row + 0.5) * CELL - y, (column + 0.5) * CELL - x)
        self.steer(enemy, speed * math.cos(angle), speed * math.sin(angle))

    def _attack(self, enemy: _Enemy, x: float, y: float, lunges: bool) -> None:
        """Wind up, and then hit. A lunge first marks its way, and the marks darken until it lands."""
        if not enemy.strikes_at:
            enemy.strikes_at, enemy.kept_waiting = self._step + (_LUNGE_WIND_UP if lunges else _WIND_UP), 0
            if lunges:
                enemy.marks = _strip_marks(x, y, math.atan2(self._hero[1] - y, self._hero[0] - x))
                self._flying.extend(enemy.marks)
        elif self._step >= enemy.strikes_at:
            enemy.strikes_at, enemy.loaded_at = 0, self._step + _RELOAD
            enemy.attacks_made += 1
            self._hero_health -= _DAMAGE
            while enemy.marks:
                self._flying.remove(enemy.marks.pop())
        else:
            for mark in enemy.marks[:_LUNGE_CELLS]:
                mark.alpha = 178 - 3 * (enemy.strikes_at - self._step)

    def _fire(self) -> None:
        while len(self._bolts) < self._count:
            (x, y), (dx, dy) = self._scatter.place(), self._scatter.way()
            bolt = arcade.Sprite(_bolt_texture(), 1, x * CELL, y * CELL)
            bolt.velocity = dx * BOLT_STRIDE * CELL, dy * BOLT_STRIDE * CELL
            self._bolts[bolt] = self._step + BOLT_STEPS
            self._flying.append(bolt)

    def _fly(self) -> None:
        for bolt, fades_at in list(self._bolts.items()):
            bolt.update()
            x, y = bolt.position
            bolt.visible = (x // CELL, y // CELL) in self._visible
            if (met := self.met_by(bolt)) is None and self._step < fades_at:
                continue
            del self._bolts[bolt]
            bolt.remove_from_sprite_lists()
            if bolt.visible:
                self._add(self._sparks, art.texture("fx/burst_fire"), bolt)
            if isinstance(met, _Enemy):
                self._hit(met, bolt)

    def _hit(self, enemy: _Enemy, bolt: arcade.Sprite) -> None:
        damage = _DAMAGE * 2 if self._dice.randint(1, 6) == 6 else _DAMAGE
        enemy.health, enemy.hit_at, enemy.burning = enemy.health - damage, self._step, _BURNING
        if bolt.visible:
            self._add(self._numbers, _number(damage), bolt)
            self._add(self._sparks, art.texture("fx/burst_fire"), bolt)
            self._log.append(f"Warrior hits Swordsman: {damage}.")

    def _add(
        self, kept: deque[tuple[arcade.BasicSprite, int]], texture: arcade.Texture, bolt: arcade.Sprite
    ) -> None:
        kept.append((arcade.BasicSprite(texture, 1, *bolt.position), self._step))
        self._flying.append(kept[-1][0])

    def _dress_enemies(self) -> None:
        walk, strike, now = (
            art.frames("enemy/swordsman/walk"),
            art.texture("enemy/swordsman/attack"),
            self._step,
        )
        for enemy in self._in_turn:
            x, y = self.place_of(enemy)
            if (shown := (x // CELL, y // CELL) in self._visible) != enemy.visible:
                enemy.visible = enemy.shadow.visible = enemy.badge.visible = shown
            if not shown:
                continue
            since_hit, side = now - enemy.hit_at, -1 if x > self._hero[0] else 1
            frame = strike if enemy.strikes_at else walk[now // 7 % len(walk)]
            enemy.texture = art.silhouette(frame) if since_hit < _FLASH else frame
            blinks = since_hit < _FLICKER and now // 4 % 2
            enemy.color = _FAINT if blinks else _SINGED if enemy.burning else _PLAIN
            enemy.scale_x = side
            enemy.position = x, y
            enemy.shadow.position, enemy.badge.position = (x, y - 6), (x, y + 12)
            enemy.badge.visible = bool(enemy.burning or enemy.strikes_at)
        self.enemies.sort(key=attrgetter("center_y"))

    def _dress_the_rest(self) -> None:
        sparks, now = art.frames("fx/burst_fire"), self._step
        for kept, most, life in (
            (self._sparks, _MOST_SPARKS, _SPARK_LIFE),
            (self._numbers, _MOST_NUMBERS, _NUMBER_LIFE),
        ):
            while kept and (len(kept) > most or now >= kept[0][1] + life):
                kept.popleft()[0].remove_from_sprite_lists()
        for spark, born in self._sparks:
            spark.texture = sparks[(now - born) * len(sparks) // _SPARK_LIFE]
        for number, _born in self._numbers:
            number.center_y += 0.3

    def place_of(self, enemy: _Enemy) -> arcade.types.Point2:
        return enemy.position

    def met_by(self, bolt: arcade.Sprite) -> arcade.BasicSprite | None:
        met = arcade.check_for_collision_with_list(bolt, self.walls)
        return next(iter(met or arcade.check_for_collision_with_list(bolt, self.enemies)), None)

    @abstractmethod
    def steer(self, enemy: _Enemy, dx: float, dy: float) -> None: ...

    @abstractmethod
    def move(self) -> None: ...


class SimpleCrowd(StockCrowd):
    """A `PhysicsEngineSimple` for each enemy. They pass through each other."""

    def __init__(self, level: Level, enemies: int, bolts: int) -> None:
        super().__init__(level, enemies, bolts)
        self._engines = [arcade.PhysicsEngineSimple(enemy, self.walls) for enemy in self.enemies]

    def steer(self, enemy: _Enemy, dx: float, dy: float) -> None:
        enemy.velocity = dx, dy

    def move(self) -> None:
        for engine in self._engines:
            engine.update()


class PymunkCrowd(StockCrowd):
    """One `PymunkPhysicsEngine`. Bolts use the spatial hashes, which is quicker than giving them bodies."""

    def __init__(self, level: Level, enemies: int, bolts: int) -> None:
        super().__init__(level, enemies, bolts)
        self.engine = engine = arcade.PymunkPhysicsEngine()
        engine.add_sprite_list(self.walls, friction=0, body_type=engine.STATIC)
        engine.add_sprite_list(self.enemies, friction=0, moment_of_inertia=engine.MOMENT_INF)

    def steer(self, enemy: _Enemy, dx: float, dy: float) -> None:
        self.engine.set_velocity(enemy, (60 * dx, 60 * dy))

    def move(self) -> None:
        self.engine.step()


class DirectPymunkCrowd(PymunkCrowd):
    """The same engine, for one who goes round Arcade: bolts ask pymunk's space, and no sprite is hashed."""

    hashes_enemies = False

    def __init__(self, level: Level, enemies: int, bolts: int) -> None:
        super().__init__(level, enemies, bolts)
        self._body_of = {sprite: each.body for sprite, each in self.engine.sprites.items() if each.body}
        self._sprite_of = {each.shape: sprite for sprite, each in self.engine.sprites.items()}
        self._anything = pymunk.ShapeFilter()

    def move(self) -> None:
        self.engine.step(resync_sprites=False)

    def place_of(self, enemy: _Enemy) -> arcade.types.Point2:
        place: pymunk.Vec2d = self._body_of[enemy].position
        return place

    def met_by(self, bolt: arcade.Sprite) -> arcade.BasicSprite | None:
        met = self.engine.space.point_query_nearest(tuple(bolt.position), 2, self._anything)  # type: ignore[arg-type]
        return self._sprite_of[met.shape] if met else None


def _strip_marks(x: float, y: float, angle: float) -> list[arcade.BasicSprite]:
    """Return a lunge's hatching and its four edges, as the game shows them."""
    dx, dy, length = CELL * math.cos(angle), CELL * math.sin(angle), _LUNGE_CELLS

    def piece(picture: str, frame: int, along: float, cells: float = 1) -> arcade.BasicSprite:
        texture = art.texture(picture, frame)
        return arcade.Sprite(texture, (cells, 1), x + dx * along, y + dy * along, -math.degrees(angle))

    edges = {
        NORTH: (length / 2, length),
        SOUTH: (length / 2, length),
        WEST: (0.5, 1),
        EAST: (length - 0.5, 1),
    }
    return [
        *(piece("mark/danger", 0, n + 0.5) for n in range(length)),
        *(piece("mark/danger_edge", DIRECTIONS.index(side), *place) for side, place in edges.items()),
    ]


@cache
def _bolt_texture() -> arcade.Texture:
    return arcade.make_soft_square_texture(4, arcade.color.ORANGE, outer_alpha=255)


@cache
def _number(damage: int) -> arcade.Texture:
    """Drawn once, since an `arcade.Text` is slow to move."""
    return arcade.create_text_sprite(str(damage)).texture
