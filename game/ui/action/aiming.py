"""A person's hero aims by a stick, by the mouse or by the way that the hero faces."""

import math
from collections.abc import Callable

import arcade

from game.rules.action import FULL, ActionDungeon
from game.rules.action.vectors import sized
from game.rules.core.attacks import range_of
from game.rules.core.nearby import actors_near
from game.rules.core.state import Hero, Point
from game.ui.current_run import CurrentRun
from game.ui.input import KEYS1, Control

SHOOTING_BUTTONS = {arcade.MOUSE_BUTTON_LEFT: Control.FIRE, arcade.MOUSE_BUTTON_RIGHT: Control.ICE}
# A fight outlasts its last enemy or shot by this many steps, so that a late click drinks or destroys nothing.
_LULL_STEPS = 45
# The keys aim at the mouse too, for this long after it last moved.
_MOUSE_SECONDS = 3
# A bolt turns by up to this much toward a foe: eight directions are too few, and a stick is coarse.
_KEYS_AIM_ASSIST, _STICK_AIM_ASSIST = math.radians(40), math.radians(12)
_STICK_AIM = 4


class Aim:
    def __init__(
        self,
        run: CurrentRun,
        dungeon: ActionDungeon,
        level_point: Callable[[float, float], Point],
        is_on_panels: Callable[[float, float], bool],
    ) -> None:
        self._run, self._app, self._dungeon = run, run.app, dungeon
        self._level_point, self._is_on_panels = level_point, is_on_panels
        self._mouse_moved_at = self._fought_at = -math.inf
        self.uses_mouse = True
        """This is false where nobody fights, and the mouse is an ordinary pointer."""

    @property
    def in_a_fight(self) -> bool:
        """Return whether a fight is on. During one the mouse only aims and shoots, wherever it points."""
        return self._dungeon.floor.step - self._fought_at <= _LULL_STEPS

    @property
    def mouse_aims(self) -> bool:
        return self.uses_mouse and (self.in_a_fight or not self._is_on_panels(*self._app.pointer))

    def note_mouse_moved(self) -> None:
        self._mouse_moved_at = self._app.clock

    def note_shooting_click(self) -> None:
        self._mouse_moved_at, self._fought_at = self._app.clock, self._dungeon.floor.step

    def watch_for_fight(self, hero: Hero) -> None:
        """Note that a fight is on if the hero who has the mouse is shooting or faces a foe."""
        if self.clicked(hero) or (self._has_mouse(hero) and _faces_a_foe(self._dungeon, hero)):
            self._fought_at = self._dungeon.floor.step

    def clicked(self, hero: Hero) -> list[Control]:
        """Return the shots that held buttons of the mouse ask of a hero."""
        held = self._app.mouse_buttons if self.in_a_fight and self._has_mouse(hero) else ()
        return [control for button, control in SHOOTING_BUTTONS.items() if button in held]

    def of_weapon(self, hero: Hero) -> Point | None:
        """Return the way that a hero's stick or mouse points, which the weapon follows between shots too."""
        if stick := self._stick_of(hero):
            return stick
        return self._toward_pointer(hero) if self._is_mousing(hero) or self.clicked(hero) else None

    def of_command(self, hero: Hero, clicked: bool = False) -> tuple[int, int]:
        """Return the way of a shot, a skill or a dash, in a command's units."""
        if stick := self._stick_of(hero):
            unaided = stick[0] * _STICK_AIM, stick[1] * _STICK_AIM
            way = _toward_foe(self._dungeon, hero, stick, _STICK_AIM_ASSIST) or unaided
        elif clicked or self._is_mousing(hero):
            way = self._toward_pointer(hero)
        else:
            facing = self._dungeon.floor.stances[hero.id].facing
            way = _toward_foe(self._dungeon, hero, facing, _KEYS_AIM_ASSIST) or (0, 0)
        return round(way[0] * FULL), round(way[1] * FULL)

    def _stick_of(self, hero: Hero) -> Point | None:
        return next(filter(None, map(self._app.input.aim, self._run.seats.devices_of(hero.id))), None)

    def _has_mouse(self, hero: Hero) -> bool:
        return KEYS1 in self._run.seats.devices_of(hero.id)

    def _is_mousing(self, hero: Hero) -> bool:
        has_moved = self._app.clock - self._mouse_moved_at < _MOUSE_SECONDS
        return has_moved and self._has_mouse(hero) and self.mouse_aims

    def _toward_pointer(self, hero: Hero) -> Point:
        x, y = self._level_point(*self._app.pointer)
        return x - hero.x, y - hero.y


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
