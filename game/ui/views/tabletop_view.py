"""Playing Tabletop: a cursor, the die, and bots that take their turns in plain sight."""

from collections.abc import Callable

import arcade

from game.bots.tabletop import Careful, Exploration, March, can_march
from game.campaign import was_refused
from game.i18n import N_, _
from game.level.model import Cell
from game.rng import Rng
from game.rules.core.commands import Command, EnterPortal, SwapItem
from game.rules.core.events import Event
from game.rules.core.state import FULL_CHARGE, Hero, Point, middle
from game.rules.tabletop import (
    DrawWater,
    EndTurn,
    Raise,
    RollDie,
    Strike,
    TabletopDungeon,
    Undo,
    Unleash,
    Walk,
    forecast,
)
from game.rules.tabletop.choices import errands
from game.ui.current_run import CurrentRun
from game.ui.describe import monster_lines
from game.ui.hud import overlay
from game.ui.hud.log import PLAIN
from game.ui.input import Context, Control, Device
from game.ui.input.controls import DIRECTIONS
from game.ui.sprites.marks import Mark
from game.ui.views.controlled_level_view import ControlledLevelView
from game.ui.views.tabletop_cursor import Board, Intent
from game.ui.widgets.canvas import Canvas, Line

_ERRANDS: dict[object, str] = {
    Raise: N_("Raise"),
    SwapItem: N_("Swap"),
    DrawWater: N_("Drink from the well"),
    EnterPortal: N_("Take the portal"),
}
# How much faster things go while nobody has to decide anything.
_BOT_HURRY, _MARCH_HURRY = 1.6, 5
# The keyboard's cursor drags the camera along once it is this many cells from the hero.
_CURSOR_SLACK = 4


class TabletopView(ControlledLevelView):
    context = Context.TABLETOP
    dungeon: TabletopDungeon

    def __init__(self, current_run: CurrentRun) -> None:
        self._by_keys = False
        super().__init__(current_run)
        self.app.input.split_keyboard = False
        self._bot = Careful(Rng(0))
        self._march: March | None = None
        self._board: Board | None = None
        self.cursor = self.dungeon.current.cell
        self._hurry = 1.0

    @property
    def board(self) -> Board:
        return self._look_again()

    def _look_again(self) -> Board:
        """After a command the choices are new, and the cursor goes back to the likeliest."""
        if self._board is None:
            self._board = Board(self.dungeon)
            self.cursor = self._board.points_of_interest()[0]
        return self._board

    @property
    def _awaits_person(self) -> bool:
        return self.in_play and self._march is None and self.is_person(self.dungeon.current)

    def send(self, command: Command, quietly: bool = False) -> list[Event]:
        events = super().send(command, quietly)
        if not was_refused(events):
            self._board = None
        return events

    def on_update(self, delta_time: float) -> None:
        seconds = min(delta_time, 0.1)
        if self.in_play and not self.busy:
            self._play_for_nobody()
        self.animate(seconds, self._hurry)
        self.carry_on(seconds)

    def _play_for_nobody(self) -> None:
        dungeon = self.dungeon
        if self._march and (command := self._march.decide()):
            self._hurry = _MARCH_HURRY
            self.send(command)
            return
        self._march, self._hurry = None, 1
        if not self.is_person(dungeon.current):
            self._hurry = _MARCH_HURRY if can_march(dungeon) else _BOT_HURRY
            self.send(self._bot.decide(dungeon, next(filter(self.is_person, dungeon.party.standing), None)))

    def open_shop(self, hero: Hero) -> None:
        self._march = None
        super().open_shop(hero)

    def _takes_input(self) -> bool:
        """Any input cuts an animation short or halts a march, and then counts as usual."""
        halted, self._march = self._march is not None, None
        self.catch_up()
        return self._awaits_person and not halted

    def on_press(self, device: Device, control: Control) -> None:
        ready, hero = self._takes_input(), self.dungeon.current
        if not ready:
            if control in (Control.BACK, Control.HELP, Control.MAP, Control.INVENTORY):
                self.press_shared(hero, control)
            elif control is Control.UNDO:
                self.send(Undo())
            return
        self._look_again()
        self._by_keys = True
        actions: dict[Control, Callable[[], object]] = {
            Control.ROLL: self._roll_or_strike,
            Control.CONFIRM: self._confirm,
            Control.SKILL: self._use_skill,
            Control.NEXT: self._next_target,
            Control.MARCH: self._explore,
            Control.HOLD: lambda: self.send(EndTurn(hero.id)),
            Control.UNDO: lambda: self.send(Undo()),
        }
        if control in DIRECTIONS:
            (x, y), (dx, dy), level = self.cursor, DIRECTIONS[control], self.dungeon.level
            self.cursor = min(max(x + dx, 0), level.width - 1), min(max(y + dy, 0), level.height - 1)
        elif control in actions:
            actions[control]()
        else:
            self.press_shared(hero, control)

    def _roll_or_strike(self) -> None:
        if self.dungeon.floor.turn.phase == "roll":
            self.send(RollDie(self.dungeon.current.id))
        elif self.cursor in self.board.attacks:
            self._carry_out(self.board.attacks[self.cursor])

    def _confirm(self) -> None:
        self._first_choice()[1]()

    def _first_choice(self) -> tuple[str, Callable[[], object]]:
        """What the confirm key does, and its name."""
        dungeon, hero = self.dungeon, self.dungeon.current
        intent, phase = self._look_again().intent(self.cursor), dungeon.floor.turn.phase
        if self.cursor == hero.cell and not forecast.in_a_fight(dungeon):
            if chores := errands(dungeon):
                return _(_ERRANDS[type(chores[0])]), lambda: self.send(chores[0])
            if phase == "act" and dungeon.in_shop(hero):
                return _("Shop"), lambda: self.open_shop(hero)
        last = type(intent.commands[-1]) if intent.commands else None
        names: dict[object, str] = {
            **_ERRANDS,
            Strike: N_("Strike"),
            Walk: N_("Walk") if intent.path else N_("Stay"),
        }
        return _("March") if intent.march else _(
            names.get(last, "")
        ) if last else "", lambda: self._carry_out(intent)

    def _carry_out(self, intent: Intent) -> None:
        self._march = intent.march
        for command in intent.commands:
            self.send(command)

    def _use_skill(self) -> None:
        dungeon, hero, attacks = self.dungeon, self.dungeon.current, self.board.attacks
        intent = attacks.get(self.cursor) or next(iter(attacks.values()), None)
        if (
            intent
            and intent.target
            and hero.charge >= FULL_CHARGE
            and forecast.skill_needs_target(dungeon, hero)
        ):
            self._carry_out(Intent((*intent.commands[:-1], Unleash(hero.id, intent.target.id))))
        else:
            self.send(Unleash(hero.id))

    def _next_target(self) -> None:
        cells = self.board.points_of_interest()
        self.cursor = cells[(cells.index(self.cursor) + 1) % len(cells)] if self.cursor in cells else cells[0]

    def _explore(self) -> None:
        if can_march(self.dungeon):
            self._march = Exploration(self.dungeon)
        else:
            self.current_run.log.appendleft((_("The party cannot march while an enemy is after it."), PLAIN))
            self.app.audio.play("refuse")

    def on_point(self, x: float, y: float) -> None:
        if self._awaits_person and not self.busy and (cell := self._cell_at(x, y)):
            self._look_again()
            self.cursor, self._by_keys = cell, False

    def on_click(self, x: float, y: float, button: int) -> None:
        cell = self._cell_at(x, y)
        if button != arcade.MOUSE_BUTTON_LEFT or cell is None:
            self.catch_up()
            super().on_click(x, y, button)
        elif self._takes_input():
            self._look_again()
            self.cursor, self._by_keys = cell, False
            self._confirm()

    def _cell_at(self, x: float, y: float) -> Cell | None:
        if any(spot.box.holds(x, y) for spot in self.ui.spots):
            return None
        across, down = self.scene.camera.to_level((x, y), self.app.ui_canvas.scale)
        return int(across // 1), int(down // 1)

    def points_to_follow(self) -> list[Point]:
        points = super().points_to_follow()
        if self._by_keys and self._board and not self.busy:
            (x, y), (to_x, to_y) = points[0], middle(self.cursor)
            slack = _CURSOR_SLACK
            return [(min(max(x, to_x - slack), to_x + slack), min(max(y, to_y - slack), to_y + slack))]
        return points

    def marks(self) -> list[Mark]:
        puppet = self.scene.actors[self.hero.id]
        marks = [Mark("mark/cursor", (puppet.x - 0.5, puppet.y - 0.5), "gold")]
        if self._awaits_person and not self.busy:
            marks += self.board.marks(self.cursor, self.app.clock)
        return marks

    def prompts(self) -> list[overlay.Prompt]:
        dungeon, phase = self.dungeon, self.dungeon.floor.turn.phase
        if self._march:
            return [self.prompt(Control.HOLD, _("Halt"))]
        if self.busy or not self._awaits_person:
            return []
        foe = dungeon.foe
        stays = foe and forecast.can_hit_back(dungeon, foe, dungeon.current.cell)
        offers = {
            Control.ROLL: _("Roll") if phase == "roll" else "",
            Control.CONFIRM: self._first_choice()[0],
            Control.HOLD: ""
            if phase == "roll"
            else _("Hold")
            if stays
            else _("Flee")
            if foe
            else _("End turn"),
            Control.MARCH: _("Explore") if can_march(dungeon) else "",
            Control.UNDO: _("Undo") if dungeon.floor.undo else "",
        }
        return [self.prompt(control, label) for control, label in offers.items() if label]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self._awaits_person and not self.busy and (lines := self._lines_at_cursor()):
            overlay.paint_note(canvas, lines, self.boxes["map"].bottom + 3)

    def lines_about(self, point: Point) -> list[Line]:
        """No tooltip follows the pointer here, since it would hide the cells that are being chosen from."""
        return []

    def _lines_at_cursor(self) -> list[Line]:
        dungeon, intent = self.dungeon, self.board.intent(self.cursor)
        piece = intent.target or next(
            (p for p in forecast.pieces_in_view(dungeon) if p.cell == self.cursor), None
        )
        if piece is None:
            return super().lines_about(middle(self.cursor))
        lines = monster_lines(dungeon.content, piece, dungeon.scale)
        taken = forecast.damage_taken(dungeon, piece, dungeon.current)
        if intent.end is None or intent.target is None:
            return [*lines, (_("Would hit you for {damage}").format(damage=taken), "rose")]
        dealt = forecast.damage_dealt(dungeon, intent.end, piece)
        if dealt >= piece.health:
            return [*lines, (_("You deal {damage}: a kill").format(damage=dealt), "lime")]
        dodged = piece.boss and not forecast.can_hit_back(dungeon, piece, intent.end)
        reply = _("Unmarked: the fight ends") if dodged else _("You take {damage}").format(damage=taken)
        return [*lines, (_("You deal {damage}").format(damage=dealt), "lime"), (reply, "rose")]
