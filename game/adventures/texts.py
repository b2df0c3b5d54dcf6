"""This module finds all the texts of an adventure that players can be shown, for translators."""

from collections.abc import Iterable

from game.adventures.manifest import MANIFEST
from game.adventures.opening import Adventure
from game.adventures.playing import content_of
from game.content import load_registry
from game.packs.texts import texts_added, texts_of_level
from game.tiled import read_map


def texts_of_adventure(adventure: Adventure, maps: Iterable[str]) -> dict[str, str]:
    """Return the texts of the manifest, the pack and some maps, each with where it first stands."""
    folder, content = adventure.folder, content_of(adventure.folder)[0]
    texts = dict.fromkeys((adventure.manifest.title, adventure.manifest.description), MANIFEST)
    for name in maps:
        if level := read_map(folder / name, content, adventure=folder).level:
            texts |= {text: name for text in texts_of_level(level) if text not in texts}
    return {text: where for text, where in (texts | texts_added(load_registry(), content)).items() if text}
