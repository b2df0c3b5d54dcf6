"""These functions word and paint the prompts and the notices that Action's View shows over the level."""

from game.i18n import _
from game.rules.action import ActionDungeon
from game.rules.action.using import Purpose
from game.rules.core.interacting import features_at_hand, obstacle_to_using
from game.rules.core.state import Hero
from game.ui.current_run import CurrentRun
from game.ui.describe_floor import verb_for
from game.ui.hud import overlay
from game.ui.hud.prompts import label_of
from game.ui.names import name_of
from game.ui.widgets import font
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.placing import place_notice


def label_of_use(dungeon: ActionDungeon, hero: Hero, purpose: Purpose) -> str:
    """Return what the key for using would do, or nothing if no prompt should say it."""
    if purpose == "feature":
        feature = features_at_hand(dungeon, hero)[0]
        return (
            ""
            if feature.marker.secret or obstacle_to_using(dungeon, hero, feature)
            else verb_for(dungeon, feature, hero)
        )
    return label_of(purpose, dungeon, hero) if purpose != "portal" or dungeon.floor.portal_open else ""


def paint_pause_notice(canvas: Canvas) -> None:
    text = _("Paused. Move to go on.")
    _paint_notice(canvas, text, (canvas.width - font.width(text)) // 2, 40)


def paint_seats(canvas: Canvas, run: CurrentRun, dungeon: ActionDungeon) -> None:
    """Paint which keys or pad each person's hero has."""
    for row, hero in enumerate(run.host.people):
        devices = ", ".join(device.name for device in run.seats.devices_of(hero))
        holder = devices or _("A bot, until a pad is plugged in")
        name = name_of(dungeon.content, dungeon.hero(hero).kind)
        _paint_notice(canvas, f"{name}: {holder}", overlay.MARGIN, 29 + 11 * row)


def _paint_notice(canvas: Canvas, text: str, left: int, top: int) -> None:
    box = place_notice(canvas, Box(left, top, font.width(text), font.LINE_HEIGHT))
    canvas.text(text, box.x, box.y, "lemon", outline=True)
