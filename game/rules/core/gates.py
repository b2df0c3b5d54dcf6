"""A gate is a door that a flag closes. It is shut for as long as that flag is set."""

from game.feature_traits import SHUT
from game.rules.core import features
from game.rules.core.cells import cells_around
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.state import Feature


def follow_flags(dungeon: AnyDungeon) -> None:
    """Shut the gates whose flag is set, and open the others. Call this after changing such a flag."""
    gates = [each for each in dungeon.floor.features if each.marker.closed_by]
    for gate in gates:
        # A lock that has never been opened stays as it is, so that it still needs its key afterwards.
        was_never_opened = features.is_unused(dungeon, gate) and bool(
            gate.marker.key or gate.marker.switch or gate.marker.secret
        )
        if features.is_held_shut(dungeon, gate):
            if gate.state != SHUT and not was_never_opened:
                _shut(dungeon, gate)
        elif gate.state == SHUT or (
            was_never_opened and gate.marker.switch and features.is_unlocked(dungeon, gate)
        ):
            features.change(dungeon, gate, dungeon.traits_of(gate).used_state)


def _shut(dungeon: AnyDungeon, gate: Feature) -> None:
    """Shut a gate, and put whoever stands in it on the nearest free cell that is no gate."""
    for actor in (*dungeon.party.heroes, *dungeon.floor.monsters):
        if actor.cell == gate.cell:
            beside = (cell for cell in cells_around(dungeon, gate.cell) if cell not in dungeon.features)
            dungeon.put(actor, next(filter(dungeon.is_free, beside), gate.cell))
    features.change(dungeon, gate, SHUT)
