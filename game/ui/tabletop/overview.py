"""The overview keeps the enemies' reach and intents on the board while nobody is choosing a move.

The rules are ahead of the screen while a move is being shown, so it is of the floor before that move.
"""

from game.level.model import Cell
from game.rules.tabletop import TabletopDungeon, situation
from game.rules.tabletop.forecasts import forecast
from game.rules.tabletop.outcomes import Outcome
from game.rules.tabletop.trial import Trial


class Overview:
    def __init__(self, dungeon: TabletopDungeon) -> None:
        self._dungeon = dungeon
        self.is_stale = True
        self.dungeon: TabletopDungeon | None = None
        """This is a copy of the floor as it was last shown, if an enemy was in view."""
        self.threatened: dict[Cell, set[Cell]] = {}
        """This maps each enemy's cell to the cells that it could strike at the end of the round."""
        self.round_end = Outcome()

    def refresh(self) -> None:
        """Look at the floor again. Call this only when the screen shows it as it is."""
        if not self.is_stale:
            return
        dungeon, self.is_stale = self._dungeon, False
        foes = situation.pieces_in_view(dungeon) if dungeon.party.standing else []
        self.dungeon = Trial(dungeon) if foes else None
        self.threatened = {piece.cell: situation.threatened_by(dungeon, piece) for piece in foes}
        self.round_end = forecast(dungeon).round_end if foes else Outcome()
