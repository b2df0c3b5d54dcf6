"""What monsters do on the board: notice, advance, strike back, and announce a boss's attacks."""

from collections.abc import Sequence

from game.level.model import Cell, steps_apart
from game.level.sight import in_sight
from game.rules.core.combat import alert, beat, blow_of, strike
from game.rules.core.events import who
from game.rules.core.state import Hero
from game.rules.core.threats import announce, land_attack, threat_of
from game.rules.tabletop.messages import Enraged, Walked
from game.rules.tabletop.moves import walks_of_monster
from game.rules.tabletop.state import Piece
from game.rules.tabletop.table import Table

ROUNDS_A_MOVE = 2
# A boss favours the attacks that would hit the hero whom it faces.
_WEIGHT_IF_IT_MARKS = 3


def notice(table: Table, hero: Hero, cells: Sequence[Cell]) -> None:
    """Alert the monsters that see a hero on any of some cells."""
    cells = [cell for cell in cells if cell not in table.shop_cells]
    for piece in table.floor.monsters:
        sight, own = table.content.monster(piece.kind).sight, piece.cell
        if any(steps_apart(own, cell) <= sight and in_sight(table.level, own, cell) for cell in cells):
            quarry = _quarry_of(table, piece) if piece.alert else None
            if not quarry or steps_apart(own, hero.cell) < steps_apart(own, quarry.cell):
                piece.quarry = hero.id
            alert(table, piece)


def moves_this_round(table: Table) -> bool:
    return table.floor.round % ROUNDS_A_MOVE == 0


def play_round(table: Table) -> None:
    """Those due to move do so, and then each with a hero in range strikes."""
    awake = [piece for piece in table.floor.monsters if piece.alert]
    ready = [piece for piece in awake if _takes_a_beat(table, piece) and not piece.boss]
    for boss in awake:
        if boss.boss and boss.standing:
            _play_boss_round(table, boss)
    if moves_this_round(table):
        for piece in ready:
            if piece.standing and (quarry := _quarry_of(table, piece)):
                _close_in(table, piece, quarry)
    for piece in ready:
        if piece.standing:
            _strike_someone(table, piece, _quarry_of(table, piece))


def answer(table: Table, foe: Piece, fighter: Hero) -> None:
    """An enemy's half of an exchange."""
    foe.quarry = fighter.id
    alert(table, foe)
    if not _takes_a_beat(table, foe) or not fighter.standing:
        return
    _close_in(table, foe, fighter)
    if _strike_someone(table, foe, fighter):
        return
    friends = (
        piece for piece in table.floor.monsters if piece is not foe and _could_join(table, piece, fighter)
    )
    if friend := next(friends, None):
        alert(table, friend)
        _close_in(table, friend, fighter)
        _strike_someone(table, friend, fighter)
    else:
        # Without this, a hero of long range could back away from a slow enemy and never be touched.
        foe.rage += 1
        table.emit(Enraged(who(foe)))


def answer_as_boss(table: Table, boss: Piece, fighter: Hero) -> None:
    alert(table, boss)
    land_attack(table, boss)
    beat(table, boss)
    if boss.standing:
        _announce_next(table, boss, fighter if fighter in table.foes_of(boss) else _nearest(table, boss))


def announce_missing(table: Table) -> None:
    """An alert boss always has an attack marked, for as long as there is someone to aim it at."""
    for piece in table.floor.monsters:
        if piece.boss and piece.alert and piece.threat is None:
            _announce_next(table, piece, _nearest(table, piece))


def _takes_a_beat(table: Table, piece: Piece) -> bool:
    """Let time pass, and say whether the monster is free to walk and strike. A charge takes the beat."""
    busy = piece.threat is not None or "stunned" in piece.statuses
    beat(table, piece)
    return piece.standing and not busy and piece.threat is None


def _play_boss_round(table: Table, boss: Piece) -> None:
    if boss.threat and any(map(boss.threat.marks, table.party.standing)):
        land_attack(table, boss)
    hero = _nearest(table, boss)
    if hero is None or not boss.standing:
        return
    if moves_this_round(table):
        _close_in(table, boss, hero)
    if boss.threat and boss.threat.attack is not None:
        aimed_afresh = threat_of(table, boss, boss.threat.attack, hero)
        if aimed_afresh != boss.threat:
            announce(table, boss, aimed_afresh)


def _announce_next(table: Table, boss: Piece, hero: Hero | None) -> None:
    if hero:
        threats = (
            threat_of(table, boss, n, hero) for n in range(len(table.content.bosses[boss.kind].attacks))
        )
        weights = {threat: _WEIGHT_IF_IT_MARKS if threat.marks(hero) else 1 for threat in threats}
        announce(table, boss, table.rng.weighted(weights))


def _nearest(table: Table, piece: Piece) -> Hero | None:
    heroes = (hero for hero in table.party.standing if not table.in_shop(hero))
    return min(heroes, key=lambda hero: steps_apart(hero.cell, piece.cell), default=None)


def _quarry_of(table: Table, piece: Piece) -> Hero | None:
    hero = None if piece.quarry is None else table.party.heroes[piece.quarry]
    return hero if hero and hero.standing and not table.in_shop(hero) else _nearest(table, piece)


def _could_join(table: Table, piece: Piece, hero: Hero) -> bool:
    if piece.boss or piece.threat or "stunned" in piece.statuses:
        return False
    reach = table.content.monster(piece.kind).speed + piece.rage + piece.stats.range
    return steps_apart(piece.cell, hero.cell) <= reach and any(
        table.in_range(piece, cell, hero.cell) for cell in walks_of_monster(table, piece)
    )


def _close_in(table: Table, piece: Piece, hero: Hero) -> None:
    """Walk no further than it takes to have a hero in range, or else as near to them as it can get."""
    if table.in_range(piece, piece.cell, hero.cell):
        return
    walks = walks_of_monster(table, piece)
    end = next((cell for cell in walks if table.in_range(piece, cell, hero.cell)), None)
    end = end or min(walks, key=table.trail_to(hero.cell).steps_from)
    if walks[end]:
        table.emit(Walked(who(piece), walks[end]))
        table.put(piece, end)


def _strike_someone(table: Table, piece: Piece, favourite: Hero | None) -> bool:
    heroes = [hero for hero in table.party.standing if table.in_range(piece, piece.cell, hero.cell)]
    if heroes:
        piece.rage = 0
        strike(table, blow_of(table, piece, favourite if favourite and favourite in heroes else heroes[0]))
    return bool(heroes)
