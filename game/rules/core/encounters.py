"""The party meets an encounter afresh when the endless descent brings it round again."""

from game.content.people import gone_flag
from game.content.set_pieces import people_among
from game.flags import read_flags
from game.rules.core.conversations import forget_talk
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.words import values_of_nature


def renew_encounter(dungeon: AnyDungeon) -> None:
    """Forget that the people of this floor's encounter have been met, if they were on an earlier floor."""
    content, level = dungeon.content, dungeon.floor.level
    if level.place and dungeon.floor.depth > len(content.floors):
        placed = {marker.kind for marker in level.markers if marker.role == "person"}
        for encounter in content.encounters.values():
            if encounter.may_return:
                for person in placed.intersection(people_among(encounter.things)):
                    _forget(dungeon, str(person))


def _forget(dungeon: AnyDungeon, person: str) -> None:
    """Clear what a person has said, and the flags by which they have left or ended their own offer."""
    party, kind = dungeon.party, dungeon.content.people[person]
    steps = (step for _where, outcome in kind.outcomes() for step in outcome.actions.steps)
    own = {flag for text in values_of_nature(steps, "sets_flags") for flag in read_flags(text)}
    ending = {flag for talk in kind.talk for flag in read_flags(talk.unless)}
    for flag in (gone_flag(person), *(own & ending) - dungeon.content.memories.keys()):
        party.flags.pop(flag, None)
    forget_talk(party, [person])
