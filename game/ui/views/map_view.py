"""This View shows the map of the floor over the whole window."""

from game.i18n import N_, _
from game.level.model import Cell
from game.rules.core.dungeon import AnyDungeon
from game.ui import art
from game.ui.app.window import App
from game.ui.hud.minimap import paint_full_map
from game.ui.hud.overlay import floor_name
from game.ui.input import Control
from game.ui.view import GameView
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.frames import bottom_row, paint_dialog
from game.ui.widgets.widgets import text_top

_LEGEND = {
    "ui/coin": N_("Shop"),
    "ui/heart": N_("Well"),
    "widget/gem": N_("Portal"),
    "ui/skull": N_("Boss"),
    "map/enemy": N_("Enemy"),
    "map/loot": N_("Loot"),
    "map/door": N_("Door"),
    "map/key": N_("Key"),
    "map/chest": N_("Chest"),
    "map/switch": N_("Switch"),
    "map/trap": N_("Trap"),
    "map/barrel": N_("Barrel"),
    "map/shrine": N_("Shrine"),
    "map/sign": N_("Sign"),
    "map/feature": N_("Other"),
}
_LEGEND_WIDTH, _PITCH = 84, 13


class MapView(GameView):
    see_through = True
    also_closed_by = Control.MAP

    def __init__(self, app: App, dungeon: AnyDungeon, around: Cell) -> None:
        super().__init__(app)
        self._dungeon, self._around = dungeon, around

    def paint(self, canvas: Canvas) -> None:
        room = paint_dialog(canvas, floor_name(self._dungeon), canvas.width - 4, canvas.height - 4)
        chart = room._replace(x=room.x + _LEGEND_WIDTH, width=room.width - _LEGEND_WIDTH)
        paint_full_map(canvas, chart, self._dungeon, self._around)
        for row, (icon, name) in enumerate(_LEGEND.items()):
            slot = Box(room.x, room.y + row * _PITCH, _PITCH - 2, _PITCH - 2)
            canvas.image_within(art.texture(icon), slot)
            canvas.text(_(name), slot.right + 3, text_top(slot), "silver", max_width=_LEGEND_WIDTH - _PITCH)
        self.ui.button(_("Close"), bottom_row(room)._replace(width=_LEGEND_WIDTH - 6), self.close)
