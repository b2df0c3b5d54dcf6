"""This scene shows a floor of Tabletop. Between turns, `TurnAnimation` moves its sprites."""

from collections.abc import Iterator

from game.level.model import Cell
from game.rules.core.state import Actor
from game.rules.tabletop import TabletopDungeon
from game.ui.sprites.actors import ActorSprite
from game.ui.sprites.level_scene import LevelScene
from game.ui.sprites.marks import Mark, danger


class TabletopScene(LevelScene):
    dungeon: TabletopDungeon

    def _sync_actor(self, sprite: ActorSprite, actor: Actor) -> None:
        sprite.x, sprite.y = actor.point
        sprite.way, sprite.walking = [], False

    def _threat_marks(self) -> Iterator[Mark]:
        yield from super()._threat_marks()
        for mark in self.dungeon.floor.lingering.values():
            for cell in mark.threat.cells if self.dungeon.piece(mark.monster) else ():
                yield from danger(cell, 1)

    def _well_is_full(self, well: Cell) -> bool:
        """Return whether the hero whose turn it is has yet to drink from the well."""
        return self.dungeon.current.id not in self.dungeon.floor.well_users
