"""An Action floor in play: its commands, and the order of one step."""

from game.rules.action import bolts, heroes, monsters, spawning, using, wells
from game.rules.action.arena import Arena
from game.rules.action.commands import Shoot, Steer, Tick, Use, UseSkill
from game.rules.action.events import DropVanished
from game.rules.core.messages import Command
from game.rules.core.shared import carry_out_shared


class ActionDungeon(Arena):
    def carry_out(self, command: Command) -> None:
        match command:
            case Tick():
                self._step()
            case Steer(hero, x, y):
                heroes.steer(self, self.hero(hero), x, y)
            case Shoot(hero, element, x, y):
                heroes.shoot(self, self.standing_hero(hero), element, x, y)
            case UseSkill(hero, x, y):
                heroes.use_skill(self, self.standing_hero(hero), x, y)
            case Use(hero):
                using.use(self, self.standing_hero(hero))
            case _:
                carry_out_shared(self, command)

    def _step(self) -> None:
        self.floor.step += 1
        if not self.hero_cells:
            heroes.follow_party(self)
        monsters.drive(self)
        heroes.drive(self)
        self.physics.step()
        heroes.follow_party(self)
        for hero in self.party.standing:
            heroes.settle(self, hero)
        bolts.fly(self)
        spawning.spawn_when_due(self)
        wells.refill(self)
        self._expire_drops()

    def _expire_drops(self) -> None:
        floor = self.floor
        for pickup in [pickup for pickup in floor.pickups if pickup.expires == floor.step]:
            floor.pickups.remove(pickup)
            self.emit(DropVanished(pickup.point))
