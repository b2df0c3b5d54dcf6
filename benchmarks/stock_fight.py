"""This is our best fight on stock Arcade, with a `Scene`, a `LightLayer` and batched text.

It follows the game's own rules, and touches a sprite or a label only when what it shows has changed.
"""

import math
from collections import deque
from collections.abc import Iterable
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import arcade
from arcade.future.light import Light, LightLayer
from pyglet.graphics import Batch

from game.campaign import DungeonGame
from game.host import Host
from game.level.drawing.dress import picture_of
from game.level.drawing.painter import Painter
from game.level.drawing.theme import TILE_SIZE as CELL
from game.level.drawing.theme import load_theme
from game.level.model import Cell
from game.rules.action import ActionDungeon
from game.rules.action.attacking import warning_progress
from game.rules.action.events import BoltBurst, BoltFaded
from game.rules.core.events import Hit, Slain
from game.rules.core.state import FULL_CHARGE, MAX_HEROES, Actor, Point, middle
from game.tiled import write_map, write_project
from game.ui import art
from game.ui.app.window import App
from game.ui.names import family_of, name_of, picture_of_entry, sprite_of
from game.ui.rendering.torches import Torches
from game.ui.sound.cues import cue_for
from game.ui.sprites.danger import threat_poses
from game.ui.sprites.pickups import goods_sprite
from game.ui.sprites.poses import Pose
from game.ui.sprites.projectiles import pose_of
from game.ui.sprites.weapons import weapon_picture, weapon_pose

_ZOOM, _BAR_HEIGHT, _MINIMAP_CELL = 3, 124, 2
_UNSEEN, _REMEMBERED = 255, 120
_MOST_NUMBERS, _NUMBER_STEPS, _SPARK_STEPS, _FLASH_STEPS = 6, 50, 15, 5
# The game, too, works these out only every so many steps.
_SCENERY_STEPS, _FEATURE_STEPS, _PANEL_STEPS, _MINIMAP_STEPS = 8, 4, 4, 12
_LANDMARKS = {
    "start": "prop/start",
    "well": "prop/well",
    "shop": "prop/shop_stall",
    "portal": "prop/portal_closed",
}
_UNDER_LIGHT = ("pools", "landmarks", "shadows", "features", "pickups", "actors", "weapons")
_OVER_LIGHT = ("fog", "marks", "meters", "bolts", "sparks")

# A sprite's texture and its middle in cells, by whatever tells it from the others.
_Wanted = dict[object, tuple[arcade.Texture, Point]]


class StockFight:
    def __init__(self, window: App, host: Host) -> None:
        assert isinstance(host.game, DungeonGame)
        assert isinstance(host.game.dungeon, ActionDungeon)
        self._window, self._host, self.dungeon = window, host, host.game.dungeon
        level, self._audio = self.dungeon.level, window.audio
        with TemporaryDirectory() as folder:
            write_project(Path(folder), stands_alone=True)
            write_map(level, Path(folder) / "floor.tmx")
            tilemap = arcade.load_tilemap(
                Path(folder) / "floor.tmx", offset=arcade.Vec2(0, -level.height * CELL)
            )
        self._scene = arcade.Scene.from_tilemap(tilemap)
        self._lit = [*tilemap.sprite_lists, *_UNDER_LIGHT]
        for name in (*_UNDER_LIGHT, *_OVER_LIGHT):
            self._scene.add_sprite_list(name)
        self._sprites: dict[str, dict[object, arcade.BasicSprite]] = {}
        self._fog = {
            cell: _square(CELL, *_pixels(middle(cell)), "void")
            for cell in product(range(level.width), range(level.height))
        }
        self._scene["fog"].extend(self._fog.values())
        self._visible: set[Cell] = set()
        self._camera, self._screen_camera = arcade.Camera2D(zoom=_ZOOM), arcade.Camera2D()
        self._lights, self._ambient = LightLayer(*window.size), load_theme(level.theme).ambient
        painter = Painter(picture_of(level))
        for torch in Torches(painter.picture, painter.layers).near(0, 0, level.width, level.height):
            self._lights.add(Light(*_pixels((torch.x, torch.y)), torch.radius * CELL, torch.colour, "soft"))
        self._torches = [(light, light.radius) for light in self._lights]
        self._animated_tiles = [
            tile
            for layer in tilemap.sprite_lists.values()
            for tile in layer
            if isinstance(tile, arcade.TextureAnimationSprite)
        ]
        self._seen: set[Cell] = set()
        self._before: dict[int, Point] = {}
        self._glows: dict[int, Light] = {}
        self._hit_at: dict[int, int] = {}
        self._sparks: deque[tuple[Point, int]] = deque()
        self._reach = window.width / _ZOOM / 2, window.height / _ZOOM / 2
        self._ground_names = {id(kind): name for name, kind in self.dungeon.content.ground.items()}
        self._world_texts = Batch()
        self._numbers = deque((_label(self._world_texts, 0, 0, 6), 0) for _ in range(_MOST_NUMBERS))
        self._panel = _Panel(window, self.dungeon)

    def update(self, seconds: float) -> None:
        for events in self._host.advance(seconds, self._note_places):
            for event in events:
                if isinstance(event, Hit):
                    self._show_hit(event)
                elif isinstance(event, BoltBurst | BoltFaded | Slain):
                    point = event.monster.point if isinstance(event, Slain) else event.point
                    self._sparks.append((point, self.dungeon.floor.step))
        dungeon, step = self.dungeon, self.dungeon.floor.step
        actors = [*dungeon.party.heroes, *filter(dungeon.is_in_view, dungeon.floor.monsters)]
        self._lift_fog()
        self._show_things()
        self._show_actors(actors)
        self._show_scenery(seconds)
        for number, shown_until in self._numbers:
            if step < shown_until:
                number.y += 0.3
            elif number.visible:
                number.visible = False
        if step % _PANEL_STEPS == 0:
            self._panel.update()
        if step % _MINIMAP_STEPS == 0:
            self._panel.update_minimap(actors, self._seen)
        self._audio.music(*cue_for(dungeon))
        self._audio.update(seconds)
        self._camera.position = arcade.math.lerp_2d(self._camera.position, _pixels(actors[0].point), 0.1)

    def draw(self) -> None:
        self._window.clear()
        self._camera.use()
        with self._lights:
            self._scene.draw(self._lit, pixelated=True)
        self._lights.draw(ambient_color=self._ambient)
        self._scene.draw(_OVER_LIGHT, pixelated=True)
        self._world_texts.draw()
        self._screen_camera.use()
        self._panel.draw()

    def _note_places(self) -> None:
        """Note where everyone is before a step, so that a frame can show them between two steps."""
        actors = *self.dungeon.party.heroes, *self.dungeon.floor.monsters
        self._before = {each.id: each.point for each in actors if each.id in self._sprites.get("actors", ())}

    def _is_near(self, x: float, y: float) -> bool:
        """Say whether a place, in pixels, is in the view or just outside it."""
        (across, down), margin = self._camera.position, 2 * CELL
        return bool(abs(x - across) < self._reach[0] + margin and abs(y - down) < self._reach[1] + margin)

    def _show_scenery(self, seconds: float) -> None:
        """Make the torches flicker, and at the rate of their animations show the ground and the landmarks."""
        dungeon, step = self.dungeon, self.dungeon.floor.step
        for light, radius in self._torches:
            if self._is_near(*light.position):
                light.radius = radius * (1 + 0.05 * math.sin(step / 8 + light.position[0]))
        if step % _SCENERY_STEPS:
            return
        for tile in self._animated_tiles:
            tile.update_animation(_SCENERY_STEPS * seconds)
        frame, pools = step // _SCENERY_STEPS, _Wanted()
        for cell in self._visible:
            if ground := dungeon.ground_at(cell):
                picture = picture_of_entry("ground", self._ground_names[id(ground)], ground)
                pools[cell] = (
                    art.texture(f"{picture}/15" if art.has(f"{picture}/15") else picture, frame),
                    middle(cell),
                )
        self._show("pools", pools)
        markers = [
            each for each in dungeon.level.markers if each.role in _LANDMARKS and each.cell in self._seen
        ]
        self._show(
            "landmarks",
            {each.cell: (art.texture(_LANDMARKS[each.role], frame), middle(each.cell)) for each in markers},
        )

    def _show_hit(self, hit: Hit) -> None:
        content, step = self.dungeon.content, self.dungeon.floor.step
        self._hit_at[hit.target.id] = step
        self._sparks.append((hit.target.point, step))
        number, _shown_until = self._numbers.popleft()
        number.text, number.position, number.visible = str(hit.damage), _pixels(hit.target.point), True
        self._numbers.append((number, step + _NUMBER_STEPS))
        self._audio.play("hit")
        if hit.target.id < MAX_HEROES:
            attacker, target = name_of(content, hit.attacker.kind), name_of(content, hit.target.kind)
            self._panel.say(f"{attacker} hits {target}: {hit.damage}.")

    def _lift_fog(self) -> None:
        if (visible := self.dungeon.visible) is self._visible:
            return
        for cell in visible ^ self._visible:
            if self._fog[cell].alpha == _UNSEEN and self.dungeon.level.is_open(cell):
                self._panel.reveal(cell)
            self._fog[cell].alpha = 0 if cell in visible else _REMEMBERED
        self._visible = visible
        self._seen |= visible

    def _show_actors(self, actors: list[Actor]) -> None:
        dungeon, step = self.dungeon, self.dungeon.floor.step
        bodies: _Wanted = {}
        meters: _Wanted = {}
        for actor in actors:
            before = self._before.get(actor.id, actor.point)
            doing = "idle" if before == actor.point else "walk"
            picture = sprite_of(dungeon.content, family_of(dungeon.content, actor.kind), actor.kind, doing)
            place = arcade.math.lerp_2d(actor.point, before, self._host.clock.behind)
            frame = art.texture(picture, step // 7)
            is_flashing = step < self._hit_at.get(actor.id, -_FLASH_STEPS) + _FLASH_STEPS
            bodies[actor.id] = art.silhouette(frame) if is_flashing else frame, (place.x, place.y)
            if (share := actor.health / dungeon.stats(actor).health) < 1:
                meters[actor.id] = art.texture("mark/meter", int(share * 12)), (actor.x, actor.y - 0.7)
            for status in actor.statuses:
                meters[actor.id, status] = art.texture(f"status/{status}"), (actor.x, actor.y - 1.1)
        self._show("actors", bodies)
        for actor in actors:
            if stride := actor.x - self._before.get(actor.id, actor.point)[0]:
                self._sprites["actors"][actor.id].scale_x = math.copysign(1, stride)
        self._show("meters", meters)
        shadowed = [
            *actors,
            *(each for each in dungeon.floor.pickups if each.id in self._sprites.get("pickups", ())),
        ]
        self._show(
            "shadows", {each.id: (art.texture("fx/shadow"), (each.x, each.y + 0.4)) for each in shadowed}
        )
        weapons = []
        for hero in dungeon.party.standing:
            (x, y), facing = bodies[hero.id][1], dungeon.floor.stances[hero.id].facing
            body = Pose(bodies[hero.id][0], x, y + 0.4, scale=(math.copysign(1, facing[0]), 1))
            weapons.append(weapon_pose(weapon_picture(dungeon.content, hero), body, facing))
        self._show_poses("weapons", weapons)
        self._scene["actors"].sort(key=lambda sprite: -sprite.center_y)

    def _show_things(self) -> None:
        dungeon, floor = self.dungeon, self.dungeon.floor
        frame, visible = floor.step // 8, dungeon.visible
        bolts = [bolt for bolt in floor.bolts if bolt.cell in visible]
        self._show_poses("bolts", [pose_of(bolt, self._host.clock.behind, floor.step / 60) for bolt in bolts])
        if floor.step % _FEATURE_STEPS == 0:
            self._show_features(frame)
            self._show_pickups(frame)
        marked = [(mob.threat, warning_progress(dungeon, mob)) for mob in floor.monsters if mob.threat]
        self._show_poses("marks", threat_poses(marked))
        while self._sparks and floor.step >= self._sparks[0][1] + _SPARK_STEPS:
            self._sparks.popleft()
        sparks: _Wanted = {
            (point, born): (art.texture("fx/burst_fire", (floor.step - born) // 4), point)
            for point, born in self._sparks
        }
        self._show("sparks", sparks)
        self._move_glows(
            {each.id: each.point for each in dungeon.party.heroes} | {each.id: each.point for each in bolts}
        )

    def _show_pickups(self, frame: int) -> None:
        content = self.dungeon.content
        pickups: _Wanted = {
            each.id: (
                art.texture(goods_sprite(content, each.goods, each.kind, each.amount), frame),
                each.point,
            )
            for each in self.dungeon.floor.pickups
            if each.cell in self._seen and self._is_near(*_pixels(each.point))
        }
        self._show("pickups", pickups)

    def _show_features(self, frame: int) -> None:
        dungeon = self.dungeon
        features: _Wanted = {
            cell: (
                art.texture(picture_of_entry(each.role, each.entry, dungeon.kind_of(each)), frame),
                middle(cell),
            )
            for cell, each in dungeon.features.items()
            if cell in self._seen and self._is_near(*_pixels(cell))
        }
        self._show("features", features)

    def _show_poses(self, name: str, poses: list[Pose]) -> None:
        """Show the game's own poses with Arcade's setters."""
        sprites = self._scene[name]
        while len(sprites) > len(poses):
            sprites.pop()
        sprites.extend([arcade.Sprite(pose.texture) for pose in poses[len(sprites) :]])
        for sprite, pose in zip(sprites, poses, strict=True):
            sprite.texture, sprite.scale, sprite.color = pose.texture, pose.scale, pose.tint
            sprite.position, sprite.angle = _pixels((pose.x, pose.y - 0.5 * pose.stands)), pose.angle

    def _show(self, name: str, wanted: _Wanted) -> None:
        sprites = self._sprites.setdefault(name, {})
        for key in sprites.keys() - wanted:
            sprites.pop(key).remove_from_sprite_lists()
        for key, (texture, point) in wanted.items():
            if key not in sprites:
                sprites[key] = arcade.BasicSprite(texture)
                self._scene[name].append(sprites[key])
            # Arcade's setters do nothing if the value is as it was.
            sprites[key].texture, sprites[key].position = texture, _pixels(point)

    def _move_glows(self, places: dict[int, Point]) -> None:
        for key in self._glows.keys() - places:
            self._lights.remove(self._glows.pop(key))
        for key, point in places.items():
            if key not in self._glows:
                self._glows[key] = Light(0, 0, 4 * CELL, (255, 214, 160), "soft")
                self._lights.add(self._glows[key])
            self._glows[key].position = _pixels(point)


class _Panel:
    """The bar, the party's cards and the minimap: one sprite list and one batch of text."""

    def __init__(self, window: arcade.Window, dungeon: ActionDungeon) -> None:
        self._dungeon, self._texts, self._sprites = dungeon, Batch(), arcade.SpriteList[arcade.BasicSprite]()
        self._corner = window.width - _MINIMAP_CELL * dungeon.level.width, window.height
        self._sprites.append(
            arcade.SpriteSolidColor(
                window.width, _BAR_HEIGHT, window.width / 2, _BAR_HEIGHT / 2, art.colour("ink")
            )
        )
        for x, y in product(range(3), range(3)):
            self._sprites.append(
                arcade.BasicSprite(art.texture("panel/slot"), 2, window.width - 20 - 38 * x, 20 + 38 * y)
            )
        self._title = _label(self._texts, 10, window.height - 24, text="Floor 1")
        self._lines = deque(_label(self._texts, 190, 96 - 20 * row) for row in range(5))
        self._coins = _label(self._texts, window.width - 110, 80)
        self._cards = [
            (
                _label(self._texts, 46, 150 + 40 * row),
                _square(4, 90, 146 + 40 * row, "lime"),
                _square(4, 90, 140 + 40 * row, "sky"),
            )
            for row in range(len(dungeon.party.heroes))
        ]
        self._sprites.extend(meter for _health, *meters in self._cards for meter in meters)
        self._drink = [_square(2, 18 + 2 * column, 0, "negroni") for column in range(26)]
        self._sprites.extend(self._drink)
        self._dots = arcade.SpriteList[arcade.BasicSprite]()

    def say(self, sentence: str) -> None:
        """Lay out only the new line. The others move down."""
        self._lines.rotate()
        self._lines[0].text = sentence
        for row, line in enumerate(self._lines):
            line.y = 96 - 20 * row

    def reveal(self, cell: Cell) -> None:
        self._sprites.append(_square(_MINIMAP_CELL, *self._on_minimap(cell), "ash"))

    def update(self) -> None:
        dungeon = self._dungeon
        self._coins.text = str(dungeon.party.coins)
        for hero, (label, health, charge) in zip(dungeon.party.heroes, self._cards, strict=True):
            label.text = str(hero.health)
            health.width = 1 + 90 * hero.health / dungeon.stats(hero).health
            charge.width = 1 + 90 * hero.charge / FULL_CHARGE
        hero, clock = dungeon.party.heroes[0], dungeon.floor.step / 60
        depth = 29 * hero.health / dungeon.stats(hero).health
        for column, sprite in enumerate(self._drink):
            height = 2 * round(depth + 0.5 * math.sin(2.5 * clock + 0.4 * column))
            if height != sprite.height:
                sprite.height, sprite.center_y = height, 28 + height / 2

    def update_minimap(self, actors: Iterable[Actor], seen: set[Cell]) -> None:
        dungeon = self._dungeon
        cells = [*dungeon.features, *(each.cell for each in (*dungeon.floor.pickups, *actors))]
        places = [self._on_minimap(cell) for cell in cells if cell in seen]
        while len(self._dots) > len(places):
            self._dots.pop()
        self._dots.extend(_square(2 * _MINIMAP_CELL, 0, 0, "white") for _place in places[len(self._dots) :])
        for dot, place in zip(self._dots, places, strict=True):
            dot.position = place

    def draw(self) -> None:
        self._sprites.draw(pixelated=True)
        self._dots.draw(pixelated=True)
        self._texts.draw()

    def _on_minimap(self, cell: Cell) -> Point:
        return self._corner[0] + _MINIMAP_CELL * cell[0], self._corner[1] - _MINIMAP_CELL * cell[1]


def _pixels(point: Point) -> Point:
    return point[0] * CELL, -point[1] * CELL


def _square(side: int, x: float, y: float, colour: str) -> arcade.BasicSprite:
    return arcade.SpriteSolidColor(side, side, x, y, art.colour(colour))


def _label(batch: Batch, x: float, y: float, size: int = 12, text: str = "") -> arcade.Text:
    return arcade.Text(text, x, y, art.colour("gold"), size, batch=batch)
