"""This View lists the saved runs, to continue or delete."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.i18n import _, ngettext
from game.problems import StorageError
from game.storage.map_names import UNTITLED
from game.storage.saves import Save
from game.storage.slots import SavedRun, delete_run, list_runs
from game.ui.app.window import App
from game.ui.dialogs.question_view import QuestionView
from game.ui.names import MODE_NAMES, name_of
from game.ui.view import GameView
from game.ui.widgets import font
from game.ui.widgets.canvas import Box, Canvas, Line
from game.ui.widgets.frames import GAP, above_buttons, bottom_row, paint_dialog
from game.ui.widgets.widgets import BUTTON_HEIGHT, side_by_side

_LIST_WIDTH, _DELETE_WIDTH = 260, 70


class SavedRunsView(GameView):
    see_through = True

    def __init__(self, app: App, choose: Callable[[Path], None]) -> None:
        super().__init__(app)
        self._runs, self._choose = list_runs(), choose
        self.ui.focus = "list"

    def paint(self, canvas: Canvas) -> None:
        room = paint_dialog(canvas, _("Saved runs"), 450, 190)
        body = above_buttons(room)
        resume, back = side_by_side(bottom_row(room, 200), 2)
        if self._runs:
            rows = [
                (font.shorten(_heading(run), _LIST_WIDTH - 20), "white" if run.save else "steel")
                for run in self._runs
            ]
            selected = self.ui.listing("list", body._replace(width=_LIST_WIDTH), rows, self._continue)
            left = body.x + _LIST_WIDTH + 2 * GAP
            self._paint_run(Box(left, body.y, body.right - left, body.height), self._runs[selected])
            self.ui.button(_("Continue"), resume, partial(self._continue, selected), key="resume", main=True)
        else:
            canvas.paragraph(_("There is no saved run to continue."), body.x, body.y, body.width)
        self.ui.button(_("Back"), back, self.close)

    def _paint_run(self, box: Box, run: SavedRun) -> None:
        self.ui.page("about", above_buttons(box), _details(run))
        # The pointer selects each row that it crosses, so this button is beside the list, not under it.
        place = Box(box.right - _DELETE_WIDTH, box.bottom - BUTTON_HEIGHT, _DELETE_WIDTH, BUTTON_HEIGHT)
        self.ui.button(_("Delete"), place, partial(self._ask_to_delete, run), key="delete")
        if len(abandoned := list(filter(_is_on_first_floor, self._runs[1:]))) > 1:
            beside = place._replace(x=box.x, width=place.x - GAP - box.x)
            self.ui.button(_("Tidy up"), beside, partial(self._ask_to_tidy, abandoned), key="tidy")

    def _continue(self, index: int) -> None:
        self.close()
        self._choose(self._runs[index].slot)

    def _ask_to_delete(self, run: SavedRun) -> None:
        lines = [_("Delete this run for good?"), _heading(run), _place(run.save) if run.save else ""]
        choices = [(_("Delete"), partial(self._delete, run)), (_("Cancel"), None)]
        self.app.push(QuestionView(self.app, "\n".join(filter(None, lines)), choices))

    def _ask_to_tidy(self, runs: list[SavedRun]) -> None:
        question = ngettext(
            "Delete {n} older run that never left the first floor? The newest run stays.",
            "Delete {n} older runs that never left the first floor? The newest run stays.",
            len(runs),
        )
        choices = [(_("Delete"), partial(self._delete, *runs)), (_("Cancel"), None)]
        self.app.push(QuestionView(self.app, question.format(n=len(runs)), choices))

    def _delete(self, *runs: SavedRun) -> None:
        for run in runs:
            try:
                delete_run(run.slot)
            except StorageError as error:
                self.app.notify(str(error))
            else:
                self._runs.remove(run)
        self.ui.focus = "list"
        if not self._runs:
            self.close()


def _is_on_first_floor(run: SavedRun) -> bool:
    """Return whether a run has cleared no generated floor. A map or an adventure may be hours along."""
    save = run.save
    return bool(save and save.state and not (save.replay.setup.map or save.state.floors_cleared))


def _heading(run: SavedRun) -> str:
    parts = (_progress(run.save), _party(run.save)) if run.save else (run.slot.name,)
    return " · ".join([f"{run.date:%Y-%m-%d %H:%M}", *filter(None, parts)])


def _progress(save: Save) -> str:
    """Say how far a run on generated floors has come, which tells it from the others of its day."""
    if save.state is None or save.replay.setup.map:
        return ""
    floor = _("Floor {depth}").format(depth=save.state.floor.depth)
    is_won = save.state.floors_cleared >= len(save.replay.content.floors)
    return f"{_('Won')} · {floor}" if is_won else floor


def _details(run: SavedRun) -> list[Line]:
    if run.save is None:
        return [(run.problem, "rose")]
    setup, state = run.save.replay.setup, run.save.state
    lines: list[Line] = [(_place(run.save), "gold"), (_party(run.save), "white"), ""]
    if state:
        mode = MODE_NAMES[state.mode]
        lines.append(f"{_(mode)} · {_(state.floor.difficulty.name)}")
    return [*lines, f"{_('Seed')}: {setup.seed}", f"{run.date:%Y-%m-%d %H:%M}"]


def _party(save: Save) -> str:
    content, heroes = save.replay.content, save.state.party.heroes if save.state else []
    return ", ".join(name_of(content, hero.kind) for hero in heroes if hero.kind in content.heroes)


def _place(save: Save) -> str:
    if save.state is None:
        return _(MODE_NAMES["chase"])
    floor, adventure = save.state.floor, save.replay.setup.adventure
    if not floor.level.source:
        name = _(save.replay.content.floor(floor.depth, floor.level.place).name)
        return _("Floor {depth} · {name}").format(depth=floor.depth, name=name)
    # A save of release 2 does not know the title of its adventure until it has been continued.
    titles = (adventure if adventure != UNTITLED else None, floor.level.title)
    return " · ".join(_(title) for title in titles if title)
