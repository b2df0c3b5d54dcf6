"""Playing Action: fixed steps, with the keys, the mouse and the pads turned into commands."""

import math

import arcade

from game.bots.action import Careful
from game.host.clock import Clock
from game.i18n import N_, _
from game.rng import Rng
from game.rules.action import FULL, ActionDungeon, Shoot, Steer, Tick, Use, UseSkill
from game.rules.action.heroes import can_shoot
from game.rules.action.projectiles import bolt_range
from game.rules.action.state import Element
from game.rules.action.using import Purpose, purpose_of_use
from game.rules.core.state import Hero, Point
from game.ui.current_run import CurrentRun
from game.ui.hud import overlay
from game.ui.input import KEYS1, Context, Control, Device
from game.ui.names import name_of
from game.ui.views.controlled_level_view import ControlledLevelView
from game.ui.widgets.canvas import Canvas

_ELEMENTS: dict[Control, Element] = {Control.FIRE: "fire", Control.ICE: "ice"}
_BUTTONS = {Control.FIRE: arcade.MOUSE_BUTTON_LEFT, Control.ICE: arcade.MOUSE_BUTTON_RIGHT}
_USES: dict[Purpose, str] = {
    "raise": N_("Raise"),
    "swap": N_("Swap"),
    "portal": N_("Take the portal"),
    "well": N_("Drink from the well"),
    "shop": N_("Shop"),
}
# A tap that comes while the hero reloads is kept for this many steps.
_TAP_STEPS = 15
# For this long after the mouse last moved, the keys aim at it too.
_MOUSE_SECONDS = 3
# Eight directions are too few to aim with, so a bolt turns by up to this much toward a foe.
_AIM_HELP = math.radians(40)
_STICK_AIM = 4


class ActionView(ControlledLevelView):
    context = Context.ACTION
    dungeon: ActionDungeon

    def __init__(self, current_run: CurrentRun) -> None:
        super().__init__(current_run)
        self.waiting = False
        """Whether time stands still until any key is pressed."""
        self._clock = Clock()
        self._bots = Careful(Rng(0))
        self._steering: dict[int, Steer] = {}
        self._taps: dict[int, tuple[Control, int]] = {}
        self._mouse_moved_at = -math.inf
        self._seat_everyone()

    def is_person(self, hero: Hero) -> bool:
        return bool(self.current_run.seats.devices_of(hero.id))

    def on_update(self, delta_time: float) -> None:
        self._seat_everyone()
        for _step in range(0 if self.waiting else self._clock.steps_due(delta_time)):
            if self.in_play:
                self._step()
        seconds = min(delta_time, 0.1)
        self.animate(seconds, behind=self._clock.behind if self.in_play else 0)
        self.carry_on(seconds)

    def _step(self) -> None:
        heroes = self.dungeon.party.heroes
        people = [hero for hero in heroes if self.is_person(hero)]
        for hero in people:
            self._obey(hero)
        if bots := [hero for hero in heroes if not self.is_person(hero)]:
            leader = next((hero for hero in people if hero.standing), None)
            for command in self._bots.decide(self.dungeon, bots, leader):
                self.send(command, quietly=True)
        self.scene.before_step()
        self.send(Tick(), quietly=True)

    def _obey(self, hero: Hero) -> None:
        devices, inputs, now = (
            self.current_run.seats.devices_of(hero.id),
            self.app.input,
            self.dungeon.floor.step,
        )
        x, y = max(map(inputs.movement, devices), key=lambda way: math.hypot(*way))
        # A stick never keeps still, and every change would go into the replay.
        steer = Steer(hero.id, round(x * 20) * FULL // 20, round(y * 20) * FULL // 20)
        if self._steering.get(hero.id) != steer:
            self._steering[hero.id] = steer
            self.send(steer, quietly=True)
        if not can_shoot(self.dungeon, hero):
            return
        tapped, when = self._taps.pop(hero.id, (None, now))
        for control, element in _ELEMENTS.items():
            clicked = (
                KEYS1 in devices and _BUTTONS[control] in self.app.mouse_buttons and self._points_at_level()
            )
            if (
                clicked
                or (control is tapped and now - when <= _TAP_STEPS)
                or any(inputs.held(d, control) for d in devices)
            ):
                self.send(Shoot(hero.id, element, *self._aim(hero, clicked)), quietly=True)
                return

    def _aim(self, hero: Hero, clicked: bool = False) -> tuple[int, int]:
        devices = self.current_run.seats.devices_of(hero.id)
        mousing = KEYS1 in devices and self.app.clock - self._mouse_moved_at < _MOUSE_SECONDS
        if stick := next(filter(None, map(self.app.input.aim, devices)), None):
            way: Point = stick[0] * _STICK_AIM, stick[1] * _STICK_AIM
        elif clicked or (mousing and self._points_at_level()):
            x, y = self.scene.camera.to_level(self.app.pointer, self.app.ui_canvas.scale)
            way = x - hero.x, y - hero.y
        else:
            way = self._toward_foe_ahead(hero)
        return round(way[0] * FULL), round(way[1] * FULL)

    def _toward_foe_ahead(self, hero: Hero) -> Point:
        """No length at all means straight ahead."""
        dungeon = self.dungeon
        ahead_x, ahead_y = dungeon.floor.stances[hero.id].facing
        for foe in dungeon.near(dungeon.floor.monsters, hero.point, bolt_range(dungeon, hero) + 0.5):
            dx, dy = foe.x - hero.x, foe.y - hero.y
            if dx * ahead_x + dy * ahead_y >= math.cos(_AIM_HELP) * math.hypot(dx, dy):
                return dx, dy
        return 0, 0

    def _points_at_level(self) -> bool:
        return "bar" in self.boxes and self.app.pointer[1] < self.boxes["bar"].y

    def _seat_everyone(self) -> None:
        seats = self.current_run.seats
        seats.seat(self.app.input.devices)
        self.app.input.split_keyboard = seats.split_keyboard

    def on_press(self, device: Device, control: Control) -> None:
        self.waiting = False
        seat = self.current_run.seats.hero_of(device)
        if seat is None:
            if control in (Control.BACK, Control.HELP, Control.MAP):
                self.press_shared(self.hero, control)
            return
        hero = self.dungeon.hero(seat)
        if control in _ELEMENTS:
            self._taps[seat] = control, self.dungeon.floor.step
        elif control is Control.SKILL:
            self.send(UseSkill(seat, *self._aim(hero)))
        elif control is Control.CONFIRM:
            self.send(Use(seat))
        else:
            self.shown_hero = seat if control is Control.INVENTORY else self.shown_hero
            self.press_shared(hero, control)

    def on_point(self, x: float, y: float) -> None:
        self._mouse_moved_at = self.app.clock

    def on_click(self, x: float, y: float, button: int) -> None:
        control = next((control for control, its in _BUTTONS.items() if its == button), None)
        if control and self._points_at_level():
            self._mouse_moved_at = self.app.clock
            self.on_press(KEYS1, control)
        else:
            super().on_click(x, y, button)

    def on_focus_lost(self) -> None:
        # Whoever has gone over to Tiled wants to see the map change, and no menu over it.
        if self.current_run.editing:
            self.waiting = True
        elif self.in_play:
            self.pause()

    def on_pad_unplugged(self, device: Device) -> None:
        self.app.notify(_("{pad} was unplugged.").format(pad=device.name))
        self.pause()

    def prompts(self) -> list[overlay.Prompt]:
        prompts = []
        for hero in filter(self.is_person, self.dungeon.party.standing):
            purpose = purpose_of_use(self.dungeon, hero)
            if purpose and (purpose != "portal" or self.dungeon.floor.portal_open):
                devices, last = self.current_run.seats.devices_of(hero.id), self.app.input.last_device
                prompts.append(
                    self.prompt(Control.CONFIRM, _(_USES[purpose]), last if last in devices else devices[0])
                )
        return prompts

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self.waiting and self.app.top is self:
            canvas.text(_("Paused. Move to go on."), canvas.width // 2, 40, "lemon", "centre", outline=True)
        if len(self.current_run.seats.people) > 1 and self.scene.clock < 6:
            self._name_seats(canvas)

    def _name_seats(self, canvas: Canvas) -> None:
        for row, hero in enumerate(self.current_run.seats.people):
            devices = self.current_run.seats.devices_of(hero)
            holder = ", ".join(device.name for device in devices) or _("A bot, until a pad is plugged in")
            name = name_of(self.dungeon.content, self.dungeon.hero(hero).kind)
            canvas.text(f"{name}: {holder}", overlay.MARGIN, 18 + 11 * row, "lemon", outline=True)
