"""While no enemy is alert, one roll moves the whole party."""

from game.level.model import Cell
from game.level.pathfinding import UNREACHABLE, Route
from game.rules.core.cells import view_of
from game.rules.core.commands import Refusal, RefusalError, require
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.features import opens_to_a_push
from game.rules.core.hazards import is_hazard
from game.rules.core.inventory import take
from game.rules.core.known_floor import HAZARD_COST, hazard_cells, known_costs
from game.rules.core.state import Hero, Pickup, middle
from game.rules.tabletop import situation, turns
from game.rules.tabletop.dungeon import TabletopDungeon
from game.rules.tabletop.moves import Walks, steps_allowed, walks_for, walks_of_hero

_GATHERING_STEPS = 10
# Less than the route charges, so that the leader crosses a hazard where there is no cheaper way.
_COST_OF_CROSSING = HAZARD_COST - 3
_COST_OF_ENTERING_THE_SHOP = 4


def can_lead(dungeon: TabletopDungeon) -> bool:
    """Say whether the party may move as one. An alert enemy that is stuck across a river is no obstacle."""
    here = dungeon.current.cell
    return not situation.in_a_fight(dungeon) and not any(
        piece.alert and dungeon.could_walk_between(here, piece.cell) for piece in dungeon.floor.monsters
    )


def pass_die(dungeon: TabletopDungeon, hero: Hero) -> None:
    require(dungeon.floor.turn.phase == "roll" and can_lead(dungeon), Refusal.NOT_NOW)
    turns.pass_turn(dungeon)


def lead(dungeon: TabletopDungeon, leader: Hero, to: Cell, goes_on: bool, staying: tuple[int, ...]) -> None:
    """Walk everyone toward a cell, each by no more than the roll and their own move."""
    before = dungeon.floor.turn
    require(before.phase == "walk" and can_lead(dungeon), Refusal.NOT_NOW)
    known, route = {piece.id for piece in situation.pieces_in_view(dungeon)}, route_to(dungeon, to)
    path = path_of_leader(dungeon, to, route)
    if path is None:
        raise RefusalError(Refusal.BLOCKED)

    def has_found_an_enemy() -> bool:
        return any(piece.id not in known or piece.alert for piece in situation.pieces_in_view(dungeon))

    _gather(dungeon, leader)
    turns.take_steps(dungeon, leader, path, goes_on=goes_on)
    _gather(dungeon, leader)
    if dungeon.floor.exit:
        return
    turn, scout = dungeon.floor.turn, leader
    for ally in sorted(dungeon.party.standing, key=lambda hero: route.steps_from(hero.cell)):
        if ally is not leader and ally.standing and ally.id not in staying:
            # Once an enemy shows, the rest close up on whoever found it.
            way, scout = (dungeon.route_to(scout.cell), scout) if has_found_an_enemy() else (route, ally)
            steps = steps_allowed(dungeon, ally, turn.pips - turn.spent)
            steps = min(steps, turn.walked) if turn.phase == "walk" else steps
            turns.move(dungeon, ally, _path_of_follower(dungeon, ally, steps - before.walked, way))
    turns.end_walk(dungeon, leader, keeps_turn=False)


def path_of_leader(dungeon: TabletopDungeon, to: Cell, route: Route) -> tuple[Cell, ...] | None:
    """Return the leader's path to a cell, or if the roll falls short, as far toward it as is quiet."""
    hero, walks = dungeon.current, walks_of_hero(dungeon)
    if to in walks:
        return walks[to]
    is_known = dungeon.level.is_open(to) and dungeon.floor.has_seen(to)
    if not is_known or route.steps_from(hero.cell) == UNREACHABLE:
        return None
    return _best_path(dungeon, hero, walks, route)


def is_gathered(dungeon: AnyDungeon, pickup: Pickup) -> bool:
    """Say whether a party that is led past a pickup takes it. Such things belong to no one hero."""
    return pickup.goods in ("coins", "ingredient") and not is_hazard(dungeon, pickup.cell)


def _gather(dungeon: TabletopDungeon, hero: Hero) -> None:
    """Pick up such things within a short, safe walk of a hero. In peace, that needs no roll."""
    wanted = [each for each in dungeon.floor.pickups if is_gathered(dungeon, each)]
    if wanted and hero.standing and can_lead(dungeon):
        route = route_to(dungeon, hero.cell)
        for pickup in wanted:
            if route.steps_from(pickup.cell) <= _GATHERING_STEPS:
                take(dungeon, hero, pickup)


def route_to(dungeon: TabletopDungeon, cell: Cell) -> Route:
    return Route(known_costs(dungeon, secret_doors=False), [cell])


def _path_of_follower(dungeon: TabletopDungeon, hero: Hero, steps: int, route: Route) -> tuple[Cell, ...]:
    """Return a follower's path.

    Nobody is led into harm, onto a fallen ally, or into taking what they might have left to another.
    """
    prizes = {pickup.cell for pickup in dungeon.floor.pickups if pickup.goods in ("item", "powerup")}
    walks = walks_for(dungeon, hero, steps, prizes | hazard_cells(dungeon))
    in_the_way = prizes | dungeon.doorways | {ally.cell for ally in dungeon.party.heroes if not ally.standing}
    return _best_path(
        dungeon, hero, {end: path for end, path in walks.items() if end not in in_the_way}, route
    )


def _best_path(dungeon: TabletopDungeon, hero: Hero, walks: Walks, route: Route) -> tuple[Cell, ...]:
    """Choose a path that begins no fight, and goes no further than a door or the first sight of an enemy."""
    unknown = [piece for piece in dungeon.floor.monsters if not dungeon.is_in_view(piece)]

    hazards = hazard_cells(dungeon)

    def cost(end: Cell) -> int:
        crossed = len(hazards.intersection(walks[end]))
        shop_cost = _COST_OF_ENTERING_THE_SHOP if end in dungeon.shop_cells else 0
        return route.steps_from(end) + _COST_OF_CROSSING * crossed + shop_cost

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
