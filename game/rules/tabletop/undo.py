"""Taking a walk back, for as long as it has taught the players nothing."""

from collections.abc import Callable

import msgspec

from game.rules.core.events import Alerted, ShopEntered, who
from game.rules.core.fog import refresh_view
from game.rules.core.messages import Refusal, RefusalError
from game.rules.tabletop.messages import FightBegan, RoundEnded, TurnBegan, Undone, Walked
from game.rules.tabletop.outlook import pieces_in_view
from game.rules.tabletop.state import Snapshot
from game.rules.tabletop.table import Table

_REVERSIBLE = (Walked, TurnBegan, RoundEnded, FightBegan, Alerted, ShopEntered)


def undoably(table: Table, walk: Callable[[], None]) -> None:
    floor = table.floor
    before = msgspec.msgpack.encode(Snapshot(floor.turn, floor.round, table.party.heroes, floor.monsters))
    known = floor.rng.state, floor.seen.count(1)
    in_view = {piece.id for piece in pieces_in_view(table)}
    walk()
    harmless = (
        known == (floor.rng.state, floor.seen.count(1))
        and all(piece.id in in_view for piece in pieces_in_view(table))
        and all(isinstance(event, _REVERSIBLE) for event in table.events)
    )
    floor.undo = msgspec.msgpack.decode(before, type=Snapshot) if harmless else None


def undo(table: Table) -> None:
    floor, snapshot = table.floor, table.floor.undo
    if snapshot is None:
        raise RefusalError(Refusal.NOT_NOW)
    floor.turn, floor.round, floor.undo = snapshot.turn, snapshot.round, None
    # In place, because callers hold on to the actors.
    for actor, was in zip(
        (*table.party.heroes, *floor.monsters), (*snapshot.heroes, *snapshot.monsters), strict=True
    ):
        for field in was.__struct_fields__:
            setattr(actor, field, getattr(was, field))
    refresh_view(table)
    table.emit(Undone(who(table.current)))
