"""An actor that is hit flashes pale, and then flickers while its animation slows down."""

from game.ui import art
from game.ui.sprites.poses import Pose, tint

FLASH_SECONDS = 0.09
# Without a rest between flashes, a boss under a party's fire would be pale for most of the fight.
FLASH_REST = 0.3
FLICKERED_PACE = 0.45
_BLINKS_A_SECOND = 7
_BLINKS = tint(), tint(alpha=190)
_SOFT = tint((255, 130, 130))


def show_hit(pose: Pose, flashing: bool, flickering: bool, softened: bool, clock: float) -> None:
    """Make a pose flash or flicker. `softened` is for players who would rather see a steady tint."""
    if softened:
        pose.tint = _SOFT if flickering else pose.tint
    elif flashing:
        # A tint can only darken, so the flash takes a texture of its own.
        pose.texture, pose.tint = art.brightened(pose.texture), tint()
    elif flickering:
        pose.tint = _BLINKS[int(clock * 2 * _BLINKS_A_SECOND) % 2]
