"""This module decides what music a floor calls for, and where between the speakers a sound belongs."""

from typing import NamedTuple

from game.rules.core.dungeon import AnyDungeon
from game.ui.sound.music import Piece

# A sound that is in one ear alone is unpleasant on headphones.
WIDEST_PAN = 0.7


class Cue(NamedTuple):
    music: Piece
    in_fight: bool
    upcoming: str | None = None
    """This is the music of a boss that has yet to wake, which should be ready when it does."""


def cue_for(dungeon: AnyDungeon) -> Cue:
    """Return an alert boss's music, or else the place's. It is a fight while an alert enemy is in view."""
    in_fight, upcoming = False, None
    for monster in dungeon.floor.monsters:
        if monster.boss:
            upcoming = dungeon.content.bosses[monster.kind].music
            if monster.alert:
                return Cue(upcoming, in_fight=True)
        elif monster.alert and not in_fight:
            in_fight = dungeon.is_in_view(monster)
    return Cue(_music_of_place(dungeon), in_fight, upcoming)


def _music_of_place(dungeon: AnyDungeon) -> Piece:
    """Return a map's own music, or else that of this depth's place, or of a place in the map's theme."""
    if dungeon.level.recording is not None:
        return dungeon.level.recording
    if dungeon.level.music:
        return dungeon.level.music
    if dungeon.place.theme == dungeon.level.theme:
        return dungeon.place.music
    for place in (*dungeon.content.floors, *dungeon.content.places.values()):
        if place.theme == dungeon.level.theme:
            return place.music
    return dungeon.place.music


def pan_for(x: float, left: float, right: float) -> float:
    """Return the pan of a sound at `x`, when the window shows the floor from `left` to `right`."""
    from_middle = (2 * x - left - right) / (right - left)
    return WIDEST_PAN * min(max(from_middle, -1), 1)
