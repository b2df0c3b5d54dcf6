"""This module paints a run's house rules: as a badge over the level, and as a row of icons."""

from collections.abc import Sequence

from game.content import Registry
from game.i18n import _
from game.ui import art
from game.ui.describe_house_rules import about_house_rule
from game.ui.widgets import font
from game.ui.widgets.canvas import Box, Canvas, Line
from game.ui.widgets.frames import GAP
from game.ui.widgets.repainting import painted_on_change
from game.ui.widgets.widgets import Widgets, text_top

ICON = 18


def badge_box(minimap: Box) -> Box:
    """Return the place of the badge, which is under the pause button."""
    return Box(minimap.x - ICON - 1, minimap.y + ICON, ICON, ICON + 10)


@painted_on_change
def paint_badge(canvas: Canvas, box: Box, count: int) -> None:
    canvas.panel(*box, "inset", 200)
    canvas.image("ui/house_rules", box.x + 1, box.y + 1)
    canvas.text(str(count), box.centre[0], box.y + ICON - 1, "rose", "centre")


def paint_house_rule_icons(
    canvas: Canvas, ui: Widgets, row: Box, content: Registry, names: Sequence[str]
) -> None:
    """Paint an icon with a tooltip for each rule. Many icons take the heading's room, and then overlap."""
    left, heading = row.x, _("House rules")
    if font.width(heading) + GAP + len(names) * (ICON + 1) <= row.width:
        left += canvas.text(heading, row.x, text_top(row), "lemon") + GAP
    pitch = min(ICON + 1, (row.right - left - ICON) / max(len(names) - 1, 1))
    for number, name in enumerate(names):
        rule, slot = content.house_rules[name], Box(left + int(number * pitch), row.y, ICON, ICON)
        focused = ui.cell(("house rule", name), slot._replace(width=int(pitch)))
        canvas.panel(*slot, "button_focus" if focused else "slot")
        canvas.image_within(art.texture(rule.sprite), slot.inset(1))
        if focused:
            about: list[Line] = [_(rule.name), (about_house_rule(content, name), "rose")]
            canvas.tooltip(about, slot.centre[0], slot.y)
