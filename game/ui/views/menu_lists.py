"""The start screen's lists: the daily run, the challenges and the maps."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game import paths
from game.content.tuning import Mode
from game.i18n import _
from game.setup import Setup, challenges, daily_setup
from game.storage.maps import list_maps, map_name
from game.storage.profile import Result, challenge_key, daily_key
from game.ui import art, font
from game.ui.canvas import Box, Canvas, Line
from game.ui.dialogs import GAP, Question, above_buttons, bottom_row, paint_dialog
from game.ui.modes import MODE_NAMES
from game.ui.names import name_of
from game.ui.view import GameView
from game.ui.widgets import Action, side_by_side
from game.ui.window import App

_LIST_WIDTH, _PICTURE = 150, 72
_DUNGEON_MODES: tuple[Mode, ...] = ("action", "tabletop")


class Entry(NamedTuple):
    name: str
    about: Sequence[Line]
    choose: Action
    picture: str | None = None


class ListView(GameView):
    """Names on the left, and on the right what there is to say of the selected one."""

    see_through = True

    def __init__(self, app: App, title: str, entries: Sequence[Entry], verb: str) -> None:
        super().__init__(app)
        self._title, self._entries, self._verb = title, entries, verb

    def paint(self, canvas: Canvas) -> None:
        room = paint_dialog(canvas, self._title, 430, 190)
        body = above_buttons(room)
        names = [font.shorten(entry.name, _LIST_WIDTH - 20) for entry in self._entries]
        selected = self.ui.listing("list", body._replace(width=_LIST_WIDTH), names, self._choose)
        entry, left = self._entries[selected], body.x + _LIST_WIDTH + 2 * GAP
        if entry.picture:
            slot = Box(left, body.y, _PICTURE, _PICTURE)
            canvas.panel(*slot, "slot")
            canvas.image_within(art.texture(entry.picture), slot.inset(4))
            left = slot.right + GAP
        self.ui.page(
            "about", Box(left, body.y, body.right - left, body.height), [(entry.name, "gold"), *entry.about]
        )
        choose, back = side_by_side(bottom_row(room, 200), 2)
        self.ui.button(self._verb, choose, partial(self._choose, selected), main=True)
        self.ui.button(_("Back"), back, self.close)

    def _choose(self, index: int) -> None:
        self.close()
        self._entries[index].choose()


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


def show_daily(app: App, launch: Callable[[Setup], None]) -> None:
    chosen, daily = app.choices, daily_setup()
    setup = Setup(seed=daily.seed, challenge=daily.challenge, heroes=chosen.heroes, bots=chosen.bots)
    text = _("Everyone gets the same floors today: {seed}.").format(seed=daily.seed)
    choices: list[tuple[str, Action | None]] = [
        (_(MODE_NAMES[mode]), partial(launch, replace(setup, mode=mode))) for mode in _DUNGEON_MODES
    ]
    best = best_line(app.profile.best.get(daily_key(daily.seed)))
    app.push(Question(app, f"{text}\n{best}", [*choices, (_("Back"), None)], default=0, title=_("Daily run")))


def show_challenges(app: App, launch: Callable[[Setup], None]) -> None:
    entries = []
    for key, challenge in challenges().items():
        setup = challenge.setup
        party = ", ".join(name_of(app.content, hero) for hero in setup.heroes)
        about: list[Line] = [(_(challenge.description), "white"), "", _(MODE_NAMES[setup.mode]), party, ""]
        about.append((best_line(app.profile.best.get(challenge_key(key))), "lime"))
        entries.append(Entry(_(challenge.name), about, partial(launch, setup)))
    app.push(ListView(app, _("Challenges"), entries, _("Start")))


def show_maps(app: App, start: Callable[[Path], None]) -> None:
    advice = _("Put your own Tiled maps in {folder}, or drop one on the start screen.").format(
        folder=paths.home() / "maps"
    )
    about: list[Line] = [
        (_("It is played with the mode and the party that you have chosen."), "white"),
        "",
        advice,
    ]
    entries = [Entry(map_name(path), about, partial(start, path)) for path in list_maps()]
    app.push(ListView(app, _("Maps"), entries, _("Start")))
