"""This View plays Action. It turns the keys, the mouse and the pads into commands."""

import math

import arcade
from pyglet.window import mouse

from game.i18n import _
from game.rules.action import FULL, ActionDungeon, Dash, Shoot, Steer, Use, UseSkill
from game.rules.action.dashing import can_dash
from game.rules.action.shooting import can_shoot
from game.rules.action.state import Element
from game.rules.action.using import Purpose, purpose_of_use
from game.rules.action.vectors import sized
from game.rules.core.attacks import range_of
from game.rules.core.nearby import actors_near
from game.rules.core.places import features_at_hand, obstacle_to_using
from game.rules.core.state import Hero, Point
from game.ui import art
from game.ui.current_run import CurrentRun
from game.ui.describe_floor import verb_for
from game.ui.hud import overlay
from game.ui.hud.feedback import Feedback
from game.ui.hud.prompts import Prompt, label_of, place_of
from game.ui.input import KEYS1, Context, Control, Device
from game.ui.names import name_of
from game.ui.presenters import ActionPresenter
from game.ui.sprites.actors import HeroSprite
from game.ui.views.controlled_level_view import ControlledLevelView
from game.ui.widgets import font
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.placing import place_notice

_ELEMENTS: dict[Control, Element] = {Control.FIRE: "fire", Control.ICE: "ice"}
_BUTTONS = {arcade.MOUSE_BUTTON_LEFT: Control.FIRE, arcade.MOUSE_BUTTON_RIGHT: Control.ICE}
_DASH_BUTTONS = (arcade.MOUSE_BUTTON_MIDDLE, mouse.MOUSE4, mouse.MOUSE5)
# A tap that comes while the hero reloads or recharges is kept for this many steps.
_TAP_STEPS = 15
# A fight outlasts its last enemy or shot by this many steps, so that a late click drinks or destroys nothing.
_LULL_STEPS = 45
# The keys aim at the mouse too, for this long after it last moved.
_MOUSE_SECONDS = 3
# A bolt turns by up to this much toward a foe: eight directions are too few, and a stick is coarse.
_KEYS_AIM_ASSIST, _STICK_AIM_ASSIST = math.radians(40), math.radians(12)
_SLOWEST_PICTURE = 0.25
_STICK_AIM = 4


class ActionView(ControlledLevelView):
    context = Context.ACTION
    own_tips = ("walk", "dash", "dodge")
    paintings_a_second = 20
    # In real time, Back must always pause at once.
    skips_narration = Control.CONFIRM
    dungeon: ActionDungeon
    presenter: ActionPresenter

    def __init__(self, run: CurrentRun) -> None:
        run.deal_out_devices()
        assert isinstance(run.dungeon_game.dungeon, ActionDungeon)
        self._feedback = Feedback(run.dungeon_game.dungeon, run.app.audio)
        super().__init__(run)
        self.presenter.output.feedback = self._feedback
        self.waiting = False
        """Time stands still while this is true, until any key is pressed."""
        self._steering: dict[int, Steer] = {}
        self._taps: dict[int, tuple[Control, int]] = {}
        self._dash_taps: dict[int, int] = {}
        self._mouse_moved_at = self._fought_at = -math.inf
        self._system_pointer_shows = True

    @property
    def is_moving(self) -> bool:
        return self.run.is_shared or (self.app.top is self and not self.waiting)

    @property
    def _waits_for_entrance(self) -> bool:
        """Say whether time stands still for a boss's entrance. It never does in a game that others share."""
        is_in_arena = bool(self.dungeon.floor.closed_arenas)
        return is_in_arena and self.presenter.output.banner.shows_entrance and not self.run.host.is_shared

    def on_update(self, delta_time: float) -> None:
        self.run.deal_out_devices()
        # A player who has switched shaking off gets no pauses on hits either.
        pace = self._feedback.pace if self.app.settings.shake and not self.run.host.is_shared else 1
        if self._waits_for_entrance:
            pace = 1
        elif self.in_play and not self.waiting:
            self._feedback.update(delta_time, self.run.people)
            for events in self.run.host.advance(delta_time * pace, self._before_step):
                self.receive(events)
                if not self.in_play:
                    break
        seconds = min(delta_time, 0.1)
        self.animate(seconds * max(pace, _SLOWEST_PICTURE) if self.in_play else seconds)
        self._point_weapons()
        self._show_system_pointer(not self._has_crosshair)
        self.carry_on(seconds)

    def on_hide_view(self) -> None:
        self._show_system_pointer(True)

    def play_on_unattended(self, seconds: float) -> None:
        for hero in self.run.people:
            self._send_steer(Steer(hero, 0, 0))
        for events in self.run.host.advance(seconds, self.presenter.before_step):
            self.receive(events)

    def points_to_follow(self) -> list[Point]:
        heroes = super().points_to_follow()
        # Several people may already fill the picture.
        return heroes + self._feedback.spotlight(heroes[0]) if len(heroes) == 1 else heroes

    def _before_step(self) -> None:
        for hero in map(self.dungeon.hero, self.run.people):
            devices = self.run.seats.devices_of(hero.id)
            if KEYS1 in devices and (self._clicked() or _faces_a_foe(self.dungeon, hero)):
                self._fought_at = self.dungeon.floor.step
            self._steer(hero, devices)
            self._dash(hero)
            if can_shoot(self.dungeon, hero):
                self._shoot(hero, devices)
        self.presenter.before_step()

    def way_to_walk(self, hero: Hero, devices: list[Device]) -> Point:
        return max(map(self.app.input.movement, devices), key=lambda way: math.hypot(*way))

    def _steer(self, hero: Hero, devices: list[Device]) -> None:
        x, y = self.way_to_walk(hero, devices)
        if self.dungeon.in_shop(hero) and not self.dungeon.floor.stances[hero.id].in_shop:
            # A guest's shop opens a round trip later, by when they would have walked out of it.
            x = y = 0
        # A stick never keeps still, and every change would go into the replay.
        self._send_steer(Steer(hero.id, round(x * 20) * FULL // 20, round(y * 20) * FULL // 20))

    def _send_steer(self, steer: Steer) -> None:
        if self._steering.get(steer.hero) != steer:
            self._steering[steer.hero] = steer
            self.send(steer, quietly=True)

    def _dash(self, hero: Hero) -> None:
        """Dash if it was asked for, in the direction of walking or, from a standstill, of aiming."""
        tapped = self._dash_taps.get(hero.id, -math.inf)
        if self.dungeon.floor.step - tapped <= _TAP_STEPS and can_dash(self.dungeon, hero):
            del self._dash_taps[hero.id]
            steer = self._steering[hero.id]
            way = (steer.x, steer.y) if steer.x or steer.y else self._aim(hero)
            self.send(Dash(hero.id, *way), quietly=True)

    def _shoot(self, hero: Hero, devices: list[Device]) -> None:
        now = self.dungeon.floor.step
        tapped, when = self._taps.pop(hero.id, (None, now))
        clicked = self._clicked() if KEYS1 in devices else []
        for control, element in _ELEMENTS.items():
            held = control in clicked or any(self.app.input.held(each, control) for each in devices)
            if held or (control is tapped and now - when <= _TAP_STEPS):
                self.send(Shoot(hero.id, element, *self._aim(hero, control in clicked)), quietly=True)
                return

    # Aiming.

    @property
    def in_a_fight(self) -> bool:
        """Return whether a fight is on. During one the mouse only aims and shoots, wherever it points."""
        return self.dungeon.floor.step - self._fought_at <= _LULL_STEPS

    def _clicked(self) -> list[Control]:
        return [
            control
            for button, control in _BUTTONS.items()
            if self.in_a_fight and button in self.app.mouse_buttons
        ]

    def _mouse_aims(self) -> bool:
        return self.in_a_fight or not self.is_on_panels(*self.app.pointer)

    @property
    def _has_crosshair(self) -> bool:
        """Return whether the pointer is a crosshair, as it is wherever a click would shoot."""
        is_in_use = self.app.pointer[0] >= 0 and self.run.seats.hero_of(KEYS1) is not None
        return is_in_use and self.app.top is self and self._mouse_aims()

    def _show_system_pointer(self, shows: bool) -> None:
        if shows != self._system_pointer_shows:
            self._system_pointer_shows = shows
            self.app.set_mouse_visible(shows)

    def _point_weapons(self) -> None:
        """Let each person's weapon follow their stick or mouse, also between shots."""
        for hero in self.heroes_at_hand():
            devices, sprite = self.run.seats.devices_of(hero.id), self.scene.actors[hero.id]
            assert isinstance(sprite, HeroSprite)
            if stick := next(filter(None, map(self.app.input.aim, devices)), None):
                sprite.aim(stick)
            elif (self._is_mousing(devices) and self._mouse_aims()) or (KEYS1 in devices and self._clicked()):
                x, y = self.level_point(*self.app.pointer)
                sprite.aim((x - hero.x, y - hero.y))

    def _is_mousing(self, devices: list[Device]) -> bool:
        return KEYS1 in devices and self.app.clock - self._mouse_moved_at < _MOUSE_SECONDS

    def _aim(self, hero: Hero, clicked: bool = False) -> tuple[int, int]:
        devices = self.run.seats.devices_of(hero.id)
        if stick := next(filter(None, map(self.app.input.aim, devices)), None):
            way = _toward_foe(self.dungeon, hero, stick, _STICK_AIM_ASSIST) or (
                stick[0] * _STICK_AIM,
                stick[1] * _STICK_AIM,
            )
        elif clicked or (self._is_mousing(devices) and self._mouse_aims()):
            x, y = self.level_point(*self.app.pointer)
            way = x - hero.x, y - hero.y
        else:
            facing = self.dungeon.floor.stances[hero.id].facing
            way = _toward_foe(self.dungeon, hero, facing, _KEYS_AIM_ASSIST) or (0, 0)
        return round(way[0] * FULL), round(way[1] * FULL)

    # Input.

    def on_press(self, device: Device, control: Control) -> None:
        self.waiting = False
        banner = self.presenter.output.banner
        if banner.shows_entrance and control is Control.CONFIRM:
            banner.hide()
            return
        if self.shows_narration and control is self.skips_narration:
            self.narration.skip()
        seat = self.run.seats.hero_of(device)
        if seat is None:
            if control in (Control.BACK, Control.HELP, Control.MAP):
                self.press_shared(self.hero, control)
            return
        hero = self.dungeon.hero(seat)
        if control in _ELEMENTS:
            self._taps[seat] = control, self.dungeon.floor.step
        elif control is Control.DASH:
            self._dash_taps[seat] = self.dungeon.floor.step
        elif control is Control.SKILL:
            self.send(UseSkill(seat, *self._aim(hero)))
        elif control is Control.CONFIRM:
            self.send(Use(seat))
        else:
            self.press_shared(hero, control)

    def on_point(self, x: float, y: float) -> None:
        self._mouse_moved_at = self.app.clock

    def on_click(self, x: float, y: float, button: int) -> None:
        if button in _BUTTONS and self._mouse_aims():
            self._mouse_moved_at, self._fought_at = self.app.clock, self.dungeon.floor.step
            self.on_press(KEYS1, _BUTTONS[button])
        elif button in _DASH_BUTTONS:
            self.on_press(KEYS1, Control.DASH)
        else:
            super().on_click(x, y, button)

    def on_resume(self) -> None:
        self.waiting = True

    def on_focus_lost(self) -> None:
        # A mapmaker who has switched to Tiled wants to see the map change, with no menu over it.
        if self.run.editing and not self.run.host.is_shared:
            self.waiting = True
        elif self.in_play and not self.run.host.is_shared:
            self.app.go.pause()

    def on_pad_unplugged(self, device: Device) -> None:
        self.app.notify(_("{pad} was unplugged.").format(pad=device.name))
        self.app.go.pause()

    # Painting.

    def heroes_at_hand(self) -> list[Hero]:
        return [hero for hero in self.dungeon.party.standing if hero.id in self.run.people]

    def prompts(self) -> list[Prompt]:
        if self.presenter.output.banner.shows_entrance:
            return [self.prompt(Control.CONFIRM, _("Skip"))]
        prompts = []
        for hero in self.heroes_at_hand():
            purpose = purpose_of_use(self.dungeon, hero)
            if purpose and (label := _label_of(self.dungeon, hero, purpose)):
                device = self.app.input.device_of([hero.id])
                near = place_of(purpose, self.dungeon, hero), self.scene.actors[hero.id].point
                prompts.append(self.prompt(Control.CONFIRM, label, device, near))
        return prompts

    def paint_tooltip(self, canvas: Canvas, x: float, y: float) -> None:
        """Paint a tooltip, except over the level in a fight, where it would hide the target."""
        if not self.in_a_fight or self.hud.part_at(x, y):
            super().paint_tooltip(canvas, x, y)

    def paint(self, canvas: Canvas) -> None:
        self._feedback.paint_warning(canvas, throbs=self.app.settings.flicker)
        super().paint(canvas)
        if self._has_crosshair:
            canvas.pointer_picture = art.texture("mark/crosshair")

    def paint_controls(self, canvas: Canvas) -> None:
        super().paint_controls(canvas)
        if self.in_a_fight:
            self.ui.spots.clear()
        if self.waiting:
            text = _("Paused. Move to go on.")
            _paint_notice(canvas, text, (canvas.width - font.width(text)) // 2, 40)
        if len(self.run.host.people) > 1 and self.scene.clock < 6:
            for row, hero in enumerate(self.run.host.people):
                devices = ", ".join(device.name for device in self.run.seats.devices_of(hero))
                holder = devices or _("A bot, until a pad is plugged in")
                name = name_of(self.dungeon.content, self.dungeon.hero(hero).kind)
                _paint_notice(canvas, f"{name}: {holder}", overlay.MARGIN, 29 + 11 * row)


def _paint_notice(canvas: Canvas, text: str, left: int, top: int) -> None:
    box = place_notice(canvas, Box(left, top, font.width(text), font.LINE_HEIGHT))
    canvas.text(text, box.x, box.y, "lemon", outline=True)


def _label_of(dungeon: ActionDungeon, hero: Hero, purpose: Purpose) -> str:
    if purpose == "feature":
        feature = features_at_hand(dungeon, hero)[0]
        return (
            ""
            if feature.marker.secret or obstacle_to_using(dungeon, hero, feature)
            else verb_for(dungeon, feature, hero)
        )
    return label_of(purpose, dungeon, hero) if purpose != "portal" or dungeon.floor.portal_open else ""


def _faces_a_foe(dungeon: ActionDungeon, hero: Hero) -> bool:
    """Return whether a foe in view is hunting or near enough to be shot. Nobody fights in the shop."""
    foes = dungeon.floor.monsters if hero.standing and not dungeon.in_shop(hero) else []
    reach = range_of(dungeon, hero) + 1
    return any(
        dungeon.is_in_view(foe) and (foe.alert or foe.distance_to(hero.point) <= reach) for foe in foes
    )


def _toward_foe(dungeon: ActionDungeon, hero: Hero, way: Point, widest: float) -> Point | None:
    """Return the direction to the nearest foe in range that is within the angle `widest` of `way`."""
    ahead_x, ahead_y = sized(way, 1)
    foes = list(filter(dungeon.is_in_view, dungeon.floor.monsters))
    for foe in actors_near(dungeon, foes, hero.point, range_of(dungeon, hero) + 0.5):
        dx, dy = foe.x - hero.x, foe.y - hero.y
        if dx * ahead_x + dy * ahead_y >= math.cos(widest) * math.hypot(dx, dy):
            return dx, dy
    return None
