"""This scene shows a floor of Action, with smooth movement, bolts, and meters for what takes time."""

import math
from collections.abc import Iterator

from game.level.drawing.theme import TILE_SIZE
from game.level.model import Cell
from game.rules.action import ActionDungeon, Bolt, Mob
from game.rules.action.attacking import warning_progress
from game.rules.action.dashing import dash_readiness
from game.rules.action.heroes import raising_progress
from game.rules.action.shooting import charge_progress, projectiles_of
from game.rules.action.state import steps
from game.rules.action.vectors import toward
from game.rules.core.state import Actor, Hero, Point, Threat, middle
from game.storage.settings import Settings
from game.ui import art
from game.ui.rendering.lightmap import Light
from game.ui.sprites.action_scenery import ActionScenery
from game.ui.sprites.actors import ActorSprite
from game.ui.sprites.danger import threat_poses
from game.ui.sprites.enemy_shots import Obstructions, coming_poses, dim_by_distance, wound_up_pose
from game.ui.sprites.hero_ring import RING_RADIUS, safe_floor, safe_spot
from game.ui.sprites.hero_sprite import HeroSprite
from game.ui.sprites.in_sight import things_on
from game.ui.sprites.level_scene import LevelScene
from game.ui.sprites.marks import Mark, meter
from game.ui.sprites.poses import Pose, tint
from game.ui.sprites.projectiles import glow_of, lob_pose, pose_of
from game.ui.sprites.warnings import Warnings

# More would hide the shots of a busy fight.
_MOST_NUMBERS = 6
_RUSH_SECONDS = 0.1
_LEAP_HEIGHT = 0.8
# In a boss's fight the scenery fades this far toward a dark grey, within this many seconds.
_VEIL_ALPHA, _VEIL_SECONDS = 140, 0.8
# The look of that fight outlasts the sight of the boss by these seconds, since it may pass behind a pillar.
_BOSS_FIGHT_LINGERS = 3
# An area within this many cells of a person's hero is only a step away, so its edge stands out.
_NEAR = 2.5
# An ally is dimmed from this many cells inside a ring, until they are this many outside it.
_RING_MARGIN = 0.4
# A boss's picture is much wider than its body, so it gives way to a hero within this many cells, by at
# most this many.
_GIVES_WAY_FROM, _GIVES_WAY_BY = 2.0, 0.7
_QUIET_EFFECTS = (255, 255, 255, 150)
# A beam is drawn after it has hit, so it has none of the white that warns of a hit to come.
_SPENT_BEAM = (255, 120, 120, 170)


class ActionScene(LevelScene):
    dungeon: ActionDungeon
    scenery: ActionScenery

    def __init__(self, dungeon: ActionDungeon) -> None:
        self._before: dict[int, Point] = {}
        self._behind = 0.0
        self._saw_boss_at = -math.inf
        self._veiled = 0.0
        """The scenery has faded by this share of the most that it does."""
        self._bolts: list[Bolt] = []
        """The bolts that are shown."""
        self._rushes: dict[int, tuple[Point, float]] = {}
        """This holds where and when each actor started that moved a long way in one step."""
        self.warnings = Warnings(dungeon)
        self._watched_places: list[Point] = []
        """This holds where the people's heroes stand."""
        self._safe_floors: list[Pose] = []
        """This holds the green in the ring of each of them who is safe."""
        super().__init__(dungeon, ActionScenery(dungeon))
        self.texts.most, self.effects.shade = _MOST_NUMBERS, _QUIET_EFFECTS
        self.effects.beam_shade = _SPENT_BEAM

    def before_step(self) -> None:
        """Note where everyone is, so that frames between two steps can show them in between."""
        actors = *self.dungeon.party.heroes, *filter(None, map(self.dungeon.mobs.get, self.actors))
        self._before = {actor.id: (actor.x, actor.y) for actor in actors}

    def sync(self, behind: float = 0) -> None:
        """Bring everything up to the state, less a part of the last step."""
        self._behind = behind
        bosses = (self.dungeon.mobs.get(each.id) for each in self.actors.values() if each.family == "boss")
        if any(boss and boss.alert for boss in bosses):
            self._saw_boss_at = self.clock
        self.in_boss_fight = self.scenery.in_boss_fight = self.clock - self._saw_boss_at < _BOSS_FIGHT_LINGERS
        super().sync()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        change = seconds / _VEIL_SECONDS if self.in_boss_fight else -seconds / _VEIL_SECONDS
        if (veiled := min(max(self._veiled + change, 0), 1)) != self._veiled:
            self._veiled = veiled
            self._lists["veil"].show([self._veil()] if veiled else [])

    def _veil(self) -> Pose:
        width, height = self.dungeon.level.width, self.dungeon.level.height
        shade, size = (
            tint("slate", round(_VEIL_ALPHA * self._veiled)),
            (width * TILE_SIZE, height * TILE_SIZE),
        )
        return Pose(art.solid(), width / 2, height / 2, shade, size)

    def update_sprites(self, settings: Settings, clock: float) -> None:
        dungeon, bolts = self.dungeon, self.dungeon.floor.bolts
        bolts = self._bolts = things_on(dungeon.visible, bolts) if dungeon.level.has_fog else list(bolts)
        ours = [pose_of(bolt, self._behind, self.clock) for bolt in bolts if bolt.friendly]
        theirs = [bolt for bolt in bolts if not bolt.friendly]
        # A bot is never warned, since its sign would pass for the player's own.
        watched = [hero for hero in dungeon.party.standing if hero.id in self.people or not self.people]
        self._watched_places = [hero.point for hero in watched]
        monsters = filter(None, map(dungeon.mobs.get, self.actors))
        self.warnings.update(watched, theirs, monsters, self._marked_areas(), self.clock, settings.flicker)
        bosses = [each.middle for each in self.actors.values() if each.family == "boss"]
        self._mark_heroes(bosses)
        self._lists["projectiles"].show(ours)
        self._lists["enemy_shots"].show([*self._enemy_shots(theirs, bosses), *self._lobs()])
        super().update_sprites(settings, clock)

    def _mark_heroes(self, bosses: list[Point]) -> None:
        """Tell each hero's sprite what it is to warn of, and fill the rings of those who are safe."""
        self._safe_floors = []
        for hero in self.dungeon.party.heroes:
            if isinstance(sprite := self.actors[hero.id], HeroSprite):
                sprite.has_alarm, sprite.bosses = self.warnings.has_alarm(hero), bosses
                seconds = self.warnings.seconds_safe(hero, self.clock)
                sprite.is_safe = self.in_boss_fight and hero.id in self.people and seconds > 0
                sprite.is_dimmed = self.in_boss_fight and self._is_ally_in_a_ring(hero, sprite.is_dimmed)
                if sprite.is_safe:
                    self._safe_floors.append(safe_floor(sprite.point, seconds))
        self._lists["safe_floor"].show(self._safe_floors)

    def _is_ally_in_a_ring(self, hero: Hero, was_inside: bool) -> bool:
        if hero.id in self.people or not self.people or not hero.standing:
            return False
        # An ally who walks along the ring would blink if coming in and going out had the same edge.
        reach = RING_RADIUS + (_RING_MARGIN if was_inside else -_RING_MARGIN)
        return any(hero.distance_to(place) < reach for place in self._watched_places)

    def _enemy_shots(self, shots: list[Bolt], bosses: list[Point]) -> list[Pose]:
        """Return the poses of shots that will miss, and then of those that will hit."""
        warnings, missing, flying = self.warnings, [], []
        for shot in shots:
            pose = pose_of(shot, self._behind, self.clock)
            if shot.id in warnings.shots:
                flying.append((warnings.hits[shot.id], pose))
                continue
            missing.append(pose)
            if self.in_boss_fight:
                dim_by_distance(pose, self._watched_places, shot.dx, shot.dy)
        if not (flying or warnings.throws):
            return missing
        wound_up = (
            (hit, wound_up_pose(shot, hit, self._threat_progress(monster)))
            for monster, (shot, hit) in warnings.throws.items()
        )
        return missing + coming_poses(
            flying, wound_up, Obstructions(self.camera.view, bosses, self._watched_places)
        )

    def _area_poses(self, threats: list[tuple[Threat, float]]) -> list[Pose]:
        near = [each for each, _share in threats if self._is_near(each)] if self.in_boss_fight else None
        spots = [*map(safe_spot, self._safe_floors)] if near else []
        return threat_poses(threats, self.warnings.areas, near) + spots

    def _is_near(self, area: Threat) -> bool:
        heroes = self._watched_places
        return any(math.dist(middle(cell), hero) < _NEAR for cell in area.cells for hero in heroes)

    def lights(self) -> list[Light]:
        return super().lights() + glow_of(self._bolts)

    def _lobs(self) -> Iterator[Pose]:
        """Yield the poses of lobbed missiles, which are in the air for the whole of their warning."""
        for monster, threat in self.threats.items():
            if threat.form == "lob" and threat.end and (mob := self.dungeon.mobs.get(monster)):
                pose = lob_pose(mob.point, middle(threat.end), warning_progress(self.dungeon, mob), mob.boss)
                # A lob is never white-hot, since what hurts is the area where it lands.
                if self.in_boss_fight:
                    dim_by_distance(pose, self._watched_places)
                yield pose

    def _sync_actor(self, sprite: ActorSprite, actor: Actor) -> None:
        x, y = self._before.get(actor.id) or actor.point
        dx, dy = actor.x - x, actor.y - y
        sprite.x, sprite.y = actor.x - dx * self._behind, actor.y - dy * self._behind
        stride = abs(dx) + abs(dy)
        if stride > 1 or actor.id in self._rushes:
            self._rush(sprite, actor, (x, y), has_ended=stride <= 1)
        sprite.in_boss_fight = self.in_boss_fight
        sprite.walking, sprite.flickering = stride > 0.005, self.dungeon.is_flickering(actor)
        if sprite.jolt <= 0:
            sprite.face(dx)
        if isinstance(actor, Mob):
            sprite.winding_up = actor.strikes_at is not None or self.dungeon.floor.step < actor.roars_until
            is_leaping = actor.threat and actor.threat.form == "leap"
            sprite.lift = _LEAP_HEIGHT * warning_progress(self.dungeon, actor) ** 2 if is_leaping else 0
            if not actor.boss:
                # A row of badges over every small foe would hide the fight.
                sprite.statuses = sprite.statuses[-1:]
                sprite.is_announced = (
                    bool(actor.threat and actor.threat.cells) or actor.id in self.warnings.throws
                )
                return
            self._give_way(sprite)
            if self.dungeon.is_untouchable(actor):
                sprite.statuses += ("shielded",)

    def _give_way(self, boss: ActorSprite) -> None:
        """Move a boss's picture a little away from each person's hero whom it would overlap."""
        for hero in self.dungeon.party.standing:
            if hero.id in self.people:
                place = self.actors[hero.id].point
                cells = min(max(_GIVES_WAY_FROM - math.dist(place, boss.middle), 0), _GIVES_WAY_BY)
                dx, dy = toward(place, boss.middle, cells)
                boss.x, boss.y = boss.x + dx, boss.y + dy

    def _rush(self, sprite: ActorSprite, actor: Actor, before: Point, has_ended: bool) -> None:
        start, began = self._rushes.setdefault(actor.id, (before, self.clock))
        share = (self.clock - began) / _RUSH_SECONDS
        sprite.x, sprite.y = _between(start, actor.point, min(share, 1))
        if share >= 1 and has_ended:
            del self._rushes[actor.id]

    def _signals(self, clock: float) -> Iterator[Mark]:
        dungeon = self.dungeon
        for hero in dungeon.party.standing:
            if hero.id in self.people:
                sprite = self.actors[hero.id]
                for row, (share, colour) in enumerate(self._meters_of(hero)):
                    yield meter(sprite.x, sprite.y + 0.85 + 0.25 * row, share, colour)
            if (fallen := dungeon.floor.stances[hero.id].raising) is not None:
                body = dungeon.party.heroes[fallen]
                yield meter(body.x, body.y + 0.85, raising_progress(dungeon, hero), "lime")

    def _meters_of(self, hero: Hero) -> Iterator[tuple[float, str]]:
        dungeon = self.dungeon
        if (ready := dash_readiness(dungeon, hero)) < 1:
            yield ready, "ice"
        if dungeon.in_shop(hero):
            return
        if (left := dungeon.floor.stances[hero.id].armed_at - dungeon.floor.step) > 0:
            yield 1 - left / steps(dungeon.tuning.draw_time), "silver"
        elif projectiles_of(dungeon, hero).charge and (charge := charge_progress(dungeon, hero)):
            yield charge, "gold" if charge == 1 else "orange"

    def _threat_progress(self, monster: int) -> float:
        mob = self.dungeon.mobs.get(monster)
        return warning_progress(self.dungeon, mob) if mob else 1

    def _trap_progress(self, trap: Cell) -> float:
        dungeon = self.dungeon
        seconds = dungeon.kind_of(dungeon.features[trap]).delay / dungeon.pulses_a_beat
        return (self.clock - self.scenery.changed_at.get(trap, self.clock)) / seconds if seconds else 1


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
