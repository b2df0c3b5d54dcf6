"""A floor is drawn as an `arcade.Scene` of sprite lists that follow the state, under light and fog."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence

import arcade

from game.level.drawing.theme import load_theme
from game.level.model import Cell
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.events import Who
from game.rules.core.state import MAX_HEROES, Actor, Monster, Point, Threat
from game.storage.settings import Settings
from game.ui.rendering.camera import Camera
from game.ui.rendering.light import Lighting
from game.ui.rendering.lightmap import Light
from game.ui.sprites.actors import ActorSprite, Parts
from game.ui.sprites.danger import threat_poses
from game.ui.sprites.draw_order import FLAT, LIST_NAMES, draw_over_light, draw_under_light
from game.ui.sprites.effects import Effects
from game.ui.sprites.floating_texts import FloatingTexts
from game.ui.sprites.hero_sprite import HeroSprite
from game.ui.sprites.in_sight import things_on
from game.ui.sprites.level_map import LevelMap
from game.ui.sprites.marks import Mark, MarkList
from game.ui.sprites.poses import Pose, PoseList
from game.ui.sprites.scenery import Scenery

_LANTERN_RADIUS, _LANTERN_COLOUR = 6.0, (255, 214, 160)


class LevelScene(ABC):
    """This scene draws what both modes show. `ActionScene` and `TabletopScene` add the rest."""

    in_boss_fight = False
    """Action sets this while an alert boss is in view. All but heroes, boss and danger is then quiet."""

    def __init__(self, dungeon: AnyDungeon, scenery: Scenery) -> None:
        self.dungeon, self.scenery = dungeon, scenery
        self.sprites = arcade.Scene()
        self._signal_list = MarkList()
        made = {**scenery.lists, "signals": self._signal_list}
        self._lists = {name: made[name] if name in made else PoseList() for name in LIST_NAMES}
        for name, sprites in self._lists.items():
            self.sprites.add_sprite_list(name, sprite_list=sprites)
        self.effects, self.texts = Effects(), FloatingTexts()
        self.camera = Camera((dungeon.party.standing or dungeon.party.heroes)[0].point)
        self.friends: Sequence[int] = ()
        """People at other desks play these heroes."""
        self.people: Sequence[int] = ()
        """People play these heroes, which come in the players' order."""
        self.shows_walls = False
        """A mapmaker sets this to lift the fog and mark every solid cell."""
        self.actors: dict[int, ActorSprite] = {}
        self.threats: dict[int, Threat] = {}
        self._map = LevelMap(dungeon.level, self.sprites, before=FLAT[0])
        self._light_level()
        self.clock = 0.0
        self.sync()

    def _light_level(self) -> None:
        dungeon = self.dungeon
        self._level = dungeon.level
        ambient = dungeon.level.ambient or load_theme(dungeon.level.theme).ambient
        self._lighting = Lighting(dungeon.grid, ambient, dungeon.level)

    def _follow_level(self) -> None:
        """Lay the map out again if something with `needs` or `unless` has come or gone."""
        if self._level is not self.dungeon.level:
            self._map.follow(self.dungeon.level)
            self._lighting.close()
            self._light_level()
            self.scenery.follow_level()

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
                sprite.take_weapon_of(dungeon.hero(actor.id))
            self._sync_actor(sprite, actor)
        self.actors |= {each.id: each for each in gone.values() if each.dying is not None and each.dying > 0}
        self.threats = {monster.id: monster.threat for monster in dungeon.floor.monsters if monster.threat}
        self.scenery.sync()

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
        self.clock += seconds
        self.effects.advance(seconds)
        self.texts.advance(seconds)
        self.scenery.advance(seconds)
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
        """Draw the scene. `clock` runs on while the game is paused."""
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
        self._map.open_walls(self.scenery.fixtures.opened_secrets())
        self._map.draw_below(self.camera, clock)

    def update_sprites(self, settings: Settings, clock: float) -> None:
        """Pose every sprite but the map's."""
        self.scenery.pose(self.camera.view, clock, self.shows_walls, self.actors, self.threats.values())
        traps = [(each, self._trap_progress(at)) for at, each in self.scenery.fixtures.trap_threats.items()]
        self._lists["threats"].show(self._area_poses([*traps, *self._threats_due()]))
        self._signal_list.show_marks([*self.scenery.signals, *self._signals(clock)], clock)
        parts = Parts(shadows=list(self.scenery.shadows))
        self._pose_actors(parts, softened=not settings.flicker)
        self._lists["shadows"].show(parts.shadows)
        self._lists["outlines"].show(parts.outlines)
        self._lists["weapons"].show(parts.weapons)
        self._lists["leads"].show(parts.leads)
        self._lists["badges"].show(parts.badges)
        self._lists["rings"].show(parts.rings)
        self._lists["effects"].show(self.effects.poses())
        self._lists["texts"].show(self.texts.poses())

    def lights(self) -> list[Light]:
        """Return the lights of the map and of the sprites, as they were last posed."""
        torches = self._map.torches.near(*self.camera.view)
        return [*torches, *self._lanterns(), *self.scenery.lights(), *self.effects.lights()]

    def _pose_actors(self, parts: Parts, softened: bool) -> None:
        heroes = [sprite for sprite in self.actors.values() if isinstance(sprite, HeroSprite)]
        monsters = self._monsters_to_show()
        faces_boss = "boss" in [each.family for each in monsters]
        for hero in heroes:
            hero.mark_among(self.people, len(heroes) > 1 or faces_boss)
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
        """Return the lights of the heroes and bosses. Four at full strength in one room would bleach it."""
        strength = 0.95 / len(self.dungeon.party.heroes) ** 0.7
        bearers = (each for each in self.actors.values() if each.family != "enemy" and each.is_shown)
        return [Light(*each.point, _LANTERN_RADIUS, _LANTERN_COLOUR, strength, 0.05) for each in bearers]

    def _marked_areas(self) -> list[Threat]:
        return [*self.threats.values(), *self.scenery.fixtures.trap_threats.values()]

    def _threats_due(self) -> list[tuple[Threat, float]]:
        """Return each marked attack of a monster, and how near it is to landing, from 0 to 1."""
        return [(threat, self._threat_progress(monster)) for monster, threat in self.threats.items()]

    # What each mode decides.

    @abstractmethod
    def _sync_actor(self, sprite: ActorSprite, actor: Actor) -> None:
        """Give a sprite its actor's place and bearing."""

    @abstractmethod
    def _signals(self, clock: float) -> Iterator[Mark]:
        """Yield the marks that follow heroes, which are drawn over everything."""

    def _area_poses(self, threats: list[tuple[Threat, float]]) -> list[Pose]:
        """Return the poses of marked areas, each of which comes with its progress."""
        return threat_poses(threats)

    def _threat_progress(self, monster: int) -> float:
        """Return how near a monster's threat is to landing, from 0 to 1."""
        return 0.3

    def _trap_progress(self, trap: Cell) -> float:
        """Return how near the trap on a cell is to going off, from 0 to 1."""
        return 1
