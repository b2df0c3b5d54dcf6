"""This View is the start screen. It must not import the rules, so that it opens quickly."""

import math
from functools import cache, partial
from pathlib import Path
from typing import Any

import arcade
from msgspec.structs import replace
from PIL import Image, ImageDraw, ImageFilter

from game import paths
from game.adventures.opening import looks_like_adventure
from game.i18n import _
from game.setup import Setup, fresh_seed
from game.storage.choices import save_choices
from game.storage.chronicle import is_run_in_hand
from game.storage.locations import REPLAY_SUFFIX, has_save, saved_slots
from game.ui import art
from game.ui.app.window import App
from game.ui.dialogs.prompt_view import PromptView
from game.ui.dialogs.question_view import QuestionView
from game.ui.input import Control, Device
from game.ui.names import MODE_NAMES, MODE_SUMMARIES
from game.ui.view import GameView
from game.ui.views import menu_lists, menu_party, menu_terms
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.widgets import BUTTON_HEIGHT, Action, side_by_side

_PANEL_SIZE = 276, 268
_CORNERS = 240
# The panel's rims go from the outside in, and each is one pixel wide.
_RIMS = ("void", "orange", "negroni", "blood", "wine")
_DROPS = ((12, 16, 7), (266, 252, 6), (8, 250, 5))
_INNER = 212, 208
_ALONE_WIDTH, _START_WIDTH, _START_HEIGHT = 116, 46, 22
_LESSONS_WIDTH = 150
_PITCH = BUTTON_HEIGHT + 3
# The doorway is at this pixel of the title picture.
_DOOR = 200, 230


class MenuView(GameView):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        slots = saved_slots()
        self._has_save, self._choices_before = bool(slots), app.choices
        self.ui.focus = "continue" if slots and is_run_in_hand(slots[0]) else "start"
        self._is_covered = False

    def on_leave(self) -> None:
        if self.app.choices != self._choices_before:
            save_choices(self.app.choices)

    def paint(self, canvas: Canvas) -> None:
        self._look_for_saves_again()
        width, height = _PANEL_SIZE
        panel = Box(
            canvas.width - width - max(canvas.width - 500, 0) // 5,
            (canvas.height - height) // 2,
            width,
            height,
        )
        self._paint_backdrop(canvas, panel.x // 2 + 4)
        canvas.image(splash(), panel.x, panel.y)
        row = Box(
            panel.centre[0] - _INNER[0] // 2, panel.centre[1] - _INNER[1] // 2, _INNER[0], BUTTON_HEIGHT
        )
        choices = self.app.choices
        modes = {mode: _(name) for mode, name in MODE_NAMES.items()}
        tabs = row._replace(width=row.width - _PITCH - 1)
        self.ui.tabs("mode", tabs, modes, choices.mode, lambda mode: self._choose(mode=mode))
        square = row._replace(x=row.right - BUTTON_HEIGHT, width=BUTTON_HEIGHT)
        self.ui.button("?", square, partial(self.app.go.help, choices.mode), key="help")
        canvas.paragraph(
            _(MODE_SUMMARIES[choices.mode]), row.x, row.bottom + 5, row.width, "silver", "centre"
        )
        party = row._replace(y=row.y + 42, height=menu_party.HEIGHT)
        if choices.mode == "chase":
            menu_party.paint_chase(canvas, party, self.app)
        else:
            menu_party.paint_party(canvas, party, self)
        self._paint_options(row._replace(y=party.bottom + 4))
        if choices.mode != "chase":
            menu_terms.paint_kit_and_house_rules(row._replace(y=party.bottom + 4 + _PITCH), self)
        self._paint_buttons(row._replace(y=party.bottom + 6 + 2 * _PITCH))
        if choices.mode == "tabletop":
            box = Box(panel.centre[0] - _LESSONS_WIDTH // 2, panel.bottom + 2, _LESSONS_WIDTH, BUTTON_HEIGHT)
            if box.bottom > canvas.height:
                box = box._replace(x=(panel.x - _LESSONS_WIDTH) // 2, y=canvas.height - _PITCH + 2)
            self.ui.button(_("Learn in three rooms"), box, partial(self.start, paths.LESSONS), key="lessons")

    def _paint_backdrop(self, canvas: Canvas, door_x: int) -> None:
        picture = art.texture("ui/title")
        scale = math.ceil(max(canvas.width / picture.width, canvas.height / picture.height))
        left = min(max(door_x - _DOOR[0] * scale, canvas.width - picture.width * scale), 0)
        top = min(max(int(canvas.height * 0.7) - _DOOR[1] * scale, canvas.height - picture.height * scale), 0)
        canvas.image(picture, left, top, scale=scale)
        logo, door_x = art.texture("ui/logo"), min(left + _DOOR[0] * scale, 2 * door_x - 100)
        bob = round(math.sin(self.app.clock * 1.5) * 1.4)
        canvas.image(logo, door_x - logo.width // 2, canvas.height // 5 - logo.height // 2 - 10 + bob)

    def _paint_options(self, row: Box) -> None:
        app, choices = self.app, self._allowed
        left, right = side_by_side(row, 2)
        if choices.mode != "chase":
            menu_terms.paint_difficulty(left, self)
        ask = partial(PromptView, app, _("Seed"), choices.seed, lambda seed: self._choose(seed=seed))
        self.ui.field(
            "seed",
            row if choices.mode == "chase" else right,
            choices.seed,
            _("Random seed"),
            lambda: app.push(ask()),
        )

    def _paint_buttons(self, row: Box) -> None:
        app = self.app
        alone = row._replace(width=_ALONE_WIDTH, height=_START_HEIGHT)
        together = alone._replace(x=alone.right + 3, width=row.width - _ALONE_WIDTH - 3)
        start = alone._replace(width=_START_WIDTH)
        resume = alone._replace(x=start.right + 2, width=alone.right - start.right - 2)
        if self._has_save:
            self.ui.button(_("Start"), start, self.start, key="start", main=True)
            self.ui.button(_("Continue"), resume, app.go.saved_runs, key="continue", main=True)
        else:
            self.ui.button(_("Start"), alone, self.start, key="start", main=True, scale=2)
        host, join = side_by_side(together, 2, 2)
        self.ui.button(_("Host"), host, lambda: app.go.host(self._chosen))
        self.ui.button(_("Join"), join, app.go.join)
        rows: list[dict[str, Action]] = [
            {
                _("The inn"): lambda: app.go.inn(self._allowed),
                _("Adventures"): partial(menu_lists.show_maps, app, self.start),
                _("Challenges"): partial(menu_lists.show_challenges, app),
            },
            {
                _("Books"): app.go.books,
                _("Settings"): app.go.settings,
                _("Quit"): app.quit,
            },
        ]
        for number, actions in enumerate(rows):
            places = side_by_side(row._replace(y=alone.bottom + 4 + number * (_PITCH - 1)), len(actions), 3)
            for (label, action), place in zip(actions.items(), places, strict=True):
                self.ui.button(label, place, action)

    @property
    def _allowed(self) -> Setup:
        return menu_terms.allowed_choices(self.app)

    @property
    def _chosen(self) -> Setup:
        typed = self.app.choices.seed
        return replace(self._allowed, seed=typed or fresh_seed(), wants_memory=not typed)

    def _choose(self, **changes: Any) -> None:
        self.app.choices = replace(self.app.choices, **changes)

    def start(self, map_file: Path | None = None) -> None:
        setup = self._chosen
        if map_file == paths.LESSONS:
            # A bot would solve the rooms for the player, so people play both heroes.
            setup = Setup(seed=setup.seed, heroes=("warrior", "archer"))
        if map_file and looks_like_adventure(map_file):
            self.app.go.adventure(map_file, setup)
            return
        if map_file:
            setup = replace(
                setup, map=str(map_file.absolute()), mode="action" if setup.mode == "chase" else setup.mode
            )
        self.app.go.new_run(setup)

    def _look_for_saves_again(self) -> None:
        """Look when a dialog has closed, since the last saved run may have been deleted in it."""
        was_covered, self._is_covered = self._is_covered, self.app.top is not self
        if was_covered and not self._is_covered:
            self._has_save = has_save()
            if not self._has_save and self.ui.focus == "continue":
                self.ui.focus = "start"

    def on_drop(self, path: Path) -> None:
        if path.suffix.lower() == REPLAY_SUFFIX:
            self.app.go.replay(path)
        else:
            self.start(path)

    def on_press(self, device: Device, control: Control) -> None:
        if control is Control.HELP:
            self.app.go.help(self.app.choices.mode)
        else:
            super().on_press(device, control)

    def on_back(self) -> None:
        self.app.push(
            QuestionView(self.app, _("Leave the game?"), [(_("Quit"), self.app.quit), (_("Stay"), None)])
        )


@cache
def splash() -> arcade.Texture:
    """Return the panel's texture, which is shaped like a splash of drink."""
    shape = Image.new("L", _PANEL_SIZE)
    draw = ImageDraw.Draw(shape)
    draw.polygon([_edge(math.tau * corner / _CORNERS) for corner in range(_CORNERS)], 255)
    for x, y, radius in _DROPS:
        draw.ellipse((x - radius, y - radius, x + radius, y + radius), 255)
    panel = Image.new("RGBA", _PANEL_SIZE)
    for rim in _RIMS:
        panel.paste(art.colour(rim), mask=shape)
        shape = shape.filter(ImageFilter.MinFilter(3))
    panel.paste(art.colour("ink", 244), mask=shape)
    return art.from_image(panel)


def _edge(angle: float) -> tuple[float, float]:
    """Return the point of the splash's edge at an angle.

    The shape is a rounded square, which leaves room for the widgets, with uneven waves added.
    """
    cos, sin = math.cos(angle), math.sin(angle)
    radius = (abs(cos) ** 5 + abs(sin) ** 5) ** -0.2
    radius *= (
        0.925
        + 0.03 * math.sin(7 * angle + 2.6)
        + 0.024 * math.sin(12 * angle + 4.4)
        + 0.016 * math.sin(3 * angle)
    )
    return _PANEL_SIZE[0] / 2 * (1 + radius * cos), _PANEL_SIZE[1] / 2 * (1 + radius * sin)
