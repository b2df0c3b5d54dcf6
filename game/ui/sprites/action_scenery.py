"""Action's scenery adds what takes time: spawns that are coming, wells that refill and drops that vanish."""

from collections.abc import Iterator, Mapping

from game.level.model import Cell
from game.rules.action import ActionDungeon
from game.rules.action.wells import fullness
from game.rules.core.state import Pickup
from game.ui.sheets import OPAQUE
from game.ui.sprites.actors import ActorSprite
from game.ui.sprites.marks import Mark, meter
from game.ui.sprites.scenery import Scenery

# The steps for which a drop blinks before it vanishes.
_BLINKS_FOR = 240
_BLINKING, _COINS_BY_A_BOSS = 70, 115


class ActionScenery(Scenery):
    dungeon: ActionDungeon
    # No animation of the scenery is quicker than this.
    rate = 15
    in_boss_fight = False

    def _signals(self, clock: float, actors: Mapping[int, ActorSprite]) -> Iterator[Mark]:
        dungeon = self.dungeon
        yield from super()._signals(clock, actors)
        yield from (
            Mark("fx/spawn", o.cell, rate=8) for o in dungeon.floor.omens if o.cell in dungeon.visible
        )
        for x, y in dungeon.wells:
            if (x, y) in dungeon.visible and (share := fullness(dungeon, (x, y))) < 1:
                yield meter(x + 0.5, y + 1.25, share, "sky")

    def _well_is_full(self, well: Cell) -> bool:
        return fullness(self.dungeon, well) == 1

    def _opacity_of(self, pickup: Pickup) -> int:
        steps_left = pickup.expires - self.dungeon.floor.step if pickup.expires else _BLINKS_FOR
        if steps_left < _BLINKS_FOR and steps_left // 10 % 2 == 1:
            return _BLINKING
        return _COINS_BY_A_BOSS if self.in_boss_fight and pickup.goods == "coins" else OPAQUE
