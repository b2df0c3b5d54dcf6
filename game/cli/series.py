"""`simulate --in-a-row` reports what each of a series of runs met for the first time."""

from typing import TYPE_CHECKING

from game.cli.common import show, show_json
from game.i18n import N_, _

if TYPE_CHECKING:
    from game.content import Registry
    from game.setup import Setup

_HEADINGS = {
    "won": N_("Run {number}: won. Floors cleared: {floors}."),
    "lost": N_("Run {number}: lost. Floors cleared: {floors}."),
    "stalled": N_("Run {number}: stalled. Floors cleared: {floors}."),
}


def report_series(
    setup: "Setup", content: "Registry", bot: str, runs: int, floors: int, as_json: bool
) -> None:
    import msgspec

    from game.host.series import play_series

    played = []
    for number, run in enumerate(play_series(setup, content, bot, runs, floors), 1):
        played.append(run)
        if not as_json:
            show(_(_HEADINGS[run.outcome]).format(number=number, floors=run.floors_cleared))
            lines = [f"{family}: {', '.join(names)}" for family, names in run.new.items()]
            show("\n".join(f"  {line}" for line in lines or [_("Nothing new.")]))
    reached_in = next((number for number, run in enumerate(played, 1) if run.true_ending), None)
    if as_json:
        show_json({"runs": msgspec.to_builtins(played), "true_ending_in_run": reached_in})
    elif reached_in:
        show(_("The true ending was reached in run {number}.").format(number=reached_in))
    else:
        show(_("The true ending was not reached."))
