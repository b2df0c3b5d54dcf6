"""A walk can be taken back, for as long as it has taught the players nothing."""

from collections.abc import Callable

import msgspec

from game.rules.core.cells import refresh_view
from game.rules.core.commands import Refusal, RefusalError
from game.rules.core.events import Alerted, ShopEntered, who
from game.rules.tabletop.dungeon import TabletopDungeon
from game.rules.tabletop.events import FightBegan, RoundEnded, TurnBegan, Undone, Walked
from game.rules.tabletop.situation import pieces_in_view
from game.rules.tabletop.state import Snapshot

_REVERSIBLE = (Walked, TurnBegan, RoundEnded, FightBegan, Alerted, ShopEntered)


def undoably(dungeon: TabletopDungeon, walk: Callable[[], None]) -> None:
    floor, party = dungeon.floor, dungeon.party
    before = msgspec.msgpack.encode(
        Snapshot(
            floor.turn, floor.round, party.heroes, floor.monsters, floor.pulses, floor.order, party.quests
        )
    )
    known = floor.rng.state, floor.seen.count(1), dict(floor.features_due), dict(party.flags)
    in_view = {piece.id for piece in pieces_in_view(dungeon)}
    walk()
    harmless = (
        known == (floor.rng.state, floor.seen.count(1), floor.features_due, party.flags)
        and all(piece.id in in_view for piece in pieces_in_view(dungeon))
        and all(isinstance(event, _REVERSIBLE) for event in dungeon.events)
    )
    floor.undo = msgspec.msgpack.decode(before, type=Snapshot) if harmless else None


def undo(dungeon: TabletopDungeon) -> None:
    floor, snapshot = dungeon.floor, dungeon.floor.undo
    if snapshot is None:
        raise RefusalError(Refusal.NOT_NOW)
    floor.turn, floor.round, floor.undo = snapshot.turn, snapshot.round, None
    floor.pulses, floor.order, dungeon.party.quests = snapshot.pulses, snapshot.order, snapshot.quests
    # In place, because callers hold on to the actors.
    for actor, was in zip(
        (*dungeon.party.heroes, *floor.monsters), (*snapshot.heroes, *snapshot.monsters), strict=True
    ):
        for field in was.__struct_fields__:
            setattr(actor, field, getattr(was, field))
    refresh_view(dungeon)
    dungeon.emit(Undone(who(dungeon.current)))
