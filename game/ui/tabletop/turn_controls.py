"""These controls play the turn of someone at this desk."""

from collections.abc import Callable
from functools import partial

from game.autowalk import Exploration
from game.i18n import _
from game.rules.core.state import FULL_CHARGE, middle
from game.rules.tabletop import (
    Assist,
    EndTurn,
    RollDie,
    Undo,
    situation,
)
from game.rules.tabletop.actions import is_blow
from game.rules.tabletop.lead import can_lead
from game.ui.dialogs.question_view import QuestionView
from game.ui.hud import forecasts
from game.ui.hud.log import PLAIN, Message
from game.ui.hud.prompts import Prompt, place_of
from game.ui.input import Control
from game.ui.input.controls import DIRECTIONS
from game.ui.tabletop.desk import Desk
from game.ui.tabletop.options import ALONE, SKILL
from game.ui.tabletop.owning_view import OwningView
from game.ui.tabletop.plans import Intent
from game.ui.tabletop.ways_out import name_of_holding


class TurnControls:
    def __init__(self, desk: Desk, view: OwningView) -> None:
        self._desk, self._view = desk, view
        self._run, self._app, self._dungeon = desk.run, desk.run.app, desk.dungeon

    def interrupt(self) -> bool:
        """Halt the march and skip animations, as any input does. Return whether the input may also act."""
        halted, self._desk.march = self._desk.march is not None, None
        self._desk.skip_animations()
        return self._desk.awaits_person and not halted

    def press(self, control: Control) -> None:
        ready, hero = self.interrupt(), self._dungeon.current
        actions: dict[Control, Callable[[], object]] = {
            Control.ROLL: self._roll_or_strike,
            Control.CONFIRM: lambda: self.carry_out(self._desk.cursor.intent),
            Control.SKILL: self._aim_or_use_skill,
            Control.NEXT: lambda: self._desk.cursor.go_to_next(),
            Control.MARCH: lambda: self.carry_out(Intent(march=Exploration(self._dungeon))),
            Control.HOLD: self._hold,
            Control.ACTION: lambda: self._desk.cursor.choose_next(),
        }
        self._desk.by_keys |= ready
        if ready and control in (Control.BACK, Control.UNDO) and self._desk.cursor.action:
            self._desk.cursor.choose("")
        elif control is Control.UNDO:
            self._view.send(Undo())
        elif ready and control in DIRECTIONS:
            self._desk.cursor.step(*DIRECTIONS[control])
        elif ready and control in actions:
            actions[control]()
        elif ready or control not in (Control.POTION, Control.ELIXIR):
            is_anothers = hero.id in self._run.friends and self._run.people
            self._view.press_shared(self._dungeon.hero(self._run.people[0]) if is_anothers else hero, control)

    def select_action(self, action: str) -> None:
        """Select an action. A second click uses it if it needs no aiming, and else deselects it."""
        if not self.interrupt() or action not in self._desk.cursor.options.usable_actions:
            self._app.audio.play("refuse")
        elif self._desk.cursor.action != action:
            self._desk.cursor.choose(action)
        elif action != ALONE and self._dungeon.content.actions[action].target == "self":
            self._desk.cursor.choose(action)
            self.carry_out(self._desk.cursor.intent)
        else:
            self._desk.cursor.choose("")

    def _aim_or_use_skill(self) -> None:
        """Show what a skill that hurts would do, and use it at the second press."""
        dungeon, hero, intent = self._dungeon, self._dungeon.current, self._desk.cursor.skill_intent()
        can_be_aimed = hero.charge >= FULL_CHARGE and situation.skill_needs_target(dungeon, hero)
        if can_be_aimed and dungeon.floor.turn.phase == "roll":
            self._refuse(_("Roll the die first."))
        elif intent.target and self._desk.cursor.action != SKILL:
            self._desk.cursor.choose(SKILL)
        else:
            self.carry_out(self._desk.cursor.intent if intent.target else intent)

    def _hold(self) -> None:
        if self._dungeon.floor.turn.phase == "roll":
            self._refuse(_("Roll the die first."))
        else:
            self.carry_out(Intent((EndTurn(self._dungeon.current.id),)))

    def _roll_or_strike(self) -> None:
        if self._dungeon.floor.turn.phase == "roll":
            self._view.send(RollDie(self._dungeon.current.id))
        elif self._desk.cursor.action not in ("", ALONE):
            self.carry_out(self._desk.cursor.intent)
        elif attack := self._desk.cursor.options.attacks.get(self._desk.cursor.cell):
            self.carry_out(attack)
        elif self._dungeon.floor.turn.phase == "act":
            self._refuse(_("The walk is over. Act from here, or end the turn."))
        else:
            self._refuse(_("The die is rolled. Pick a cell."))

    def _refuse(self, reason: str) -> None:
        self._app.audio.play("refuse")
        self._run.log.add(Message(reason, PLAIN, routine=True))

    def carry_out(self, intent: Intent) -> None:
        """Make a move. One that would fell a hero is asked about first, and the same key again says no."""
        if intent == Intent():
            self._refuse(_("That cell cannot be reached."))
        elif (forecast := self._desk.cursor.forecast_of(intent)).felled:
            answers = [(_("Do it anyway"), partial(self._give, intent)), (_("Back"), None)]
            self._app.push(QuestionView(self._app, forecasts.warning_of(self._dungeon, forecast), answers))
        else:
            self._desk.overview.round_end = forecast.round_end
            self._give(intent)

    def _give(self, intent: Intent) -> None:
        self._desk.march = intent.march
        commands = self._desk.readied.own_around(intent.commands)
        for command in commands:
            if is_blow(self._dungeon, command):
                self._let_bots_react()
            # A trap or a reaction may have ended the turn, and a reaction may be out of range.
            self._view.send(command, quietly=command is not commands[0] or isinstance(command, Assist))
        if intent.use == "shop":
            self._view.open_shop(self._dungeon.current)

    def _let_bots_react(self) -> None:
        while self._dungeon.current.id in self._run.people and (events := self._run.host.play_bots()):
            self._view.receive(events)

    def prompts(self) -> list[Prompt]:
        if not self._desk.awaits_person:
            return [self._view.prompt(Control.HOLD, _("Halt"))] if self._desk.march else []
        dungeon, hero, intent = self._dungeon, self._dungeon.current, self._desk.cursor.intent
        rolls = dungeon.floor.turn.phase == "roll"
        can_explore = can_lead(dungeon) and not self._desk.cursor.options.foes
        offers = {
            Control.ROLL: _("Roll") if rolls else "",
            Control.CONFIRM: intent.label,
            Control.HOLD: "" if rolls else name_of_holding(dungeon),
            Control.MARCH: _("Explore") if can_explore else "",
            Control.UNDO: _("Undo") if dungeon.floor.undo else "",
        }
        near = [place_of(intent.use, dungeon, hero), hero.point] if intent.use else []
        if intent.feature:
            near = [middle(intent.feature.cell), middle(intent.end or intent.feature.cell)]
        return [
            self._view.prompt(control, label, near=near if control is Control.CONFIRM else ())
            for control, label in offers.items()
            if label
        ]
