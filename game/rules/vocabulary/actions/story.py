"""These actions move a story on, with gifts, doors, fights, followers, journeys and endings."""

from typing import Any

from msgspec.structs import replace

from game.content.people import following_flag, gone_flag
from game.content.references import ItemId, MonsterId
from game.ids import as_id
from game.level.model import Marker
from game.rules.core import features, hazards, inventory
from game.rules.core.events import PickedUp, who
from game.rules.core.loot import drop
from game.rules.core.moment import Moment
from game.rules.core.monsters import call_enemies
from game.rules.core.people import match_flags
from game.rules.core.state import Hero, Placed
from game.rules.core.story_events import Screen, ScreenAsked
from game.rules.core.triggers import Speech
from game.rules.core.words import action
from game.rules.vocabulary.values import (
    EndingText,
    EndingTitle,
    GroupName,
    LockName,
    MapFile,
    StartName,
)


@action("gives {to_whom} {value}")
def give(moment: Moment[Any], target: Hero, value: ItemId) -> None:
    """Give an item. One that the hero cannot use, or has no room for, is laid at their feet."""
    dungeon = moment.dungeon
    item = dungeon.content.items[value]
    if item.suits(target.kind) and item.slot not in target.items:
        dungeon.emit(PickedUp(who(target), dungeon.floor.new_id(), "item", value, 1))
        inventory.equip(dungeon, target, value)
    else:
        drop(dungeon, target.point, "item", value)


@action("opens a door", nature=("opens_doors",))
def open_(moment: Moment[Any], target: Placed, value: LockName) -> None:
    """Open every door of this map that waits for the key or the switch of some name."""
    dungeon = moment.dungeon
    for door in dungeon.floor.features:
        if dungeon.traits_of(door).is_door and as_id(value) in (door.marker.key, door.marker.switch):
            features.open_door(dungeon, door)


@action("wakes some enemies")
def wake_group(moment: Moment[Any], target: Placed, value: GroupName) -> None:
    """Wake the enemies of one of the map's groups, and bring out those of them who are hidden."""
    hazards.wake_group(moment.dungeon, as_id(value))


@action(nature=("leaves", "starts_fight"))
def fight(moment: Moment[Speech], target: Placed, value: MonsterId) -> None:
    """Turn the person into an enemy or a boss."""
    if not moment.dungeon.party.flags.get(gone_flag(moment.detail.person.entry)):
        leave(moment, target)
        call_enemies(moment.dungeon, moment.place.cell, 1, value)


@action(nature=("follows",))
def follow(moment: Moment[Speech], target: Placed) -> None:
    party, person = moment.dungeon.party, moment.detail.person
    party.flags[following_flag(person.entry)] = 1
    if passages := _passages_of(moment):
        party.passages[person.entry] = passages


@action(nature=("stays",))
def stay(moment: Moment[Speech], target: Placed) -> None:
    moment.dungeon.party.flags.pop(following_flag(moment.detail.person.entry), None)


@action(nature=("leaves",))
def leave(moment: Moment[Speech], target: Placed) -> None:
    stay(moment, target)
    moment.dungeon.party.flags[gone_flag(moment.detail.person.entry)] = 1
    match_flags(moment.dungeon)


@action(nature=("travels",))
def travel(moment: Moment[Speech], target: Placed, value: MapFile, *, start: StartName = "") -> None:
    """Take the party to another map."""
    for passage in _passages_of(moment):
        if passage.kind == value:
            moment.dungeon.floor.exit_by = replace(
                passage, cell=moment.place.cell, start=as_id(start) or None
            )


def _passages_of(moment: Moment[Speech]) -> tuple[Marker, ...]:
    """Return a marker for each map that the speaker can travel to, as found from the map that places them."""
    dungeon, person = moment.dungeon, moment.detail.person
    markers = dungeon.floor.level.markers
    if person.marker not in markers:
        return dungeon.party.passages.get(person.entry, ())
    return tuple(each for each in markers if each.role == "passage" and each.cell == person.cell)


@action()
def show(moment: Moment[Speech], target: Hero, value: Screen) -> None:
    """Open one of the game's screens for the hero's player."""
    moment.dungeon.emit(ScreenAsked(who(target), value))


@action("ends the story", nature=("ends_story",))
def end(
    moment: Moment[Any], target: Placed, value: EndingText, *, title: EndingTitle = "", picture: MapFile = ""
) -> None:
    """End the story. The ending stands for a portal, whose `kind` is the name of the pack's picture."""
    moment.dungeon.floor.exit_by = Marker(
        "portal", moment.place.cell, picture or None, ending=value, title=title
    )
