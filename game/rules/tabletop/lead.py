"""One roll that moves the whole party, while no enemy is alert."""

from game.level.model import Cell
from game.level.pathfinding import UNREACHABLE, Route
from game.rules.core.cells import view_of
from game.rules.core.commands import Refusal, require
from game.rules.core.features import opens_to_a_push
from game.rules.core.hazards import is_hazard
from game.rules.core.state import Hero, middle
from game.rules.core.ways import HAZARD_COST, known_ways
from game.rules.tabletop import forecast, turns
from game.rules.tabletop.dungeon import TabletopDungeon
from game.rules.tabletop.moves import Walks, steps_allowed, walks_for, walks_of_hero

# Less than the route charges, so that the leader crosses a hazard where there is no cheaper way.
_COST_OF_CROSSING = HAZARD_COST - 3


def can_lead(dungeon: TabletopDungeon) -> bool:
    return not forecast.in_a_fight(dungeon) and not any(piece.alert for piece in dungeon.floor.monsters)


def lead(dungeon: TabletopDungeon, leader: Hero, to: Cell) -> None:
    """Everyone walks toward a cell, each by no more than the roll and their own move."""
    before = dungeon.floor.turn
    require(before.phase == "walk" and can_lead(dungeon), Refusal.NOT_NOW)
    known = {piece.id for piece in forecast.pieces_in_view(dungeon)}
    route, path = _route_to(dungeon, to), path_of_leader(dungeon, to)
    require(path is not None, Refusal.BLOCKED)
    turns.take_steps(dungeon, leader, path or ())
    after, scout = dungeon.floor.turn, leader
    for ally in sorted(dungeon.party.standing, key=lambda hero: route.steps_from(hero.cell)):
        if ally is leader or not ally.standing:
            continue
        # Once an enemy shows, the rest close up on whoever found it.
        found = any(piece.id not in known or piece.alert for piece in forecast.pieces_in_view(dungeon))
        steps = (
            after.walked if after.phase == "walk" else steps_allowed(dungeon, ally, after.pips - after.spent)
        )
        steps = min(steps, steps_allowed(dungeon, ally, after.pips - after.spent)) - before.walked
        way = _route_to(dungeon, scout.cell) if found else route
        turns.move(dungeon, ally, _path_of_follower(dungeon, ally, steps, way))
        scout = scout if found else ally
    turns.end_walk(dungeon, leader, keeps_turn=False)


def path_of_leader(dungeon: TabletopDungeon, to: Cell) -> tuple[Cell, ...] | None:
    """To the cell itself if the roll reaches it, or else as far toward it as is quiet. None with no way."""
    hero, walks = dungeon.current, walks_of_hero(dungeon)
    if to in walks:
        return walks[to]
    if not dungeon.level.is_open(to) or not dungeon.floor.has_seen(to):
        return None
    route = _route_to(dungeon, to)
    return None if route.steps_from(hero.cell) == UNREACHABLE else _best_path(dungeon, hero, walks, route)


def _route_to(dungeon: TabletopDungeon, cell: Cell) -> Route:
    return Route(known_ways(dungeon, secret_doors=False), [cell])


def _path_of_follower(dungeon: TabletopDungeon, hero: Hero, steps: int, route: Route) -> tuple[Cell, ...]:
    """Nobody is led into harm, or made to take what they might have left to another."""
    prizes = {pickup.cell for pickup in dungeon.floor.pickups if pickup.goods in ("item", "powerup")}
    walks = {
        end: path
        for end, path in walks_for(dungeon, hero, steps).items()
        if not any(cell in prizes or is_hazard(dungeon, cell) for cell in path)
    }
    return _best_path(dungeon, hero, walks, route)


def _best_path(dungeon: TabletopDungeon, hero: Hero, walks: Walks, route: Route) -> tuple[Cell, ...]:
    """It begins no fight, and goes no further than a door or the first sight of an enemy."""
    unknown = [piece for piece in dungeon.floor.monsters if not dungeon.is_in_view(piece)]

    def cost(end: Cell) -> int:
        crossed = sum(is_hazard(dungeon, cell) for cell in walks[end])
        return route.steps_from(end) + _COST_OF_CROSSING * crossed + 4 * (end in dungeon.shop_cells)

    def is_a_stop(cell: Cell) -> bool:
        view = view_of(dungeon, cell)
        return opens_to_a_push(dungeon, cell) or any(
            piece.cell in view and not dungeon.is_hidden(piece, middle(cell)) for piece in unknown
        )

    def is_quiet(end: Cell) -> bool:
        return not any(
            dungeon.in_range(hero, end, piece.cell) for piece in dungeon.floor.monsters
        ) and not any(map(is_a_stop, walks[end][:-1]))

    return next((walks[end] for end in sorted(walks, key=cost) if not walks[end] or is_quiet(end)), ())
