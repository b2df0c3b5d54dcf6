"""These functions work out where a piece can walk."""

from collections.abc import Callable, Set

from game.level.model import Cell, neighbours, steps_apart
from game.rules.core import features, hazards, triggers
from game.rules.core.events import who
from game.rules.core.features import opens_to_a_push
from game.rules.core.known_floor import hazard_cells
from game.rules.core.presence import is_about_to_change
from game.rules.core.rounding import divide_rounding_up
from game.rules.core.state import Actor, Hero
from game.rules.tabletop.dungeon import TabletopDungeon
from game.rules.tabletop.events import Walked
from game.rules.tabletop.state import Piece

# For each cell that a walk can end on, a shortest way there without the cell that it starts from.
Walks = dict[Cell, tuple[Cell, ...]]


def steps_allowed(dungeon: TabletopDungeon, hero: Hero, pips: int) -> int:
    return _slowed(dungeon, hero, pips + dungeon.stats(hero).move)


def steps_left(dungeon: TabletopDungeon) -> int:
    turn = dungeon.floor.turn
    return steps_allowed(dungeon, dungeon.current, turn.pips - turn.spent) - turn.walked


def pips_left(dungeon: TabletopDungeon, more_steps: int = 0) -> int:
    """Return what the current hero has for actions. Their move pays for the first steps."""
    turn = dungeon.floor.turn
    walked = max(turn.walked + more_steps - dungeon.stats(dungeon.current).move, 0)
    return max(turn.pips - turn.owed - turn.spent - walked, 0)


def begin_dash(dungeon: TabletopDungeon, hero: Hero, to: Cell) -> None:
    triggers.fire_dash(dungeon, hero, steps_apart(hero.cell, to))


def cost_of(dungeon: TabletopDungeon, cell: Cell) -> int:
    """Return the steps that it takes to enter a cell."""
    ground = dungeon.ground_at(cell)
    return 2 if ground and ground.slows else 1


def walks_of_hero(dungeon: TabletopDungeon) -> Walks:
    """Return the walks that the current hero can take.

    Once they have walked, or before they roll, they can only stay.
    """
    return walks_for(
        dungeon, dungeon.current, steps_left(dungeon) if dungeon.floor.turn.phase == "walk" else 0
    )


def walks_for(dungeon: TabletopDungeon, hero: Hero, steps: int, shunned: Set[Cell] = frozenset()) -> Walks:
    """Return a hero's walks, which go round the hazards wherever there is such a way."""
    closed, risky = shunned | {piece.cell for piece in dungeon.floor.monsters}, hazard_cells(dungeon)

    def can_enter(cell: Cell) -> bool:
        return cell not in closed and (dungeon.can_walk(cell) or opens_to_a_push(dungeon, cell))

    walks = _walks(dungeon, hero.cell, steps, can_enter, risky)
    if not risky.isdisjoint(walks):
        walks |= {
            cell: path
            for cell, path in _walks(dungeon, hero.cell, steps, can_enter).items()
            if cell not in walks
        }
    allies = {ally.cell for ally in dungeon.party.standing} - {hero.cell}
    return {cell: path for cell, path in walks.items() if cell not in allies}


def walks_of_monster(dungeon: TabletopDungeon, piece: Piece) -> Walks:
    """Return a monster's walks. Monsters take the shortest way, whatever lies on it."""
    steps = _slowed(dungeon, piece, dungeon.speed(piece))
    if not dungeon.has_trait(piece, "stops_moving"):
        steps += piece.rage
    others = dungeon.taken_cells()
    return _walks(
        dungeon, piece.cell, steps, lambda cell: cell not in others and dungeon.monsters_can_walk(cell)
    )


def follow(
    dungeon: TabletopDungeon, actor: Actor, path: tuple[Cell, ...], at_each: Callable[[], None]
) -> None:
    """Walk a path, or as much of it as the floor allows: a trap can hold, fell or throw the walker."""
    event_at, start, walked = len(dungeon.events), who(actor), list[Cell]()
    for cell in path:
        way = cell[0] - actor.cell[0], cell[1] - actor.cell[1]
        if opens_to_a_push(dungeon, cell):
            features.open_door(dungeon, dungeon.features[cell])
        if not dungeon.can_walk(cell) or any(piece.cell == cell for piece in dungeon.floor.monsters):
            break
        walked.append(cell)
        dungeon.put(actor, cell)
        at_each()
        hazards.step_on(dungeon, actor, way)
        if actor.cell != cell or not actor.standing or dungeon.has_trait(actor, "stops_moving"):
            break
        # The rest of the path may be about to be walled up.
        if is_about_to_change(dungeon):
            break
    if walked:
        dungeon.events.insert(event_at, Walked(start, tuple(walked)))


def _slowed(dungeon: TabletopDungeon, actor: Actor, steps: int) -> int:
    if dungeon.has_trait(actor, "stops_moving"):
        return 0
    return divide_rounding_up(steps, 2) if dungeon.has_trait(actor, "slows") else steps


def _walks(
    dungeon: TabletopDungeon,
    start: Cell,
    steps: int,
    can_enter: Callable[[Cell], bool],
    risky: Set[Cell] = frozenset(),
) -> Walks:
    """Return the path to each cell within some steps, the nearest first.

    Any step that is left pays for one more cell, however slow.


    A walk may end on a risky cell, but crosses none.
    """
    walks: Walks = {start: ()}
    edges: dict[int, list[Cell]] = {0: [start]}
    while edges and (spent := min(edges)) < steps:
        for cell in edges.pop(spent):
            for step in neighbours(cell):
                if step not in walks and can_enter(step):
                    walks[step] = (*walks[cell], step)
                    if step not in risky:
                        edges.setdefault(spent + cost_of(dungeon, step), []).append(step)
    return walks
