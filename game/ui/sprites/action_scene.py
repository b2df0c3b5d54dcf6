"""A floor of Action on the screen: smooth movement, bolts, and the progress of things that take time."""

from collections.abc import Iterator

from game.level.model import Cell
from game.rules.action import ActionDungeon, Mob
from game.rules.action.attacking import warning_progress
from game.rules.action.dashing import dash_readiness
from game.rules.action.heroes import raising_progress
from game.rules.action.legacy import is_guarded
from game.rules.action.wells import fullness
from game.rules.core.state import Actor, Pickup, Point
from game.storage.settings import Settings
from game.ui.rendering.lightmap import Light
from game.ui.sprites.actors import ActorSprite
from game.ui.sprites.level_scene import LevelScene
from game.ui.sprites.marks import Mark, meter
from game.ui.sprites.projectiles import Projectiles, glow_of

# The steps for which a drop blinks before it vanishes.
_BLINKS_FOR = 240


class ActionScene(LevelScene):
    dungeon: ActionDungeon

    def __init__(self, dungeon: ActionDungeon) -> None:
        self._before: dict[int, Point] = {}
        self._behind = 0.0
        super().__init__(dungeon)
        self._projectiles = Projectiles(self.sprites["projectiles"])

    def before_step(self) -> None:
        """Note where everyone is, so that frames between two steps can show them in between."""
        self._before = {actor.id: (actor.x, actor.y) for actor in self._actors_in_view()}

    def sync(self, behind: float = 0) -> None:
        """Bring everything up to the state, less a part of the last step."""
        self._behind = behind
        super().sync()

    def update_sprites(self, settings: Settings, clock: float) -> list[Light]:
        visible = self.dungeon.visible
        bolts = [bolt for bolt in self.dungeon.floor.bolts if (int(bolt.x), int(bolt.y)) in visible]
        self._projectiles.show(bolts, self._behind, self.clock)
        return super().update_sprites(settings, clock) + glow_of(bolts)

    def _sync_actor(self, sprite: ActorSprite, actor: Actor) -> None:
        x, y = self._before.get(actor.id) or actor.point
        dx, dy = actor.x - x, actor.y - y
        sprite.x, sprite.y = actor.x - dx * self._behind, actor.y - dy * self._behind
        sprite.walking, sprite.flickering = abs(dx) + abs(dy) > 0.005, self.dungeon.is_flickering(actor)
        if sprite.jolt <= 0:
            sprite.face(dx)
        if isinstance(actor, Mob):
            sprite.winding_up = actor.strikes_at is not None
            if is_guarded(self.dungeon, actor):
                sprite.statuses += ("shielded",)

    def _signals(self, clock: float) -> Iterator[Mark]:
        dungeon = self.dungeon
        yield from super()._signals(clock)
        yield from (
            Mark("fx/spawn", o.cell, rate=8) for o in dungeon.floor.omens if o.cell in dungeon.visible
        )
        for x, y in dungeon.wells:
            if (x, y) in dungeon.visible and (share := fullness(dungeon, (x, y))) < 1:
                yield meter(x + 0.5, y + 1.25, share, "sky")
        for hero in dungeon.party.standing:
            if (ready := dash_readiness(dungeon, hero)) < 1:
                yield meter(hero.x, hero.y + 0.85, ready, "ice")
            if (fallen := dungeon.floor.stances[hero.id].raising) is not None:
                body = dungeon.party.heroes[fallen]
                yield meter(body.x, body.y + 0.85, raising_progress(dungeon, hero), "lime")

    def _well_is_full(self, well: Cell) -> bool:
        return fullness(self.dungeon, well) == 1

    def _threat_progress(self, monster: int) -> float:
        mob = self.dungeon.mobs.get(monster)
        return warning_progress(self.dungeon, mob) if mob else 1

    def _is_blinking(self, pickup: Pickup) -> bool:
        steps_left = pickup.expires - self.dungeon.floor.step if pickup.expires else _BLINKS_FOR
        return steps_left < _BLINKS_FOR and steps_left // 10 % 2 == 1
