"""These functions draw a feature in each of its states, from its traits and its family's style."""

from typing import NamedTuple

from msgspec.structs import replace

from game.content.features import CustomFeatureKind, FeatureKind
from game.content.registry import Registry
from game.feature_traits import SHUT
from game.level.drawing.theme import TILE_SIZE
from game.level.model import Cell
from game.rules.core import hazards
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.state import Feature, FeatureState, middle
from game.rules.vocabulary.questions import radius_with_trait
from game.ui import art
from game.ui.feature_styles import FAMILY_STYLES, StateLook, state_in_style
from game.ui.names import picture_of_entry
from game.ui.rendering.lightmap import Light
from game.ui.sprites.landmarks import FeatureLook
from game.ui.sprites.marks import Mark
from game.ui.sprites.own_pictures import with_own_picture

_SPRUNG_SECONDS = 0.5
_DOORS = {"plain": "door/closed", "locked": "door/locked", "barred": "door/barred"}


class Shown(NamedTuple):
    """This is a feature as the screen shows it, which in Tabletop may be behind the rules."""

    feature: Feature
    kind: FeatureKind
    state: FeatureState
    age: float
    """The feature has been in that state for this many seconds."""

    @property
    def picture(self) -> str:
        return picture_of_entry(self.feature.role, self.feature.entry, self.kind)

    def mark(self, picture: str = "", rate: float = 4) -> Mark:
        return Mark(picture or self.picture, self.feature.cell, rate=rate)

    def glow(self, radius: float, colour: tuple[int, int, int]) -> list[Light]:
        return [Light(*middle(self.feature.cell), radius, colour, 0.8, 0.1)]


def look_of(dungeon: AnyDungeon, shown: Shown, own: Mark | None = None) -> FeatureLook:
    """Return a feature's look. `own` is the tile that it was placed with, if that is the maker's own art."""
    traits, style = dungeon.traits_of(shown.feature), FAMILY_STYLES[shown.feature.role]
    if isinstance(shown.kind, CustomFeatureKind):
        look = _custom(dungeon, shown, shown.kind)
    elif traits.is_door:
        look = _door(dungeon, shown)
    elif traits.holds_goods:
        look = _chest(dungeon, shown)
    elif traits.is_switch:
        look = _switch(shown)
    elif traits.is_trap:
        look = _trap(dungeon, shown)
    else:
        look = _by_state(shown, style.looks.get(state_in_style(traits, shown.state)))
    return with_own_picture(look, own, style, shown.state != traits.unused_state) if own else look


def _by_state(shown: Shown, look: StateLook | None) -> FeatureLook:
    if look is None:
        return FeatureLook()
    marks, lights = [shown.mark(look.picture, look.rate)], shown.glow(*look.glow) if look.glow else []
    return FeatureLook([], marks, lights) if look.is_upright else FeatureLook(marks, [], lights)


def key_picture(content: Registry, key: str, family: str = "key") -> str:
    """Return the picture of a key, or with the family `lock`, the picture of its lock."""
    is_known = key in content.keys and not (family == "lock" and content.keys[key].has_own_picture)
    name = key if is_known else "plain"
    return picture_of_entry(family, name, content.keys[name])


def _lock(dungeon: AnyDungeon, shown: Shown, pixels_up: int) -> list[Mark]:
    key, shift = shown.feature.marker.key, (0.5 / TILE_SIZE, -pixels_up / TILE_SIZE)
    return [Mark(key_picture(dungeon.content, key, "lock"), shown.feature.cell, shift=shift)] if key else []


def _door(dungeon: AnyDungeon, door: Shown) -> FeatureLook:
    look, (x, y) = door.kind.sprite or door.feature.entry, door.feature.cell
    if door.state != SHUT and (door.feature.marker.secret or door.feature.marker.hidden):
        return FeatureLook([door.mark(rate=3)] if door.state == "closed" else [])

    def is_door(cell: Cell) -> bool:
        return cell in dungeon.features and dungeon.traits_of(dungeon.features[cell]).is_door

    def is_wall(cell: Cell) -> bool:
        return is_door(cell) or not dungeon.level.is_open(cell)

    is_sideways = is_wall((x, y - 1)) + is_wall((x, y + 1)) > is_wall((x - 1, y)) + is_wall((x + 1, y))
    side = "_side" if is_sideways else ""
    is_second_leaf = is_door((x, y - 1) if side else (x - 1, y))
    if door.state == "open" and door.kind.has_own_picture:
        last_frame = len(art.frames(door.picture)) - 1
        return FeatureLook([Mark(door.picture, (x, y), frame=last_frame)] if last_frame else [])
    if door.state == "open":
        # Only the ends of a wide door have a wall to hang on.
        hangs = not (is_second_leaf and is_door((x, y + 1) if side else (x + 1, y)))
        flip = ((1, -1) if side else (-1, 1)) if is_second_leaf else (1, 1)
        return FeatureLook([Mark(f"door/open{side}", (x, y), flip=flip)] * hangs)
    look = "barred" if door.state == SHUT else look
    picture = _DOORS[look] + side if look in _DOORS else door.picture
    leaf = Mark(picture, (x, y), flip=(-1 if is_second_leaf and not side else 1, 1))
    return FeatureLook([], [leaf, *_lock(dungeon, door, 2)])


def _chest(dungeon: AnyDungeon, chest: Shown) -> FeatureLook:
    if chest.state == "open":
        # A mimic has walked off.
        return FeatureLook([] if chest.kind.minion else [chest.mark("chest/open")])
    usual = "chest/locked" if chest.feature.marker.key else "chest/closed"
    body = chest.mark("" if art.has(chest.picture) else usual)
    return FeatureLook([], [body, *_lock(dungeon, chest, 1)], chest.glow(2, (255, 210, 140)))


def _switch(switch: Shown) -> FeatureLook:
    mark = _on(switch) if switch.state == "on" else switch.mark()
    stands = switch.kind.on == "shot" and switch.state == "off"
    return FeatureLook([], [mark]) if stands else FeatureLook([mark])


def _trap(dungeon: AnyDungeon, trap: Shown) -> FeatureLook:
    if trap.state == "warning":
        # The scene marks its area, together with those of the monsters.
        return FeatureLook([trap.mark(rate=8) if trap.kind.rearm else _on(trap)])
    if trap.state == "armed":
        lane = hazards.lane_of(dungeon, trap.feature) if trap.kind.on == "lane" else []
        return FeatureLook([trap.mark(), *(Mark("mark/path", cell, "negroni", 150) for cell in lane)])
    stays_shut = (
        trap.state == "spent" and radius_with_trait(dungeon, trap.kind.rule_set, "stops_moving") is not None
    )
    if trap.age < _SPRUNG_SECONDS or stays_shut:
        return FeatureLook([_on(trap)])
    resting = Mark(trap.picture, trap.feature.cell, "steel")
    return FeatureLook([resting if trap.state == "resting" else trap.mark("trap/spent")])


def _on(shown: Shown) -> Mark:
    """Return the mark of a feature that is on. A pack's picture has no second state, so it is tinted."""
    if shown.kind.has_own_picture:
        return replace(shown.mark(rate=8), colour="orange")
    return shown.mark(f"{shown.picture}_on", rate=8)


def _custom(dungeon: AnyDungeon, shown: Shown, kind: CustomFeatureKind) -> FeatureLook:
    """Draw an entry of `[features]`: its own first frame until it is used, and then its last."""
    traits = dungeon.traits_of(shown.feature)
    is_used = shown.state == traits.used_state
    glows = shown.state == kind.glows
    has_states = kind.has_own_picture or kind.sprite.startswith("feature/")
    last_frame = len(art.frames(kind.sprite)) - 1 if has_states else 0
    mark = Mark(kind.sprite, shown.feature.cell, frame=last_frame if is_used else 0)
    if is_used and not last_frame:
        mark = replace(mark, colour="orange" if glows else "steel")
    lights = shown.glow(4, (255, 210, 140)) if glows else []
    if glows and kind.light:
        lights = [Light(*middle(shown.feature.cell), kind.light + 2.5, (255, 190, 110), 1.6, 0.12)]
    stands = traits.blocks and (traits.stays or shown.state == traits.unused_state)
    return FeatureLook([], [mark], lights) if stands else FeatureLook([mark], [], lights)
