"""Heroes push blocks a cell at a time. Using one that cannot move begins its puzzle again.

`Dungeon.features` lists a block by the cell where it began, and `Feature.position` says where it is now.
"""

from collections.abc import Sequence

from game.level.grid import OPEN
from game.level.model import Cell, steps_apart
from game.level.pathfinding import region
from game.rules.core import features
from game.rules.core.cells import cells_around, set_cell
from game.rules.core.commands import Refusal, require
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.events import Shoved, who
from game.rules.core.puzzle_events import BlockPushed, BlocksPutBack
from game.rules.core.state import Actor, Feature, Hero, middle
from game.rules.core.triggers import Activation


def _is_block(dungeon: AnyDungeon, feature: Feature) -> bool:
    return dungeon.traits_of(feature).is_pushable


def blocks_here(dungeon: AnyDungeon) -> Sequence[Feature]:
    return dungeon.features_where(_is_block)


def block_on(dungeon: AnyDungeon, cell: Cell) -> Feature | None:
    return next((each for each in blocks_here(dungeon) if each.position == cell), None)


def blocks_beside(dungeon: AnyDungeon, hero: Hero) -> list[Feature]:
    """Return the blocks that a hero could push, nearest first. None is pushed by its corner."""
    beside = [each for each in blocks_here(dungeon) if steps_apart(each.position, hero.cell) == 1]
    return sorted(beside, key=lambda each: hero.distance_to(middle(each.position)))


def cells_closed_to_blocks(dungeon: AnyDungeon) -> set[Cell]:
    """Return the open cells on which no block may stand: shops, ways in and out, and features but plates."""
    closed = {*dungeon.shop_cells, *dungeon.portals, *dungeon.level.cells_of("start")}
    for feature in dungeon.floor.features:
        traits = dungeon.traits_of(feature)
        is_plate = traits.is_switch and not traits.blocks
        is_gone = traits.vanishes and not traits.is_door and feature.state == traits.used_state
        if not (traits.is_pushable or is_plate or is_gone):
            closed.add(feature.cell)
    return closed


def cell_ahead(dungeon: AnyDungeon, block: Feature, pushed_from: Cell) -> Cell | None:
    """Return the cell to which a push would move a block, or None if the floor has no room for it there."""
    x, y = block.position
    ahead = 2 * x - pushed_from[0], 2 * y - pushed_from[1]
    return ahead if dungeon.can_walk(ahead) and ahead not in cells_closed_to_blocks(dungeon) else None


def can_push(dungeon: AnyDungeon, hero: Hero, block: Feature) -> bool:
    ahead = cell_ahead(dungeon, block, hero.cell)
    return ahead is not None and all(monster.cell != ahead for monster in dungeon.floor.monsters)


def would_put_back(dungeon: AnyDungeon, block: Feature, pushed_from: Cell) -> bool:
    """Say whether using a block from a cell would begin its puzzle again."""
    return cell_ahead(dungeon, block, pushed_from) is None and bool(_moved_with(dungeon, block))


def use(dungeon: AnyDungeon, hero: Hero, block: Feature) -> None:
    if would_put_back(dungeon, block, hero.cell):
        _put_back(dungeon, hero, _moved_with(dungeon, block))
    else:
        push(dungeon, hero, block)


def push(dungeon: AnyDungeon, hero: Hero, block: Feature) -> None:
    """Push a block away from a hero. A friend or a pickup in its way changes places with it."""
    require(can_push(dungeon, hero, block), Refusal.BLOCKED)
    start, end = block.position, cell_ahead(dungeon, block, hero.cell) or block.position
    moved = _moved_with(dungeon, block)
    block.at, block.puzzle_entrance = end, moved[0].puzzle_entrance if moved else hero.cell
    dungeon.emit(BlockPushed(block.id, start, end))
    set_cell(dungeon, start, OPEN)
    _fill(dungeon, block)
    _clear_cell(dungeon, end, start)
    features.take_effect(dungeon, block, Activation(block, hero))
    if (plate := dungeon.features.get(end)) and features.is_ready_for(dungeon, plate, "step"):
        features.use(dungeon, Activation(plate, hero))


def _moved_with(dungeon: AnyDungeon, block: Feature) -> list[Feature]:
    """Return the blocks of a block's puzzle that have been pushed."""
    return [each for each in blocks_here(dungeon) if each.at and each.marker.group == block.marker.group]


def _put_back(dungeon: AnyDungeon, hero: Hero, moved: list[Feature]) -> None:
    """Return some blocks to their places, and whoever that would shut in to where the first push was made."""
    entrance, was_joined = moved[0].puzzle_entrance or hero.cell, region(dungeon.walkable, hero.cell)
    # A block of another puzzle may have been pushed onto one of these places.
    for block in moved:
        if (other := block_on(dungeon, block.cell)) and other not in moved:
            moved.append(other)
    left = [block.position for block in moved]
    for block in moved:
        set_cell(dungeon, block.position, OPEN)
        block.at = block.puzzle_entrance = None
    for block in moved:
        _fill(dungeon, block)
    dungeon.emit(BlocksPutBack((*left, *(block.cell for block in moved))))
    entrance = next(filter(dungeon.can_walk, cells_around(dungeon, entrance)), hero.cell)
    is_joined = region(dungeon.walkable, entrance)
    for each in dungeon.party.heroes:
        if was_joined[each.cell[::-1]] and not is_joined[each.cell[::-1]]:
            _move_near(dungeon, each, entrance)
    for block in moved:
        _clear_cell(dungeon, block.cell, entrance)


def _fill(dungeon: AnyDungeon, block: Feature) -> None:
    set_cell(dungeon, block.position, features.blocked_by(dungeon, block))


def _clear_cell(dungeon: AnyDungeon, cell: Cell, to: Cell) -> None:
    """Move everyone and everything off a cell that a block has come onto."""
    for actor in (*dungeon.party.heroes, *dungeon.floor.monsters):
        if actor.cell == cell:
            _move_near(dungeon, actor, to)
    for pickup in dungeon.floor.pickups:
        if pickup.cell == cell:
            pickup.x, pickup.y = middle(to)


def _move_near(dungeon: AnyDungeon, actor: Actor, cell: Cell) -> None:
    free = next(filter(dungeon.is_free, cells_around(dungeon, cell)), cell)
    dungeon.emit(Shoved(who(actor), middle(free)))
    dungeon.put(actor, free)
