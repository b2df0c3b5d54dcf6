"""A player who waits for a friend's turn reads the friend's plan, and may try their own next move."""

from collections.abc import Collection, Mapping

from game.i18n import _
from game.level.model import Cell
from game.net.messages import Plan
from game.rules.core.combat import DIE_SIDES
from game.rules.core.state import Hero, middle
from game.rules.tabletop import TabletopDungeon, Turn, marks, situation
from game.rules.tabletop.outcomes import Outcome
from game.rules.tabletop.trial import Trial
from game.ui import art
from game.ui.describe import monster_lines, pickup_lines
from game.ui.describe_floor import cell_lines
from game.ui.hud.forecasts import forecast_lines, intent_line
from game.ui.input import Control
from game.ui.input.controls import DIRECTIONS
from game.ui.names import sprite_of
from game.ui.sprites.level_scene import LevelScene
from game.ui.tabletop.cursor import Cursor
from game.ui.tabletop.options import SKILL
from game.ui.tabletop.reactions import Readied
from game.ui.widgets.canvas import Box, Canvas, Line

_FIRST_ROLL_TRIED = 4
_BADGE = 16
# Any of these begins a rehearsal, and then changes it.
CONTROLS = (*DIRECTIONS, Control.ROLL, Control.NEXT, Control.ACTION, Control.HOLD)


class Rehearsal:
    """A rehearsal is a cursor on a copy of the floor, on which a waiting hero has rolled a chosen number."""

    def __init__(
        self, dungeon: TabletopDungeon, hero: int, players: Collection[int], staying: tuple[int, ...]
    ) -> None:
        self._dungeon, self.hero, self._players = dungeon, hero, players
        self._staying = staying
        self.pips = _FIRST_ROLL_TRIED
        self._made: tuple[Trial, Cursor] | None = None
        self._choice: tuple[Cell, str] | None = None

    @property
    def trial(self) -> Trial:
        return self._make()[0]

    @property
    def cursor(self) -> Cursor:
        return self._make()[1]

    def try_next_roll(self) -> None:
        self.pips = self.pips % DIE_SIDES + 1
        self.follow_floor()

    def toggle_action(self, action: str) -> None:
        cursor = self.cursor
        cursor.choose(action if action != cursor.action and action in cursor.options.usable_actions else "")

    def follow_floor(self) -> None:
        """Try the same choice again when it is next needed, because the floor has changed."""
        if self._made:
            self._choice, self._made = (self.cursor.cell, self.cursor.action), None

    def press(self, control: Control) -> None:
        if control in DIRECTIONS:
            self.cursor.step(*DIRECTIONS[control])
        elif control is Control.ROLL:
            self.try_next_roll()
        elif control is Control.NEXT:
            self.cursor.go_to_next()
        else:
            self.cursor.choose_next()

    def lines(self) -> list[Line]:
        """Tell what the tried move would do, or else describe what the cursor is on."""
        cursor, heading = self.cursor, _("If you roll {pips}:").format(pips=self.pips)
        foreseen = forecast_lines(self.trial, cursor.forecast, cursor.intent.target)
        return [
            (f"{heading} {cursor.intent.label}", "sky"),
            *(foreseen if cursor.intent.target else cursor.lines()),
        ]

    def _make(self) -> tuple[Trial, Cursor]:
        if self._made is None:
            trial = Trial(self._dungeon)
            hero, owed = trial.hero(self.hero), trial.floor.owed.pop(self.hero, 0)
            trial.floor.turn = Turn(hero.id, "walk", self.pips, origin=hero.cell, owed=owed)
            marks.warn(trial, hero)
            self._made = trial, Cursor(trial, Readied(trial), self._players, self._staying)
            if self._choice:
                restore_choice(self._made[1], *self._choice)
        return self._made


def restore_choice(cursor: Cursor, cell: Cell, action: str) -> None:
    """Set a cursor to a choice that was made elsewhere, as far as that choice is still open."""
    if action != cursor.action:
        cursor.choose(action if action in (SKILL, *cursor.options.usable_actions) else "")
    if cursor.options.is_known(cell):
        cursor.cell = cell


def plan_lines(dungeon: TabletopDungeon, cursor: Cursor, hero: str) -> list[Line]:
    """Tell those who watch what the current hero is considering, and what would come of it."""
    move = cursor.intent.label
    heading = _("{hero} considers: {move}") if move else _("Waiting for: {hero}")
    foreseen = forecast_lines(dungeon, cursor.forecast, None, is_own=False)
    return [(heading.format(hero=hero, move=move), "lemon"), *foreseen]


def pointed_lines(dungeon: TabletopDungeon, round_end: Outcome, cell: Cell, hero: Hero) -> list[Line]:
    """Describe the piece or the cell that a waiting hero's player points at."""
    if piece := next((each for each in situation.pieces_in_view(dungeon) if each.cell == cell), None):
        return [*monster_lines(dungeon, piece), intent_line(dungeon, round_end, piece)]
    return pickup_lines(dungeon, middle(cell), hero) or cell_lines(dungeon, cell, hero)


def paint_tried_cells(canvas: Canvas, scene: LevelScene, plans: Mapping[int, Plan], on_turn: Hero) -> None:
    """Paint each waiting friend's badge on the corner of the cell at which they are trying a move."""
    for hero in scene.dungeon.party.standing:
        if hero.id in scene.friends and hero is not on_turn and (plan := plans.get(hero.id)):
            x, y = scene.camera.to_canvas(plan.cell, canvas.scale)
            badge = Box(round(x) - _BADGE // 2, round(y) - _BADGE // 2, _BADGE, _BADGE)
            canvas.panel(*badge, "inset", 170)
            canvas.image_within(art.texture(sprite_of(scene.dungeon.content, "hero", hero.kind)), badge)
