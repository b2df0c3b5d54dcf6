"""This module tells a map's file from other files without parsing it, which the menu has no time for."""

import re
from contextlib import suppress
from pathlib import Path

MAP_EXTENSIONS = (".tmx", ".tmj", ".json", ".xml")
# Tilesets and templates may be saved as .json or .xml too. Only a map has layers.
_HAS_LAYERS = re.compile(rb'<map[\s>]|"(layers|infinite|compressionlevel)"')
_PEEK_BYTES = 4096


def is_map_file(path: Path) -> bool:
    suffix = path.suffix.lower()
    if suffix not in MAP_EXTENSIONS or not path.is_file():
        return False
    if suffix in (".tmx", ".tmj"):
        return True
    with suppress(OSError), path.open("rb") as file:
        return bool(_HAS_LAYERS.search(file.read(_PEEK_BYTES)))
    return False
