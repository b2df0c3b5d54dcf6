"""These checks warn of names, classes and properties that probably do not do what their maker meant."""

from collections.abc import Collection

from game.i18n import _
from game.ids import as_id
from game.level.drawing.blending import BLEND_MODES
from game.level.drawing.theme import THEMES
from game.problems import Place, closest, shortened, unknown
from game.tiled import solidity, walls
from game.tiled.parsing.document import Document, Layer, ObjectLayer, TileLayer
from game.tiled.parsing.objects import MapObject
from game.tiled.problems import Report
from game.tiled.properties import Properties, as_flag
from game.tiled.roles import CONDITIONS, LIGHT, PROPERTIES, ROLES, TEST_FLAGS
from game.tiled.solidity import SOLID_PROPERTIES, WALL_CLASSES

_CLASSES = (*ROLES, *WALL_CLASSES, LIGHT)
_OF_MAP = (
    "daylight",
    "ambient",
    "fog",
    "pits",
    "music",
    "title",
    "depth",
    "mob_cap",
    "theme",
    "role",
    "mode",
    "max_depth",
    "rarity",
    "boss",
    *CONDITIONS,
)
_OF_LAYER = (*SOLID_PROPERTIES, "low", *CONDITIONS, "ground", "above")
_OF_TILE = (*SOLID_PROPERTIES, "low", "stand_in", "ground", "light")
_OURS = frozenset({*_OF_LAYER, "next", "ending", "kind", "key", "switch", "champion", "secret", "mob_cap"})
_FLAGS = frozenset(
    {
        *SOLID_PROPERTIES,
        "low",
        "daylight",
        "fog",
        "doorway",
        "stairs",
        "stand_in",
        "above",
        "secret",
        "hidden",
        "blackjack",
    }
)
# Maps made for other games have names of their own, so only a close one is taken for a misspelling:
# "enmy" is, and "event" is not.
_NEAR_MISS = 0.75


def check_spelling(document: Document, report: Report, in_adventure: bool = False) -> None:
    """Warn of misspellings. An adventure was made for this game, so in one every unknown name counts."""
    checker = _Checker(document, report, in_adventure)
    checker.properties(document.properties, (*_OF_MAP, TEST_FLAGS), document.place)
    theme = as_id(document.properties.get("theme"))
    # A room's may be several, and has a check of its own.
    if theme and theme not in THEMES and not document.properties.get("role"):
        report.warn(document.place, unknown(_("There is no theme {name}."), theme, THEMES))
    for layer in document.layers:
        checker.layer(layer)


class _Checker:
    def __init__(self, document: Document, report: Report, is_strict: bool) -> None:
        self._document, self._report, self._is_strict = document, report, is_strict
        self._said: set[str] = set()

    def _warn_once(self, place: Place, message: str) -> None:
        if message not in self._said:
            self._said.add(message)
            self._report.warn(place, message)

    def layer(self, layer: Layer) -> None:
        style, place = layer.style, layer.place
        self.properties(layer.properties, _OF_LAYER, place)
        if style.solid is None and "wall" in layer.name.casefold():
            message = _("This layer is not solid. Give it the property “solid”, true or false, to choose.")
            self._report.warn(place, message)
        if style.blend not in BLEND_MODES:
            self._report.warn(
                place, unknown(_("The blend mode {name} is not drawn."), style.blend, BLEND_MODES)
            )
        if isinstance(layer, ObjectLayer):
            for thing in layer.objects:
                self._object(thing, layer)
        elif isinstance(layer, TileLayer):
            for tile in {tile: None for tile, _flips in layer.palette if tile}:
                self.properties(
                    tile.properties,
                    (*_OF_TILE, *PROPERTIES.get(tile.role, ()), *(CONDITIONS if tile.role in ROLES else ())),
                    place,
                )
                self._class(tile.role, place, is_idle=self._is_strict)

    def _object(self, thing: MapObject, layer: ObjectLayer) -> None:
        place = thing.place.cell(walls.cell_of(thing.shape, self._document), self._document.origin)
        own = PROPERTIES.get(thing.role, () if thing.role in ROLES else (*SOLID_PROPERTIES, "low"))
        self.properties(
            thing.properties, (*own, *CONDITIONS, TEST_FLAGS, *(_OF_TILE if thing.tile else ())), place
        )
        has_use = thing.tile or solidity.of_thing(thing.role, thing.properties, layer.style.solid)
        self._class(thing.role, place, is_idle=thing.has_class and (self._is_strict or not has_use))
        if thing.is_text and thing.visible and layer.style.visible and thing.role not in ROLES:
            self._warn_once(place, _("Text objects are not drawn. Put the words on a sign or a trigger."))

    def _class(self, role: str, place: Place, is_idle: bool) -> None:
        if not role or role in _CLASSES:
            return
        if closest(role, _CLASSES, _NEAR_MISS):
            self._report.warn(
                place, unknown(_("The class {name} means nothing to the game."), role, _CLASSES)
            )
        elif is_idle:
            self._warn_once(place, _("The class “{name}” has no effect.").format(name=shortened(role)))

    def properties(self, properties: Properties, known: Collection[str], place: Place) -> None:
        for name, value in properties.items():
            if name in known:
                if name not in _FLAGS or value == "" or as_flag(value) is not None:
                    continue
                message = _("The property “{name}” has no effect as “{value}”. Make it true or false.")
                self._warn_once(place, message.format(name=name, value=shortened(value)))
            elif name in _OURS:
                self._warn_once(place, _("The property “{name}” has no effect here.").format(name=name))
            elif self._is_strict or closest(name, tuple(known), _NEAR_MISS):
                self._warn_once(
                    place, unknown(_("The property {name} means nothing to the game."), name, known)
                )
