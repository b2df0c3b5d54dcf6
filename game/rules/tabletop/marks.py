"""An announced attack catches heroes on its marks, but waits for any who have not rolled since."""

from game.level.model import Cell
from game.rules.core.attacks import blow_with
from game.rules.core.combat import strike
from game.rules.core.events import ThreatLanded, who
from game.rules.core.state import Hero, Threat
from game.rules.tabletop.dungeon import TabletopDungeon
from game.rules.tabletop.state import Piece


def threats_on(dungeon: TabletopDungeon, hero: Hero, cell: Cell) -> list[tuple[Piece, Threat]]:
    """Return every announced attack that would be on a hero who stood on a cell."""
    marked = [(piece, piece.threat) for piece in dungeon.floor.monsters if piece.threat]
    mark = dungeon.floor.lingering.get(hero.id)
    if mark and (piece := dungeon.piece(mark.monster)):
        marked.append((piece, mark.threat))
    return [(piece, threat) for piece, threat in marked if dungeon.exposes(piece, threat, hero, cell)]


def warn(dungeon: TabletopDungeon, hero: Hero) -> None:
    """Record that a hero has rolled, and so has had a chance to leave every marked cell."""
    for piece in dungeon.floor.monsters:
        if piece.threat and hero.id not in piece.warned:
            piece.warned.append(hero.id)
    if mark := dungeon.floor.lingering.get(hero.id):
        mark.due = True


def land_lingering(dungeon: TabletopDungeon, hero: Hero) -> None:
    mark = dungeon.floor.lingering.get(hero.id)
    if mark is None or not mark.due:
        return
    del dungeon.floor.lingering[hero.id]
    if piece := dungeon.piece(mark.monster):
        dungeon.emit(ThreatLanded(who(piece), mark.threat))
        if dungeon.exposes(piece, mark.threat, hero, hero.cell) and mark.threat.attack is not None:
            attack = dungeon.content.monster(piece.kind).all_attacks[mark.threat.attack]
            strike(dungeon, blow_with(dungeon, piece, attack, dungeon.stand_in_for(hero)))
