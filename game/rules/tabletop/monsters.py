"""This module plays Tabletop's monsters, which notice heroes, advance, strike and announce attacks."""

from collections.abc import Sequence

from game.level.grid import SIGHT
from game.level.model import Cell, steps_apart
from game.level.sight import in_line
from game.rules.core.attacks import announce, attacks_of, blow_with, land_attack, next_attack, threat_of
from game.rules.core.combat import alert, beat, strike
from game.rules.core.events import who
from game.rules.core.fleeing import way_of_flight
from game.rules.core.state import Hero, Threat
from game.rules.tabletop.dungeon import TabletopDungeon
from game.rules.tabletop.events import Enraged
from game.rules.tabletop.moves import follow, walks_of_monster
from game.rules.tabletop.state import Piece

ROUNDS_A_MOVE = 2
# A boss favours the attacks that would hit the hero whom it faces.
_WEIGHT_IF_IT_MARKS = 3


def notice(dungeon: TabletopDungeon, hero: Hero, cells: Sequence[Cell]) -> None:
    """Alert the monsters that see a hero on any of some cells."""
    cells = [cell for cell in cells if cell not in dungeon.shop_cells]
    for piece in dungeon.floor.monsters:
        if not piece.alert and dungeon.is_hidden(hero, piece.point):
            continue
        sight, own = dungeon.content.monster(piece.kind).sight, piece.cell
        if any(steps_apart(own, cell) <= sight and in_line(dungeon.grid, own, cell, SIGHT) for cell in cells):
            quarry = _quarry_of(dungeon, piece) if piece.alert else None
            is_nearer = not quarry or steps_apart(own, hero.cell) < steps_apart(own, quarry.cell)
            if is_nearer and not _taunter_of(dungeon, piece):
                piece.quarry = hero.id
            alert(dungeon, piece)


def moves_this_round(dungeon: TabletopDungeon) -> bool:
    return dungeon.floor.round % ROUNDS_A_MOVE == 0


def play_round(dungeon: TabletopDungeon) -> None:
    """Play the monsters' part of a round.

    Those due to move do so, and then each with a hero in range strikes.
    """
    awake = [piece for piece in dungeon.floor.monsters if piece.alert]
    ready = [piece for piece in awake if _takes_a_beat(dungeon, piece) and not piece.boss]
    for boss in awake:
        if boss.boss and boss.standing:
            _play_boss_round(dungeon, boss)
    if moves_this_round(dungeon):
        ready = [piece for piece in ready if piece.standing and not _flees(dungeon, piece)]
        for piece in ready:
            if piece.standing and (quarry := _quarry_of(dungeon, piece)):
                _close_in(dungeon, piece, quarry)
    for piece in ready:
        if piece.standing:
            _strike_someone(dungeon, piece, _quarry_of(dungeon, piece))


def answer(dungeon: TabletopDungeon, foe: Piece, fighter: Hero, fled: Hero | None = None) -> None:
    """Play an enemy's half of an exchange. It spares a hero who has `fled` and left it to the fighter."""
    target = _taunter_of(dungeon, foe) or fighter
    target = fighter if target is fled else target
    foe.quarry = target.id
    alert(dungeon, foe)
    if not _takes_a_beat(dungeon, foe) or not fighter.standing or _flees(dungeon, foe):
        return
    _close_in(dungeon, foe, target)
    if _strike_someone(dungeon, foe, target, fled):
        return
    friends = (
        piece for piece in dungeon.floor.monsters if piece is not foe and _could_join(dungeon, piece, fighter)
    )
    if friend := next(friends, None):
        alert(dungeon, friend)
        _close_in(dungeon, friend, fighter)
        _strike_someone(dungeon, friend, fighter, fled)
    else:
        # Without this, a hero of long range could back away from a slow enemy and never be touched.
        foe.rage += 1
        dungeon.emit(Enraged(who(foe)))


def answer_as_boss(dungeon: TabletopDungeon, boss: Piece, fighter: Hero) -> None:
    alert(dungeon, boss)
    land_attack(dungeon, boss)
    target = _taunter_of(dungeon, boss) or fighter
    beat(dungeon, boss)
    if boss.standing:
        _announce_next(dungeon, boss, target if target in dungeon.foes_of(boss) else _nearest(dungeon, boss))


def announce_missing(dungeon: TabletopDungeon) -> None:
    """Mark an attack for each alert boss that has none, if there is someone to aim it at."""
    for piece in dungeon.floor.monsters:
        if piece.boss and piece.alert and piece.threat is None:
            _announce_next(dungeon, piece, _nearest(dungeon, piece))


def _takes_a_beat(dungeon: TabletopDungeon, piece: Piece) -> bool:
    """Let time pass, and say whether the monster is free to walk and strike. A charge takes the beat."""
    busy = piece.threat is not None or dungeon.has_trait(piece, "stops_acting")
    if busy and not piece.boss and not dungeon.has_trait(piece, "stops_acting"):
        land_attack(dungeon, piece)
    beat(dungeon, piece)
    return piece.standing and not busy and piece.threat is None


def _play_boss_round(dungeon: TabletopDungeon, boss: Piece) -> None:
    warned = (hero for hero in dungeon.party.standing if dungeon.has_warned(boss, hero))
    if boss.threat and any(map(boss.threat.marks, warned)):
        land_attack(dungeon, boss)
    hero = _taunter_of(dungeon, boss) or _nearest(dungeon, boss)
    if hero is None or not boss.standing:
        return
    if moves_this_round(dungeon):
        _close_in(dungeon, boss, hero)
    if boss.standing and boss.threat and boss.threat.attack is not None:
        aimed_afresh = threat_of(dungeon, boss, boss.threat.attack, hero)
        if aimed_afresh != boss.threat and _can_mark(dungeon, boss, aimed_afresh, hero):
            announce(dungeon, boss, aimed_afresh)


def _announce_next(dungeon: TabletopDungeon, boss: Piece, hero: Hero | None) -> None:
    if hero:
        threats = (threat_of(dungeon, boss, n, hero) for n in attacks_of(dungeon, boss))
        possible = (threat for threat in threats if _can_mark(dungeon, boss, threat, hero))
        if weights := {threat: _WEIGHT_IF_IT_MARKS if threat.marks(hero) else 1 for threat in possible}:
            announce(dungeon, boss, dungeon.rng.weighted(weights))


def _can_mark(dungeon: TabletopDungeon, boss: Piece, threat: Threat, hero: Hero) -> bool:
    return threat.hero is None or dungeon.can_aim(boss, hero.cell)


def _taunter_of(dungeon: TabletopDungeon, piece: Piece) -> Hero | None:
    return _quarry_of(dungeon, piece) if dungeon.has_trait(piece, "taunts") else None


def _nearest(dungeon: TabletopDungeon, piece: Piece) -> Hero | None:
    heroes = (hero for hero in dungeon.party.standing if not dungeon.in_shop(hero))
    return min(heroes, key=lambda hero: steps_apart(hero.cell, piece.cell), default=None)


def _quarry_of(dungeon: TabletopDungeon, piece: Piece) -> Hero | None:
    hero = None if piece.quarry is None else dungeon.party.heroes[piece.quarry]
    return hero if hero and hero.standing and not dungeon.in_shop(hero) else _nearest(dungeon, piece)


def _could_join(dungeon: TabletopDungeon, piece: Piece, hero: Hero) -> bool:
    if piece.boss or piece.threat or dungeon.has_trait(piece, "stops_acting"):
        return False
    reach = dungeon.speed(piece) + piece.rage + piece.stats.range
    return steps_apart(piece.cell, hero.cell) <= reach and any(
        dungeon.in_range(piece, cell, hero.cell) for cell in walks_of_monster(dungeon, piece)
    )


def _flees(dungeon: TabletopDungeon, piece: Piece) -> bool:
    """Let a monster run if it is one to flee and has a way to go, and say whether it has."""
    if (way := way_of_flight(dungeon, piece)) is None:
        return False
    walks = walks_of_monster(dungeon, piece)
    end = next((cell for cell in reversed(way) if cell in walks), piece.cell)
    follow(dungeon, piece, walks[end], lambda: None)
    return True


def _close_in(dungeon: TabletopDungeon, piece: Piece, hero: Hero) -> None:
    """Walk no further than it takes to have a hero in range, or else as near to them as it can get."""
    if dungeon.in_range(piece, piece.cell, hero.cell):
        return
    walks = walks_of_monster(dungeon, piece)
    end = next((cell for cell in walks if dungeon.in_range(piece, cell, hero.cell)), None)
    end = end or min(walks, key=dungeon.route_to(hero.cell).steps_from)
    follow(dungeon, piece, walks[end], lambda: None)


def _strike_someone(
    dungeon: TabletopDungeon, piece: Piece, favourite: Hero | None, spared: Hero | None = None
) -> bool:
    if not piece.standing:  # it walked into a trap
        return True
    heroes = [
        hero
        for hero in dungeon.party.standing
        if hero is not spared and dungeon.in_range(piece, piece.cell, hero.cell)
    ]
    if heroes:
        target = favourite if favourite and favourite in heroes else heroes[0]
        index, attack = next_attack(dungeon, piece)
        piece.rage, piece.attacks_made = 0, piece.attacks_made + 1
        if attack.marks_cells:
            announce(dungeon, piece, threat_of(dungeon, piece, index, target))
        else:
            strike(dungeon, blow_with(dungeon, piece, attack, dungeon.stand_in_for(target)))
    return bool(heroes)
