"""A Tabletop floor in play: which rule each command goes to, and who may give it when."""

from game.rules.core.commands import Destroy, Drink, HeroCommand
from game.rules.core.events import who
from game.rules.core.messages import Command, Refusal, require
from game.rules.core.shared import carry_out_shared
from game.rules.core.state import Hero
from game.rules.tabletop import fights, monsters, turns
from game.rules.tabletop.messages import (
    DrawWater,
    EndTurn,
    Raise,
    RollDie,
    Strike,
    TurnBegan,
    Undo,
    Unleash,
    Walk,
)
from game.rules.tabletop.outlook import in_a_fight
from game.rules.tabletop.table import Table
from game.rules.tabletop.undo import undo, undoably


class TabletopDungeon(Table):
    def begin(self) -> None:
        for hero in self.party.heroes:
            monsters.notice(self, hero, [hero.cell])
        monsters.announce_missing(self)
        self.emit(TurnBegan(who(self.current)))

    def carry_out(self, command: Command) -> None:
        match command:
            case Undo():
                undo(self)
            case Walk(hero, to):
                walker = self._on_turn(hero)
                undoably(self, lambda: self._walk(walker, to))
            case _:
                self._carry_out_for_good(command)
                self.floor.undo = None
                self._settle()

    def _walk(self, hero: Hero, to: tuple[int, int]) -> None:
        turns.walk(self, hero, to)
        self._settle()

    def _carry_out_for_good(self, command: Command) -> None:
        match command:
            case RollDie(hero):
                turns.roll(self, self._on_turn(hero))
            case Strike(hero, target):
                fights.hit(self, self._on_turn(hero), target)
            case Unleash(hero, target):
                fights.unleash(self, self._on_turn(hero), target)
            case EndTurn(hero):
                fights.hold(self, self._on_turn(hero))
            case Drink(hero, what):
                fights.drink(self, self.standing_hero(hero), what)
            case Raise(hero, fallen):
                turns.raise_ally(self, self._at_leisure(hero), self.hero(fallen))
            case DrawWater(hero):
                turns.draw_water(self, self._at_leisure(hero))
            case _:
                if isinstance(command, HeroCommand) and not isinstance(command, Destroy):
                    self._at_leisure(command.hero)
                carry_out_shared(self, command)

    def _settle(self) -> None:
        """A power-up picked up on the way can end a fight, by killing either side."""
        foe_is_gone = self.floor.turn.foe is not None and self.foe is None
        if self.party.standing and (foe_is_gone or not self.current.standing):
            turns.pass_turn(self)
        monsters.announce_missing(self)

    def _on_turn(self, hero_id: int) -> Hero:
        hero = self.standing_hero(hero_id)
        require(hero is self.current, Refusal.NOT_YOUR_TURN)
        return hero

    def _at_leisure(self, hero_id: int) -> Hero:
        hero = self._on_turn(hero_id)
        require(not in_a_fight(self), Refusal.NOT_NOW)
        return hero
