"""Maps are given names that say nothing about the computer that they were read on."""

import posixpath
import re
from itertools import chain, count
from pathlib import PurePosixPath

from game.files import name_key

# It stands in a set-up for the title of an adventure whose manifest is not at hand.
UNTITLED = "?"
_FOLDERS = re.compile(r"(?<![\w.])(?:[A-Za-z]:)?[\\/]\S.*[\\/]")


def portable_path(path: str) -> PurePosixPath:
    """Return a path of any system with forward slashes, since a save may come from another one."""
    return PurePosixPath(posixpath.normpath(path.replace("\\", "/")))


def without_folders(message: str) -> str:
    """Cut an absolute path in a message down to the name of its file."""
    return _FOLDERS.sub("", message)


class MapNames:
    """A map of an adventure is named by its path from the adventure's folder, and any other by its file."""

    def __init__(self, adventure: str | None = None) -> None:
        self._root = portable_path(name_key(adventure)).parts if adventure else None
        self.paths: dict[str, str] = {}
        """This gives the path of each map that has been named, by its name."""
        self._names: dict[PurePosixPath, str] = {}

    def name_of(self, path: str) -> str:
        # Letter case and the form of accents are ignored here, as in `map_id`.
        key = portable_path(name_key(path))
        if key not in self._names:
            if self._root and key.parts[: len(self._root)] == self._root:
                self.add("/".join(portable_path(path).parts[len(self._root) :]), path)
            else:
                self.add(self._unused(portable_path(path).name), path)
        return self._names[key]

    def add(self, name: str, path: str) -> None:
        self.paths[name] = path
        self._names[portable_path(name_key(path))] = name

    def _unused(self, file_name: str) -> str:
        taken = {name_key(name) for name in self.paths}
        names = chain([file_name], (f"{number}/{file_name}" for number in count(2)))
        return next(name for name in names if name_key(name) not in taken)
