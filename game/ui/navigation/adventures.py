"""From an adventure's folder or zip to the set-up of a run, and from one of its maps to the next."""

from pathlib import Path

from game.campaign import Descend, NextMapFailed
from game.i18n import _
from game.setup import Setup
from game.storage.adventures import playing
from game.storage.adventures.checks import check_adventure
from game.storage.adventures.manifest import AdventureError
from game.storage.adventures.opening import open_adventure
from game.ui.current_run import CurrentRun
from game.ui.dialogs.notice_view import NoticeView


def setup_for(path: Path, chosen: Setup) -> Setup:
    """Raises `AdventureError`."""
    adventure = open_adventure(path)
    if not (findings := check_adventure(adventure)).ok:
        raise AdventureError(*(problem.message for problem in findings.problems))
    content, _warnings = playing.content_of(adventure.folder)
    return playing.as_suggested(adventure, playing.begun_in(adventure, chosen), content)


def pass_through(run: CurrentRun) -> None:
    """Take a portal at which there is nothing to choose."""
    if run.host.is_waiting:
        return
    events = run.host.apply(Descend(run.descent.dungeon.mode))
    if run.descent.state.stage == "portal":
        return
    run.app.audio.play("descend")
    run.move_on()
    for event in events:
        if isinstance(event, NextMapFailed):
            run.app.push(NoticeView(run.app, _("The map cannot be played"), event.problems))
