"""This module sends each of Tabletop's commands to its rule, and decides who may give it and when."""

from game.rules.core.blackjack import has_the_cards
from game.rules.core.cells import look_around
from game.rules.core.commands import (
    Answer,
    Bet,
    Buy,
    Command,
    Destroy,
    Drink,
    HeroCommand,
    Interact,
    Mix,
    PlayHand,
    RaiseRank,
    Refusal,
    StopTalking,
    Temper,
    require,
)
from game.rules.core.dispatch import carry_out_shared
from game.rules.core.events import who
from game.rules.core.hazards import set_off_triggers
from game.rules.core.inventory import collect
from game.rules.core.state import Hero
from game.rules.tabletop import actions, fights, handover, monsters, order, turns
from game.rules.tabletop.commands import (
    Assist,
    DrawWater,
    EndTurn,
    GoNext,
    HandOver,
    Lead,
    Pass,
    Perform,
    Raise,
    RollDie,
    Strike,
    Undo,
    Unleash,
    Walk,
)
from game.rules.tabletop.dungeon import TabletopDungeon
from game.rules.tabletop.events import TurnBegan
from game.rules.tabletop.lead import lead, pass_die
from game.rules.tabletop.situation import in_a_fight
from game.rules.tabletop.undo import undo, undoably


def begin(dungeon: TabletopDungeon) -> None:
    for hero in dungeon.party.heroes:
        monsters.notice(dungeon, hero, [hero.cell])
    monsters.announce_missing(dungeon)
    dungeon.emit(TurnBegan(who(dungeon.current)))


def carry_out(dungeon: TabletopDungeon, command: Command) -> None:
    match command:
        case Undo():
            undo(dungeon)
        case Walk() | Lead():
            undoably(dungeon, lambda: _walk(dungeon, command))
        case _:
            _carry_out_for_good(dungeon, command)
            dungeon.floor.undo = None
            _settle(dungeon)


def _walk(dungeon: TabletopDungeon, command: Walk | Lead) -> None:
    hero = _on_turn(dungeon, command.hero)
    if isinstance(command, Lead):
        lead(dungeon, hero, command.to, command.goes_on, command.staying)
    else:
        turns.walk(dungeon, hero, command.to, command.keeps_turn)
    _settle(dungeon)


def _carry_out_for_good(dungeon: TabletopDungeon, command: Command) -> None:
    match command:
        case RollDie(hero):
            turns.roll(dungeon, _on_turn(dungeon, hero))
        case Strike(hero, target):
            fights.hit(dungeon, _on_turn(dungeon, hero), target)
        case HandOver(hero, ally):
            handover.hand_over(dungeon, _on_turn(dungeon, hero), dungeon.standing_hero(ally))
        case Unleash(hero, target):
            fights.unleash(dungeon, _on_turn(dungeon, hero), target)
        case Perform(hero, action, target):
            actions.perform(dungeon, _on_turn(dungeon, hero), action, target)
        case Assist(hero, action, target):
            actions.assist(dungeon, dungeon.hero(hero), action, target)
        case EndTurn(hero):
            fights.hold(dungeon, _on_turn(dungeon, hero))
        case Drink(hero, what):
            fights.drink(dungeon, dungeon.standing_hero(hero), what)
        case _:
            _carry_out_on_the_spot(dungeon, command)


def _carry_out_on_the_spot(dungeon: TabletopDungeon, command: Command) -> None:
    match command:
        case Raise(hero, fallen):
            turns.raise_ally(dungeon, _at_leisure(dungeon, hero), dungeon.hero(fallen))
        case DrawWater(hero):
            turns.draw_water(dungeon, _at_leisure(dungeon, hero))
        case GoNext(hero, chosen):
            order.go_next(dungeon, dungeon.standing_hero(hero), dungeon.standing_hero(chosen))
        case Pass(hero):
            pass_die(dungeon, _on_turn(dungeon, hero))
        case Bet(hero) | PlayHand(hero) if has_the_cards(dungeon, dungeon.hero(hero)):
            require(not in_a_fight(dungeon), Refusal.NOT_NOW)
            carry_out_shared(dungeon, command)
        case Interact(hero, feature) if dungeon.traits_of(dungeon.feature(feature)).talks:
            require(not (in_a_fight(dungeon) and dungeon.current.id == hero), Refusal.NOT_NOW)
            carry_out_shared(dungeon, command)
        case Answer() | StopTalking():
            # On anyone's turn, so that nobody has to wait while a friend reads.
            carry_out_shared(dungeon, command)
        case Mix(hero) | Temper(hero) | RaiseRank(hero):
            require(not (in_a_fight(dungeon) and dungeon.current.id == hero), Refusal.NOT_NOW)
            carry_out_shared(dungeon, command)
        case Buy(hero, _offer, recipient):
            # On anyone's turn, so that friends far away need not wait while one of them shops.
            require(not (in_a_fight(dungeon) and dungeon.current.id in (hero, recipient)), Refusal.NOT_NOW)
            carry_out_shared(dungeon, command)
        case _:
            if isinstance(command, HeroCommand) and not isinstance(command, Destroy):
                _at_leisure(dungeon, command.hero)
            carry_out_shared(dungeon, command)


def _settle(dungeon: TabletopDungeon) -> None:
    """Bring the turn into line with what a command has done.

    A power-up or a hazard can end a fight by killing either side, and a trap can move a hero.
    """
    for hero in dungeon.party.standing:
        # A hero may have arrived on a trigger, or been put there to make room.
        set_off_triggers(dungeon, hero.cell)
    for hero in dungeon.collectors():
        collect(dungeon, hero)
    foe_is_gone = dungeon.floor.turn.foe is not None and dungeon.foe is None
    if dungeon.party.standing and (foe_is_gone or not dungeon.current.standing):
        turns.pass_turn(dungeon)
    look_around(dungeon)
    monsters.announce_missing(dungeon)


def _on_turn(dungeon: TabletopDungeon, hero_id: int) -> Hero:
    hero = dungeon.standing_hero(hero_id)
    require(hero is dungeon.current, Refusal.NOT_YOUR_TURN)
    return hero


def _at_leisure(dungeon: TabletopDungeon, hero_id: int) -> Hero:
    hero = _on_turn(dungeon, hero_id)
    require(not in_a_fight(dungeon), Refusal.NOT_NOW)
    return hero
