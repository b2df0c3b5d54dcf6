"""Outside fights, a hero rolls, walks, and hands the die on."""

from msgspec.structs import replace

from game.level.model import Cell, steps_apart
from game.rules.core import hazards, interacting, triggers
from game.rules.core.cells import cells_around, look_around, remember, view_of
from game.rules.core.combat import beat, check_raising, raise_hero, roll_die
from game.rules.core.commands import Refusal, RefusalError, require
from game.rules.core.events import ShopEntered, who
from game.rules.core.features import opens_to_a_push
from game.rules.core.inventory import collect
from game.rules.core.nearby import actors_on
from game.rules.core.quests import tick_quests
from game.rules.core.state import Actor, Hero, middle
from game.rules.tabletop import marks, monsters, order, situation
from game.rules.tabletop.dungeon import TabletopDungeon
from game.rules.tabletop.events import FightBegan, Rolled, RoundEnded, TurnBegan
from game.rules.tabletop.moves import begin_dash, cost_of, follow, steps_allowed, steps_left, walks_of_hero
from game.rules.tabletop.state import Piece, Turn

# A walk of so many cells counts as a dash.
DASH_STEPS = 3


def roll(dungeon: TabletopDungeon, hero: Hero) -> None:
    turn = dungeon.floor.turn
    require(turn.phase == "roll", Refusal.NOT_NOW)
    pips = roll_die(dungeon, hero)
    owed = dungeon.floor.owed.pop(hero.id, 0)
    dungeon.floor.turn = replace(turn, phase="walk", pips=pips, walked=0, origin=hero.cell, owed=owed)
    marks.warn(dungeon, hero)
    dungeon.emit(Rolled(who(hero), pips, steps_allowed(dungeon, hero, pips)))


def walk(dungeon: TabletopDungeon, hero: Hero, to: Cell, keeps_turn: bool) -> None:
    turn = dungeon.floor.turn
    require(turn.phase == "walk", Refusal.NOT_NOW)
    path = walks_of_hero(dungeon).get(to)
    if path is None:
        too_far = steps_apart(hero.cell, to) > steps_left(dungeon)
        raise RefusalError(Refusal.TOO_FAR if too_far else Refusal.BLOCKED)
    take_steps(dungeon, hero, path, dashes=len(path) >= DASH_STEPS)
    end_walk(dungeon, hero, keeps_turn)


def take_steps(
    dungeon: TabletopDungeon, hero: Hero, path: tuple[Cell, ...], dashes: bool = False, goes_on: bool = False
) -> None:
    turn, cost = dungeon.floor.turn, sum(cost_of(dungeon, cell) for cell in path)
    # Nobody can choose a cell that they cannot see, so a walk that ends in a doorway may go on from there.
    goes_on = bool(path) and (goes_on or opens_to_a_push(dungeon, path[-1])) and cost < steps_left(dungeon)
    dungeon.floor.turn = replace(turn, phase="walk" if goes_on else "act", walked=turn.walked + cost)
    if dashes:
        begin_dash(dungeon, hero, path[-1])
    move(dungeon, hero, path, dashes)
    if path:
        interacting.walk_through_doorway(dungeon, hero)


def end_walk(dungeon: TabletopDungeon, hero: Hero, keeps_turn: bool) -> None:
    """Begin the fight that the walk has led to, or pass the turn if there is nothing left to choose."""
    turn = dungeon.floor.turn
    if (turn.phase == "walk" and hero.standing) or turn.foe is not None or dungeon.floor.exit:
        return
    targets = situation.targets_from(dungeon, hero.cell) if hero.standing else []
    if len(targets) == 1:
        begin_fight(dungeon, targets[0])
    elif not targets and not (hero.standing and (keeps_turn or situation.has_business(dungeon))):
        pass_turn(dungeon)


def move(dungeon: TabletopDungeon, hero: Hero, path: tuple[Cell, ...], dashes: bool = False) -> None:
    was_in_shop, left = dungeon.in_shop(hero), iter((hero.cell, *path))

    def look_and_collect() -> None:
        remember(dungeon, view_of(dungeon, hero.cell))
        collect(dungeon, hero)
        if dashes:
            triggers.DASH_STEP.fire(dungeon, hero, None, at=middle(next(left)))

    follow(dungeon, hero, path, look_and_collect)
    if not path:
        look_and_collect()
    _make_room(dungeon, hero)
    look_around(dungeon)
    monsters.notice(dungeon, hero, path)
    if hero.standing and dungeon.in_shop(hero) and not was_in_shop:
        dungeon.emit(ShopEntered(who(hero)))


def jump(dungeon: TabletopDungeon, moves: list[tuple[Actor, Cell]]) -> None:
    """Move some pieces straight to their cells, all at once, so that two can change places."""
    for actor, cell in moves:
        hazards.jump(dungeon, actor, cell)
    for actor, cell in moves:
        hazards.step_on(dungeon, actor)
        if isinstance(actor, Hero):
            monsters.notice(dungeon, actor, [cell])


def _make_room(dungeon: TabletopDungeon, hero: Hero) -> None:
    """Move a hero off an ally's cell.

    A walk that was cut short may have ended on an ally whom it was passing.
    """
    if hero.standing and len(actors_on(dungeon, {hero.cell})) > 1:
        taken = dungeon.taken_cells()
        dungeon.put(
            hero, next((cell for cell in cells_around(dungeon, hero.cell) if cell not in taken), hero.cell)
        )


def let_floor_act(dungeon: TabletopDungeon, heroes: list[Hero]) -> None:
    """Let a beat pass for the ground and the traps.

    Heroes who are only watching a fight take no harm from standing.
    """
    for _pulse in range(dungeon.pulses_a_beat):
        hazards.pulse(dungeon, [*heroes, *dungeon.floor.monsters])


def begin_fight(dungeon: TabletopDungeon, foe: Piece) -> None:
    dungeon.floor.turn = replace(dungeon.floor.turn, foe=foe.id)
    dungeon.emit(FightBegan(who(dungeon.current), who(foe)))


def raise_ally(dungeon: TabletopDungeon, helper: Hero, fallen: Hero) -> None:
    check_raising(dungeon, helper, fallen)
    require(fallen in situation.raisable(dungeon), Refusal.BLOCKED)
    raise_hero(dungeon, helper, fallen)
    dungeon.floor.lingering.pop(fallen.id, None)
    pass_turn(dungeon)


def draw_water(dungeon: TabletopDungeon, hero: Hero) -> None:
    well = interacting.within_reach(dungeon, hero, dungeon.wells)
    if well is None:
        raise RefusalError(Refusal.TOO_FAR)
    require(hero.id not in dungeon.floor.well_users, Refusal.WELL_EMPTY)
    interacting.drink_from_well(dungeon, hero, well)
    dungeon.floor.well_users.append(hero.id)


def pass_turn(dungeon: TabletopDungeon) -> None:
    """Hand the die to the next standing hero. After the last, the monsters have their part of the round."""
    floor = dungeon.floor
    marks.land_lingering(dungeon, dungeon.current)
    later = order.yet_to_go(dungeon)
    floor.turn = Turn(floor.turn.hero)
    if not later and dungeon.party.standing:
        end_round(dungeon)
    if heroes := later or dungeon.party.standing:
        floor.turn = Turn(heroes[0].id)
        dungeon.emit(TurnBegan(who(heroes[0])))


def end_round(dungeon: TabletopDungeon) -> None:
    """Let the monsters act, and a beat pass for the heroes and the floor."""
    dungeon.emit(RoundEnded(dungeon.floor.round))
    monsters.play_round(dungeon)
    for hero in dungeon.party.standing:
        beat(dungeon, hero)
    hazards.carry_pieces(dungeon)
    let_floor_act(dungeon, dungeon.party.standing)
    tick_quests(dungeon)
    dungeon.floor.round += 1
    dungeon.floor.order = ()
