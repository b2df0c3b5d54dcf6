"""This View shows Chase: a game of its own, the vault, or a replay of either."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import arcade

from game.i18n import N_, _, ngettext
from game.level.model import Cell
from game.rules.chase import (
    Chase,
    ChaseCommand,
    ChaseEnded,
    CoinTaken,
    GiveUp,
    Outcome,
    PieceMoved,
    Step,
    Thing,
)
from game.rules.core.events import Event
from game.terminal.picture import ENDINGS, counters
from game.ui import art
from game.ui.app.window import App
from game.ui.dialogs.question_view import QuestionView
from game.ui.input import Control, Device
from game.ui.input.controls import DIRECTIONS
from game.ui.view import GameView
from game.ui.views.chase_field import BLACK, GREEN, RED, WHITE, Field, paint_thing
from game.ui.widgets import font
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.focus import Spot
from game.ui.widgets.frames import paint_key
from game.ui.widgets.widgets import BUTTON_HEIGHT, Action, side_by_side, text_top

_LEGEND: tuple[dict[Thing, tuple[str, str]], ...] = (
    {
        "player": (N_("You"), N_("Leave by one edge, come in at the other.")),
        "coin": (N_("Coin"), N_("Enemies take coins too.")),
        "trail": (N_("Poison"), N_("Deadly, for one turn.")),
    },
    {
        "wanderer": (N_("Wanderer"), N_("Steps at random.")),
        "stalker": (N_("Stalker"), N_("Steps toward you.")),
        "charger": (N_("Charger"), N_("Runs along the arrows, unless blocked.")),
    },
)
_NAMES = {thing: name for column in _LEGEND for thing, (name, _habit) in column.items()}
_ENDING_SOUNDS: dict[Outcome, str] = {
    "player_wins": "win",
    "enemies_win": "lose",
    "game_over": "game_over",
    "gave_up": "back",
}
# Only the stake is lost in the vault, and the run goes on.
_VAULT_ENDINGS: dict[Outcome | None, str] = {
    "player_wins": N_("The vault opens"),
    "enemies_win": N_("Too late"),
    "game_over": N_("Caught"),
}
_MUSIC = "forge"
_MARGIN = 6
_ICON = 16
_BUTTON_WIDTH = 100
_FRAMES_PER_SECOND = 4


class Runner(NamedTuple):
    """The runner is the hero whose leg of the vault's relay it is."""

    hero: int
    name: str
    picture: str


class ChaseView(GameView):
    """This View shows `chase`, which `apply` changes in place.

    The vault has a `prize`, and the `theme` of the floor that it lies under. Chase alone keeps its own look.
    """

    # A held key would run the player into something.
    repeats = False

    def __init__(
        self,
        app: App,
        chase: Chase,
        apply: Callable[[ChaseCommand], list[Event]],
        on_done: Action,
        on_again: Action | None = None,
        prize: int | None = None,
        read_only: bool = False,
        runner: Callable[[], Runner | None] = lambda: None,
        theme: str | None = None,
    ) -> None:
        super().__init__(app)
        self.chase = chase
        self.shows_sprites, self._theme = theme is not None, theme
        self._ink = BLACK if theme is None else WHITE
        self._apply, self._on_done, self._on_again = apply, on_done, on_again
        self._prize, self._read_only, self._runner = prize, read_only, runner
        self._pixels = Canvas()
        self._uses_mouse = False
        if prize is None and not read_only:
            app.audio.music(_MUSIC)

    def react(self, events: Sequence[Event]) -> None:
        """Play the sounds of a turn."""
        for event in events:
            match event:
                case PieceMoved(piece="player"):
                    self.app.audio.play("step")
                case CoinTaken(piece=piece):
                    self.app.audio.play("coin" if piece == "player" else "flee")
                case ChaseEnded(outcome=outcome):
                    is_mild = self._theme is not None and outcome == "game_over"
                    self.app.audio.play("lose" if is_mild else _ENDING_SOUNDS[outcome])
                    self.ui.guard()

    def players(self, control: Control) -> Sequence[int]:
        runner = self._runner()
        return [runner.hero] if runner and not self.chase.outcome else ()

    def on_press(self, device: Device, control: Control) -> None:
        self._uses_mouse = False
        if control is Control.NEXT:
            self._toggle_sprites()
        elif self._read_only:
            return
        elif control is Control.BACK or self.chase.outcome:
            super().on_press(device, control)
        elif control in DIRECTIONS and not self._is_diagonal(device):
            self._step(DIRECTIONS[control])

    def on_back(self) -> None:
        if self._prize and not self.chase.outcome:
            choices = [(_("Give up"), self._leave), (_("Stay"), None)]
            self.app.push(QuestionView(self.app, _("Give up, and lose the stake?"), choices))
        else:
            self._leave()

    def _leave(self) -> None:
        if not self.chase.outcome:
            self.react(self._apply(GiveUp()))
        self._on_done()

    def on_point(self, x: float, y: float) -> None:
        self._uses_mouse = True

    def on_click(self, x: float, y: float, button: int) -> None:
        if button == arcade.MOUSE_BUTTON_LEFT and (direction := self._pointed_direction()):
            self._step(direction)

    def draw_world(self) -> None:
        field = self._field()
        if self._theme is None:
            field.paint(self.chase, self._sprite_frame())
        else:
            field.paint_vault(self.chase, self._sprite_frame(), self._theme)
        if self._uses_mouse and (direction := self._pointed_direction()):
            cell = self.chase.beside(self.chase.pieces["player"], direction)
            if cell not in self.chase.visible():
                field.paint_arrow(cell, direction, self._ink, GREEN if self._theme is None else BLACK)
        self._pixels.draw()

    def paint(self, canvas: Canvas) -> None:
        field = Field(canvas, self.chase.size).box
        for row, counter in enumerate(counters(self.chase)):
            canvas.text(counter, _MARGIN, _MARGIN + row * 2 * font.LINE_HEIGHT, self._ink, scale=2)
        self._paint_goal(canvas, field)
        self._paint_legend(canvas, field)
        if self._theme is not None and self.chase.outcome in _VAULT_ENDINGS:
            words = _(_VAULT_ENDINGS[self.chase.outcome])
            canvas.text(
                words, field.centre[0], field.centre[1] - font.LINE_HEIGHT, "gold", "centre", 2, outline=True
            )
        elif self.chase.outcome in ENDINGS:
            words = _(ENDINGS[self.chase.outcome])
            scale = max(1, min(field.height // 40, (field.width - 2 * _MARGIN) // font.width(words)))
            top = field.centre[1] - font.LINE_HEIGHT * scale // 2
            canvas.text(words, field.centre[0], top, RED, "centre", scale, outline=True)
        if self._read_only:
            return
        if self.chase.outcome:
            self._paint_buttons(field)
        elif runner := self._runner():
            self._paint_runner(canvas, field, runner)
        self._paint_keys(canvas)

    def _step(self, direction: Cell) -> None:
        self.react(self._apply(Step(direction)))

    def _toggle_sprites(self) -> None:
        self.app.audio.play("page")
        self.shows_sprites = not self.shows_sprites

    def _is_diagonal(self, device: Device) -> bool:
        """Return whether a stick presses two directions, as it does when pushed a little off its line."""
        return device.is_pad and sum(self.app.input.held(device, way) for way in DIRECTIONS) > 1

    def _field(self) -> Field:
        self._pixels.begin(self.app.width, self.app.height, scale=1)
        return Field(self._pixels, self.chase.size)

    def _pointed_direction(self) -> Cell | None:
        """Return the step that a click would take: toward the pointer, on the axis where it is farther."""
        if self._read_only or self.chase.outcome:
            return None
        player = Field(self.app.ui_canvas, self.chase.size).cell_box(self.chase.pieces["player"])
        x, y = self.app.pointer
        if player.holds(x, y) or any(spot.box.holds(x, y) for spot in self.ui.spots):
            return None
        dx, dy = x - player.centre[0], y - player.centre[1]
        return (1 if dx > 0 else -1, 0) if abs(dx) > abs(dy) else (0, 1 if dy > 0 else -1)

    def _sprite_frame(self) -> int | None:
        return int(self.app.clock * _FRAMES_PER_SECOND) if self.shows_sprites else None

    def _paint_goal(self, canvas: Canvas, field: Box) -> None:
        goal = _("Take five coins before the enemies do, and let nothing touch you. They move when you move.")
        if self.chase.outcome == "game_over":
            goal = _("What got you: {thing}.").format(thing=_(_NAMES[_cause_of_death(self.chase)]))
        text = goal if self._prize is None else f"{self._vault_news(self._prize)}\n{goal}"
        # The field's rim grows with the field.
        top = field.y - field.height // 11 - len(font.wrap(text, field.width)) * font.LINE_HEIGHT
        canvas.taken += [field, Box(field.x, top, field.width, field.y - top)]
        canvas.paragraph(text, field.x, top, field.width, self._ink, "centre")

    def _vault_news(self, prize: int) -> str:
        if self.chase.outcome == "player_wins":
            news = ngettext("The vault pays {count} coin!", "The vault pays {count} coins!", prize)
        elif self.chase.outcome:
            news = _("The vault stays shut. Only the stake is lost, and the party goes on.")
        else:
            news = ngettext("The vault holds {count} coin.", "The vault holds {count} coins.", prize)
        return news.format(count=prize)

    def _paint_legend(self, canvas: Canvas, field: Box) -> None:
        width = field.x - 2 * _MARGIN - _ICON - _MARGIN
        for left, column in zip((_MARGIN, field.right + 2 * _MARGIN), _LEGEND, strict=True):
            for row, (thing, (name, habit)) in enumerate(column.items()):
                top, x = field.y + row * (field.height + 3 * _MARGIN) // len(column), left + _ICON + 2
                paint_thing(canvas, thing, Box(left, top - 3, _ICON, _ICON), self._sprite_frame())
                canvas.text(_(name), x, top, outline=True, max_width=width)
                canvas.paragraph(_(habit), x, top + font.LINE_HEIGHT + 1, width - 2, self._ink)

    def _paint_runner(self, canvas: Canvas, field: Box, runner: Runner) -> None:
        text = _("{hero} runs for the next coin.").format(hero=runner.name)
        width = font.width(text) + _ICON + 3 * _MARGIN
        box = Box(field.centre[0] - width // 2, field.bottom + 2 * _MARGIN, width, _ICON + _MARGIN)
        canvas.panel(*box, "button_focus")
        canvas.image_within(art.texture(runner.picture), Box(box.x + _MARGIN, box.y + 3, _ICON, _ICON))
        canvas.text(text, box.x + _ICON + 2 * _MARGIN, text_top(box), "lemon")

    def _paint_buttons(self, field: Box) -> None:
        actions = {_("Play again"): self._on_again} if self._on_again else {}
        actions[_("Leave") if self._prize is None else _("Back to the portal")] = self._on_done
        width = _BUTTON_WIDTH * len(actions)
        row = Box(field.centre[0] - width // 2, field.bottom + 2 * _MARGIN, width, BUTTON_HEIGHT)
        for (label, action), box in zip(actions.items(), side_by_side(row, len(actions)), strict=True):
            self.ui.button(label, box, action)

    def _paint_keys(self, canvas: Canvas) -> None:
        """Paint the keys along the bottom. All but the moves can be clicked, so the mouse alone is enough."""
        label, is_pad = self.app.input.label, self.app.input.last_device.is_pad
        moves = " ".join(label(way) for way in (Control.UP, Control.LEFT, Control.DOWN, Control.RIGHT))
        hints: list[tuple[str, str, Action | None]] = [
            (moves, _("Move") if is_pad else _("Move, or click"), None),
            (label(Control.NEXT), _("Symbols") if self.shows_sprites else _("Sprites"), self._toggle_sprites),
            (label(Control.BACK), _("Leave") if self.chase.outcome else _("Give up"), self.on_back),
        ]
        widths = [font.width(key) + font.width(meaning) + 5 * _MARGIN for key, meaning, _action in hints]
        x, top = (canvas.width - sum(widths)) // 2 + _MARGIN, canvas.height - BUTTON_HEIGHT - _MARGIN
        for (key, meaning, action), width in zip(hints, widths, strict=True):
            canvas.text(meaning, x + paint_key(canvas, key, x, top) + 4, top + 2, self._ink)
            if action:
                box = Box(x, top, width - 2 * _MARGIN, BUTTON_HEIGHT)
                self.ui.add(Spot(key, box, action, focusable=False))
            x += width


def _cause_of_death(chase: Chase) -> Thing:
    met = [
        piece for piece, cell in chase.pieces.items() if cell == chase.pieces["player"] and piece != "player"
    ]
    return met[0] if met else "trail"
