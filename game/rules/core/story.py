"""After every command, plates, gates, people, conversations and quests catch up with what it did."""

from game.rules.core import gates, switches
from game.rules.core.conversations import update_conversations
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.errands import give_up_errand
from game.rules.core.events import FeatureChanged, Triggered
from game.rules.core.people import match_flags, move_people
from game.rules.core.presence import follow_flags
from game.rules.core.quests import advance_quests

_SWITCHING = (FeatureChanged, Triggered)


def update_story(dungeon: AnyDungeon, is_arriving: bool = False) -> None:
    floor, party = dungeon.floor, dungeon.party
    if is_arriving:
        floor.conversations, floor.exit_by = [], None
    update_conversations(dungeon)
    unmet = floor.unmet
    follow_flags(dungeon)
    switches.weigh_plates(dungeon)
    has_switched = dungeon.events and any(isinstance(event, _SWITCHING) for event in dungeon.events)
    if is_arriving or has_switched or party.flags != floor.flags_last_seen:
        gates.follow_flags(dungeon)
    # Action comes here sixty times a second, and the flags seldom change.
    if is_arriving or floor.unmet != unmet or party.flags != floor.flags_last_seen:
        floor.flags_last_seen = dict(party.flags)
        match_flags(dungeon, is_arriving)
        advance_quests(dungeon)
    move_people(dungeon)
    update_conversations(dungeon)
    # A reply is read to its end before the party leaves.
    if floor.exit_by and party.standing and all(each.talk is not None for each in floor.conversations):
        floor.exit = floor.exit_by.cell
    if floor.exit:
        give_up_errand(dungeon)
