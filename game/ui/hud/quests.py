"""This module puts quests and errands into words, for the objective lines and the journal."""

from game.content.quests import ERRAND_PREFIX
from game.flags import read_flags
from game.i18n import N_, _, ngettext
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.quests import current_quest, time_left

_OF_QUESTS = {"began": N_("New quest"), "done": N_("Quest complete"), "failed": N_("Quest failed")}
_OF_ERRANDS = {"began": N_("Errand"), "done": N_("Errand done"), "failed": N_("Errand lost")}


def heading_for(name: str, change: str) -> str:
    """Return the words for the beginning or an end of a quest, which may be an errand."""
    return _((_OF_ERRANDS if name.startswith(ERRAND_PREFIX) else _OF_QUESTS)[change])


def time_text(dungeon: AnyDungeon, left: int) -> str:
    if dungeon.mode == "action":
        return f"{left // 60}:{left % 60:02}"
    return ngettext("{count} round", "{count} rounds", left).format(count=left)


def step_parts(dungeon: AnyDungeon, name: str) -> tuple[str, str]:
    """Return the line of an open quest's step, and its figures: the count, the clock and the mishaps."""
    quest, flags = dungeon.content.all_quests[name], dungeon.party.flags
    number = dungeon.party.quests[name].step
    step, figures = quest.steps[number], ""
    wanted = read_flags(step.until)
    if (total := sum(wanted.values())) > 1:
        figures += f" ({sum(min(flags.get(flag, 0), n) for flag, n in wanted.items())}/{total})"
    if (left := time_left(dungeon, name)) is not None:
        figures += f" · {time_text(dungeon, left)}"
    for flag, most in list(read_flags(quest.unless).items())[:1] if quest.mishaps else ():
        # Before the last step there may be nothing to come to harm yet.
        if flags.get(flag) or number == len(quest.steps) - 1:
            figures += f" · {_(quest.mishaps or '')} {flags.get(flag, 0)}/{most}"
    return _(step.say), figures


def step_text(dungeon: AnyDungeon, name: str) -> str:
    return "".join(step_parts(dungeon, name))


def objective(dungeon: AnyDungeon) -> str:
    """Return the step in hand of the quest that moved last, or nothing if no quest is open."""
    name = current_quest(dungeon.party)
    return step_text(dungeon, name) if name else ""
