"""This View plays Tabletop. It hands input and painting on to the parts in `game.ui.tabletop`."""

from collections.abc import Sequence
from functools import cached_property

import arcade

from game.i18n import _
from game.rules.core.commands import Command
from game.rules.core.events import Event, Refused
from game.rules.core.state import Hero
from game.rules.tabletop import (
    EndTurn,
    Pass,
    RollDie,
    TabletopDungeon,
    situation,
)
from game.rules.tabletop.lead import can_lead
from game.ui.current_run import CurrentRun
from game.ui.hud import overlay
from game.ui.hud.prompts import Prompt
from game.ui.input import Context, Control, Device
from game.ui.input.controls import REACTIONS
from game.ui.presenters import TabletopPresenter
from game.ui.tabletop import painter
from game.ui.tabletop.allies import AllyControls
from game.ui.tabletop.camera_controls import CameraControls
from game.ui.tabletop.desk import Desk
from game.ui.tabletop.turn_controls import TurnControls
from game.ui.tabletop.unattended import UnattendedPlay
from game.ui.tabletop.waiting_controls import WaitingControls
from game.ui.views.controlled_level_view import ControlledLevelView
from game.ui.widgets.canvas import Canvas

_OPEN_TO_ALL = {
    Control.BACK,
    Control.HELP,
    Control.MAP,
    Control.LOG,
    Control.JOURNAL,
    Control.PAN,
    Control.ZOOM_IN,
    Control.ZOOM_OUT,
    Control.INVENTORY,
    Control.PING,
    *REACTIONS,
}


class TabletopView(ControlledLevelView):
    context = Context.TABLETOP
    own_tips = ("roll", "marks", "fight", "actions", "lead", "reactions", "intents")
    dungeon: TabletopDungeon
    presenter: TabletopPresenter

    def __init__(self, run: CurrentRun) -> None:
        run.share_devices()
        super().__init__(run)
        self._allies = AllyControls(run, self.dungeon, self.desk.readied)
        self._turn = TurnControls(self.desk, self)
        self.waiting = WaitingControls(self.desk, self, self._allies)
        self._unattended = UnattendedPlay(self.desk, self)

    @cached_property
    def desk(self) -> Desk:
        return Desk(self.run, self.dungeon, self.presenter, lambda: self.in_play)

    @cached_property
    def _camera(self) -> CameraControls:
        return CameraControls(self.app, self.dungeon, self.scene.camera)

    @property
    def hero(self) -> Hero:
        return self.desk.hero

    @property
    def is_moving(self) -> bool:
        return super().is_moving or self._camera.is_tilted

    def on_update(self, delta_time: float) -> None:
        seconds = min(delta_time, 0.1)
        self.desk.follow_turn()
        if self.desk.is_idle:
            self.desk.overview.refresh()
            self._unattended.play()
        self.desk.by_keys &= not self._camera.is_tilted
        self._camera.update(seconds)
        self.animate(seconds, self._unattended.hurry)
        self.follow_game(seconds)
        self.waiting.exchange_plans()

    def send(self, command: Command, quietly: bool = False) -> None:
        self._camera.framing.forget_pan()
        super().send(command, quietly)

    def receive(self, events: list[Event]) -> None:
        super().receive(events)
        desk, rehearsal = self.desk, self.desk.rehearsal
        # A guest gets the answers to several commands at once, so a refusal may be followed by a change.
        if not events or not all(isinstance(event, Refused) for event in events):
            desk.follow_floor()
        if rehearsal and not desk.rehearsal:
            self._camera.framing.forget_pan()
        if desk.march and desk.march.goal not in self.dungeon.shop_cells:
            # The party is only passing through.
            self.shopper = None

    def open_conversation(self, hero: Hero) -> None:
        self.desk.march, dungeon = None, self.dungeon
        if self.run.friends and dungeon.current is hero and can_lead(dungeon):
            # An answer needs no turn, so friends at other desks play on while this one reads.
            self.send_at_once(Pass(hero.id) if dungeon.floor.turn.phase == "roll" else EndTurn(hero.id))
        super().open_conversation(hero)

    def open_shop(self, hero: Hero) -> None:
        self.desk.march = None
        super().open_shop(hero)

    # Input.

    def players(self, control: Control) -> Sequence[int]:
        """Return the heroes whose devices may press a control, or none if anybody may.

        Anybody can halt a march. With an enemy in sight, a pad's march button readies reactions.
        """
        dungeon = self.dungeon
        if (
            self.desk.march
            or control in _OPEN_TO_ALL
            or dungeon.current.id in self.run.friends
            or (control is Control.MARCH and situation.pieces_in_view(dungeon))
        ):
            return ()
        if control is Control.UNDO and (before := dungeon.floor.undo) and not self.desk.cursor.action:
            return [before.turn.hero]
        return [dungeon.current.id]

    def on_raw_press(self, device: Device, name: str) -> bool:
        return self._camera.take_pad_button(device, name) or super().on_raw_press(device, name)

    def on_press(self, device: Device, control: Control) -> None:
        if self._camera.take(device, control):
            self.desk.by_keys = False
            return
        if self._skip_entrance(control):
            return
        control = self._allies.meaning_of(device, control)
        if control is Control.ACTION and self._allies.ready_by_shared_pad(device):
            return
        # These are not about the turn, so they neither halt a march nor cut an animation short.
        if control in REACTIONS:
            self._allies.ready_next(REACTIONS.index(control))
        elif control is Control.PING:
            self.press_shared(self.hero, control)
        elif control is Control.INVENTORY and not self.run.seats.may_play_for(
            device, [self.dungeon.current.id]
        ):
            self.press_shared(self.dungeon.hero(self.run.seats.hero_of(device) or 0), control)
        elif not (self.dungeon.current.id in self.run.friends and self.waiting.press(control)):
            self._turn.press(control)
        elif not self.desk.rehearsal:
            self._camera.framing.forget_pan()

    def _skip_entrance(self, control: Control) -> bool:
        """End a boss's entrance at any control. Return whether that is all that the control does."""
        banner = self.presenter.output.banner
        if not banner.shows_entrance:
            return False
        self.desk.skip_animations()
        banner.hide()
        return control is Control.CONFIRM

    def on_point(self, x: float, y: float) -> None:
        if self._camera.drag_to(x, y):
            self.desk.by_keys = False
        elif (cursor := self.desk.own_cursor) and not self.is_on_panels(x, y):
            cursor.point_at(self.level_cell(x, y))
            self.desk.by_keys = False

    def on_click(self, x: float, y: float, button: int) -> None:
        desk = self.desk
        if button != arcade.MOUSE_BUTTON_LEFT or self.is_on_panels(x, y):
            desk.skip_animations()
            self._camera.begin_drag(x, y)
            super().on_click(x, y, button)
        elif self._skip_entrance(Control.CONFIRM):
            return
        elif self.dungeon.current.id in self.run.friends:
            if not desk.rehearsal:
                self.waiting.begin_rehearsal()
            self.on_point(x, y)
        elif self._turn.interrupt():
            self.on_point(x, y)
            if desk.cursor.cell == self.level_cell(x, y):
                self._turn.carry_out(desk.cursor.intent)
            elif self.dungeon.floor.turn.phase == "roll":
                self.send(RollDie(self.dungeon.current.id))

    # Painting.

    def aim_camera(self, seconds: float) -> None:
        desk = self.desk
        hero = self.scene.actors[desk.rehearsal.hero].point if desk.rehearsal else self.points_to_follow()[0]
        cursor = desk.own_cursor if desk.by_keys else None
        self._camera.aim(hero, cursor.cell if cursor else None, not self.presenter.busy, seconds)

    def draw_world(self) -> None:
        painter.mark_board(self.desk, self.presenter.scene, self.presenter.hero)
        super().draw_world()

    def paint_controls(self, canvas: Canvas) -> None:
        desk = self.desk
        self._camera.listen_to_wheel(self.ui)
        painter.paint_over_board(canvas, self.ui, desk, self.presenter.scene, self._turn.select_action)
        has_fallen = not desk.hero.standing and desk.is_watching
        if not desk.march and (has_fallen or situation.pieces_in_view(self.dungeon)):
            self._allies.paint(canvas, self.ui, desk.cursor, self.send)
        super().paint_controls(canvas)
        # The note would cover the boss's words.
        if not self.presenter.output.banner.shows_entrance:
            self._paint_note(canvas, *self.app.pointer)

    def heroes_at_hand(self) -> list[Hero]:
        return [self.dungeon.current] if self.desk.awaits_person else []

    def prompts(self) -> list[Prompt]:
        if self.presenter.output.banner.shows_entrance:
            return [self.prompt(Control.CONFIRM, _("Skip"))]
        return self.waiting.prompts() if self.desk.is_watching else self._turn.prompts()

    def paint_tooltip(self, canvas: Canvas, x: float, y: float) -> None:
        if self.hud.part_at(x, y):
            super().paint_tooltip(canvas, x, y)

    def _paint_note(self, canvas: Canvas, x: float, y: float) -> None:
        """Describe the cursor's cell at the side, where the text hides none of the cells to choose from."""
        pointed = None if x < 0 or self.is_on_panels(x, y) else self.level_cell(x, y)
        if lines := painter.note_lines(self.desk, pointed):
            boon_button_height = 25 if self.choosers else 0
            overlay.paint_note(canvas, lines, self.hud.boxes["map"].bottom + 3 + boon_button_height)
