"""What people hold and tap becomes the commands that steer, dash and shoot in each step."""

import math
from collections.abc import Callable

from game.rules.action import FULL, ActionDungeon, Dash, Shoot, Steer
from game.rules.action.dashing import can_dash
from game.rules.action.shooting import can_shoot
from game.rules.action.state import Element
from game.rules.core.commands import Command
from game.rules.core.state import Hero, Point
from game.ui.action.aiming import Aim
from game.ui.current_run import CurrentRun
from game.ui.input import Control

ELEMENTS: dict[Control, Element] = {Control.FIRE: "fire", Control.ICE: "ice"}
# A tap that comes while the hero reloads or recharges is kept for this many steps.
_TAP_STEPS = 15


class HeroControls:
    def __init__(
        self, run: CurrentRun, dungeon: ActionDungeon, aim: Aim, send: Callable[[Command], None]
    ) -> None:
        self._run, self._dungeon, self._aim, self._send = run, dungeon, aim, send
        self._steering: dict[int, Steer] = {}
        self._shot_taps: dict[int, tuple[Control, int]] = {}
        self._dash_taps: dict[int, int] = {}

    def tap_shot(self, hero: Hero, control: Control) -> None:
        self._shot_taps[hero.id] = control, self._dungeon.floor.step

    def tap_dash(self, hero: Hero) -> None:
        self._dash_taps[hero.id] = self._dungeon.floor.step

    def steer(self, hero: Hero, way: Point) -> None:
        dungeon = self._dungeon
        # A guest's shop opens a round trip later, by when they would have walked out of it.
        awaits_shop = dungeon.in_shop(hero) and not dungeon.floor.stances[hero.id].in_shop
        x, y = (0, 0) if awaits_shop else way
        # A stick never keeps still, and every change would go into the replay.
        steer = Steer(hero.id, round(x * 20) * FULL // 20, round(y * 20) * FULL // 20)
        if self._steering.get(hero.id) != steer:
            self._steering[hero.id] = steer
            self._send(steer)

    def dash(self, hero: Hero) -> None:
        """Dash if it was asked for, in the direction of walking or, from a standstill, of aiming."""
        tapped = self._dash_taps.get(hero.id, -math.inf)
        if self._dungeon.floor.step - tapped <= _TAP_STEPS and can_dash(self._dungeon, hero):
            del self._dash_taps[hero.id]
            steer = self._steering[hero.id]
            way = (steer.x, steer.y) if steer.x or steer.y else self._aim.of_command(hero)
            self._send(Dash(hero.id, *way))

    def shoot(self, hero: Hero) -> None:
        """Shoot if the hero can, and a shot is held or was just tapped."""
        if not can_shoot(self._dungeon, hero):
            return
        now, devices = self._dungeon.floor.step, self._run.seats.devices_of(hero.id)
        tapped, when = self._shot_taps.pop(hero.id, (None, now))
        clicked = self._aim.clicked(hero)
        for control, element in ELEMENTS.items():
            held = control in clicked or any(self._run.app.input.held(each, control) for each in devices)
            if held or (control is tapped and now - when <= _TAP_STEPS):
                self._send(Shoot(hero.id, element, *self._aim.of_command(hero, control in clicked)))
                return
