"""A floor's errand begins when the party arrives, and is cleared away when the party leaves."""

from msgspec.structs import replace

from game.content.quests import ERRAND_PREFIX
from game.rules.core.conversations import forget_talk
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.quests import move_quest
from game.rules.core.state import QuestProgress


def errand_here(dungeon: AnyDungeon) -> str | None:
    """Return the id that this floor's errand has among the party's quests, if the floor has one."""
    name = ERRAND_PREFIX + dungeon.level.errand
    return name if name in dungeon.party.quests else None


def begin_errand(dungeon: AnyDungeon) -> None:
    if errand := dungeon.level.errand:
        # The party may have had the same errand on an earlier floor.
        dungeon.party.quests.pop(ERRAND_PREFIX + errand, None)
        move_quest(dungeon, ERRAND_PREFIX + errand, QuestProgress(0, "active"))


def give_up_errand(dungeon: AnyDungeon) -> None:
    """Fail the floor's errand if it is still open."""
    if (name := errand_here(dungeon)) and (progress := dungeon.party.quests[name]).state == "active":
        move_quest(dungeon, name, replace(progress, state="failed"))


def forget_errand(dungeon: AnyDungeon) -> None:
    """Clear the flags of the floor's errand, and what its people have said. The journal keeps its outcome."""
    give_up_errand(dungeon)
    if errand := dungeon.content.errands.get(dungeon.level.errand):
        party = dungeon.party
        for flag in errand.own_flags:
            party.flags.pop(flag, None)
        forget_talk(party, errand.people)
