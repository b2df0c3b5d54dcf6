"""These Views show house rules: those to choose from before a run, and those that a run has."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from msgspec.structs import replace

from game.content import Registry
from game.content.tuning import DUNGEON_MODES, Mode
from game.i18n import _
from game.storage.choices import save_choices
from game.storage.profile import Result
from game.ui import art
from game.ui.app.window import App
from game.ui.describe_house_rules import about_house_rule, house_rules_count
from game.ui.names import MODE_NAMES, name_of, sprite_of
from game.ui.view import GameView
from game.ui.widgets import font
from game.ui.widgets.canvas import MIN_WIDTH, Box, Canvas, Line
from game.ui.widgets.card_pages import CARD_PITCH, COLUMNS, paint_card, paint_page_choice
from game.ui.widgets.frames import GAP, above_buttons, bottom_row, closing_corner, paint_dialog
from game.ui.widgets.widgets import Action, side_by_side, text_top

_ROWS = 4
# The margins, the title and the buttons take this much.
_FRAME_HEIGHT = 66
_ABOUT_HEIGHT = 2 * font.LINE_HEIGHT + 10
_WIN_HEIGHT, _WINS_IN_A_ROW = 20, 6
_MODE_WIDTH, _CLEAR_WIDTH = 70, 90


class HouseRulesView(GameView):
    """This View shows the house rules of a run that has been set up. They cannot be changed here."""

    see_through = True
    _height_below = 0

    def __init__(self, app: App, content: Registry, names: Sequence[str]) -> None:
        super().__init__(app)
        self._content, self._names = content, names

    def paint(self, canvas: Canvas) -> None:
        rows = min(ceil(len(self._names) / COLUMNS), _ROWS)
        height = _FRAME_HEIGHT + rows * CARD_PITCH + _ABOUT_HEIGHT + self._height_below
        room = paint_dialog(canvas, _("House rules"), MIN_WIDTH - 12, height)
        body = above_buttons(room)
        about = body._replace(y=body.y + rows * CARD_PITCH, height=_ABOUT_HEIGHT)
        canvas.panel(*about, "inset")
        text, colour = self._advice(), "silver"
        for name, card in paint_page_choice(self.ui, self._names, body, rows, bottom_row(room)).items():
            rule, is_on = self._content.house_rules[name], self._is_on(name)
            focused = self.ui.cell(("rule", name), card, self._action(name))
            paint_card(canvas, card, rule.sprite, _(rule.name), is_on, focused)
            if focused:
                text, colour = about_house_rule(self._content, name), "white"
        canvas.paragraph(text, about.x + GAP, about.y + 5, about.width - 2 * GAP, colour, max_lines=2)
        self._paint_below(canvas, room._replace(y=about.bottom + 3, height=room.bottom - about.bottom - 3))
        self.ui.button(_("Close"), closing_corner(room), self.close)

    def _advice(self) -> str:
        return _("These hold for the whole run.")

    def _is_on(self, name: str) -> bool:
        return True

    def _action(self, name: str) -> Action | None:
        return None

    def _paint_below(self, canvas: Canvas, room: Box) -> None:
        pass


class HouseRulesBoardView(HouseRulesView):
    """This View lets the player choose the next run's house rules, and shows the best win of each class."""

    _height_below = 2 * _WIN_HEIGHT + 2 * font.LINE_HEIGHT

    def __init__(self, app: App) -> None:
        super().__init__(app, app.content, list(app.content.house_rules))
        # The advice shows while no card has the focus.
        self.ui.focus = _("Close")

    def on_leave(self) -> None:
        save_choices(self.app.choices)

    def _advice(self) -> str:
        if self.app.playing and self.app.playing.is_shared:
            return _("In a network game, it is the host's choice that counts.")
        return _("Take on as many as you dare. They pay nothing, but your best win is chalked up here.")

    def _is_on(self, name: str) -> bool:
        return name in self.app.choices.house_rules

    def _action(self, name: str) -> Action:
        return partial(self._choose, tuple({*self.app.choices.house_rules} ^ {name}))

    def _choose(self, names: tuple[str, ...]) -> None:
        self.app.choices = replace(self.app.choices, house_rules=names)

    def _paint_below(self, canvas: Canvas, room: Box) -> None:
        canvas.text(_("Best wins, by the number of house rules"), room.x, room.y, "lemon")
        # With more classes than fit, those of the party come first.
        party = self.app.choices.heroes
        heroes = list(self._content.heroes)
        if len(heroes) > _WINS_IN_A_ROW:
            heroes = sorted(heroes, key=lambda hero: hero not in party)[:_WINS_IN_A_ROW]
        for number, mode in enumerate(DUNGEON_MODES):
            top = room.y + font.LINE_HEIGHT + 1 + number * (_WIN_HEIGHT + 1)
            row = Box(room.x + _MODE_WIDTH, top, room.width - _MODE_WIDTH, _WIN_HEIGHT)
            canvas.text(_(MODE_NAMES[mode]), room.x, text_top(row), "silver", max_width=_MODE_WIDTH)
            for hero, box in zip(heroes, side_by_side(row, _WINS_IN_A_ROW), strict=False):
                self._paint_best_win(canvas, box, hero, mode)
        chosen, row = list(filter(self._is_on, self._names)), bottom_row(room)
        canvas.text(house_rules_count(chosen), row.x, text_top(row), "gold" if chosen else "silver")
        clear = row._replace(x=closing_corner(room).x - _CLEAR_WIDTH - GAP, width=_CLEAR_WIDTH)
        self.ui.button(_("Clear all"), clear, partial(self._choose, ()), "clear", enabled=bool(chosen))

    def _paint_best_win(self, canvas: Canvas, box: Box, hero: str, mode: Mode) -> None:
        win, focused = self.app.profile.best_win(hero, mode), self.ui.cell((mode, hero), box)
        canvas.panel(*box, "button_focus" if focused else "slot")
        picture = art.texture(sprite_of(self._content, "hero", hero))
        canvas.image_within(
            picture, box.inset(1)._replace(x=box.x + 5, width=18), art.WHITE if win else "ash"
        )
        count = str(len(win.house_rules)) if win else "—"
        canvas.text(count, box.right - 8, text_top(box), "gold" if win else "silver", "right")
        if focused:
            title = f"{name_of(self._content, hero)} · {_(MODE_NAMES[mode])}"
            canvas.tooltip([title, *self._win_lines(win)], box.centre[0], box.y)

    def _win_lines(self, win: Result | None) -> list[Line]:
        if win is None:
            return [(_("No win yet."), "silver")]
        rules, tiers = self._content.house_rules, self._content.difficulties
        # The pack that brought a rule may have been removed since.
        names = ", ".join(_(rules[name].name) if name in rules else name for name in win.house_rules)
        lines = [
            (_(tiers[win.difficulty].name) if win.difficulty in tiers else "", "gold"),
            (names or _("Won with no house rules."), "rose" if names else "silver"),
            (f"{_('Seed')}: {win.seed}", "steel"),
        ]
        return [line for line in lines if line[0]]
