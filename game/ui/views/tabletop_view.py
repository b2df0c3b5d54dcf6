"""This View plays Tabletop with a cursor and the die, and shows the bots' turns as they are taken."""

from collections.abc import Callable, Sequence
from functools import partial

import arcade

from game.autowalk import Exploration, Halt, March
from game.campaign import was_refused
from game.i18n import N_, _
from game.level.model import Cell
from game.rules.core.events import Event
from game.rules.core.state import Hero, Point, middle
from game.rules.tabletop import Assist, EndTurn, RollDie, TabletopDungeon, Undo, situation
from game.rules.tabletop.actions import is_blow
from game.rules.tabletop.lead import can_lead
from game.rules.tabletop.moves import pips_left
from game.ui.current_run import CurrentRun
from game.ui.hud import action_bar, forecasts, overlay
from game.ui.hud.log import NEWS, PLAIN, Message
from game.ui.hud.party import paint_turn
from game.ui.hud.prompts import Prompt, place_of
from game.ui.input import Context, Control, Device
from game.ui.input.controls import DIRECTIONS, REACTIONS
from game.ui.sprites.marks import Mark
from game.ui.tabletop.allies import AllyControls
from game.ui.tabletop.buttons import action_buttons
from game.ui.tabletop.cursor import Cursor
from game.ui.tabletop.options import ALONE
from game.ui.tabletop.plans import Intent
from game.ui.tabletop.reactions import Readied
from game.ui.views.controlled_level_view import ControlledLevelView
from game.ui.widgets.canvas import Canvas

_HALTS: dict[Halt | None, str] = {
    "enemy": N_("The party halts: an enemy is near."),
    "ambush": N_("The party halts: something is just ahead."),
    "powerup": N_("A power-up is in sight. Pick its cell to take it."),
    "sight": N_("The party halts: something is in sight."),
    "hazard": N_("The party halts: the way on is dangerous."),
    "hurt": N_("The party is too hurt to explore."),
    "explored": N_("There is nothing left to explore."),
}
_OPEN_TO_ALL = {
    Control.BACK,
    Control.HELP,
    Control.MAP,
    Control.INVENTORY,
    Control.CHAT,
    Control.PING,
    *REACTIONS,
}
# Animations go this many times faster while nobody has to decide anything.
_BOT_HURRY, _MARCH_HURRY = 1.6, 5
# The keyboard's cursor drags the camera along once it is this many cells from the hero.
_CURSOR_SLACK = 4


class TabletopView(ControlledLevelView):
    context = Context.TABLETOP
    own_tips = ("roll", "marks", "fight", "actions", "lead", "reactions", "intents")
    dungeon: TabletopDungeon

    def __init__(self, run: CurrentRun) -> None:
        run.share_devices()
        self._by_keys = False
        self._camera_cell: Cell | None = None
        """The keys last left the cursor here. The camera stays here when the mouse takes over."""
        super().__init__(run)
        self._march: March | None = None
        self._cursor: Cursor | None = None
        self._hurry = 1.0
        self.readied = Readied(self.dungeon)
        self._allies = AllyControls(run, self.dungeon, self.readied)

    @property
    def cursor(self) -> Cursor:
        """Return the cursor. After each command it is made again, on the likeliest of the new choices."""
        self._cursor = self._cursor or Cursor(
            self.dungeon, self.readied, [*self.run.people, *self.run.friends]
        )
        return self._cursor

    @property
    def _awaits_person(self) -> bool:
        is_idle = self.in_play and self._march is None and not self.presenter.busy
        return is_idle and self.dungeon.current.id in self.run.people

    def on_update(self, delta_time: float) -> None:
        seconds = min(delta_time, 0.1)
        if self.in_play and not self.presenter.busy:
            self._play_unattended()
        self.animate(seconds, self._hurry)
        self.carry_on(seconds)

    def _play_unattended(self) -> None:
        """Give one command for the march, or for a bot whose turn it is."""
        if self.run.host.is_shared and self.dungeon.current.id not in self.run.people:
            # A march waits through other desks' turns, and the host gives the readied reactions.
            self._hurry = _MARCH_HURRY if can_lead(self.dungeon) else _BOT_HURRY
            self.play_on_unattended(0)
            return
        if self._march:
            if command := self._march.decide():
                self._hurry = _MARCH_HURRY
                self.send(command)
                return
            if reason := _HALTS.get(self._march.halt):
                self.run.log.add(Message(_(reason), NEWS, routine=True))
        self._march, self._hurry = None, 1
        if self.dungeon.current.id not in self.run.people:
            self._hurry = _MARCH_HURRY if can_lead(self.dungeon) else _BOT_HURRY
            self._play_bot()

    def _play_bot(self) -> None:
        """Play a bot's command. Once it has walked into a fight, people's readied reactions come first."""
        if self.dungeon.floor.turn.phase == "act":
            for choice in list(self.readied.choices.items()):
                self.send(Assist(*choice), quietly=True)
        self.receive(self.run.host.play_bots())

    def receive(self, events: list[Event]) -> None:
        super().receive(events)
        if not was_refused(events):
            self._cursor = self._camera_cell = None
            self.readied.forget_spent()
        if self._march and self._march.goal not in self.dungeon.shop_cells:
            # The party is only passing through.
            self.shopper = None

    def open_shop(self, hero: Hero) -> None:
        self._march = None
        super().open_shop(hero)

    # Input.

    def _interrupt(self) -> bool:
        """Halt the march and skip animations, as any input does. Return whether the input may also act."""
        halted, self._march = self._march is not None, None
        self.presenter.skip_animations()
        return self._awaits_person and not halted

    def players(self, control: Control) -> Sequence[int]:
        """Return the heroes whose devices may press a control, or none if anybody may.

        Anybody can halt a march. With an enemy in sight, a pad's march button readies reactions.
        """
        dungeon = self.dungeon
        if (
            self._march
            or control in _OPEN_TO_ALL
            or (control is Control.MARCH and situation.pieces_in_view(dungeon))
        ):
            return ()
        if control is Control.UNDO and (before := dungeon.floor.undo) and not self.cursor.action:
            return [before.turn.hero]
        return [dungeon.current.id]

    def on_press(self, device: Device, control: Control) -> None:
        control = self._allies.meaning_of(device, control)
        # These are not about the turn, so they neither halt a march nor cut an animation short.
        if control in REACTIONS:
            self._allies.ready_next(REACTIONS.index(control))
        elif control in (Control.CHAT, Control.PING):
            self.press_shared(self.hero, control)
        elif control is Control.INVENTORY and not self.run.seats.may_play_for(
            device, [self.dungeon.current.id]
        ):
            self.press_shared(self.dungeon.hero(self.run.seats.hero_of(device) or 0), control)
        else:
            self._press_for_turn(control)

    def _press_for_turn(self, control: Control) -> None:
        ready, hero = self._interrupt(), self.dungeon.current
        actions: dict[Control, Callable[[], object]] = {
            Control.ROLL: self._roll_or_strike,
            Control.CONFIRM: lambda: self._carry_out(self.cursor.intent),
            Control.SKILL: lambda: self._carry_out(self.cursor.skill_intent()),
            Control.NEXT: lambda: self.cursor.go_to_next(),
            Control.MARCH: lambda: self._carry_out(Intent(march=Exploration(self.dungeon))),
            Control.HOLD: lambda: self._carry_out(Intent((EndTurn(hero.id),))),
            Control.ACTION: lambda: self.cursor.choose_next(),
        }
        self._by_keys |= ready
        if ready and control in (Control.BACK, Control.UNDO) and self.cursor.action:
            self.cursor.choose("")
        elif control is Control.UNDO:
            self.send(Undo())
        elif ready and control in DIRECTIONS:
            self.cursor.step(*DIRECTIONS[control])
        elif ready and control in actions:
            actions[control]()
        elif ready or control not in (Control.POTION, Control.ELIXIR):
            is_anothers = hero.id in self.run.friends and self.run.people
            self.press_shared(self.dungeon.hero(self.run.people[0]) if is_anothers else hero, control)

    def _select_action(self, action: str) -> None:
        """Select an action. A second click uses it if it needs no aiming, and else deselects it."""
        if not self._interrupt() or action not in self.cursor.options.usable_actions:
            self.app.audio.play("refuse")
        elif self.cursor.action != action:
            self.cursor.choose(action)
        elif action != ALONE and self.dungeon.content.actions[action].target == "self":
            self.cursor.choose(action)
            self._carry_out(self.cursor.intent)
        else:
            self.cursor.choose("")

    def _roll_or_strike(self) -> None:
        if self.dungeon.floor.turn.phase == "roll":
            self.send(RollDie(self.dungeon.current.id))
        elif self.cursor.action not in ("", ALONE):
            self._carry_out(self.cursor.intent)
        elif attack := self.cursor.options.attacks.get(self.cursor.cell):
            self._carry_out(attack)
        else:
            self._refuse(_("The die is rolled. Pick a cell."))

    def _refuse(self, reason: str) -> None:
        self.app.audio.play("refuse")
        self.run.log.add(Message(reason, PLAIN, routine=True))

    def _carry_out(self, intent: Intent) -> None:
        if intent == Intent():
            self._refuse(_("That cell cannot be reached."))
        self._march = intent.march
        commands = self.readied.around(intent.commands)
        for command in commands:
            if is_blow(self.dungeon, command):
                self._let_bots_react()
            # A trap or a reaction may have ended the turn, and a reaction may be out of range.
            self.send(command, quietly=command is not commands[0] or isinstance(command, Assist))
        if intent.use == "shop":
            self.open_shop(self.dungeon.current)

    def _let_bots_react(self) -> None:
        while self.dungeon.current.id in self.run.people and (events := self.run.host.play_bots()):
            self.receive(events)

    def on_point(self, x: float, y: float) -> None:
        if self._awaits_person and not self.is_on_panels(x, y):
            self.cursor.point_at(self._cell_at(x, y))
            self._by_keys = False

    def _cell_at(self, x: float, y: float) -> Cell:
        across, down = self.level_point(x, y)
        return int(across // 1), int(down // 1)

    def on_click(self, x: float, y: float, button: int) -> None:
        if button != arcade.MOUSE_BUTTON_LEFT or self.is_on_panels(x, y):
            self.presenter.skip_animations()
            super().on_click(x, y, button)
        elif self._interrupt():
            self.on_point(x, y)
            if self.cursor.cell == self._cell_at(x, y):
                self._carry_out(self.cursor.intent)
            elif self.dungeon.floor.turn.phase == "roll":
                self.send(RollDie(self.dungeon.current.id))

    # Painting.

    def points_to_follow(self) -> list[Point]:
        points = super().points_to_follow()
        if self._by_keys and self._awaits_person:
            self._camera_cell = self.cursor.cell
        if self._camera_cell:
            (x, y), (to_x, to_y), slack = points[0], middle(self._camera_cell), _CURSOR_SLACK
            return [(min(max(x, to_x - slack), to_x + slack), min(max(y, to_y - slack), to_y + slack))]
        return points

    def draw_world(self) -> None:
        x, y = self.scene.actors[self.hero.id].point
        choices = self.cursor.marks(self.app.clock) if self._awaits_person else []
        self.scene.marks = [Mark("mark/cursor", (x - 0.5, y - 0.5), "gold"), *choices]
        super().draw_world()

    def paint_controls(self, canvas: Canvas) -> None:
        dungeon, pointer, label = self.dungeon, self.app.pointer, self.app.input.label
        if self._awaits_person:
            cursor, place = self.cursor, partial(self.scene.camera.to_canvas, ui_scale=canvas.scale)
            if not dungeon.floor.has_seen(cursor.cell):
                # The dark would hide its mark.
                (left, top), (right, _y) = place(cursor.cell), place((cursor.cell[0] + 1, 0))
                canvas.panel(round(left), round(top), round(right - left), round(right - left), "focus")
            forecasts.paint_intents(canvas, dungeon, cursor.plans, place)
            forecasts.paint_fates(canvas, dungeon, cursor.odds[0][0], place)
            players = self.run.people + self.run.friends
            if len(players) > 1 and dungeon.floor.turn.phase == "roll" and not dungeon.foe:
                paint_turn(canvas, self.scene, dungeon.current)
            if buttons := action_buttons(dungeon, cursor, self._select_action):
                device = self.app.input.device_of([dungeon.current.id])
                key = label(Control.MARCH if device.is_pad else Control.ACTION, device)
                steps = len(cursor.intent.path) if cursor.intent.end else 0
                pips = (
                    [] if dungeon.floor.turn.phase == "roll" else [pips_left(dungeon, n) for n in (0, steps)]
                )
                action_bar.paint_actions(canvas, self.ui, buttons, key, pips, pointer)
        if not self._march and situation.pieces_in_view(dungeon):
            self._allies.paint(canvas, self.ui, self.cursor, self.send)
        super().paint_controls(canvas)

    def heroes_at_hand(self) -> list[Hero]:
        return [self.dungeon.current] if self._awaits_person else []

    def prompts(self) -> list[Prompt]:
        if not self._awaits_person:
            return [self.prompt(Control.HOLD, _("Halt"))] if self._march else []
        dungeon, hero, intent = self.dungeon, self.dungeon.current, self.cursor.intent
        rolls = dungeon.floor.turn.phase == "roll"
        offers = {
            Control.ROLL: _("Roll") if rolls else "",
            Control.CONFIRM: intent.label,
            Control.HOLD: "" if rolls else _name_of_holding(dungeon),
            Control.MARCH: _("Explore") if can_lead(dungeon) else "",
            Control.UNDO: _("Undo") if dungeon.floor.undo else "",
        }
        near = [place_of(intent.use, dungeon, hero), hero.point] if intent.use else []
        if intent.feature:
            near = [middle(intent.feature.cell), middle(intent.end or intent.feature.cell)]
        return [
            self.prompt(control, label, near=near if control is Control.CONFIRM else ())
            for control, label in offers.items()
            if label
        ]

    def paint_tooltip(self, canvas: Canvas, x: float, y: float) -> None:
        """Describe the cursor's cell at the side, where the text hides none of the cells to choose from."""
        if self.hud.part_at(x, y):
            super().paint_tooltip(canvas, x, y)
        if self._awaits_person and (lines := self.cursor.lines()):
            boon_button_height = 25 if self.choosers else 0
            overlay.paint_note(canvas, lines, self.hud.boxes["map"].bottom + 3 + boon_button_height)


def _name_of_holding(dungeon: TabletopDungeon) -> str:
    if dungeon.foe is None:
        return _("End turn")
    return _("Hold") if situation.can_hit_back(dungeon, dungeon.foe, dungeon.current.cell) else _("Flee")
