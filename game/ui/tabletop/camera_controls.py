"""The wheel, a drag, keys and a pad's right stick zoom and pan Tabletop's camera."""

import arcade

from game.level.model import Cell
from game.rules.core.state import Point
from game.rules.tabletop import TabletopDungeon
from game.ui.app.window import App
from game.ui.input import Control, Device
from game.ui.input.controls import DIRECTIONS
from game.ui.rendering.camera import Camera
from game.ui.tabletop.framing import BOSS_BAR_HEIGHT, Framing, Screen
from game.ui.widgets.canvas import Box
from game.ui.widgets.focus import Focus, Spot

_ZOOM_CONTROLS = {Control.ZOOM_IN: 1, Control.ZOOM_OUT: -1}
# A pad has no button to spare, so these zoom while its right stick is tilted.
_ZOOM_BUTTONS = {"rightshoulder": 1, "leftshoulder": -1}
_DRAG_BUTTONS = {arcade.MOUSE_BUTTON_RIGHT, arcade.MOUSE_BUTTON_MIDDLE}
_CELLS_A_SECOND = 12


class CameraControls:
    def __init__(self, app: App, dungeon: TabletopDungeon, camera: Camera) -> None:
        self._app, self._dungeon, self._camera = app, dungeon, camera
        self.framing = Framing(dungeon, camera)
        self._dragged_to: Point = (0, 0)

    @property
    def is_tilted(self) -> bool:
        return any(map(self._app.input.aim, self._app.input.devices))

    def aim(self, hero: Point, cursor: Cell | None, is_settled: bool, seconds: float) -> None:
        app = self._app
        has_boss = any(each.boss and each.alert for each in self._dungeon.floor.monsters)
        screen = Screen(app.size, app.ui_canvas.scale, app.settings.zoom, BOSS_BAR_HEIGHT if has_boss else 0)
        self.framing.choose_frame(screen, hero, is_settled)
        self.framing.move_camera(screen, hero, cursor, seconds)

    def update(self, seconds: float) -> None:
        for x, y in filter(None, map(self._app.input.aim, self._app.input.devices)):
            self.framing.pan_by(x * _CELLS_A_SECOND * seconds, y * _CELLS_A_SECOND * seconds)

    def take(self, device: Device, control: Control) -> bool:
        """Act on a control if it is the camera's, and return whether it was."""
        if control in _ZOOM_CONTROLS:
            self.framing.zoom_by(_ZOOM_CONTROLS[control])
        elif control in DIRECTIONS and self._app.input.held(device, Control.PAN):
            self.framing.pan_by(*DIRECTIONS[control])
        else:
            return control is Control.PAN
        return True

    def take_pad_button(self, device: Device, name: str) -> bool:
        if zooms := name in _ZOOM_BUTTONS and self._app.input.aim(device) is not None:
            self.framing.zoom_by(_ZOOM_BUTTONS[name])
        return zooms

    def listen_to_wheel(self, ui: Focus) -> None:
        """Add a spot with no area. The wheel goes to it wherever no other spot scrolls."""
        spot = Spot("zoom", Box(0, 0, 0, 0), focusable=False)
        spot.on_scroll = lambda rows: self.framing.zoom_by(-1 if rows > 0 else 1)
        ui.add(spot)

    def begin_drag(self, x: float, y: float) -> None:
        self._dragged_to = x, y

    def drag_to(self, x: float, y: float) -> bool:
        """Pan with the pointer if a button for dragging is held, and return whether one is."""
        if _DRAG_BUTTONS.isdisjoint(self._app.mouse_buttons):
            return False
        scale = self._app.ui_canvas.scale
        before, after = (self._camera.to_level(each, scale) for each in (self._dragged_to, (x, y)))
        self.framing.pan_by(before[0] - after[0], before[1] - after[1])
        self._dragged_to = x, y
        return True
