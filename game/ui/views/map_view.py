"""The map of the floor, over the whole window."""

from game.i18n import _
from game.level.model import Cell
from game.rules.core.dungeon import AnyDungeon
from game.ui.hud.minimap import paint_full_map
from game.ui.hud.overlay import floor_name
from game.ui.input import Control, Device
from game.ui.view import GameView
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.frames import above_buttons, bottom_row, paint_dialog
from game.ui.widgets.widgets import text_top
from game.ui.window import App


class MapView(GameView):
    see_through = True

    def __init__(self, app: App, dungeon: AnyDungeon, around: Cell) -> None:
        super().__init__(app)
        self._dungeon, self._around = dungeon, around

    def paint(self, canvas: Canvas) -> None:
        room = paint_dialog(canvas, floor_name(self._dungeon), canvas.width - 4, canvas.height - 4)
        paint_full_map(canvas, above_buttons(room), self._dungeon, self._around)
        row = bottom_row(room)
        x = row.x
        legend = {
            "ui/coin": _("Shop"),
            "ui/heart": _("Well"),
            "widget/gem": _("Portal"),
            "ui/skull": _("Boss"),
        }
        for icon, name in legend.items():
            canvas.image(icon, x, text_top(row))
            x += 24 + canvas.text(name, x + 12, text_top(row), "silver")
        self.ui.button(_("Close"), row._replace(x=row.right - 90, width=90), self.close)

    def on_press(self, device: Device, control: Control) -> None:
        super().on_press(device, Control.BACK if control is Control.MAP else control)
