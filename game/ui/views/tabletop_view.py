"""This View plays Tabletop with a cursor and the die, and shows the bots' turns as they are taken."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial

import arcade

from game.autowalk import Exploration, Halt, March
from game.campaign import was_refused
from game.i18n import N_, _
from game.level.model import Cell
from game.net.messages import Plan
from game.rules.core.commands import Command
from game.rules.core.events import Event
from game.rules.core.state import Hero, middle
from game.rules.tabletop import (
    Assist,
    EndTurn,
    GoNext,
    Pass,
    RollDie,
    TabletopDungeon,
    Undo,
    order,
    situation,
)
from game.rules.tabletop.actions import is_blow
from game.rules.tabletop.lead import can_lead
from game.rules.tabletop.moves import pips_left
from game.ui.current_run import CurrentRun
from game.ui.dialogs.question_view import QuestionView
from game.ui.hud import action_bar, forecasts, overlay
from game.ui.hud.log import NEWS, PLAIN, Message
from game.ui.hud.party import paint_order, paint_turn
from game.ui.hud.prompts import Prompt, place_of
from game.ui.input import Context, Control, Device
from game.ui.input.controls import DIRECTIONS, REACTIONS
from game.ui.sprites.marks import Mark
from game.ui.tabletop import board, waiting
from game.ui.tabletop.allies import AllyControls
from game.ui.tabletop.buttons import action_buttons
from game.ui.tabletop.camera_controls import CameraControls
from game.ui.tabletop.cursor import Cursor
from game.ui.tabletop.options import ALONE, SKILL
from game.ui.tabletop.plans import Intent
from game.ui.tabletop.reactions import Readied
from game.ui.tabletop.ways_out import name_of_holding
from game.ui.views.controlled_level_view import ControlledLevelView
from game.ui.widgets.canvas import Canvas, Line

_HALTS: dict[Halt | None, str] = {
    "enemy": N_("The party halts: an enemy is near."),
    "ambush": N_("The party halts: something is just ahead."),
    "powerup": N_("A power-up is in sight. Pick its cell to take it."),
    "sight": N_("The party halts: something is in sight."),
    "hazard": N_("The party halts: the way on is dangerous."),
    "hurt": N_("The party is too hurt to explore."),
    "deadly": N_("The party halts: going on would fell a hero."),
    "door": N_("Something waits behind the door. Roll, and pick the door to open it."),
    "locked": N_("Only locked doors are left. Look for a key or a switch."),
    "fallen": N_("An ally lies fallen. Pick their cell to go and raise them."),
    "boss": N_("The boss sleeps ahead. Pick a cell to go on when you are ready."),
    "explored": N_("There is nothing left to explore."),
}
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
    Control.CHAT,
    Control.PING,
    *REACTIONS,
}
# Animations go this many times faster while nobody has to decide anything.
_BOT_HURRY, _MARCH_HURRY = 1.6, 5


class TabletopView(ControlledLevelView):
    context = Context.TABLETOP
    own_tips = ("roll", "marks", "fight", "actions", "lead", "reactions", "intents")
    dungeon: TabletopDungeon

    def __init__(self, run: CurrentRun) -> None:
        run.share_devices()
        self._by_keys = False
        self._march: March | None = None
        self._cursor: Cursor | None = None
        self._rehearsal: waiting.Rehearsal | None = None
        self.plans: dict[int, Plan] = {}
        """Other desks are shown what this one has in mind for its heroes."""
        super().__init__(run)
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

    @cached_property
    def _camera(self) -> CameraControls:
        return CameraControls(self.app, self.dungeon, self.scene.camera)

    @property
    def hero(self) -> Hero:
        """Return the hero on the panel. In a shared game that is always one of this desk's."""
        on_turn, people = self.presenter.hero, self.run.people
        if on_turn.id in people or not (people and self.run.is_shared):
            return on_turn
        return min(map(self.dungeon.hero, people), key=lambda hero: (not hero.standing, hero.id < on_turn.id))

    @property
    def is_watching(self) -> bool:
        """Return whether a friend at another desk is choosing a move."""
        return self.in_play and not self.presenter.busy and self.dungeon.current.id in self.run.friends

    @property
    def is_moving(self) -> bool:
        return super().is_moving or self._camera.is_tilted

    @property
    def _awaits_person(self) -> bool:
        is_idle = self.in_play and self._march is None and not self.presenter.busy
        return is_idle and self.dungeon.current.id in self.run.people

    def on_update(self, delta_time: float) -> None:
        seconds = min(delta_time, 0.1)
        if self.in_play and not self.presenter.busy:
            self._play_unattended()
        self._by_keys &= not self._camera.is_tilted
        self._camera.update(seconds)
        self.animate(seconds, self._hurry)
        self.carry_on(seconds)
        self._exchange_plans()

    def _exchange_plans(self) -> None:
        """Take up what the other desks have in mind, and note what this one has."""
        if (intentions := self.run.intentions) is None:
            return
        dungeon, friends = self.dungeon, self.run.friends
        self.readied.of_friends = {
            hero.id: action
            for hero in dungeon.party.standing
            if hero.id in friends
            and (action := intentions.reactions.get(hero.id, "")) in self.readied.available_to(hero)
        }
        if self.is_watching and (plan := intentions.plans.get(dungeon.current.id)):
            waiting.take_up(self.cursor, plan.cell, plan.action)
        if self._awaits_person:
            self.plans = {dungeon.current.id: Plan(self.cursor.cell, self.cursor.action)}
        elif self._rehearsal and self.is_watching:
            self.plans = {self._rehearsal.hero: Plan(self._rehearsal.cursor.cell)}
        elif not self._rehearsal:
            self.plans = {}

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

    def send(self, command: Command, quietly: bool = False) -> None:
        self._camera.framing.forget_pan()
        super().send(command, quietly)

    def receive(self, events: list[Event]) -> None:
        super().receive(events)
        if not was_refused(events):
            self._cursor = None
            self._follow_with_rehearsal()
            self.readied.forget_spent()
        if self._march and self._march.goal not in self.dungeon.shop_cells:
            # The party is only passing through.
            self.shopper = None

    def _follow_with_rehearsal(self) -> None:
        if (rehearsal := self._rehearsal) is None:
            return
        if self.dungeon.current.id in self.run.people or not self.dungeon.hero(rehearsal.hero).standing:
            self._rehearsal = None
            self._camera.framing.forget_pan()
        else:
            rehearsal.follow_floor()

    def open_conversation(self, hero: Hero) -> None:
        self._march, dungeon = None, self.dungeon
        if self.run.friends and dungeon.current is hero and can_lead(dungeon):
            # An answer needs no turn, so friends at other desks play on while this one reads.
            self.send_at_once(Pass(hero.id) if dungeon.floor.turn.phase == "roll" else EndTurn(hero.id))
        super().open_conversation(hero)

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
            or dungeon.current.id in self.run.friends
            or (control is Control.MARCH and situation.pieces_in_view(dungeon))
        ):
            return ()
        if control is Control.UNDO and (before := dungeon.floor.undo) and not self.cursor.action:
            return [before.turn.hero]
        return [dungeon.current.id]

    def on_raw_press(self, device: Device, name: str) -> bool:
        return self._camera.take_pad_button(device, name) or super().on_raw_press(device, name)

    def on_press(self, device: Device, control: Control) -> None:
        if self._camera.take(device, control):
            self._by_keys = False
            return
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
        elif not (self.dungeon.current.id in self.run.friends and self._press_while_waiting(control)):
            self._press_for_turn(control)

    def _press_while_waiting(self, control: Control) -> bool:
        """Let a control begin, change or end the trial of a next move. Return whether it did."""
        rehearsal = self._rehearsal
        if rehearsal and control is Control.UNDO:
            self._rehearsal = None
            self._camera.framing.forget_pan()
            return True
        if control is Control.CONFIRM and self._can_ask_to_go_next:
            self.send(GoNext(self.hero.id, self.hero.id))
            return True
        if control not in waiting.CONTROLS:
            return False
        self._by_keys = True
        if rehearsal is None:
            self._begin_rehearsal()
        else:
            rehearsal.press(control)
        self.app.audio.play("move")
        return True

    @property
    def _can_ask_to_go_next(self) -> bool:
        return self.hero.id in self.run.people and self.hero in order.yet_to_go(self.dungeon)[1:]

    def _begin_rehearsal(self) -> None:
        self.presenter.skip_animations()
        if self.hero.standing and self.hero.id in self.run.people:
            self._rehearsal = waiting.Rehearsal(
                self.dungeon, self.hero.id, self.run.people + self.run.friends
            )

    def _press_for_turn(self, control: Control) -> None:
        ready, hero = self._interrupt(), self.dungeon.current
        actions: dict[Control, Callable[[], object]] = {
            Control.ROLL: self._roll_or_strike,
            Control.CONFIRM: lambda: self._carry_out(self.cursor.intent),
            Control.SKILL: self._aim_or_use_skill,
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

    def _aim_or_use_skill(self) -> None:
        """Show what a skill that hurts would do, and use it at the second press."""
        intent = self.cursor.skill_intent()
        if intent.target and self.cursor.action != SKILL:
            self.cursor.choose(SKILL)
        else:
            self._carry_out(self.cursor.intent if intent.target else intent)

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
        """Make a move. One that would fell a hero is asked about first, and the same key again says no."""
        if intent == Intent():
            self._refuse(_("That cell cannot be reached."))
        elif (forecast := self.cursor.forecast_of(intent)).felled:
            answers = [(_("Do it anyway"), partial(self._give, intent)), (_("Back"), None)]
            self.app.push(QuestionView(self.app, forecasts.warning_of(self.dungeon, forecast), answers))
        else:
            self._give(intent)

    def _give(self, intent: Intent) -> None:
        self._march = intent.march
        commands = self.readied.own_around(intent.commands)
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
        if self._camera.drag_to(x, y):
            self._by_keys = False
        elif (cursor := self._own_cursor) and not self.is_on_panels(x, y):
            cursor.point_at(self._cell_at(x, y))
            self._by_keys = False

    @property
    def _own_cursor(self) -> Cursor | None:
        """Return the cursor that this desk moves now, whether for its turn or to try its next."""
        if self._rehearsal and self.is_watching:
            return self._rehearsal.cursor
        return self.cursor if self._awaits_person else None

    def _cell_at(self, x: float, y: float) -> Cell:
        across, down = self.level_point(x, y)
        return int(across // 1), int(down // 1)

    def on_click(self, x: float, y: float, button: int) -> None:
        if button != arcade.MOUSE_BUTTON_LEFT or self.is_on_panels(x, y):
            self.presenter.skip_animations()
            self._camera.begin_drag(x, y)
            super().on_click(x, y, button)
        elif self.dungeon.current.id in self.run.friends:
            if not self._rehearsal:
                self._begin_rehearsal()
            self.on_point(x, y)
        elif self._interrupt():
            self.on_point(x, y)
            if self.cursor.cell == self._cell_at(x, y):
                self._carry_out(self.cursor.intent)
            elif self.dungeon.floor.turn.phase == "roll":
                self.send(RollDie(self.dungeon.current.id))

    # Painting.

    def aim_camera(self, seconds: float) -> None:
        hero = (
            self.scene.actors[self._rehearsal.hero].point if self._rehearsal else self.points_to_follow()[0]
        )
        cursor = self._own_cursor if self._by_keys else None
        self._camera.aim(hero, cursor.cell if cursor else None, not self.presenter.busy, seconds)

    @property
    def _shown_choice(self) -> tuple[TabletopDungeon, Cursor] | None:
        """Return the cursor that the board shows now, with the floor or the copy of it that it is on."""
        if self._rehearsal and self.is_watching:
            return self._rehearsal.trial, self._rehearsal.cursor
        return (self.dungeon, self.cursor) if self._awaits_person or self.is_watching else None

    def draw_world(self) -> None:
        x, y = self.scene.actors[self.presenter.hero.id].point
        marks = [Mark("mark/cursor", (x - 0.5, y - 0.5), "gold")]
        if shown := self._shown_choice:
            marks += board.marks_of(*shown, self.app.clock)
        if self._rehearsal and self.is_watching:
            marks += [Mark("mark/path", cell, "orchid") for cell in self.cursor.intent.path]
            marks.append(Mark("mark/cursor", self.cursor.cell, "orchid"))
        self.scene.marks = marks
        super().draw_world()

    def paint_controls(self, canvas: Canvas) -> None:
        dungeon, players = self.dungeon, self.run.people + self.run.friends
        self._camera.listen_to_wheel(self.ui)
        if shown := self._shown_choice:
            board.paint_choice(canvas, self.scene.camera, *shown)
        if self._awaits_person:
            self._paint_actions(canvas, dungeon, self.cursor, self._select_action)
            if len(players) > 1 and dungeon.floor.turn.phase == "roll" and not dungeon.foe:
                paint_turn(canvas, self.scene, dungeon.current, self.run.title_of(dungeon.current.id))
        elif self.is_watching and (rehearsal := self._rehearsal):
            self._paint_actions(canvas, rehearsal.trial, rehearsal.cursor, rehearsal.toggle_action)
        paint_order(canvas, dungeon)
        if intentions := self.run.intentions:
            waiting.paint_tried_cells(canvas, self.scene, intentions.plans, dungeon.current)
        if not self._march and situation.pieces_in_view(dungeon):
            self._allies.paint(canvas, self.ui, self.cursor, self.send)
        super().paint_controls(canvas)

    def _paint_actions(
        self, canvas: Canvas, dungeon: TabletopDungeon, cursor: Cursor, select: Callable[[str], None]
    ) -> None:
        if buttons := action_buttons(dungeon, cursor, select):
            device = self.app.input.device_of([dungeon.current.id])
            # A waiting pad's Explore button readies reactions, so its Hold button picks the action to try.
            on_a_pad = Control.HOLD if self._rehearsal else Control.MARCH
            key = self.app.input.label(on_a_pad if device.is_pad else Control.ACTION, device)
            steps = len(cursor.intent.path) if cursor.intent.end else 0
            pips = [] if dungeon.floor.turn.phase == "roll" else [pips_left(dungeon, n) for n in (0, steps)]
            action_bar.paint_actions(canvas, self.ui, buttons, key, pips, self.app.pointer)

    def heroes_at_hand(self) -> list[Hero]:
        return [self.dungeon.current] if self._awaits_person else []

    def prompts(self) -> list[Prompt]:
        if self.is_watching and self._rehearsal:
            return [self.prompt(Control.ROLL, _("Try another roll")), self.prompt(Control.UNDO, _("Watch"))]
        if self.is_watching and self.hero.standing and self.run.people:
            going_next = [self.prompt(Control.CONFIRM, _("Go next"))] if self._can_ask_to_go_next else []
            return [self.prompt(Control.ROLL, _("Try my next move")), *going_next]
        if not self._awaits_person:
            return [self.prompt(Control.HOLD, _("Halt"))] if self._march else []
        dungeon, hero, intent = self.dungeon, self.dungeon.current, self.cursor.intent
        rolls = dungeon.floor.turn.phase == "roll"
        offers = {
            Control.ROLL: _("Roll") if rolls else "",
            Control.CONFIRM: intent.label,
            Control.HOLD: "" if rolls else name_of_holding(dungeon),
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
        if lines := self._note_lines(x, y):
            boon_button_height = 25 if self.choosers else 0
            overlay.paint_note(canvas, lines, self.hud.boxes["map"].bottom + 3 + boon_button_height)

    def _note_lines(self, x: float, y: float) -> list[Line]:
        if not self.is_watching:
            return self.cursor.lines() if self._awaits_person else []
        lines = waiting.plan_lines(self.dungeon, self.cursor, self.run.title_of(self.dungeon.current.id))
        if self._rehearsal:
            return lines[:1] + self._rehearsal.lines()
        if x < 0 or self.is_on_panels(x, y):
            return lines
        return lines + waiting.pointed_lines(self.dungeon, self.cursor, self._cell_at(x, y), self.hero)
