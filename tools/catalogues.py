"""`python -m tools.catalogues` brings the translations up to date with the game's text."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from babel.messages import Catalog, pofile
from babel.messages.extract import extract_from_file

import game.rules.tabletop  # noqa: F401 - registers the words of its actions
from game import paths
from game.adventures.opening import open_adventure
from game.adventures.texts import texts_of_adventure
from game.content import Registry, load_registry
from game.i18n import LANGUAGES, catalogue_files
from game.packs.texts import texts_of_entry
from game.rules.vocabulary import sentences
from game.setup import challenges
from game.storage.locations import list_maps, map_name
from game.tiled import read_map, shipped_rooms

# A message is its context, which most have none of, and its text or its singular and plural.
Message = tuple[str | None, str | tuple[str, ...]]

TRANSLATED = [language for language in LANGUAGES if language != "en"]
_KEYWORDS: dict[str, Any] = {
    "_": None,
    "N_": None,
    "ngettext": (1, 2),
    "pgettext": ((1, "c"), 2),
    "npgettext": ((1, "c"), 2, 3),
}
_CALL_OF_KEYWORD = re.compile(rf"\b({'|'.join(_KEYWORDS)})\s*\(")
_HEADER = "# The text of Bitter Depths, model-translated."


@cache
def messages() -> list[Message]:
    """All that a player can be shown: from the code, the content, the challenges and the maps."""
    in_code: list[Message] = [
        (context, message)
        for path in sorted(paths.LOCALE.parent.rglob("*.py"))
        # Babel reads slowly, and most files have no text.
        if _CALL_OF_KEYWORD.search(path.read_text("utf-8"))
        for _line, message, _notes, context in extract_from_file("python", path, _KEYWORDS)
    ]
    in_code += [(context or None, phrase) for context, phrase in sentences.messages()]
    content = load_registry()
    found = _texts_of(content)
    found += [text for each in challenges().values() for text in (each.name, each.description)]
    rooms = [room.level for room in shipped_rooms()]
    maps = [read_map(path, content).playable for path in sorted(paths.MAPS.glob("*.tmx"))]
    found += [map_name(path) for path in list_maps() if path.parent == paths.MAPS]
    for folder in sorted(paths.ADVENTURES.glob("*")):
        # An adventure that has catalogues of its own needs no place in the game's.
        if not catalogue_files(folder):
            found += texts_of_adventure(
                open_adventure(folder), sorted(path.name for path in folder.glob("*.tmx"))
            )
    found += [level.title for level in (*rooms, read_map(paths.INN, content).playable)]
    found += [marker.text for level in (*rooms, *maps) for marker in level.markers]
    every = [*in_code, *((None, text) for text in found)]
    return list(dict.fromkeys(message for message in every if message[1]))


def _texts_of(content: Registry) -> list[str]:
    entries = [entry for family in content.all_families.values() for entry in family.values()]
    found = [text for entry in entries for text in texts_of_entry(entry)]
    found += [text for each in content.feats.values() for text in (each.name, each.description)]
    return found + [each.name for group in (content.difficulties, content.kits) for each in group.values()]


def path_of(language: str) -> Path:
    return paths.LOCALE / f"{language}.po"


def read(language: str) -> Catalog:
    with path_of(language).open("rb") as file:
        return pofile.read_po(file)


def main() -> None:
    """New messages are added empty, and those that are gone are dropped."""
    for language in catalogue_files(paths.LOCALE.parent):
        old = read(language)
        new = Catalog(language, header_comment=_HEADER, fuzzy=False)
        for context, message in messages():
            known = old.get(message, context)
            new.add(message, known.string if known and not known.fuzzy else "", context=context).flags.clear()
        plurals = f"Plural-Forms: {new.plural_forms}"
        header = [f"Language: {language}", "Content-Type: text/plain; charset=utf-8", plurals]
        with path_of(language).open("wb") as file:
            # Babel's own header is a form with made-up names in it.
            file.write(
                "\n".join(
                    [_HEADER, 'msgid ""', 'msgstr ""', *(f'"{line}\\n"' for line in header), "\n"]
                ).encode()
            )
            pofile.write_po(file, new, width=0, no_location=True, omit_header=True)


if __name__ == "__main__":
    main()
