"""A bot judges a deed by the party's quests, by this map and by what people can say.

A bot has not seen the maps to come, so this is a guess. A wrong one only changes the order of its tasks.
"""

from functools import cached_property

from game.adventures.journey.deeds import Deeds, deeds_of
from game.content.people import PersonKind, Talk, following_flag, gone_flag
from game.flags import read_flags
from game.level.locks import opens_locks
from game.level.model import Marker
from game.level.traits import traits_of
from game.rules.core.dungeon import AnyDungeon


class Stakes:
    """The stakes are the flags that the party wants, and those that it has reason to fear."""

    def __init__(self, dungeon: AnyDungeon) -> None:
        self._dungeon, begun = dungeon, dungeon.party.quests
        self._quests = [
            quest
            for name, quest in dungeon.content.all_quests.items()
            if (begun[name].state == "active" if name in begun else name in dungeon.content.quests)
        ]

    def is_helped_by(self, deeds: Deeds) -> bool:
        raised = _raised_by(deeds)
        return bool(raised) and not raised.isdisjoint(self._wanted)

    def is_harmed_by(self, deeds: Deeds) -> bool:
        """Say whether a deed fails a quest, or else loses something and gains nothing that is wanted."""
        raised = _raised_by(deeds)
        if any(not raised.isdisjoint(read_flags(quest.unless)) for quest in self._quests):
            return True
        if not deeds.changes or self.is_helped_by(deeds):
            return False
        following = set(map(following_flag, self._dungeon.content.people))
        takes = any(amount < 0 and flag not in following for flag, amount in deeds.changes)
        return takes or not raised.isdisjoint(self._barring)

    @cached_property
    def _wanted(self) -> set[str]:
        """Return the flags that move a quest on, open a lock, or bring something welcome onto the map."""
        texts = [quest.needs for quest in self._quests]
        texts += (step.until for quest in self._quests for step in quest.steps)
        for marker in self._dungeon.floor.level.markers:
            texts.append(marker.key or "")
            if marker.condition and _is_welcome(marker):
                texts.append(marker.condition.needs)
        return set(read_flags(",".join(texts)))

    @cached_property
    def _barring(self) -> set[str]:
        """Return the flags that take something welcome off the map, or keep a useful line from being said."""
        people, markers = self._dungeon.content.people, self._dungeon.floor.level.markers
        texts = [each.condition.unless for each in markers if each.condition and _is_welcome(each)]
        for person in people.values():
            texts += self._bars_to_useful_talk(person)
        return {*read_flags(",".join(texts)), *map(gone_flag, people)}

    def _bars_to_useful_talk(self, person: PersonKind) -> list[str]:
        texts = []
        for number, talk in enumerate(person.talk):
            if self._is_useful(talk):
                # The first entry that holds is the one that is spoken.
                texts += [
                    each.needs
                    for each in person.talk[:number]
                    if each.topic == talk.topic and not self._is_useful(each)
                ]
                texts.append(talk.unless)
        return texts

    def _is_useful(self, talk: Talk) -> bool:
        deeds = deeds_of((step for each in (talk, *talk.choices) for step in each.actions.steps), "")
        return deeds.ends or bool(deeds.travels_to) or self.is_helped_by(deeds)


def _is_welcome(marker: Marker) -> bool:
    """Say whether the party is better off while a marker is on the map."""
    traits = traits_of(marker)
    is_useful_switch = traits.is_switch and opens_locks(marker)
    return marker.role == "portal" or traits.is_key or traits.talks or is_useful_switch


def _raised_by(deeds: Deeds) -> set[object]:
    return {flag for flag, amount in deeds.changes if amount > 0}
