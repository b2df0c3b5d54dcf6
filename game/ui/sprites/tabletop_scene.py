"""This scene shows a floor of Tabletop. Between turns, `TurnAnimation` moves its sprites."""

from collections.abc import Collection, Iterator, Sequence

from game.level.model import Cell, steps_apart
from game.rules.core.state import Actor, Threat
from game.rules.tabletop import TabletopDungeon
from game.ui.sprites.actors import ActorSprite
from game.ui.sprites.danger import LATER
from game.ui.sprites.hero_sprite import HeroSprite
from game.ui.sprites.level_scene import LevelScene
from game.ui.sprites.marks import Mark
from game.ui.sprites.scenery import Scenery


class TabletopScenery(Scenery):
    dungeon: TabletopDungeon

    def _well_is_full(self, well: Cell) -> bool:
        """Return whether the hero whose turn it is has yet to drink from the well."""
        return self.dungeon.current.id not in self.dungeon.floor.well_users


class TabletopScene(LevelScene):
    dungeon: TabletopDungeon
    landing: Collection[Threat] = ()
    """These marked attacks will land before the round is over. They are bright, and the others are faint."""

    def __init__(self, dungeon: TabletopDungeon) -> None:
        super().__init__(dungeon, TabletopScenery(dungeon))

    def _monsters_to_show(self) -> list[ActorSprite]:
        """Leave out any piece that has glided out of sight."""
        return [each for each in super()._monsters_to_show() if self.in_view(each.point)]

    def _sync_actor(self, sprite: ActorSprite, actor: Actor) -> None:
        sprite.x, sprite.y = actor.point
        sprite.way, sprite.walking, sprite.wears_badges = [], False, True
        if isinstance(sprite, HeroSprite) and actor is not self.dungeon.current and self._is_jostled(actor):
            # A waiting hero's weapon would cover the neighbours.
            sprite.weapon = ""

    def _is_jostled(self, hero: Actor) -> bool:
        """Return whether a hero stands next to an ally while an enemy is alert."""
        dungeon = self.dungeon
        has_neighbour = any(steps_apart(hero.cell, ally.cell) == 1 for ally in dungeon.party.heroes)
        return has_neighbour and any(piece.alert for piece in dungeon.floor.monsters)

    def _step_behind_people(self, actors: Sequence[ActorSprite]) -> None:
        """Also draw a boss behind the pieces on the cells above it, which its tall picture would hide."""
        super()._step_behind_people(actors)
        for boss in (each for each in actors if each.family == "boss"):
            behind = (each for each in actors if 0 < boss.y - each.y <= 2 and abs(boss.x - each.x) <= 1)
            boss.steps_back = max((boss.y - each.y + 0.02 for each in behind if each.health), default=0)

    def _signals(self, clock: float) -> Iterator[Mark]:
        """Yield a sign over each hero who hides a threat underfoot. It is small, for the piece above."""
        areas, bob = self._marked_areas(), 0.15 * (int(clock * 4) % 2)
        for hero in self.dungeon.party.standing:
            if any(area.marks(hero) for area in areas):
                sprite = self.actors[hero.id]
                yield Mark("status/target", (sprite.x - 0.5, sprite.head - 0.6 - bob), size=(0.625, 0.58))

    def _threats_due(self) -> list[tuple[Threat, float]]:
        lingering = (
            each for each in self.dungeon.floor.lingering.values() if self.dungeon.piece(each.monster)
        )
        threats = *self.threats.values(), *(each.threat for each in lingering)
        return [(threat, 1 if threat in self.landing else LATER) for threat in threats]
