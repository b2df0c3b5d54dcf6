"""This View lists the quests and the errands that have begun, with the steps that each has come through."""

from game.content.tales import OPENING, TaleKind
from game.i18n import _
from game.rules.core.dungeon import AnyDungeon
from game.ui.app.window import App
from game.ui.describe_ways import pay_text
from game.ui.hud.quests import heading_for, step_text
from game.ui.input import Control, Device
from game.ui.view import GameView
from game.ui.widgets.canvas import Box, Canvas, Line
from game.ui.widgets.frames import GAP, above_buttons, closing_corner, paint_dialog

_WIDTH, _HEIGHT, _LIST_WIDTH = 420, 210, 150
# No quest's id has a space.
_OPENING_ROW = "the opening"
_COLOURS = {"active": "white", "done": "lime", "failed": "rose"}


class JournalView(GameView):
    see_through = True

    def __init__(self, app: App, dungeon: AnyDungeon) -> None:
        super().__init__(app)
        self._dungeon = dungeon

    def paint(self, canvas: Canvas) -> None:
        whole = paint_dialog(canvas, _("Journal"), _WIDTH, _HEIGHT)
        room, begun = above_buttons(whole), self._dungeon.party.quests
        # Open quests come first, and of those the one that moved last.
        newest_first = list(reversed(begun))
        names = sorted(newest_first, key=lambda name: begun[name].state != "active")
        kinds = self._dungeon.content.all_quests
        rows = [(_(kinds[name].name), _COLOURS[begun[name].state]) for name in names]
        if opening := self._opening():
            names.append(_OPENING_ROW)
            rows.append((_(opening.name), "silver"))
        if names:
            chosen = names[self.ui.listing("quests", room._replace(width=_LIST_WIDTH), rows)]
            left = room.x + _LIST_WIDTH + 2 * GAP
            self.ui.page(
                chosen, Box(left, room.y + 3, room.right - left, room.height - 3), self._lines(chosen)
            )
        else:
            canvas.text(_("Nobody has asked anything of you yet."), *room.centre, "silver", "centre")
        self.ui.button(_("Close"), closing_corner(whole), self.close)

    def _opening(self) -> TaleKind | None:
        """Return the tale that opens a run, which is told only once and is easily missed."""
        return None if self._dungeon.level.in_adventure else self._dungeon.content.tales.get(OPENING)

    def _lines(self, name: str) -> list[Line]:
        if name == _OPENING_ROW and (opening := self._opening()):
            return [
                (_(opening.name), "gold"),
                *(line for page in opening.pages for line in (" ", _(page.say))),
            ]
        party, quest = self._dungeon.party, self._dungeon.content.all_quests[name]
        progress = party.quests[name]
        lines: list[Line] = [
            (_(quest.name), "gold"),
            *([_(quest.description)] if quest.description else []),
            *([(pay_text(quest.pay), "lemon")] if quest.pay else []),
            " ",
        ]
        lines += [(f"· {_(step.say)}", "steel") for step in quest.steps[: progress.step]]
        if progress.state == "active":
            return [*lines, (f"▶ {step_text(self._dungeon, name)}", "white")]
        return [*lines, " ", (heading_for(name, progress.state), _COLOURS[progress.state])]

    def on_press(self, device: Device, control: Control) -> None:
        super().on_press(device, Control.BACK if control is Control.JOURNAL else control)
