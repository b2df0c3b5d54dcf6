"""A watcher notices when a map, or any file that it depends on, has been saved."""

from collections.abc import Iterable
from pathlib import Path

_Stamp = tuple[int, int, int] | None


class MapWatcher:
    """A watcher notices when a map's files are saved.

    Call `changed` a few times a second.

    A map depends on a handful of files, so looking at each is cheap. Unlike the system's notifications it
    needs no thread, and works for network drives, for files that are still missing, and for editors that save
    by renaming.
    """

    def __init__(self, files: Iterable[Path]) -> None:
        self._reported = self._latest = {path: _stamp(path) for path in files}

    def follow(self, files: Iterable[Path]) -> None:
        """Watch the files of a new reading. A save made during that reading is still noticed."""
        known = self._reported
        self._reported = self._latest = {path: known.get(path, _stamp(path)) for path in files}

    def changed(self) -> bool:
        """Return True once for each save, when the files have kept still since the call before."""
        before, self._latest = self._latest, {path: _stamp(path) for path in self._latest}
        if self._latest != before or self._latest == self._reported:
            return False
        self._reported = self._latest
        return True


def _stamp(path: Path) -> _Stamp:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
