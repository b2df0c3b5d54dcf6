"""Draws a floor as an `arcade.Scene` of sprite lists that follow the rules' state, under light and fog."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from itertools import product
from typing import ClassVar

import arcade

from game.level.drawing.theme import load_theme
from game.level.model import Cell, Marker
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.events import Who
from game.rules.core.hazards import is_hazard
from game.rules.core.quests import open_steps
from game.rules.core.state import MAX_HEROES, Actor, Monster, Pickup, Point, Threat
from game.storage.settings import Settings
from game.ui.rendering.camera import Camera
from game.ui.rendering.light import Lighting
from game.ui.rendering.lightmap import Light
from game.ui.sprites.actors import ActorSprite, HeroSprite, Parts
from game.ui.sprites.blocks import BlockSprites
from game.ui.sprites.danger import threat_poses
from game.ui.sprites.draw_order import FLAT, LIST_NAMES, draw_over_light, draw_under_light
from game.ui.sprites.effects import Effects
from game.ui.sprites.floating_texts import FloatingTexts
from game.ui.sprites.goals import goal_marks
from game.ui.sprites.ground import GroundSprites
from game.ui.sprites.in_sight import things_on
from game.ui.sprites.landmarks import FeatureLook
from game.ui.sprites.level_map import LevelMap
from game.ui.sprites.marks import FILL, Mark, MarkList
from game.ui.sprites.people import PeopleSprites
from game.ui.sprites.pickups import HOPPING_SECONDS, clear_of_danger, pickup_pose, pickup_shadow
from game.ui.sprites.poses import Pose, PoseList
from game.ui.sprites.preload import preload
from game.ui.sprites.scenery import Scenery
from game.ui.sprites.weapons import weapon_picture
from game.ui.throttle import Throttle

# Of each frame, until all the art is in the atlas.
_PRELOADING_SECONDS = 0.002
_LANTERN_RADIUS, _LANTERN_COLOUR = 6.0, (255, 214, 160)


class LevelScene(ABC):
    """This scene draws what both modes show. `ActionScene` and `TabletopScene` add the rest."""

    scenery_rate: ClassVar[float] = math.inf
    """What stays in its place is posed at most this many times a second, unless some of it changes."""

    warning_height: ClassVar[float] = 1.75
    """The sign of a threatened hero begins this many cells above their head, clear of any badges there."""

    def __init__(self, dungeon: AnyDungeon) -> None:
        self.dungeon = dungeon
        self.sprites = arcade.Scene()
        self.ground = GroundSprites(dungeon)
        self._people = PeopleSprites(dungeon)
        self.blocks = BlockSprites()
        self._marks = {name: MarkList() for name in ("ground", "features", "signals")}
        self._marks |= {"pools": self.ground.low, "gas": self.ground.high}
        self._lists = {name: self._marks[name] if name in self._marks else PoseList() for name in LIST_NAMES}
        for name, sprites in self._lists.items():
            self.sprites.add_sprite_list(name, sprite_list=sprites)
        self.effects, self.texts = Effects(), FloatingTexts()
        self.camera = Camera((dungeon.party.standing or dungeon.party.heroes)[0].point)
        self.friends: Sequence[int] = ()
        """People at other desks play these heroes."""
        self.people: Sequence[int] = ()
        """People play these heroes, which come in the players' order."""
        self.marks: Sequence[Mark] = ()
        """The View lays these marks on the floor."""
        self.shows_walls = False
        """A mapmaker sets this to lift the fog and mark every solid cell."""
        self.actors: dict[int, ActorSprite] = {}
        self.pickups: dict[int, tuple[Pickup, float]] = {}
        """Each pickup comes with the time at which it appeared."""
        self.threats: dict[int, Threat] = {}
        self.portal_open = False
        self.changed_at: dict[Cell, float] = {}
        """This holds the time at which the feature on each cell last changed."""
        self._view = self.camera.view
        self._looks: list[FeatureLook] = []
        self._still_signals: list[Mark] = []
        self._pickup_shadows: list[Pose] = []
        self._is_scenery_moving = False
        self._lay_out()
        # What lies here from the start has long finished hopping.
        self.clock = -1.0
        self.sync()
        self.clock = 0.0

    def _lay_out(self) -> None:
        dungeon = self.dungeon
        self._level = dungeon.level
        self.scenery = Scenery(dungeon, self.changed_at)
        self._map = LevelMap(dungeon.level, self.sprites, before=FLAT[0])
        ambient = dungeon.level.ambient or load_theme(dungeon.level.theme).ambient
        self._lighting = Lighting(dungeon.grid, ambient, dungeon.level)
        self._scenery_throttle = Throttle(self.scenery_rate)

    def _follow_level(self) -> None:
        """Lay the map out again if something with `needs` or `unless` has come or gone."""
        if self._level is not self.dungeon.level:
            self.close()
            self._lay_out()
            self.ground.follow_level()

    def close(self) -> None:
        self._map.close()
        self._lighting.close()

    # Following the state.

    def sync(self) -> None:
        """Bring everything up to the state."""
        self._follow_level()
        dungeon, gone = self.dungeon, self.actors
        self.actors = {}
        for actor in self._actors_in_view():
            sprite = gone.pop(actor.id, None) or self._new_sprite(actor.id, actor.kind, actor.point)
            self.actors[actor.id] = sprite
            sprite.health, sprite.full_health = actor.health, dungeon.stats(actor).health
            sprite.statuses = tuple(actor.statuses)
            sprite.champion = actor.champion if isinstance(actor, Monster) else ""
            if isinstance(sprite, HeroSprite):
                sprite.weapon = weapon_picture(dungeon.content, dungeon.hero(actor.id))
            self._sync_actor(sprite, actor)
        self.actors |= {each.id: each for each in gone.values() if each.dying is not None and each.dying > 0}
        self.threats = {monster.id: monster.threat for monster in dungeon.floor.monsters if monster.threat}
        self.portal_open = dungeon.floor.portal_open
        self.scenery.sync()
        self.ground.sync()
        if (lying := dungeon.floor.pickups) != [pickup for pickup, _since in self.pickups.values()]:
            self.pickups = {each.id: self.pickups.get(each.id) or (each, self.clock) for each in lying}

    def actor(self, who: Who) -> ActorSprite:
        """Return an actor's sprite, which is made on the spot if it has only just come into view."""
        if who.id not in self.actors:
            sprite = self.actors[who.id] = self._new_sprite(who.id, who.kind, who.point)
            if actor := next((each for each in self.dungeon.floor.monsters if each.id == who.id), None):
                sprite.health, sprite.full_health = actor.health, actor.stats.health
                sprite.champion = actor.champion
        return self.actors[who.id]

    def in_view(self, point: Point) -> bool:
        cell = math.floor(point[0]), math.floor(point[1])
        return self.shows_walls or not self.dungeon.level.has_fog or cell in self.dungeon.visible

    def update(self, seconds: float) -> None:
        preload(arcade.get_window().ctx, _PRELOADING_SECONDS)
        self.clock += seconds
        self.effects.advance(seconds)
        self.texts.advance(seconds)
        self._people.advance(seconds)
        for sprite in self.actors.values():
            sprite.advance(seconds)

    def _actors_in_view(self) -> list[Actor]:
        if self.shows_walls:
            return [*self.dungeon.party.heroes, *self.dungeon.floor.monsters]
        dungeon, heroes = self.dungeon, self.dungeon.party.heroes
        monsters = dungeon.floor.monsters
        monsters = things_on(dungeon.visible, monsters) if dungeon.level.has_fog else monsters
        noticed = [m for m in monsters if m.alert or not all(dungeon.is_hidden(m, h.point) for h in heroes)]
        return [*heroes, *noticed]

    def _new_sprite(self, actor_id: int, kind: str, at: Point) -> ActorSprite:
        sprite_class = HeroSprite if actor_id < MAX_HEROES else ActorSprite
        return sprite_class(self.dungeon.content, actor_id, kind, at)

    # Drawing.

    def draw(self, settings: Settings, clock: float) -> None:
        """`clock` runs on while the game is paused."""
        self._follow_level()
        view, dungeon = self.camera.view, self.dungeon
        self.update_sprites(settings, clock)
        self.draw_map(clock)
        draw_under_light(self._lists)
        self._map.draw_above(
            self.camera, clock, [self.actors[each.id].point for each in dungeon.party.heroes]
        )
        if not self.shows_walls:
            self._lighting.draw(view, dungeon.visible, dungeon.floor.seen, self.lights, clock)
        draw_over_light(self._lists)

    def draw_map(self, clock: float) -> None:
        """Draw the map's layers alone, unlit."""
        self._map.open_walls(self.scenery.opened_secrets())
        self._map.draw_below(self.camera, clock)

    def update_sprites(self, settings: Settings, clock: float) -> None:
        """Pose every sprite but the map's."""
        self._view = self.camera.view
        states = *self.pickups, *self.scenery.states.values()
        is_due = self._scenery_throttle.take_turn(
            clock, (self.shows_walls, self.ground.changes, self.marks, states)
        )
        if is_due:
            self.scenery.pose(self._view, self.clock, self._is_shown, self._is_ready)
            self.ground.pose(self._view, clock, self.shows_walls)
        if is_due or self._is_scenery_moving:
            self._pose_scenery(clock)
        self._lists["threats"].show(self._threat_poses())
        self._marks["signals"].show_marks([*self._still_signals, *self._signals(clock)], clock)
        parts = Parts(shadows=list(self._pickup_shadows))
        self._pose_actors(parts, softened=not settings.flicker)
        self._lists["shadows"].show(parts.shadows)
        self._lists["outlines"].show(parts.outlines)
        self._lists["weapons"].show(parts.weapons)
        self._lists["bosses"].show(parts.bosses)
        self._lists["badges"].show(parts.badges)
        self._lists["effects"].show(self.effects.poses())
        self._lists["texts"].show(self.texts.poses())

    def _pose_scenery(self, clock: float) -> None:
        """Pose what mostly stays in its place, and note whether any of it is on the move."""
        dungeon, is_shown = self.dungeon, self._is_shown
        looks = self._looks = [*self.scenery.looks, *self._people.looks(is_shown)]
        looks += self.blocks.looks(dungeon, is_shown, self.clock)
        flat = [mark for look in looks for mark in look.flat]
        self._marks["ground"].show_marks([*flat, *self.marks], clock)
        self._marks["features"].show_marks((mark for look in looks for mark in look.upright), clock)
        self._pose_pickups(clock)
        self._still_signals = list(self._signals_of_scenery(clock))
        goals = {step.at for _name, step in open_steps(dungeon)}
        self._is_scenery_moving = (
            self._people.is_anyone_walking
            or self.blocks.is_any_sliding(self.clock)
            or any(self.clock < since + HOPPING_SECONDS for _pickup, since in self.pickups.values())
            or any(each.kind in goals for each in self.actors.values())
        )

    def lights(self) -> list[Light]:
        """Return the lights of the map and of the sprites, as they were last posed."""
        glows = (light for look in self._looks for light in look.lights)
        return [
            *self._map.torches.near(*self._view),
            *self._lanterns(),
            *glows,
            *self.ground.lights,
            *self.effects.lights(),
        ]

    def _pose_actors(self, parts: Parts, softened: bool) -> None:
        heroes = [sprite for sprite in self.actors.values() if isinstance(sprite, HeroSprite)]
        monsters = self._monsters_to_show()
        faces_boss = "boss" in [each.family for each in monsters]
        for hero in heroes:
            hero.mark_among(self.people, len(heroes) > 1 or faces_boss, faces_boss)
        self._step_behind_people([*heroes, *monsters])
        for name, actors in (("enemies", monsters), ("heroes", heroes)):
            sprites = self._lists[name]
            if not actors and not sprites:
                continue
            sprites.hold(actors)
            sprites.pose(actors, [each.pose(self.clock, softened, parts) for each in actors])
            # The depth test alone would not let what is behind show through a flicker.
            sprites.sort_by_depth()

    def _monsters_to_show(self) -> list[ActorSprite]:
        return [each for each in self.actors.values() if each.id >= MAX_HEROES]

    def _step_behind_people(self, actors: Sequence[ActorSprite]) -> None:
        """Draw a bot or an enemy behind a person's hero whom it would hide. A boss must be seen too."""
        people = [self.actors[each] for each in self.people if each in self.actors]
        places = [each.point for each in people if each.health]
        for actor in actors:
            actor.steps_back = 0
            for x, y in places:
                overlaps = 0 <= actor.y - y < 1 and abs(actor.x - x) < 1.2
                if overlaps and actor.family != "boss" and actor.id not in self.people:
                    actor.steps_back = max(actor.steps_back, actor.y - y + 0.02)

    def _lanterns(self) -> list[Light]:
        """Heroes and bosses have one. Four at full strength in one room would bleach it."""
        strength = 0.95 / len(self.dungeon.party.heroes) ** 0.7
        bearers = (each for each in self.actors.values() if each.family != "enemy" and each.is_shown)
        return [Light(*each.point, _LANTERN_RADIUS, _LANTERN_COLOUR, strength, 0.05) for each in bearers]

    def _pose_pickups(self, clock: float) -> None:
        dungeon, poses, self._pickup_shadows = self.dungeon, [], []
        for pickup, since in self.pickups.values():
            if not self._is_shown(pickup.cell):
                continue
            pose = pickup_pose(dungeon.content, pickup, self.clock - since, clock, self._is_blinking(pickup))
            if self._shows_danger(pickup.cell):
                poses.append(clear_of_danger(pose, pickup.cell))
            else:
                poses.append(pose)
                self._pickup_shadows.append(pickup_shadow(pickup))
        self._lists["pickups"].show(poses)

    def _shows_danger(self, cell: Cell) -> bool:
        """Return whether a cell has a trap or harmful ground, or lies under a marked attack."""
        threats = (*self.threats.values(), *self.scenery.trap_threats.values())
        return is_hazard(self.dungeon, cell) or any(cell in threat.cells for threat in threats)

    def _threat_poses(self) -> list[Pose]:
        """Return the poses of all marked areas. The one that is nearest to landing is on top."""
        due = sorted((self._threat_progress(monster), monster) for monster in self.threats)
        poses = self._trap_poses()
        for share, monster in due:
            poses += threat_poses(self.threats[monster], share)
        return poses

    def _trap_poses(self) -> list[Pose]:
        traps = self.scenery.trap_threats.items()
        return [pose for cell, threat in traps for pose in threat_poses(threat, self._trap_progress(cell))]

    def _signals_of_scenery(self, clock: float) -> Iterator[Mark]:
        """Yield the marks that no darkness dims, and that stay in their places."""
        if self.shows_walls:
            level, (left, top, right, bottom) = self.dungeon.level, map(int, self._view)
            cells = product(
                range(max(left, 0), min(right + 1, level.width)),
                range(max(top, 0), min(bottom + 1, level.height)),
            )
            yield from (Mark(FILL, cell, "negroni", 120) for cell in cells if not level.is_open(cell))
        yield from self._people.news_marks(self._is_shown, clock)
        for hero in self.dungeon.party.heroes:
            # A fallen hero covers the whole cell, and would be raised into whatever lies there.
            if not self.actors[hero.id].health and is_hazard(self.dungeon, hero.cell):
                yield Mark("mark/hazard", hero.cell)
        yield from goal_marks(self.dungeon, self._is_shown, clock)

    def _signals(self, clock: float) -> Iterator[Mark]:
        """Yield such marks that follow heroes. A hero hides the threat underfoot, so it is shown overhead."""
        threats = [*self.threats.values(), *self.scenery.trap_threats.values()]
        for hero in self.dungeon.party.standing if threats else ():
            if self._is_warned(hero.id) and any(threat.marks(hero) for threat in threats):
                sprite, bob = self.actors[hero.id], 0.15 * (int(clock * 4) % 2)
                yield Mark("status/target", (sprite.x - 0.5, sprite.head - self.warning_height - bob))

    def _is_ready(self, marker: Marker) -> bool:
        return self._well_is_full(marker.cell) if marker.role == "well" else self.portal_open

    def _is_shown(self, cell: Cell) -> bool:
        (left, top, right, bottom), (x, y) = self._view, cell
        is_near = left - 3 < x < right + 3 and top - 3 < y < bottom + 3
        return is_near and (self.shows_walls or self.dungeon.floor.has_seen(cell))

    # What each mode decides.

    @abstractmethod
    def _sync_actor(self, sprite: ActorSprite, actor: Actor) -> None:
        """Give a sprite its actor's place and bearing."""

    @abstractmethod
    def _well_is_full(self, well: Cell) -> bool: ...

    def _threat_progress(self, monster: int) -> float:
        """Return how near a monster's threat is to landing, from 0 to 1."""
        return 0.3

    def _trap_progress(self, trap: Cell) -> float:
        """Return how near the trap on a cell is to going off, from 0 to 1."""
        return 1

    def _is_warned(self, hero: int) -> bool:
        """Return whether a sign over a hero's head shows that they are threatened."""
        return True

    def _is_blinking(self, pickup: Pickup) -> bool:
        return False
