"""This module opens the start screen's lists: the daily run, the challenges, and adventures and maps."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game import paths
from game.adventures.manifest import AdventureError
from game.adventures.opening import list_adventures, read_manifest, read_translations
from game.content.tuning import DUNGEON_MODES
from game.i18n import N_, _
from game.ids import find_id
from game.setup import Setup, challenges, daily_setup
from game.storage.locations import list_maps, map_name
from game.storage.profile import Result, challenge_key, daily_key
from game.ui.app.window import App
from game.ui.dialogs.list_view import Entry, ListView
from game.ui.dialogs.question_view import QuestionView
from game.ui.names import MODE_NAMES, name_of
from game.ui.widgets.canvas import Line
from game.ui.widgets.widgets import Action

_AS_CHOSEN = N_("It is played with the mode and the party that you have chosen.")


def best_line(result: Result | None) -> str:
    if result is None:
        return _("No result yet.")
    if not result.heroes:
        text = _("Best: won. Turns: {turns}.") if result.won else _("Best: coins {coins} of 5.")
    else:
        text = _("Best: floors {floors}, kills {kills}.")
    return text.format(
        turns=result.turns, coins=result.coins, floors=result.floors_cleared, kills=result.kills
    )


def _about_daily(app: App) -> list[Line]:
    seed = daily_setup().seed
    text = _("Everyone gets the same floors today: {seed}.").format(seed=seed)
    return [(text, "white"), "", (best_line(app.profile.best.get(daily_key(seed))), "lime")]


def _show_daily(app: App) -> None:
    chosen, daily = app.choices, daily_setup()
    setup = Setup(
        seed=daily.seed, challenge=daily.challenge, heroes=chosen.heroes, bots=chosen.bots, names=chosen.names
    )
    choices: list[tuple[str, Action | None]] = [
        (_(MODE_NAMES[mode]), partial(app.go.new_run, replace(setup, mode=mode))) for mode in DUNGEON_MODES
    ]
    question = _("Which mode?")
    app.push(QuestionView(app, question, [*choices, (_("Back"), None)], default=0, title=_("Daily run")))


def show_challenges(app: App) -> None:
    """Open a list of the runs that are the same for everyone: today's, and then the challenges."""
    entries = [Entry(_("Daily run"), _about_daily(app), partial(_show_daily, app))]
    for key, challenge in challenges().items():
        setup = challenge.setup
        party = ", ".join(name_of(app.content, hero) for hero in setup.heroes)
        about: list[Line] = [(_(challenge.description), "white"), "", _(MODE_NAMES[setup.mode]), party, ""]
        about.append((best_line(app.profile.best.get(challenge_key(key))), "lime"))
        entries.append(Entry(_(challenge.name), about, partial(app.go.new_run, setup)))
    app.push(ListView(app, _("Challenges"), entries, _("Start")))


def show_maps(app: App, start: Callable[[Path], None]) -> None:
    """Open a list of the adventures, followed by the single maps."""
    advice = _("Put your own Tiled maps in {folder}, or drop one on the start screen.").format(
        folder=paths.home() / "maps"
    )
    about: list[Line] = [(_(_AS_CHOSEN), "white"), "", advice]
    entries = [Entry(*_describe(app, path), partial(start, path)) for path in list_adventures()]
    entries += [Entry(map_name(path), about, partial(start, path)) for path in list_maps()]
    app.push(ListView(app, _("Adventures and maps"), entries, _("Start")))


def _describe(app: App, adventure: Path) -> tuple[str, list[Line]]:
    try:
        manifest = read_manifest(adventure)
    except AdventureError as error:
        return adventure.name, [(line, "rose") for line in error.lines]
    # The hero of its own pack, or a misspelt one, is shown as it is written.
    kinds = {hero: find_id(hero, app.content.heroes) for hero in manifest.party}
    party = ", ".join(name_of(app.content, kind) if kind else hero for hero, kind in kinds.items())
    terms = [manifest.mode and _(MODE_NAMES[manifest.mode]), party]
    advice = _("Put adventures in {folder}, or drop one on the start screen.")
    own = read_translations(adventure)
    title, description = (own.get(text) or _(text) for text in (manifest.title, manifest.description))
    return title, [
        *([manifest.author] if manifest.author else []),
        *((line, "white") for line in description.splitlines()),
        "",
        *(list(filter(None, terms)) or [_(_AS_CHOSEN)]),
        "",
        advice.format(folder=paths.home() / "adventures"),
    ]
