"""These functions work out what the current hero may do now. Nothing here changes the state."""

from msgspec.structs import replace

from game.level.masks import square
from game.level.model import Cell, steps_apart
from game.rules.core import features, interacting, inventory
from game.rules.core.attacks import announced_attack, blow_with, next_blow
from game.rules.core.combat import DIE_SIDES, forecast, missing_health
from game.rules.core.nearby import features_near
from game.rules.core.state import Feature, Hero, middle
from game.rules.tabletop.dungeon import TabletopDungeon
from game.rules.tabletop.monsters import moves_this_round
from game.rules.tabletop.moves import walks_of_monster
from game.rules.tabletop.state import Piece

_STONES_THROW = 4


def targets_from(dungeon: TabletopDungeon, cell: Cell) -> list[Piece]:
    """Return the monsters that the current hero could strike from a cell, nearest first."""
    hero, origin, foe = dungeon.current, dungeon.floor.turn.origin, dungeon.foe
    targets = [
        piece
        for piece in ([foe] if foe else dungeon.floor.monsters)
        if dungeon.in_range(hero, cell, piece.cell)
        # A hero who walks out of an enemy's range cannot strike it in that exchange.
        and (piece.boss or not (origin and reaches(dungeon, piece, origin)) or reaches(dungeon, piece, cell))
    ]
    return sorted(targets, key=lambda piece: steps_apart(cell, piece.cell))


def breakables_from(dungeon: TabletopDungeon, cell: Cell) -> list[Feature]:
    """Return the barrels and levers that the current hero could strike from a cell.

    Anyone can throw a stone.
    """
    near = features_near(dungeon, middle(cell), max(dungeon.stats(dungeon.current).range, _STONES_THROW))
    return [each for each in near if features.can_be_hit(dungeon, each) and cell not in dungeon.shop_cells]


def usable_features(dungeon: TabletopDungeon) -> list[Feature]:
    """Return what the current hero could use on the spot. A door is walked into instead."""
    hero = dungeon.current
    near = interacting.features_at_hand(dungeon, hero)
    return [
        each
        for each in near
        if not dungeon.traits_of(each).is_door and not interacting.obstacle_to_using(dungeon, hero, each)
    ]


def reaches(dungeon: TabletopDungeon, piece: Piece, cell: Cell) -> bool:
    """Say whether an enemy, from where it stands, can hit a cell."""
    return dungeon.in_range(piece, piece.cell, cell)


def can_hit_back(dungeon: TabletopDungeon, piece: Piece, cell: Cell) -> bool:
    """Say whether the current hero would still be in a fight with a monster on a cell, without striking."""
    threat = piece.threat
    if threat and cell not in dungeon.shop_cells and dungeon.exposes(piece, threat, dungeon.current, cell):
        return True
    return not piece.boss and reaches(dungeon, piece, cell)


def damage_dealt(dungeon: TabletopDungeon, cell: Cell, piece: Piece) -> int:
    """Return the damage of the current hero's plain strike from a cell, with this roll."""
    hero = dungeon.current
    blow = next_blow(dungeon, replace(hero, x=cell[0] + 0.5, y=cell[1] + 0.5), piece)
    blow.critical = dungeon.floor.turn.pips == DIE_SIDES
    return forecast(dungeon, blow)


def damage_taken(dungeon: TabletopDungeon, piece: Piece, hero: Hero) -> int:
    """Return the damage of an enemy's blow, or of the attack that a boss has announced."""
    if attack := announced_attack(dungeon, piece):
        return forecast(dungeon, blow_with(dungeon, piece, attack, hero))
    return 0 if piece.boss else forecast(dungeon, next_blow(dungeon, piece, hero))


def threatened_by(dungeon: TabletopDungeon, piece: Piece) -> set[Cell]:
    """Return the cells that an enemy could strike at the end of this round.

    A boss hits only what it has marked.
    """
    if piece.boss or piece.threat:
        return set()
    stands = walks_of_monster(dungeon, piece) if piece.alert and moves_this_round(dungeon) else [piece.cell]
    reach, threatened = piece.stats.range, set[Cell]()
    offsets = [offset for offset in square((0, 0), reach) if steps_apart(offset, (0, 0)) <= reach]
    for x, y in stands:
        untried = {(x + dx, y + dy) for dx, dy in offsets} - threatened
        threatened.update(cell for cell in untried if dungeon.in_range(piece, (x, y), cell))
    return threatened


def pieces_in_view(dungeon: TabletopDungeon) -> list[Piece]:
    return [piece for piece in dungeon.floor.monsters if dungeon.is_in_view(piece)]


def in_a_fight(dungeon: TabletopDungeon) -> bool:
    """Say whether the current hero is in a fight. That includes having yet to pick one of several enemies."""
    turn = dungeon.floor.turn
    return turn.foe is not None or (turn.phase == "act" and bool(targets_from(dungeon, dungeon.current.cell)))


def opponent(dungeon: TabletopDungeon) -> Piece | None:
    """Return the foe, or else the nearest enemy that the current hero has rolled and could strike."""
    if dungeon.floor.turn.foe is not None or dungeon.floor.turn.phase == "roll":
        return dungeon.foe
    return next(iter(targets_from(dungeon, dungeon.current.cell)), None)


def skill_needs_target(dungeon: TabletopDungeon, hero: Hero) -> bool:
    return not dungeon.content.skills[dungeon.content.heroes[hero.kind].skill].harmless


def raisable(dungeon: TabletopDungeon) -> list[Hero]:
    """Return the fallen whom the current hero could raise. Nobody can get up from under another piece."""
    if not dungeon.floor.raisings_left:
        return []
    taken = dungeon.taken_cells()
    fallen = (hero for hero in dungeon.party.heroes if not hero.standing and hero.cell not in taken)
    return [hero for hero in fallen if steps_apart(hero.cell, dungeon.current.cell) == 1]


def can_draw_water(dungeon: TabletopDungeon) -> bool:
    hero = dungeon.current
    thirsty = hero.id not in dungeon.floor.well_users and missing_health(dungeon, hero) > 0
    return thirsty and interacting.within_reach(dungeon, hero, dungeon.wells) is not None


def can_swap(dungeon: TabletopDungeon) -> bool:
    return inventory.can_swap(dungeon, dungeon.current)


def can_leave(dungeon: TabletopDungeon) -> bool:
    portal = interacting.portal_at_hand(dungeon, dungeon.current) if dungeon.floor.portal_open else None
    return portal is not None and not interacting.lacks_key_to(dungeon, dungeon.level.portal_at(portal))


def has_business(dungeon: TabletopDungeon) -> bool:
    """Say whether there is anything to choose where the walk ended. If not, the turn passes by itself."""
    checks = (raisable, usable_features, can_draw_water, can_swap, can_leave)
    return dungeon.in_shop(dungeon.current) or any(check(dungeon) for check in checks)
