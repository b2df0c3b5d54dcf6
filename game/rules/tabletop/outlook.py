"""What the current hero may do, and what would come of it. Nothing here changes the state."""

from game.level.model import Cell, steps_apart
from game.rules.core import places
from game.rules.core.combat import DIE_SIDES, blow_of, forecast, missing_health
from game.rules.core.effects.skills import HARMLESS_SKILLS
from game.rules.core.inventory import item_underfoot
from game.rules.core.state import Hero
from game.rules.core.threats import announced_attack, boss_blow
from game.rules.tabletop.monsters import moves_this_round
from game.rules.tabletop.moves import walks_of_monster
from game.rules.tabletop.state import Piece
from game.rules.tabletop.table import Table


def targets_from(table: Table, cell: Cell) -> list[Piece]:
    """Whom the current hero could strike in this exchange after walking to a cell, nearest first."""
    hero, origin, foe = table.current, table.floor.turn.origin, table.foe
    targets = [
        piece
        for piece in ([foe] if foe else table.floor.monsters)
        if table.in_range(hero, cell, piece.cell)
        # A hero who walks out of an enemy's range cannot strike it in that exchange.
        and (piece.boss or not (origin and reaches(table, piece, origin)) or reaches(table, piece, cell))
    ]
    return sorted(targets, key=lambda piece: steps_apart(cell, piece.cell))


def reaches(table: Table, piece: Piece, cell: Cell) -> bool:
    """Whether an enemy, from where it stands, can hit a cell."""
    return table.in_range(piece, piece.cell, cell)


def can_hit_back(table: Table, piece: Piece, cell: Cell) -> bool:
    """Whether the current hero would still be in a fight with a monster on a cell, without striking."""
    threat = piece.threat
    if threat and cell not in table.shop_cells and (threat.hero == table.current.id or cell in threat.cells):
        return True
    return not piece.boss and reaches(table, piece, cell)


def damage_dealt(table: Table, cell: Cell, piece: Piece) -> int:
    """By the current hero's plain strike from a cell, with this roll."""
    hero = table.current
    blow = blow_of(table, hero, piece)
    blow.attack = table.stats(hero).attack + len(table.helpers(hero, cell))
    blow.critical = table.floor.turn.pips == DIE_SIDES
    return forecast(table, blow)


def damage_taken(table: Table, piece: Piece, hero: Hero) -> int:
    """From an enemy's blow, or from the attack that a boss has announced."""
    if not piece.boss:
        return forecast(table, blow_of(table, piece, hero))
    attack = announced_attack(table, piece)
    return forecast(table, boss_blow(table, piece, attack, hero)) if attack else 0


def threatened_by(table: Table, piece: Piece) -> set[Cell]:
    """The cells that an enemy could strike at the end of this round. A boss hits only what it has marked."""
    if piece.boss or piece.threat:
        return set()
    stands = walks_of_monster(table, piece) if piece.alert and moves_this_round(table) else [piece.cell]
    span = range(-piece.stats.range, piece.stats.range + 1)
    return {
        (x + dx, y + dy)
        for x, y in stands
        for dx in span
        for dy in span
        if table.in_range(piece, (x, y), (x + dx, y + dy))
    }


def pieces_in_view(table: Table) -> list[Piece]:
    return [piece for piece in table.floor.monsters if piece.cell in table.visible]


def in_a_fight(table: Table) -> bool:
    """True also while the hero has yet to pick one of several enemies."""
    turn = table.floor.turn
    return turn.foe is not None or (turn.phase == "act" and bool(targets_from(table, table.current.cell)))


def skill_needs_target(table: Table, hero: Hero) -> bool:
    return table.content.heroes[hero.kind].skill not in HARMLESS_SKILLS


def raisable(table: Table) -> list[Hero]:
    """The fallen whom the current hero could raise. Nobody can get up from under another piece."""
    if not table.floor.raisings_left:
        return []
    taken = {actor.cell for actor in (*table.party.standing, *table.floor.monsters)}
    fallen = (hero for hero in table.party.heroes if not hero.standing and hero.cell not in taken)
    return [hero for hero in fallen if steps_apart(hero.cell, table.current.cell) == 1]


def can_draw_water(table: Table) -> bool:
    hero = table.current
    thirsty = hero.id not in table.floor.well_users and missing_health(table, hero) > 0
    return thirsty and places.within_reach(table, hero, table.wells) is not None


def can_swap(table: Table) -> bool:
    item = item_underfoot(table, table.current)
    return item is not None and table.content.items[item.kind].suits(table.current.kind)


def can_leave(table: Table) -> bool:
    return table.floor.portal_open and places.within_reach(table, table.current, table.portals) is not None


def has_business(table: Table) -> bool:
    """Whether there is anything to choose where the walk ended. If not, the turn passes by itself."""
    errands = (raisable, can_draw_water, can_swap, can_leave)
    return table.in_shop(table.current) or any(errand(table) for errand in errands)
