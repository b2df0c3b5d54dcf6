"""This View shows the settings, which take effect as they are changed."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from game.i18n import N_, _, language_codes, language_name
from game.storage.settings import MAX_SCALE, MAX_VOLUME
from game.ui.view import GameView
from game.ui.widgets.canvas import Box, Canvas, largest_scale
from game.ui.widgets.frames import GAP, bottom_row, paint_sheet
from game.ui.widgets.widgets import BUTTON_HEIGHT, side_by_side, text_top

# Each setting has a label, and a line that explains it.
_ROWS = {
    "effects_volume": (N_("Effects volume"), N_("How loud hits, coins and buttons are.")),
    "music_volume": (N_("Music volume"), N_("At 0 the music is off.")),
    "fullscreen": (N_("Full screen"), N_("F11 switches it at any time.")),
    "ui_scale": (N_("Interface size"), N_("Text and panels. A larger window allows more.")),
    "zoom": (N_("Zoom"), N_("How large the dungeon is drawn.")),
    "animation_speed": (N_("Animation speed"), N_("Dice, pieces and fades. Action keeps its pace.")),
    "shake": (N_("Screen shake"), N_("Whether heavy blows shake the view.")),
    "flicker": (N_("Flicker"), N_("When it is off, a hit shows as a steady tint.")),
    "language": (N_("Language"), N_("The language of all text.")),
}
_WIDTH = 320
_PITCH = BUTTON_HEIGHT + 3
_VOLUME_STEP = 5


class SettingsView(GameView):
    see_through = True

    def paint(self, canvas: Canvas) -> None:
        room = paint_sheet(canvas, _("Settings"), _WIDTH)
        for row, (name, (label, about)) in enumerate(_ROWS.items()):
            left, right = side_by_side(room._replace(y=room.y + row * _PITCH, height=BUTTON_HEIGHT), 2)
            focused = self._paint_widget(name, right)
            canvas.text(
                _(label), left.x, text_top(left), "lemon" if focused else "white", max_width=left.width
            )
            if focused:
                below = room.y + len(_ROWS) * _PITCH + GAP // 2
                canvas.paragraph(_(about), room.x, below, room.width, "silver", "centre")
        controls, close = side_by_side(bottom_row(room), 2)
        self.ui.button(_("Controls"), controls, self.app.go.controls, key="controls")
        self.ui.button(_("Close"), close, self.close, key="close")

    def _paint_widget(self, name: str, box: Box) -> bool:
        value, change = getattr(self.app.settings, name), partial(self.app.change_setting, name)
        if name.endswith("_volume"):
            return self.ui.slider(name, box, value, MAX_VOLUME, _VOLUME_STEP, change)
        return self.ui.choice(name, box, self._options(name), value, change)

    def _options(self, name: str) -> Mapping[Any, str]:
        match name:
            case "ui_scale":
                return _scales(max(largest_scale(*self.app.size), self.app.settings.ui_scale))
            case "zoom":
                return _scales(MAX_SCALE)
            case "animation_speed":
                return {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast"), "instant": _("Instant")}
            case "language":
                return {code: language_name(code) for code in (*language_codes(), self.app.settings.language)}
            case _:
                return {False: _("Off"), True: _("On")}


def _scales(largest: int) -> dict[int, str]:
    return {0: _("Automatic")} | {scale: f"×{scale}" for scale in range(1, largest + 1)}
