"""A guest makes these checks of a frame, beyond those of its types.

A senseless state that only raises an exception needs no check here, since a guest leaves the game on any.
These checks are for what would instead stop the program in C, hang it, or use up its memory.
"""

import math

from msgspec import Struct, structs

from game.campaign import Ended, Run
from game.level.drawing.bitmaps import open_image
from game.level.model import Level
from game.rules.action import Mob
from game.rules.chase import Chase
from game.stream import Frame
from game.tiled.marker_values import WIDEST_PICTURE
from game.tiled.parsing import limits

# These are several times what the game, a pack or a map can come to.
_LONGEST_CHASE_SIDE, _LONGEST_RANGE, _WIDEST_LAMP, _LARGEST_VOLLEY = 200, 40, 100, 150


def check_frame(frame: Frame) -> None:
    """Raise some exception if a frame must not be applied."""
    _check_finite(frame)
    if frame.whole:
        check_state(frame.whole, None)


def check_state(state: Run | Chase, sound_level: Level | None) -> None:
    """Raise some exception if a state must not be shown. A level that has passed is not checked again."""
    chase = state if isinstance(state, Chase) else state.vault
    if chase and max(chase.size) > _LONGEST_CHASE_SIDE:
        raise ValueError("the field is too big")
    if isinstance(state, Chase):
        return
    level = state.floor.level
    if level is not sound_level:
        _check_level(level)
    picture = state.stage.picture if isinstance(state.stage, Ended) else b""
    if picture and max(open_image(picture).size) > WIDEST_PICTURE:
        raise ValueError("the picture of the ending is too big")
    for actor in (*state.party.heroes, *state.floor.monsters):
        if not (-1 <= actor.x <= level.width + 1 and -1 <= actor.y <= level.height + 1):
            raise ValueError("someone is off the map")
    if any(monster.stats.range > _LONGEST_RANGE for monster in state.floor.monsters):
        raise ValueError("a monster reaches too far")
    volleys = (each.attack.projectiles for each in state.floor.monsters if isinstance(each, Mob))
    if any(volley and volley.count > _LARGEST_VOLLEY for volley in volleys):
        raise ValueError("a monster throws too much at once")


def _check_finite(value: object) -> None:
    match value:
        case float() if not math.isfinite(value):
            raise ValueError("a number is not finite")
        case Struct():
            _check_finite(structs.astuple(value))
        case dict():
            _check_finite(list(value.values()))
        case list() | tuple():
            for part in value:
                _check_finite(part)


def _check_level(level: Level) -> None:
    """Raise some exception if a level is beyond the limits of a map."""
    limits.check_size(level.width, level.height)
    if len(level.terrain) != level.width * level.height:
        raise ValueError("the terrain is not of the level's size")
    if len(level.low_cells) not in (0, len(level.terrain)):
        raise ValueError("the low walls are not of the level's size")
    if picture := level.picture:
        limits.check_size(picture.columns, picture.rows)
        limits.check_layers(len(picture.layers))
        if any(lamp.radius > _WIDEST_LAMP for lamp in picture.lamps):
            raise ValueError("a lamp is too wide")
        if any(max(open_image(image).size) > limits.MAX_IMAGE_SIDE for image in picture.images):
            raise ValueError("an image is too big")
