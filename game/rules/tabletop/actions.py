"""The pips of a roll buy actions, and allies have reactions in a fight."""

from collections.abc import Iterator
from dataclasses import dataclass

from msgspec.structs import replace

from game.content.actions import ActionKind
from game.content.rules import RuleSet
from game.level.masks import square
from game.level.model import Cell, steps_apart
from game.level.sight import in_line
from game.rules.core import ground, hazards
from game.rules.core.combat import alert
from game.rules.core.commands import Command, Drink, Refusal, RefusalError, require
from game.rules.core.events import who
from game.rules.core.moment import Moment, spot
from game.rules.core.nearby import actors_near, actors_on, cells_within
from game.rules.core.origins import caused_by
from game.rules.core.rulebook import rulebook
from game.rules.core.state import Actor, Hero, middle
from game.rules.tabletop import fights, situation
from game.rules.tabletop.commands import Assist, EndTurn, HandOver, Perform, Strike, Target, Unleash
from game.rules.tabletop.dungeon import TabletopDungeon
from game.rules.tabletop.events import Performed
from game.rules.tabletop.moves import pips_left
from game.rules.tabletop.state import Piece
from game.rules.tabletop.words import PERFORM, Performance


@dataclass(frozen=True)
class Option:
    """An option is an action or a reaction that a hero has."""

    action: str
    cost: int
    reaction: bool
    highest_roll: int
    targets: tuple[Target, ...]
    """These targets would be accepted now.

    They are ids, or cells for an action that is aimed at the floor.
    """

    def command(self, hero: int, target: Target) -> Perform | Assist:
        return (Assist if self.reaction else Perform)(hero, self.action, target)


def known_to(dungeon: TabletopDungeon, hero: Hero) -> dict[str, ActionKind]:
    """Return a hero's actions and reactions: those of their class, and then those of their items and
    boons. A fallen hero has only the reactions of the fallen.
    """
    content = dungeon.content
    if not hero.standing:
        return {action: kind for action, kind in content.actions.items() if kind.for_fallen}
    gained = (action for gain in content.gains(hero.items.values(), hero.boons) for action in gain.actions)
    return {action: content.actions[action] for action in (*content.heroes[hero.kind].actions, *gained)}


def options(dungeon: TabletopDungeon, hero: Hero) -> list[Option]:
    return [
        Option(action, kind.cost, kind.use == "reaction", kind.highest_roll, _targets(dungeon, hero, action))
        for action, kind in known_to(dungeon, hero).items()
    ]


def obstacle_to(dungeon: TabletopDungeon, hero: Hero, action: str) -> Refusal | None:
    """Return why a hero cannot use something now, whatever its target."""
    kind, floor, turn = dungeon.content.actions[action], dungeon.floor, dungeon.floor.turn
    if not (hero.standing or kind.for_fallen):
        return Refusal.HERO_IS_DOWN
    if kind.use == "reaction":
        has_reacted = (
            hero.id in turn.helped_by if kind.for_fallen else floor.reacted.get(hero.id) == floor.round
        )
        checks = {
            Refusal.ALREADY_USED: not has_reacted,
            Refusal.NOT_NOW: hero is not dungeon.current and situation.opponent(dungeon) is not None,
        }
    else:
        checks = {
            Refusal.NOT_YOUR_TURN: hero is dungeon.current,
            Refusal.ALREADY_USED: action not in turn.used,
            Refusal.NOT_NOW: turn.phase != "roll",
            Refusal.ROLL_TOO_HIGH: turn.pips <= kind.highest_roll,
            Refusal.TOO_FEW_PIPS: kind.cost <= pips_left(dungeon),
        }
    checks[Refusal.INSIDE_SHOP] = kind.for_fallen or not dungeon.in_shop(hero)
    return next((reason for reason, holds in checks.items() if not holds), None)


def perform(dungeon: TabletopDungeon, hero: Hero, action: str, target: Target | None) -> None:
    """Carry out an action.

    A blow ends the exchange, as a strike does, and after any other action the hero goes on.
    """
    cell, floor = _checked_cell(dungeon, hero, action, target, reaction=False), dungeon.floor
    kind, in_reach = dungeon.content.actions[action], situation.targets_from(dungeon, hero.cell)
    subjects = _subjects(dungeon, hero, kind, cell)
    foe = next((piece for piece in in_reach if piece.cell == cell), None)
    foe = foe or next((piece for piece in in_reach if piece in subjects or kind.use == "blow"), None)
    if foe:
        fights.engage(dungeon, foe)
    floor.turn = replace(floor.turn, spent=floor.turn.spent + kind.cost, used=(*floor.turn.used, action))
    _take_effect(dungeon, hero, action, cell)
    if foe and kind.use == "blow":
        hero.attacks_made += 1
        fights.end_exchange(dungeon, hero, foe, struck=True)


def assist(dungeon: TabletopDungeon, hero: Hero, action: str, target: Target | None) -> None:
    cell, floor = _checked_cell(dungeon, hero, action, target, reaction=True), dungeon.floor
    if hero.standing:
        floor.reacted[hero.id] = floor.round
        floor.owed[hero.id] = floor.owed.get(hero.id, 0) + dungeon.content.actions[action].cost
    else:
        floor.turn = replace(floor.turn, helped_by=(*floor.turn.helped_by, hero.id))
    _take_effect(dungeon, hero, action, cell)


def cells_reached(dungeon: TabletopDungeon, kind: ActionKind, cell: Cell) -> list[Cell]:
    return cells_within(dungeon, middle(cell), kind.area)


def cell_of(dungeon: TabletopDungeon, target: Target) -> Cell:
    if not isinstance(target, int):
        return target
    things = (*dungeon.party.heroes, *dungeon.floor.monsters)
    return (next((each for each in things if each.id == target), None) or dungeon.feature(target)).cell


def _checked_cell(
    dungeon: TabletopDungeon, hero: Hero, action: str, target: Target | None, reaction: bool
) -> Cell:
    """Return the cell that an action is aimed at. Without a target, it is the first that would do."""
    kind = known_to(dungeon, hero).get(action)
    if kind is None or (kind.use == "reaction") != reaction:
        raise RefusalError(Refusal.NO_SUCH_THING if hero.standing else Refusal.HERO_IS_DOWN)
    if obstacle := obstacle_to(dungeon, hero, action):
        raise RefusalError(obstacle)
    wanted = None if target is None else cell_of(dungeon, target)
    cells = [cell for cell in _cells_in_range(dungeon, hero, kind) if wanted in (None, cell)]
    require(cells, Refusal.OUT_OF_RANGE)
    cell = next((cell for cell in cells if _would_work(dungeon, hero, kind, cell)), None)
    if cell is None:
        raise RefusalError(Refusal.NO_EFFECT)
    return cell


def _targets(dungeon: TabletopDungeon, hero: Hero, action: str) -> tuple[Target, ...]:
    if obstacle_to(dungeon, hero, action):
        return ()
    kind = dungeon.content.actions[action]
    cells = [cell for cell in _cells_in_range(dungeon, hero, kind) if _would_work(dungeon, hero, kind, cell)]
    return tuple(cells if kind.target == "cell" else (actors_on(dungeon, {cell})[0].id for cell in cells))


def _cells_in_range(dungeon: TabletopDungeon, hero: Hero, kind: ActionKind) -> Iterator[Cell]:
    """Find the cells that an action could be aimed at.

    The fighter's foe comes first, and then the nearest.
    """
    if kind.for_fallen:
        yield dungeon.current.cell
        return
    reach, own = kind.range or dungeon.stats(hero).range, hero.cell
    foes = situation.targets_from(dungeon, own) if kind.use == "blow" else situation.pieces_in_view(dungeon)
    if kind.use == "blow" and not foes:
        return
    actors: dict[str, list[Hero] | list[Piece]] = {
        "foe": foes,
        "self": [hero],
        "fighter": [dungeon.current],
        "ally": [ally for ally in dungeon.party.standing if ally is not hero],
        "hero": dungeon.party.standing,
    }
    if kind.target == "cell":
        cells = [cell for cell in square(own, reach) if cell in dungeon.visible]
    else:
        cells = [actor.cell for actor in actors[kind.target]]
    foe = situation.opponent(dungeon)
    first = foe.cell if foe else None
    near = [cell for cell in cells if steps_apart(own, cell) <= reach and cell not in dungeon.shop_cells]
    for cell in sorted(near, key=lambda cell: (cell != first, steps_apart(own, cell))):
        if in_line(dungeon.grid, own, cell):
            yield cell


def _subjects(dungeon: TabletopDungeon, hero: Hero, kind: ActionKind, cell: Cell) -> list[Actor]:
    """Return those whom an action affects.

    An area takes in enemies only, the furthest first, so that a push finds room.
    """
    if kind.area:
        return actors_near(dungeon, dungeon.floor.monsters, middle(cell), kind.area)[::-1]
    return [hero] if kind.target == "cell" else actors_on(dungeon, {cell})[:1]


def _would_work(dungeon: TabletopDungeon, hero: Hero, kind: ActionKind, cell: Cell) -> bool:
    rules, place = rulebook(kind.all_rules, dungeon.mode).rules, spot(middle(cell))
    return bool(kind.ground) or any(
        rule.would_act(Moment(dungeon, hero, subject, place, Performance(dungeon, hero)))
        for subject in _subjects(dungeon, hero, kind, cell)
        for rule in rules
    )


def _take_effect(dungeon: TabletopDungeon, hero: Hero, action: str, cell: Cell) -> None:
    kind = dungeon.content.actions[action]
    dungeon.emit(Performed(who(hero), action, cell, kind.use == "reaction"))
    for subject in _subjects(dungeon, hero, kind, cell):
        if isinstance(subject, Piece):
            alert(dungeon, subject)
        for rule in kind.all_rules.rules:
            # One rule may fell the piece, or the hero by its thorns, and the rest then come to nothing.
            if subject.standing and (hero.standing or kind.for_fallen):
                source = RuleSet(rules=(rule,)), ""
                PERFORM.run(dungeon, [source], hero, Performance(dungeon, hero), subject, at=middle(cell))
    if kind.ground:
        cells = cells_reached(dungeon, kind, cell)
        bare = [each for each in cells if not dungeon.ground_at(each)]
        with caused_by(dungeon, f"action/{action}"):
            hazards.scorch(dungeon, cells, kind.ground)
            ground.pour(dungeon, [each for each in bare if not dungeon.ground_at(each)], kind.ground)


def is_blow(dungeon: TabletopDungeon, command: Command) -> bool:
    """Say whether a command would end an exchange, so that any reactions have to come before it."""
    if isinstance(command, Perform):
        return (kind := dungeon.content.actions.get(command.action)) is not None and kind.use == "blow"
    return isinstance(command, Strike | HandOver | Unleash | EndTurn | Drink)
