"""Quests move on as the flags change and as time passes, and they run rules of their own."""

from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace

from game.content.quests import ERRAND_PREFIX, ERRANDS_DONE, QuestKind, QuestStep
from game.flags import flags_allow
from game.rules.core import triggers
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.flags import add_flags
from game.rules.core.landmarks import points_of
from game.rules.core.state import Party, QuestProgress
from game.rules.core.story_events import QuestChanged, TimeRunsOut

# The party is warned when a step has so many seconds or rounds left, and a third of its time or less.
_WARNINGS = {"action": (60, 10), "tabletop": (5, 2)}


def advance_quests(dungeon: AnyDungeon) -> None:
    party = dungeon.party
    errands = [name for name in party.quests if name.startswith(ERRAND_PREFIX)]
    for name in (*dungeon.content.quests, *errands):
        before = party.quests.get(name)
        if (now := _progress(party, dungeon.content.all_quests[name], before)) and now != before:
            move_quest(dungeon, name, now)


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
    if not flags_allow(party.flags, "", quest.unless):
        return QuestProgress(step, "failed")
    return before if before and before.step == step else QuestProgress(step, "active")


def move_quest(dungeon: AnyDungeon, name: str, now: QuestProgress) -> None:
    """Record a quest's new step or its end, and run the rules that wait for that end."""
    party = dungeon.party
    # The quest that moved last comes last, and is the party's objective.
    before = party.quests.pop(name, None)
    party.quests[name] = now
    moved: Literal["began", "advanced"] = "advanced" if before else "began"
    dungeon.emit(QuestChanged(name, moved if now.state == "active" else now.state, now.step))
    if now.state == "done" and name.startswith(ERRAND_PREFIX):
        add_flags(dungeon, ERRANDS_DONE)
    if now.state != "active":
        _run_rules(dungeon, name, triggers.DONE if now.state == "done" else triggers.FAILED)


def tick_quests(dungeon: AnyDungeon) -> None:
    """Let a second of Action or a round of Tabletop pass for the open quests."""
    # A step that was finished in this very command must not run out of time.
    advance_quests(dungeon)
    for name, step in list(open_steps(dungeon)):
        _run_rules(dungeon, name, triggers.TICK, step.at)
    advance_quests(dungeon)
    for name, _step in list(open_steps(dungeon)):
        if (left := time_left(dungeon, name)) is None:
            continue
        progress = dungeon.party.quests[name]
        dungeon.party.quests[name] = progress = replace(progress, ticks=progress.ticks + 1)
        left -= 1
        if left <= 0:
            move_quest(dungeon, name, replace(progress, state="failed"))
        elif left in _WARNINGS[dungeon.mode] and 2 * left <= progress.ticks:
            dungeon.emit(TimeRunsOut(name, left))


def _run_rules(dungeon: AnyDungeon, name: str, trigger: triggers.Trigger[None], at: str = "") -> None:
    """Run a quest's own rules once for the whole party. They belong to its first standing hero."""
    if heroes := dungeon.party.standing:
        rules = dungeon.content.all_quests[name].rule_set, f"quest/{name}"
        place = min(points_of(dungeon, at), key=heroes[0].distance_to, default=None)
        trigger.run(dungeon, [rules], heroes[0], None, at=place)


def open_steps(dungeon: AnyDungeon) -> Iterator[tuple[str, QuestStep]]:
    """Yield the id of each open quest, with its step in hand."""
    for name, progress in dungeon.party.quests.items():
        if progress.state == "active":
            yield name, dungeon.content.all_quests[name].steps[progress.step]


def time_left(dungeon: AnyDungeon, name: str) -> int | None:
    """Return the seconds or rounds that a quest's step has left, or None if it has no limit."""
    progress = dungeon.party.quests[name]
    limit = dungeon.content.all_quests[name].steps[progress.step].time
    if limit is None:
        return None
    return (limit.seconds if dungeon.mode == "action" else limit.rounds) - progress.ticks


def current_quest(party: Party) -> str | None:
    """Return the id of the unfinished quest that moved last. An errand is shown apart, and does not count."""
    unfinished = (name for name, each in reversed(party.quests.items()) if each.state == "active")
    return next((name for name in unfinished if not name.startswith(ERRAND_PREFIX)), None)
