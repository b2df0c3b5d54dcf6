"""From one map of an adventure to the next."""

from game.campaign import Descend, NextMapFailed
from game.i18n import _
from game.ui.current_run import CurrentRun
from game.ui.dialogs.notice_view import NoticeView


def pass_through(run: CurrentRun) -> None:
    """Take a portal at which there is nothing to choose."""
    if run.host.is_waiting:
        return
    events = run.host.apply(Descend(run.dungeon_game.dungeon.mode))
    if run.dungeon_game.state.stage == "portal":
        return
    run.app.audio.play("descend")
    run.move_on()
    for event in events:
        if isinstance(event, NextMapFailed):
            run.app.push(NoticeView(run.app, _("The map cannot be played"), event.problems))
