"""A fight: exchange after exchange, in which only the fighter rolls."""

from game.rules.core import inventory, skills
from game.rules.core.combat import DIE_SIDES, beat, blow_of, strike
from game.rules.core.events import who
from game.rules.core.messages import Refusal, RefusalError, require
from game.rules.core.state import Hero
from game.rules.tabletop import monsters, outlook
from game.rules.tabletop.messages import Fled
from game.rules.tabletop.state import Piece, Turn
from game.rules.tabletop.table import Table
from game.rules.tabletop.turns import begin_fight, pass_turn


def hit(table: Table, hero: Hero, target: int) -> None:
    foe = _checked_target(table, hero, target)
    _engage(table, foe)
    blow = blow_of(table, hero, foe)
    blow.critical = table.floor.turn.pips == DIE_SIDES
    strike(table, blow)
    _end_exchange(table, hero, foe, struck=True)


def unleash(table: Table, hero: Hero, target: int | None) -> None:
    skills.check_skill(table, hero)
    if outlook.skill_needs_target(table, hero):
        foe = _checked_target(table, hero, target)
        _engage(table, foe)
        skills.use_skill(table, hero, foe.point)
        _end_exchange(table, hero, foe, struck=True)
    else:
        opponent = _opponent(table)
        skills.use_skill(table, hero, hero.point)
        _spend_exchange(table, hero, opponent)


def drink(table: Table, hero: Hero, what: str) -> None:
    """In a fight, a drink takes the place of a strike. Otherwise anyone can drink, and it takes no time."""
    opponent = _opponent(table)
    require(opponent is None or hero is table.current, Refusal.NOT_YOUR_TURN)
    inventory.drink(table, hero, what)
    _spend_exchange(table, hero, opponent)


def hold(table: Table, hero: Hero) -> None:
    """Do nothing more. A hero who stays within striking distance is in a fight all the same."""
    rolled = table.floor.turn.phase != "roll"
    targets = outlook.targets_from(table, hero.cell) if rolled else []
    if opponent := _opponent(table) or next(iter(targets), None):
        _spend_exchange(table, hero, opponent)
    else:
        require(rolled, Refusal.NOT_NOW)
        pass_turn(table)


def _opponent(table: Table) -> Piece | None:
    """Whom the current hero faces if they spend this exchange on something other than a strike."""
    if not outlook.in_a_fight(table):
        return None
    require(table.floor.turn.phase != "roll", Refusal.NOT_NOW)
    return table.foe or outlook.targets_from(table, table.current.cell)[0]


def _checked_target(table: Table, hero: Hero, target: int | None) -> Piece:
    piece = table.piece(target)
    require(table.floor.turn.phase != "roll", Refusal.NOT_NOW)
    if piece is None:
        raise RefusalError(Refusal.NO_SUCH_THING)
    require(not table.in_shop(hero), Refusal.INSIDE_SHOP)
    require(piece in outlook.targets_from(table, hero.cell), Refusal.OUT_OF_RANGE)
    return piece


def _engage(table: Table, foe: Piece) -> None:
    if table.floor.turn.foe is None:
        begin_fight(table, foe)


def _spend_exchange(table: Table, hero: Hero, opponent: Piece | None) -> None:
    if opponent:
        _engage(table, opponent)
        _end_exchange(table, hero, opponent, struck=False)


def _end_exchange(table: Table, hero: Hero, foe: Piece, struck: bool) -> None:
    turn = table.floor.turn
    skills.charge_skill(hero, max(turn.pips - turn.walked, 0) * table.content.tuning.tabletop.charge_a_pip)
    fled = (foe.boss or not struck) and not outlook.can_hit_back(table, foe, hero.cell)
    if foe.standing and hero.standing:
        if fled:
            table.emit(Fled(who(hero), who(foe)))
        if foe.boss:
            monsters.answer_as_boss(table, foe, hero)
        elif not fled:
            monsters.answer(table, foe, hero)
        beat(table, hero)
    if foe.standing and hero.standing and not fled:
        table.floor.turn = Turn(hero.id, foe=foe.id)
    else:
        pass_turn(table)
