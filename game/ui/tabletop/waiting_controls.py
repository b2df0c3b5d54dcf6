"""These controls serve a player who waits for a friend, and exchange plans with the other desks."""

from game.i18n import _
from game.net.messages import Plan
from game.rules.tabletop import (
    GoNext,
    order,
)
from game.ui.hud.prompts import Prompt
from game.ui.input import Control
from game.ui.tabletop import waiting
from game.ui.tabletop.allies import AllyControls
from game.ui.tabletop.desk import Desk
from game.ui.tabletop.owning_view import OwningView
from game.ui.tabletop.waiting import Rehearsal


class WaitingControls:
    def __init__(self, desk: Desk, view: OwningView, allies: AllyControls) -> None:
        self._desk, self._view, self._allies = desk, view, allies
        self._run, self._app, self._dungeon = desk.run, desk.run.app, desk.dungeon
        self.plans: dict[int, Plan] = {}
        """Other desks are shown what this one has in mind for its heroes."""

    def press(self, control: Control) -> bool:
        """Let a control begin, change or end the trial of a next move. Return whether it did."""
        rehearsal = self._desk.rehearsal
        if rehearsal and control is Control.UNDO:
            self._desk.rehearsal = None
            return True
        if control is Control.CONFIRM and self._can_ask_to_go_next:
            self._view.send(GoNext(self._desk.hero.id, self._desk.hero.id))
            return True
        if control is Control.ROLL and self._can_help_while_fallen:
            self._allies.ready_next(self._desk.hero.id)
            return True
        if control not in waiting.CONTROLS:
            return False
        self._desk.by_keys = True
        if rehearsal is None:
            self.begin_rehearsal()
        else:
            rehearsal.press(control)
        self._app.audio.play("move")
        return True

    @property
    def _can_help_while_fallen(self) -> bool:
        hero = self._desk.hero
        return (
            not hero.standing and hero.id in self._run.people and bool(self._desk.readied.available_to(hero))
        )

    @property
    def _can_ask_to_go_next(self) -> bool:
        return (
            self._desk.hero.id in self._run.people and self._desk.hero in order.yet_to_go(self._dungeon)[1:]
        )

    def begin_rehearsal(self) -> None:
        self._desk.skip_animations()
        desk, hero = self._desk, self._desk.hero
        if hero.standing and hero.id in self._run.people:
            desk.rehearsal = Rehearsal(self._dungeon, hero.id, desk.players, self._run.not_led_by(hero.id))

    def prompts(self) -> list[Prompt]:
        if self._desk.rehearsal:
            return [
                self._view.prompt(Control.ROLL, _("Try another roll")),
                self._view.prompt(Control.UNDO, _("Watch")),
            ]
        if self._desk.hero.standing and self._run.people:
            going_next = (
                [self._view.prompt(Control.CONFIRM, _("Go next"))] if self._can_ask_to_go_next else []
            )
            return [self._view.prompt(Control.ROLL, _("Try my next move")), *going_next]
        if self._can_help_while_fallen:
            return [self._view.prompt(Control.ROLL, _("Choose how to help"))]
        return []

    def exchange_plans(self) -> None:
        """Take up what the other desks have in mind, and note what this one has."""
        if (intentions := self._run.intentions) is None:
            return
        dungeon, friends = self._dungeon, self._run.friends
        self._desk.readied.of_friends = {
            hero.id: action
            for hero in dungeon.party.heroes
            if hero.id in friends
            and (action := intentions.reactions.get(hero.id, "")) in self._desk.readied.available_to(hero)
        }
        if self._desk.is_watching and (plan := intentions.plans.get(dungeon.current.id)):
            waiting.restore_choice(self._desk.cursor, plan.cell, plan.action)
        if self._desk.awaits_person:
            self.plans = {dungeon.current.id: Plan(self._desk.cursor.cell, self._desk.cursor.action)}
        elif self._desk.rehearsal and self._desk.is_watching:
            self.plans = {self._desk.rehearsal.hero: Plan(self._desk.rehearsal.cursor.cell)}
        elif not self._desk.rehearsal:
            self.plans = {}
