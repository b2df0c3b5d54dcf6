"""This module puts quests into words, for the objective line and the journal."""

from game.content.people import QuestStep
from game.flags import read_flags
from game.i18n import _
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.quests import current_quest
from game.rules.core.state import Party


def step_text(party: Party, step: QuestStep) -> str:
    """Return a step's line, with a count if it waits for more than one thing."""
    wanted = read_flags(step.until)
    have, total = sum(min(party.flags.get(name, 0), n) for name, n in wanted.items()), sum(wanted.values())
    return f"{_(step.say)} ({have}/{total})" if total > 1 else _(step.say)


def objective(dungeon: AnyDungeon) -> str:
    """Return the step in hand of the quest that moved last, or nothing if no quest is open."""
    party = dungeon.party
    if (name := current_quest(party)) is None:
        return ""
    return step_text(party, dungeon.content.quests[name].steps[party.quests[name].step])
