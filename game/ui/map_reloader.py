"""Live editing: the floor begins again whenever its map is saved."""

from pathlib import Path

from game.campaign import ChangeMap
from game.files import real_path
from game.i18n import _
from game.tiled import MapWatcher, Reading, read_map
from game.ui.current_run import WALLS_KEY, CurrentRun
from game.ui.dialogs.notice_view import NoticeView

_LOOKS_EVERY = 0.15


class MapReloader:
    def __init__(self, run: CurrentRun) -> None:
        self._run = run
        self._source: str | None = None
        self._watcher = MapWatcher([])
        self._until_look = 0.0
        self._notice: NoticeView | None = None
        run.watch_map = self._update
        self._update(0)
        run.app.notify(_("{key} shows which cells are solid.").format(key=WALLS_KEY))

    def _update(self, seconds: float) -> None:
        self._until_look -= seconds
        state = self._run.descent.state
        source = state.floor.level.source
        if self._until_look > 0 or state.stage != "floor" or source is None:
            return
        self._until_look = _LOOKS_EVERY
        if source != self._source:
            # A portal has led to another map, whose files are not known yet.
            self._source = source
            self._read(source)
        elif self._watcher.changed():
            self._reload(source)

    def _read(self, source: str) -> Reading:
        game = self._run.descent
        seed, party_size, depth = game.setup.seed, len(game.setup.heroes), game.state.floor.depth
        folder = real_path(game.setup.adventure) if game.setup.adventure else None
        reading = read_map(
            Path(source), game.content, seed=seed, party_size=party_size, depth=depth, adventure=folder
        )
        self._watcher.follow(reading.files)
        return reading

    def _reload(self, source: str) -> None:
        app, reading = self._run.app, self._read(source)
        if self._notice:
            app.pop(self._notice)
        if reading.level is None:
            lines = [
                _("The last good map stays until this is mended."),
                *(each.message for each in reading.problems),
            ]
            self._notice = NoticeView(app, _("The map cannot be played"), lines)
            app.push(self._notice)
            return
        self._run.host.apply(ChangeMap(reading.level))
        self._run.move_on()
        app.top.on_focus_lost()
        app.notify("\n".join([_("The map was reloaded."), *(each.message for each in reading.problems[:2])]))
