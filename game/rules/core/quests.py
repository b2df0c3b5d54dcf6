"""Moves quests on as the flags change."""

from typing import Literal

from game.content.people import QuestKind
from game.flags import flags_allow
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.state import Party, QuestProgress
from game.rules.core.story_events import QuestChanged


def advance_quests(dungeon: AnyDungeon) -> None:
    party = dungeon.party
    for name, quest in dungeon.content.quests.items():
        before = party.quests.get(name)
        if (now := _progress(party, quest, before)) is None or now == before:
            continue
        # The quest that moved last comes last, and is the party's objective.
        party.quests.pop(name, None)
        party.quests[name] = now
        moved: Literal["began", "advanced"] = "advanced" if before else "began"
        dungeon.emit(QuestChanged(name, moved if now.state == "active" else now.state, now.step))


def _progress(party: Party, quest: QuestKind, before: QuestProgress | None) -> QuestProgress | None:
    """Return how far a quest has come, or None if it has not begun. It never goes back."""
    if before and before.state != "active":
        return before
    if not (before or flags_allow(party.flags, quest.needs, quest.unless)):
        return None
    finished = (n for n, step in enumerate(quest.steps, 1) if flags_allow(party.flags, step.until, ""))
    step = max([before.step if before else 0, *finished])
    if step == len(quest.steps):
        return QuestProgress(step, "done")
    return QuestProgress(step, "active" if flags_allow(party.flags, "", quest.unless) else "failed")


def current_quest(party: Party) -> str | None:
    """Return the id of the unfinished quest that moved last."""
    return next((name for name, each in reversed(party.quests.items()) if each.state == "active"), None)
