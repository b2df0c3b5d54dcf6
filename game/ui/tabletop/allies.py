"""While it is not their turn, people ready their heroes' reactions by keys, pads and buttons."""

from collections.abc import Callable
from functools import partial

from game.rules.core.commands import Command
from game.rules.tabletop import TabletopDungeon, situation
from game.ui.current_run import CurrentRun
from game.ui.hud import action_bar
from game.ui.hud.party import card_of
from game.ui.input import KEYS1, Control, Device
from game.ui.input.controls import REACTIONS
from game.ui.tabletop.buttons import reaction_buttons
from game.ui.tabletop.cursor import Cursor
from game.ui.tabletop.reactions import Readied
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.focus import Focus

_READING_SECONDS = 4


class AllyControls:
    def __init__(self, run: CurrentRun, dungeon: TabletopDungeon, readied: Readied) -> None:
        self._run, self._dungeon, self._readied = run, dungeon, readied
        self._roller: Device | None = None
        """The die was last rolled with this device."""
        self._explained: tuple[int | None, float] = None, 0.0
        """This hero's readied reaction is explained in a tooltip until this time."""

    def meaning_of(self, device: Device, control: Control) -> Control:
        """Return what a control means now. With an enemy in sight, a pad's Explore button has other jobs.

        On the pad that plays the turn it picks an action. On any other it picks its own hero's reaction.
        """
        self._roller = device if control is Control.ROLL else self._roller
        if not (control is Control.MARCH and device.is_pad and situation.pieces_in_view(self._dungeon)):
            return control
        seats, current = self._run.seats, self._dungeon.current.id
        hero = seats.hero_of(device)
        if (
            hero is None
            or hero == current
            or (device == self._roller and seats.may_play_for(device, [current]))
        ):
            return Control.ACTION
        return REACTIONS[hero]

    def ready_by_shared_pad(self, device: Device) -> bool:
        """Let a pad that plays several heroes ready their reactions before it rolls. Return whether it did.

        No action can be picked until the die is rolled, so the button for that is free.
        """
        run, dungeon = self._run, self._dungeon
        heroes = [dungeon.hero(each) for each in run.people if run.seats.may_play_for(device, [each])]
        is_due = device.is_pad and dungeon.floor.turn.phase == "roll" and dungeon.current in heroes
        if not (is_due and any(map(self._readied.available_to, heroes))):
            return False
        self._explain(self._readied.go_to_next_of_any(heroes))
        return True

    def ready_next(self, hero: int) -> None:
        if hero not in self._run.people:
            return
        self._readied.go_to_next(self._dungeon.hero(hero))
        self._explain(hero)

    def _explain(self, hero: int | None) -> None:
        self._run.app.audio.play("page")
        self._explained = hero, self._run.app.clock + _READING_SECONDS

    def paint(self, canvas: Canvas, ui: Focus, cursor: Cursor, send: Callable[[Command], None]) -> None:
        run, dungeon = self._run, self._dungeon
        for hero in run.people:
            if buttons := reaction_buttons(dungeon, dungeon.hero(hero), self._readied, cursor, send):
                devices = list(run.seats.devices_of(hero))
                if not run.seats.held_for(hero):
                    devices.append(run.app.input.last_device)
                pad = next((each for each in devices if each.is_pad), None)
                key = run.app.input.label(Control.MARCH if pad else REACTIONS[hero], pad or KEYS1)
                card, ready = (
                    card_of(canvas, len(dungeon.party.heroes), hero),
                    partial(self.ready_next, hero),
                )
                action_bar.paint_reactions(canvas, ui, buttons, card, key, ready, run.app.pointer)
        for hero, action in self._readied.of_friends.items():
            card = card_of(canvas, len(dungeon.party.heroes), hero)
            action_bar.paint_readied(canvas, dungeon.content, action, card, run.app.pointer)
        explained, until = self._explained
        if (
            explained is not None
            and run.app.clock < until
            and (choice := self._readied.choices.get(explained))
        ):
            top = card_of(canvas, len(dungeon.party.heroes), 0).y
            canvas.tooltip(action_bar.action_lines(dungeon.content, dungeon.content.actions[choice]), 0, top)
