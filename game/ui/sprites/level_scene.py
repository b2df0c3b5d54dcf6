"""A floor on the screen: terrain, props, actors, effects and light, mirrored from the rules' state."""

from collections.abc import Callable, Sequence
from operator import itemgetter

import arcade

from game.level.dress import picture_of
from game.level.model import Marker
from game.rules.action import ActionDungeon, Mob
from game.rules.action.bosses import warning_progress
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.events import Who
from game.rules.core.state import Actor, Pickup, Point, Threat
from game.storage.settings import Settings
from game.ui import art
from game.ui.rendering.camera import Camera
from game.ui.rendering.light import Light, Lighting
from game.ui.sprites import projectiles, props
from game.ui.sprites.actors import FEET, ActorSprite
from game.ui.sprites.easel import Easel
from game.ui.sprites.effects import Effects
from game.ui.sprites.marks import FILL, Mark
from game.ui.sprites.preload import preload
from game.ui.sprites.tiles import Terrain

_LANTERN_RADIUS, _LANTERN_COLOUR = 6.0, (255, 214, 160)
_BADGES = {"burning", "chilled", "stunned", "shielded"}
_FIXTURES = ("start", "shop", "well", "portal")


class LevelScene:
    def __init__(self, dungeon: AnyDungeon) -> None:
        preload(arcade.get_window().ctx)
        self.dungeon = dungeon
        self.actors: dict[int, ActorSprite] = {}
        self.pickups: dict[int, tuple[Pickup, float]] = {}
        """Each with the time at which it appeared."""
        self.threats: dict[int, Threat] = {}
        self.portal_open = False
        self.people: Sequence[int] = ()
        self.marks: Sequence[Mark] = ()
        self.effects = Effects()
        self.camera = Camera((dungeon.party.standing or dungeon.party.heroes)[0].point)
        self.clock = -1.0
        self._before: dict[int, Point] = {}
        self._behind = 0.0
        self._view = self.camera.view
        self._fixtures = [marker for marker in dungeon.level.markers if marker.role in _FIXTURES]
        self._terrain, self._lighting = Terrain(picture_of(dungeon.level)), Lighting(dungeon.level)
        self._lit, self._glowing = Easel(), Easel()
        self.mirror()
        self.clock = 0.0

    def close(self) -> None:
        self._terrain.close()
        self._lighting.close()

    def puppet(self, who: Who) -> ActorSprite:
        """An actor's puppet, which is made on the spot if it has only now come into view."""
        if who.id not in self.actors:
            self.actors[who.id] = ActorSprite.of(self.dungeon.content, who.id, who.kind, who.point)
            if actor := next((each for each in self.dungeon.floor.monsters if each.id == who.id), None):
                self.actors[who.id].health, self.actors[who.id].full_health = (
                    actor.health,
                    actor.stats.health,
                )
        return self.actors[who.id]

    def in_view(self, point: Point) -> bool:
        return (int(point[0]), int(point[1])) in self.dungeon.visible

    def before_step(self) -> None:
        """Note where everyone is, so that frames between two steps of Action can show them in between."""
        self._before = {actor.id: (actor.x, actor.y) for actor in self._actors_in_view()}

    def mirror(self, behind: float = 0) -> None:
        """Bring everything up to the state, less a part of Action's last step."""
        dungeon, old, self._behind = self.dungeon, self.actors, behind
        self.actors = {key: each for key, each in old.items() if each.dying is not None and each.dying > 0}
        for actor in self._actors_in_view():
            puppet = old.get(actor.id) or ActorSprite.of(dungeon.content, actor.id, actor.kind, actor.point)
            self.actors[actor.id] = puppet
            self._mirror_actor(puppet, actor)
        self.threats = {monster.id: monster.threat for monster in dungeon.floor.monsters if monster.threat}
        self.portal_open = dungeon.floor.portal_open
        self.pickups = {
            each.id: self.pickups.get(each.id) or (each, self.clock) for each in dungeon.floor.pickups
        }

    sync = mirror

    def _actors_in_view(self) -> list[Actor]:
        visible = self.dungeon.visible
        monsters = [each for each in self.dungeon.floor.monsters if (int(each.x), int(each.y)) in visible]
        return [*self.dungeon.party.heroes, *monsters]

    def _mirror_actor(self, puppet: ActorSprite, actor: Actor) -> None:
        dungeon = self.dungeon
        x, y = self._before.get(actor.id) or actor.point
        dx, dy = actor.x - x, actor.y - y
        puppet.x, puppet.y = actor.x - dx * self._behind, actor.y - dy * self._behind
        puppet.way.clear()
        puppet.health, puppet.full_health = actor.health, dungeon.stats(actor).health
        puppet.statuses = tuple(actor.statuses)
        puppet.walking = abs(dx) + abs(dy) > 0.005
        puppet.flickering = isinstance(dungeon, ActionDungeon) and dungeon.is_flickering(actor)
        if puppet.jolt <= 0:
            puppet.face(dx)
        if isinstance(actor, Mob) and isinstance(dungeon, ActionDungeon):
            puppet.winding_up = actor.strikes_at is not None
            if dungeon.is_guarded(actor):
                puppet.statuses += ("shielded",)

    def update(self, seconds: float) -> None:
        self.clock += seconds
        self.effects.update(seconds)
        for puppet in self.actors.values():
            puppet.update(seconds)

    def draw(self, settings: Settings, clock: float, marks: Callable[[Easel], None] | None = None) -> None:
        """`marks` paints on the floor, under everyone's feet. `clock` runs on while the game is paused."""
        view, dungeon = self.camera.view, self.dungeon
        self.camera.use()
        self._terrain.draw(*view, clock)
        lights = self._terrain.lights(*view) + self.update_sprites(settings, clock, marks)
        self._lit.draw()
        self._lighting.draw(*view, dungeon.visible, dungeon.floor.seen, lights, clock)
        self._glowing.draw()

    def update_sprites(
        self, settings: Settings, clock: float, marks: Callable[[Easel], None] | None = None
    ) -> list[Light]:
        """Lay out everything but the terrain, and give the light that it sheds."""
        dungeon, lit, glowing = self.dungeon, self._lit, self._glowing
        self._view = self.camera.view
        fixtures = [marker for marker in self._fixtures if self._is_near(marker)]
        actors = [each for each in self.actors.values() if each.family == "hero" or self.in_view(each.point)]
        for marker in fixtures:
            props.paint_flat(lit, marker)
        if marks:
            marks(lit)
        for picture, (x, y), colour, alpha in self.marks:
            if picture == FILL:
                lit.rect(x, y, 16, 16, colour, alpha)
            else:
                lit.stand(art.texture(picture), x + 0.5, y + 1, colour, alpha)
        self._paint_threats(clock)
        for pickup, since in self.pickups.values():
            if self._on_screen(pickup.point) and dungeon.floor.has_seen(pickup.cell):
                props.paint_pickup(lit, dungeon, pickup, self.clock - since, clock)
        self._paint_uprights(fixtures, actors, settings.flicker, clock)
        # Four full lanterns in one room would bleach it.
        strength = 0.95 / len(dungeon.party.heroes) ** 0.7
        bearers = (each for each in actors if each.family != "enemy")
        lights = [Light(each.x, each.y, _LANTERN_RADIUS, _LANTERN_COLOUR, strength, 0.05) for each in bearers]
        lights += filter(None, (props.light_of(marker, self.portal_open) for marker in fixtures))
        for puppet in actors:
            _paint_badges(glowing, puppet)
        if isinstance(dungeon, ActionDungeon):
            bolts = projectiles.bolts_in_sight(dungeon)
            projectiles.paint_waits(glowing, dungeon, clock)
            projectiles.paint_bolts(glowing, bolts, self._behind, self.clock)
            lights += projectiles.lights_of(bolts)
        self.effects.paint(glowing)
        lit.commit()
        glowing.commit()
        return lights + self.effects.lights()

    def _paint_uprights(
        self, fixtures: list[Marker], actors: list[ActorSprite], flicker: bool, clock: float
    ) -> None:
        shadow, easel = art.texture("fx/shadow"), self._lit
        for puppet in actors:
            easel.stand(shadow, puppet.x, puppet.y + FEET + 0.12, alpha=130)
        # The fallen lie under whoever steps over them.
        order: list[tuple[float, ActorSprite | props.Standing]] = [
            (p.y + FEET - (not p.health), p) for p in actors
        ]
        for marker in fixtures:
            order += [
                (each.y, each) for each in props.uprights(self.dungeon, marker, self.portal_open, clock)
            ]
        for _depth, thing in sorted(order, key=itemgetter(0)):
            if isinstance(thing, ActorSprite):
                thing.paint(easel, self.clock, flicker)
            else:
                easel.stand(thing.texture, thing.x, thing.y)

    def _paint_threats(self, clock: float) -> None:
        dungeon = self.dungeon
        for monster, threat in self.threats.items():
            mob = dungeon.mobs.get(monster) if isinstance(dungeon, ActionDungeon) else None
            due = warning_progress(dungeon, mob) if mob and isinstance(dungeon, ActionDungeon) else 0.3
            for x, y in threat.cells:
                self._lit.rect(x, y, 16, 16, "negroni", int(15 + 90 * due))
                self._lit.tile("mark/danger", (x, y), alpha=175)
            # A hero hides the mark under their own feet.
            for hero in dungeon.party.standing:
                if hero.id == threat.hero or hero.cell in threat.cells:
                    puppet, bob = self.actors[hero.id], 0.15 * (int(clock * 4) % 2)
                    self._glowing.stand(art.texture("status/target"), puppet.x, puppet.top - 0.5 - bob)

    def _is_near(self, marker: Marker) -> bool:
        return any(
            self._on_screen(cell) and self.dungeon.floor.has_seen(cell)
            for cell in marker.area or [marker.cell]
        )

    def _on_screen(self, point: Point) -> bool:
        left, top, right, bottom = self._view
        return left - 3 < point[0] < right + 3 and top - 3 < point[1] < bottom + 3


def _paint_badges(easel: Easel, puppet: ActorSprite) -> None:
    if puppet.dying is not None:
        return
    if 0 < puppet.health < puppet.full_health and puppet.family != "boss":
        colour = "lime" if puppet.family == "hero" else "negroni"
        easel.meter(puppet.x, puppet.top - 0.15, puppet.health / puppet.full_health, colour)
    badges = [f"status/{status}" for status in dict.fromkeys(puppet.statuses) if status in _BADGES]
    if puppet.winding_up and puppet.family == "enemy":
        badges.append("status/alert")
    if not puppet.health:
        badges = ["ui/skull"]
    for index, badge in enumerate(badges):
        easel.stand(art.texture(badge), puppet.x + (index - (len(badges) - 1) / 2) * 0.55, puppet.top - 0.25)
