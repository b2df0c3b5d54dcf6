"""A floor of Tabletop on the screen. Between turns, `TurnAnimation` moves its sprites."""

from game.level.model import Cell
from game.rules.core.state import Actor
from game.rules.tabletop import TabletopDungeon
from game.ui.sprites.actors import ActorSprite
from game.ui.sprites.level_scene import LevelScene


class TabletopScene(LevelScene):
    dungeon: TabletopDungeon

    def _sync_actor(self, sprite: ActorSprite, actor: Actor) -> None:
        sprite.x, sprite.y = actor.point
        sprite.way, sprite.walking = [], False

    def _well_is_full(self, well: Cell) -> bool:
        """For the hero whose turn it is."""
        return self.dungeon.current.id not in self.dungeon.floor.well_users
