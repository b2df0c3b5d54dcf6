"""This View plays Action. It runs the steps in real time, and hands input to the parts in `ui/action`."""

import math
from functools import partial

import arcade
from pyglet.window import mouse

from game.i18n import _
from game.rules.action import ActionDungeon, Use, UseSkill
from game.rules.action.using import purpose_of_use
from game.rules.core.state import Hero, Point
from game.ui import art
from game.ui.action.aiming import SHOOTING_BUTTONS, Aim
from game.ui.action.hero_controls import ELEMENTS, HeroControls
from game.ui.action.labels import label_of_use, paint_pause_notice, paint_seats
from game.ui.current_run import CurrentRun
from game.ui.hud.feedback import Feedback
from game.ui.hud.prompts import Prompt, place_of
from game.ui.input import KEYS1, Context, Control, Device
from game.ui.presenters import ActionPresenter
from game.ui.sprites.hero_sprite import HeroSprite
from game.ui.views.controlled_level_view import ControlledLevelView
from game.ui.widgets.canvas import Canvas

_DASH_BUTTONS = (arcade.MOUSE_BUTTON_MIDDLE, mouse.MOUSE4, mouse.MOUSE5)
_SLOWEST_PICTURE = 0.25
_SEATS_SECONDS = 6


class ActionView(ControlledLevelView):
    context = Context.ACTION
    own_tips = ("walk", "dash", "dodge")
    paintings_a_second = 15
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
        self.aim = Aim(run, self.dungeon, self.level_point, self.is_on_panels)
        self.controls = HeroControls(run, self.dungeon, self.aim, partial(self.send, quietly=True))
        self._system_pointer_shows = True

    @property
    def is_moving(self) -> bool:
        return self.run.is_shared or (self.app.top is self and not self.waiting)

    @property
    def has_time_to_spare(self) -> bool:
        return self.waiting or self.hud.is_announcing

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
        self.follow_game(seconds)

    def on_hide_view(self) -> None:
        self._show_system_pointer(True)

    def play_on_unattended(self, seconds: float) -> None:
        for hero in self.run.people:
            self.controls.steer(self.dungeon.hero(hero), (0, 0))
        for events in self.run.host.advance(seconds, self.presenter.before_step):
            self.receive(events)

    def points_to_follow(self) -> list[Point]:
        heroes = super().points_to_follow()
        # Several people may already fill the picture.
        return heroes + self._feedback.spotlight(heroes[0]) if len(heroes) == 1 else heroes

    def _before_step(self) -> None:
        for hero in map(self.dungeon.hero, self.run.people):
            self.command_hero(hero)
        self.presenter.before_step()

    def command_hero(self, hero: Hero) -> None:
        """Give the commands of a person's hero for the coming step."""
        self.aim.watch_for_fight(hero)
        self.controls.steer(hero, self.way_to_walk(hero, self.run.seats.devices_of(hero.id)))
        self.controls.dash(hero)
        self.controls.shoot(hero)

    def way_to_walk(self, hero: Hero, devices: list[Device]) -> Point:
        return max(map(self.app.input.movement, devices), key=lambda way: math.hypot(*way))

    def _point_weapons(self) -> None:
        for hero in self.heroes_at_hand():
            sprite = self.scene.actors[hero.id]
            assert isinstance(sprite, HeroSprite)
            if way := self.aim.of_weapon(hero):
                sprite.aim(way)

    @property
    def _has_crosshair(self) -> bool:
        """Return whether the pointer is a crosshair, as it is wherever a click would shoot."""
        is_in_use = self.app.pointer[0] >= 0 and self.run.seats.hero_of(KEYS1) is not None
        return is_in_use and self.app.top is self and self.aim.mouse_aims

    def _show_system_pointer(self, shows: bool) -> None:
        if shows != self._system_pointer_shows:
            self._system_pointer_shows = shows
            self.app.set_mouse_visible(shows)

    # Input.

    @property
    def can_skip_narration(self) -> bool:
        """Return whether the use key skips the narration, as it does only with nothing at hand to use."""
        return self.shows_narration and not self.prompts()

    def on_press(self, device: Device, control: Control) -> None:
        self.waiting = False
        banner = self.presenter.output.banner
        if banner.shows_entrance and control is Control.CONFIRM:
            banner.hide()
            return
        if control is self.skips_narration and self.can_skip_narration:
            self.narration.skip()
            return
        seat = self.run.seats.hero_of(device)
        if seat is None:
            if control in (Control.BACK, Control.HELP, Control.MAP):
                self.press_shared(self.hero, control)
            return
        hero = self.dungeon.hero(seat)
        if control in ELEMENTS:
            self.controls.tap_shot(hero, control)
        elif control is Control.DASH:
            self.controls.tap_dash(hero)
        elif control is Control.SKILL:
            self.send(UseSkill(seat, *self.aim.of_command(hero)))
        elif control is Control.CONFIRM:
            self.send(Use(seat))
        else:
            self.press_shared(hero, control)

    def on_point(self, x: float, y: float) -> None:
        self.aim.note_mouse_moved()

    def on_click(self, x: float, y: float, button: int) -> None:
        if button in SHOOTING_BUTTONS and self.aim.mouse_aims:
            self.aim.note_shooting_click()
            self.on_press(KEYS1, SHOOTING_BUTTONS[button])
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
            if purpose and (label := label_of_use(self.dungeon, hero, purpose)):
                device = self.app.input.device_of([hero.id])
                near = place_of(purpose, self.dungeon, hero), self.scene.actors[hero.id].point
                prompts.append(self.prompt(Control.CONFIRM, label, device, near))
        return prompts

    def paint_tooltip(self, canvas: Canvas, x: float, y: float) -> None:
        """Paint a tooltip, except over the level in a fight, where it would hide the target."""
        if not self.aim.in_a_fight or self.hud.part_at(x, y):
            super().paint_tooltip(canvas, x, y)

    def paint(self, canvas: Canvas) -> None:
        self._feedback.paint_warning(canvas, throbs=self.app.settings.flicker)
        super().paint(canvas)
        if self._has_crosshair:
            canvas.pointer_picture = art.texture("mark/crosshair")

    def paint_controls(self, canvas: Canvas) -> None:
        super().paint_controls(canvas)
        if self.aim.in_a_fight:
            self.ui.spots.clear()
        if self.waiting:
            paint_pause_notice(canvas)
        if len(self.run.host.people) > 1 and self.scene.clock < _SEATS_SECONDS:
            paint_seats(canvas, self.run, self.dungeon)
