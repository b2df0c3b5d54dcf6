"""This module plays the moves that nobody has to choose, which are a march's and the bots'."""

from game.autowalk import Halt
from game.i18n import N_, _
from game.rules.tabletop import (
    Assist,
)
from game.rules.tabletop.lead import can_lead
from game.ui.hud.log import NEWS, Message
from game.ui.tabletop.desk import Desk
from game.ui.tabletop.owning_view import OwningView

_HALTS: dict[Halt | None, str] = {
    "enemy": N_("The party halts: an enemy is in sight. Choose each move yourself."),
    "ambush": N_("The party halts: something is just ahead."),
    "powerup": N_("A power-up is in sight. Pick its cell to take it."),
    "item": N_("An item is in sight. Pick its cell to take it."),
    "sight": N_("The party halts: something is in sight."),
    "hazard": N_("The way on is dangerous. Pick a cell to risk it, or end a few turns to see if it clears."),
    "hurt": N_("The party is too hurt to explore."),
    "deadly": N_("The party halts: going on would fell a hero."),
    "door": N_("Something waits behind the door. Roll, and pick the door to open it."),
    "locked": N_("Only locked doors are left. Look for a key or a switch."),
    "fallen": N_("An ally lies fallen. Pick their cell to go and raise them."),
    "boss": N_("The boss sleeps ahead. Pick a cell to go on when you are ready."),
    "explored": N_("There is nothing left to explore."),
}
# Animations go this many times faster while nobody has to decide anything.
_BOT_HURRY, _MARCH_HURRY = 1.6, 5


class UnattendedPlay:
    def __init__(self, desk: Desk, view: OwningView) -> None:
        self._desk, self._view = desk, view
        self._run, self._app, self._dungeon = desk.run, desk.run.app, desk.dungeon
        self.hurry = 1.0

    def play(self) -> None:
        """Give one command for the march, or for a bot whose turn it is."""
        if self._run.host.is_shared and self._dungeon.current.id not in self._run.people:
            # A march waits through other desks' turns, and the host gives the readied reactions.
            self.hurry = _MARCH_HURRY if can_lead(self._dungeon) else _BOT_HURRY
            if events := self._run.host.play_bots():
                self._view.receive(events)
            return
        if self._desk.march:
            if command := self._desk.march.decide():
                self.hurry = _MARCH_HURRY
                self._view.send(command)
                return
            if reason := _HALTS.get(self._desk.march.halt):
                self._run.log.add(Message(_(reason), NEWS, routine=True))
        self._desk.march, self.hurry = None, 1
        if self._dungeon.current.id not in self._run.people:
            self.hurry = _MARCH_HURRY if can_lead(self._dungeon) else _BOT_HURRY
            self._play_bot()

    def _play_bot(self) -> None:
        """Play a bot's command. Once it has walked into a fight, people's readied reactions come first."""
        if self._dungeon.floor.turn.phase == "act":
            for choice in list(self._desk.readied.choices.items()):
                self._view.send(Assist(*choice), quietly=True)
        self._view.receive(self._run.host.play_bots())
