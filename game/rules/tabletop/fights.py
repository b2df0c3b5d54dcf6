"""A fight goes on exchange after exchange, and only the fighter rolls in it."""

from game.rules.core import features, inventory, skills
from game.rules.core.attacks import next_blow
from game.rules.core.combat import DIE_SIDES, beat, strike
from game.rules.core.commands import Refusal, RefusalError, require
from game.rules.core.events import who
from game.rules.core.origins import caused_by
from game.rules.core.state import Feature, Hero
from game.rules.tabletop import marks, monsters, situation
from game.rules.tabletop.dungeon import TabletopDungeon
from game.rules.tabletop.events import FeatureStruck, Fled
from game.rules.tabletop.state import Piece, Turn
from game.rules.tabletop.turns import begin_fight, let_floor_act, pass_turn
from game.rules.vocabulary.questions import element_of


def hit(dungeon: TabletopDungeon, hero: Hero, target: int) -> None:
    if feature := next((each for each in dungeon.floor.features if each.id == target), None):
        _hit_feature(dungeon, hero, feature)
        return
    foe = _checked_target(dungeon, hero, target)
    engage(dungeon, foe)
    land_strike(dungeon, hero, foe)
    end_exchange(dungeon, hero, foe, struck=True)


def land_strike(dungeon: TabletopDungeon, hero: Hero, foe: Piece) -> None:
    blow = next_blow(dungeon, hero, foe)
    hero.attacks_made += 1
    blow.critical = dungeon.floor.turn.pips == DIE_SIDES
    strike(dungeon, blow)


def _hit_feature(dungeon: TabletopDungeon, hero: Hero, feature: Feature) -> None:
    """Strike a feature. That takes the place of a strike in a fight, and otherwise ends the turn."""
    require(dungeon.floor.turn.phase != "roll", Refusal.NOT_NOW)
    require(feature in situation.breakables_from(dungeon, hero.cell), Refusal.OUT_OF_RANGE)
    opponent = _opponent(dungeon)
    dungeon.emit(FeatureStruck(who(hero), feature.cell))
    with caused_by(dungeon, hero.kind):
        features.hit(dungeon, feature.cell, element_of(dungeon, hero))
    if opponent and opponent.standing:
        engage(dungeon, opponent)
        end_exchange(dungeon, hero, opponent, struck=True)
    elif dungeon.party.standing:
        pass_turn(dungeon)


def unleash(dungeon: TabletopDungeon, hero: Hero, target: int | None) -> None:
    skills.check_skill(dungeon, hero)
    if situation.skill_needs_target(dungeon, hero):
        foe = _checked_target(dungeon, hero, target)
        engage(dungeon, foe)
        skills.use_skill(dungeon, hero, foe.point)
        end_exchange(dungeon, hero, foe, struck=True)
    else:
        opponent = _opponent(dungeon)
        skills.use_skill(dungeon, hero, hero.point)
        _spend_exchange(dungeon, hero, opponent)


def drink(dungeon: TabletopDungeon, hero: Hero, what: str) -> None:
    """Let a hero drink.

    In a fight that takes the place of a strike. Otherwise anyone can drink, and it takes no time.
    """
    opponent = _opponent(dungeon)
    require(opponent is None or hero is dungeon.current, Refusal.NOT_YOUR_TURN)
    inventory.drink(dungeon, hero, what)
    _spend_exchange(dungeon, hero, opponent)


def hold(dungeon: TabletopDungeon, hero: Hero) -> None:
    """Do nothing more. A hero who stays within striking distance is in a fight all the same."""
    require(dungeon.floor.turn.phase != "roll", Refusal.NOT_NOW)
    if opponent := situation.opponent(dungeon):
        _spend_exchange(dungeon, hero, opponent)
    else:
        pass_turn(dungeon)


def _opponent(dungeon: TabletopDungeon) -> Piece | None:
    """Return the monster that the current hero faces in an exchange in which they do not strike."""
    if not situation.in_a_fight(dungeon):
        return None
    require(dungeon.floor.turn.phase != "roll", Refusal.NOT_NOW)
    return situation.opponent(dungeon)


def _checked_target(dungeon: TabletopDungeon, hero: Hero, target: int | None) -> Piece:
    piece = dungeon.piece(target)
    require(dungeon.floor.turn.phase != "roll", Refusal.NOT_NOW)
    if piece is None:
        raise RefusalError(Refusal.NO_SUCH_THING)
    require(not dungeon.in_shop(hero), Refusal.INSIDE_SHOP)
    require(piece in situation.targets_from(dungeon, hero.cell), Refusal.OUT_OF_RANGE)
    return piece


def engage(dungeon: TabletopDungeon, foe: Piece) -> None:
    if dungeon.floor.turn.foe is None:
        begin_fight(dungeon, foe)


def _spend_exchange(dungeon: TabletopDungeon, hero: Hero, opponent: Piece | None) -> None:
    if opponent:
        engage(dungeon, opponent)
        end_exchange(dungeon, hero, opponent, struck=False)


def end_exchange(
    dungeon: TabletopDungeon, hero: Hero, foe: Piece, struck: bool, relief: Hero | None = None
) -> None:
    """Let the foe answer, at the `relief` if an ally has taken over, and go on unless the fight has ended."""
    turn = dungeon.floor.turn
    unspent = max(turn.pips - turn.walked - turn.spent - turn.owed, 0)
    skills.charge_skill(hero, unspent * dungeon.tuning.charge_a_pip)
    marks.land_lingering(dungeon, hero)
    fled = (foe.boss or relief or not struck) and not situation.can_hit_back(dungeon, foe, hero.cell)
    relief = relief if fled and relief and relief.standing else None
    if foe.standing and hero.standing:
        if fled:
            dungeon.emit(Fled(who(hero), who(foe)))
        if foe.boss:
            monsters.answer_as_boss(dungeon, foe, relief or hero)
        elif relief:
            monsters.answer(dungeon, foe, relief, fled=hero)
        elif not fled:
            monsters.answer(dungeon, foe, hero)
        beat(dungeon, hero)
        let_floor_act(dungeon, [hero])
    if foe.standing and hero.standing and not fled:
        dungeon.floor.turn = Turn(hero.id, foe=foe.id, used=turn.used, helped_by=turn.helped_by)
    else:
        pass_turn(dungeon)
