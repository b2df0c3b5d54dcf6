"""Live editing restarts the floor whenever its map is saved, and the run whenever a pack is."""

from collections.abc import Callable, Iterable
from pathlib import Path

from msgspec.structs import replace

from game import paths
from game.adventures.manifest import AdventureError
from game.adventures.opening import files_in
from game.adventures.playing import content_of
from game.campaign import ChangeMap, LevelRequest, SetupError, check_setup
from game.content.fields import ADVENTURE_PACK, PACKS_FOLDER
from game.files import real_path
from game.host import Host
from game.i18n import _
from game.packs import load_content
from game.setup import Setup
from game.tiled import MapWatcher, Reading
from game.tiled.parsing.files import Files
from game.tiled.parsing.project import find_project
from game.tiled.problems import PartError
from game.ui.current_run import WALLS_KEY, CurrentRun
from game.ui.dialogs.notice_view import NoticeView
from game.ui.sprites.tiled_objects import update_project

_SECONDS_BETWEEN_CHECKS = 0.15
_LINES_SHOWN = 3


class MapReloader:
    def __init__(self, run: CurrentRun, restart: Callable[[Setup], None] | None = None) -> None:
        """Watch a run's files. Without `restart`, as when guests play, only the current floor is reloaded."""
        assert isinstance(run.host, Host)
        self._run, self._restart, self._maps = run, restart, run.host.maps
        if self._maps.origin is None:
            run.app.notify(_("A saved run keeps its own copy of its maps, so edits are not shown."))
            return
        self._origin = self._maps.origin
        self._source = ""
        """This is the last map that the party was on."""
        self._map_watcher, self._pack_watcher = MapWatcher([]), MapWatcher(self._pack_files())
        self._content = run.game.content
        """This content has the packs as they were last saved."""
        self._next_check_in = 0.0
        self._notice: NoticeView | None = None
        run.watch_map = self._update
        run.app.notify(_("{key} shows the whole map, its solid cells and the flags.").format(key=WALLS_KEY))
        self._update(0)
        self._update_project()

    def _update(self, seconds: float) -> None:
        self._next_check_in -= seconds
        if self._next_check_in > 0:
            return
        self._next_check_in = _SECONDS_BETWEEN_CHECKS
        source = self._run.dungeon_game.state.floor.level.source
        if source and source != self._source:
            # A portal has led to another map, whose files are not known yet.
            self._source = source
            self._notify(each.message for each in self._read().problems)
        elif (self._source or self._origin.trial) and self._restart and self._pack_watcher.changed():
            self._reload_packs()
        elif self._map_watcher.changed():
            self._reload_map()

    def _pack_files(self) -> list[Path]:
        """Return the packs' files and their folders, which change when a file is added."""
        adventure = self._origin.adventure
        folder = real_path(adventure) / ADVENTURE_PACK if adventure else paths.home() / PACKS_FOLDER
        return [folder, *(path for file in files_in(folder) for path in (file, file.parent))]

    def _read(self) -> Reading:
        game = self._run.dungeon_game
        depth, mode = game.state.floor.depth, game.dungeon.mode
        reading = self._maps.read(LevelRequest(game.setup, self._content, depth, mode), self._source)
        self._map_watcher.follow(reading.files)
        return reading

    def _reload_packs(self) -> None:
        self._pack_watcher.follow(self._pack_files())
        app, adventure = self._run.app, self._origin.adventure
        try:
            content, lines = content_of(real_path(adventure)) if adventure else load_content()
        except AdventureError as error:
            self._refuse(_("The pack cannot be used"), error.lines)
            return
        if lines and set(self._content.packs) - set(content.packs):
            self._refuse(_("The pack cannot be used"), lines)
            return
        self._content = content
        if not adventure:
            app.content = content
        self._notify(lines)
        self._update_project()
        if self._source:
            self._reload_map()
        else:
            self._begin_trial_again()

    def _begin_trial_again(self) -> None:
        assert self._restart
        try:
            check_setup(self._origin, self._content)
        except SetupError as error:
            self._refuse(_("The pack cannot be used"), [str(error)])
        else:
            self._restart(self._origin)
            self._run.app.top.on_focus_lost()

    def _update_project(self) -> None:
        """Bring the packs' entries into the maker's Tiled project. The game's own is left alone."""
        if not self._origin.map:
            return
        adventure, folder = self._origin.adventure, real_path(self._origin.map).resolve().parent
        project = find_project(folder, Files(real_path(adventure) if adventure else None))
        if project and not project.is_relative_to(paths.MAPS.resolve()):
            try:
                if update_project(project, self._content, adventure):
                    message = _("Updated {path}. Open the project again in Tiled to see the new lists.")
                    self._notify([message.format(path=project.name)])
            except (PartError, OSError) as error:
                self._notify([str(error)])

    def _reload_map(self) -> None:
        app, game, reading = self._run.app, self._run.dungeon_game, self._read()
        if reading.level is None:
            self._refuse(_("The map cannot be played"), (each.message for each in reading.problems))
            return
        self._close_notice()
        is_on_it = game.state.is_on_floor and game.state.floor.level.source == self._source
        if is_on_it and self._content is game.content:
            self._run.host.apply(ChangeMap(reading.level))
            self._run.move_on()
            self._notify([_("The map was reloaded."), *(each.message for each in reading.problems)])
        elif self._restart:
            path = self._maps.names.paths[self._source]
            is_first_map = real_path(path).resolve() == real_path(self._origin.map or "").resolve()
            self._restart(
                replace(self._origin, map=path, begins_at=self._origin.begins_at if is_first_map else None)
            )
        app.top.on_focus_lost()

    def _notify(self, lines: Iterable[str]) -> None:
        if text := "\n".join(list(lines)[:_LINES_SHOWN]):
            self._run.app.notify(text)

    def _refuse(self, title: str, lines: Iterable[str]) -> None:
        self._close_notice()
        app = self._run.app
        self._notice = NoticeView(app, title, [_("The last good map stays until this is mended."), *lines])
        app.push(self._notice)

    def _close_notice(self) -> None:
        if self._notice:
            self._run.app.pop(self._notice)
