"""The driver plays the window as a person would: through its events."""

import arcade
from pyglet.event import EventDispatcher

from game.campaign import ChangeMap
from game.setup import Setup
from game.ui.widgets.focus import GUARD_SECONDS
from tests.rules.drawn import drawn_level

FRAME = 1 / 60


class Driver:
    def __init__(self, app):
        self.app = app

    @property
    def screen(self):
        return self.app.top

    def send(self, event, *arguments):
        # A window only queues its own events; this delivers one now, to the view and then the window.
        EventDispatcher.dispatch_event(self.app, event, *arguments)

    def hold(self, name):
        self.send("on_key_press", getattr(arcade.key, name), 0)

    def release(self, name):
        self.send("on_key_release", getattr(arcade.key, name), 0)

    def look(self):
        """Let the moment pass in which a View that opened unasked ignores presses."""
        self.screen.ui.update(GUARD_SECONDS)

    def press(self, *names):
        for name in names:
            self.look()
            self.hold(name)
            self.release(name)

    def type(self, text):
        self.advance(FRAME)
        self.send("on_text", text)

    def advance(self, seconds):
        for _ in range(max(1, round(seconds / FRAME))):
            self.send("on_update", FRAME)

    def point(self, x, y):
        self.send("on_mouse_motion", *self._in_window(x, y), 0, 0)

    def click_at(self, x, y, button=arcade.MOUSE_BUTTON_LEFT):
        self.look()
        self.click_blindly(x, y, button)

    def click_blindly(self, x, y, button=arcade.MOUSE_BUTTON_LEFT):
        self.point(x, y)
        self.send("on_mouse_press", *self._in_window(x, y), button, 0)
        self.send("on_mouse_release", *self._in_window(x, y), button, 0)

    def box(self, key):
        """Where a widget is, by its label or key."""
        self.app.paint()
        boxes = {spot.key: spot.box for spot in self.screen.ui.spots}
        assert key in boxes, f"no {key!r} among {list(boxes)}"
        return boxes[key]

    def click(self, key):
        self.click_at(*self.box(key).centre)

    def texts(self):
        self.app.paint()
        return self.app.ui_canvas.texts

    def shows(self, text):
        return text in " ".join(self.texts())

    def cut_texts(self):
        self.app.paint()
        return self.app.ui_canvas.cut

    def screenshot(self):
        self.send("on_draw")
        return arcade.get_image().convert("RGB")

    def _in_window(self, x, y):
        self.app.paint()
        scale = self.app.ui_canvas.scale
        return int(x * scale), self.app.height - 1 - int(y * scale)

    def until(self, condition, seconds=20):
        for _ in range(round(seconds / FRAME)):
            if condition():
                return
            self.send("on_update", FRAME)
        raise AssertionError(f"still on {type(self.screen).__name__}")

    def is_on(self, name):
        return type(self.screen).__name__ == name

    def start(self, drawing=None, legend=None, **choices):
        """Begin a game, on a drawn level if there is one, and give its dungeon."""
        from game.ui.navigation.runs import start_run

        self.app.end_game()
        start_run(self.app, Setup(**{"seed": "test"} | choices))
        if drawing:
            self.app.playing.game.apply(ChangeMap(drawn_level(drawing, legend)[0]))
            self.app.playing.move_on()
        self.advance(FRAME)
        self.screenshot()
        return getattr(self.screen, "dungeon", None)

    def click_cell(self, cell):
        self.screenshot()
        self.click_at(
            *self.screen.scene.camera.to_canvas((cell[0] + 0.5, cell[1] + 0.5), self.app.ui_canvas.scale)
        )
