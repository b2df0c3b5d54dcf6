"""A hero's turn outside fights: the roll, the walk, and handing the die on."""

from msgspec.structs import replace

from game.level.model import Cell, steps_apart
from game.rules.core import places
from game.rules.core.combat import beat, check_raising, raise_hero, roll_die
from game.rules.core.events import ShopEntered, who
from game.rules.core.fog import look_around, remember, view_of
from game.rules.core.inventory import collect
from game.rules.core.messages import Refusal, RefusalError, require
from game.rules.core.state import Hero
from game.rules.tabletop import monsters, outlook
from game.rules.tabletop.messages import FightBegan, Rolled, RoundEnded, TurnBegan, Walked
from game.rules.tabletop.moves import steps_allowed, walks_of_hero
from game.rules.tabletop.state import Piece, Turn
from game.rules.tabletop.table import Table


def roll(table: Table, hero: Hero) -> None:
    turn = table.floor.turn
    require(turn.phase == "roll", Refusal.NOT_NOW)
    pips = roll_die(table, hero)
    table.floor.turn = replace(turn, phase="walk", pips=pips, walked=0, origin=hero.cell)
    table.emit(Rolled(who(hero), pips, steps_allowed(table, hero, pips)))


def walk(table: Table, hero: Hero, to: Cell) -> None:
    turn = table.floor.turn
    require(turn.phase == "walk", Refusal.NOT_NOW)
    path = walks_of_hero(table).get(to)
    if path is None:
        too_far = steps_apart(hero.cell, to) > steps_allowed(table, hero, turn.pips)
        raise RefusalError(Refusal.TOO_FAR if too_far else Refusal.BLOCKED)
    table.floor.turn = replace(turn, phase="act", walked=len(path))
    _follow(table, hero, path)
    if turn.foe is not None:
        return
    targets = outlook.targets_from(table, to) if hero.standing else []
    if len(targets) == 1:
        begin_fight(table, targets[0])
    elif not targets and not (hero.standing and outlook.has_business(table)):
        pass_turn(table)


def _follow(table: Table, hero: Hero, path: tuple[Cell, ...]) -> None:
    was_in_shop = table.in_shop(hero)
    if path:
        table.emit(Walked(who(hero), path))
    for cell in path or (hero.cell,):
        table.put(hero, cell)
        remember(table, view_of(table, cell))
        collect(table, hero)
    look_around(table)
    monsters.notice(table, hero, path)
    if hero.standing and table.in_shop(hero) and not was_in_shop:
        table.emit(ShopEntered(who(hero)))


def begin_fight(table: Table, foe: Piece) -> None:
    table.floor.turn = replace(table.floor.turn, foe=foe.id)
    table.emit(FightBegan(who(table.current), who(foe)))


def raise_ally(table: Table, helper: Hero, fallen: Hero) -> None:
    check_raising(table, helper, fallen)
    require(fallen in outlook.raisable(table), Refusal.BLOCKED)
    raise_hero(table, helper, fallen)
    pass_turn(table)


def draw_water(table: Table, hero: Hero) -> None:
    well = places.within_reach(table, hero, table.wells)
    if well is None:
        raise RefusalError(Refusal.TOO_FAR)
    require(hero.id not in table.floor.well_users, Refusal.WELL_EMPTY)
    places.drink_from_well(table, hero, well)
    table.floor.well_users.append(hero.id)


def pass_turn(table: Table) -> None:
    """Hand the die to the next standing hero. After the last, the monsters have their part of the round."""
    floor = table.floor
    later = [hero for hero in table.party.standing if hero.id > floor.turn.hero]
    floor.turn = Turn(floor.turn.hero)
    if not later and table.party.standing:
        _end_round(table)
    if heroes := later or table.party.standing:
        floor.turn = Turn(heroes[0].id)
        table.emit(TurnBegan(who(heroes[0])))


def _end_round(table: Table) -> None:
    table.emit(RoundEnded(table.floor.round))
    monsters.play_round(table)
    for hero in table.party.standing:
        beat(table, hero)
    table.floor.round += 1
