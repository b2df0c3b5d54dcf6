"""Tabletop's cursor: what the cell under it would do, and the marks and words that show it."""

from dataclasses import dataclass

from game.bots.tabletop import March, can_march
from game.i18n import _
from game.level.grid import WALKING
from game.level.model import Cell
from game.level.pathfinding import UNREACHABLE, Route
from game.rules.core.commands import Command, EnterPortal, SwapItem
from game.rules.core.state import FULL_CHARGE, middle
from game.rules.tabletop import (
    DrawWater,
    Piece,
    Raise,
    RollDie,
    Strike,
    TabletopDungeon,
    Unleash,
    Walk,
    forecast,
)
from game.rules.tabletop.choices import errands
from game.rules.tabletop.moves import walks_of_hero
from game.ui.describe import monster_lines, pickup_lines
from game.ui.hud.prompts import USES, Use
from game.ui.sprites.marks import FILL, Mark
from game.ui.widgets.canvas import Line

_SEARCH_RADIUS = 40
_ERRANDS: dict[object, Use] = {Raise: "raise", SwapItem: "swap", DrawWater: "well", EnterPortal: "portal"}


@dataclass(frozen=True)
class Intent:
    commands: tuple[Command, ...] = ()
    label: str = ""
    path: tuple[Cell, ...] = ()
    end: Cell | None = None
    target: Piece | None = None
    march: March | None = None
    use: Use | None = None
    """The thing at hand that it uses."""


class Cursor:
    """A cell among the current hero's choices. It is good until the next command."""

    def __init__(self, dungeon: TabletopDungeon) -> None:
        self._dungeon, self._hero, self._phase = dungeon, dungeon.current, dungeon.floor.turn.phase
        self._walks, self._foes = walks_of_hero(dungeon), forecast.pieces_in_view(dungeon)
        self._threatened = {cell for piece in self._foes for cell in forecast.threatened_by(dungeon, piece)}
        self.attacks: dict[Cell, Intent] = {}
        """By the target's cell: the shortest walk from which it can be struck."""
        for end, path in self._walks.items() if self._phase != "roll" else ():
            for piece in self._targets_from(end):
                commands = (*self._walk_to(end), Strike(self._hero.id, piece.id))
                self.attacks.setdefault(piece.cell, Intent(commands, _("Strike"), path, end, piece))
        self._intents = dict(self.attacks)
        self.cell = self._points_of_interest()[0]

    def step(self, dx: int, dy: int) -> None:
        (x, y), level = self.cell, self._dungeon.level
        self.cell = min(max(x + dx, 0), level.width - 1), min(max(y + dy, 0), level.height - 1)

    def go_to_next(self) -> None:
        cells = self._points_of_interest()
        self.cell = cells[(cells.index(self.cell) + 1) % len(cells)] if self.cell in cells else cells[0]

    @property
    def intent(self) -> Intent:
        """What confirming would do."""
        if self.cell not in self._intents:
            self._intents[self.cell] = self._errand_at(self.cell) or self._journey_to(self.cell)
        return self._intents[self.cell]

    def skill_intent(self) -> Intent:
        hero, attack = self._hero, self.attacks.get(self.cell) or next(iter(self.attacks.values()), Intent())
        if attack.target and hero.charge >= FULL_CHARGE and forecast.skill_needs_target(self._dungeon, hero):
            return Intent((*attack.commands[:-1], Unleash(hero.id, attack.target.id)))
        return Intent((Unleash(hero.id),))

    def marks(self, clock: float) -> list[Mark]:
        intent = self.intent
        marks = [Mark("mark/threat", cell, alpha=150) for cell in self._threatened]
        for cell in self._walks if self._phase == "walk" else ():
            marks += [Mark(FILL, cell, "sky", 45), Mark("mark/reach", cell)]
        marks += [Mark("mark/path", cell) for cell in intent.path]
        marks += [Mark("mark/cursor", cell, "negroni") for cell in self.attacks]
        if intent.end and intent.target:
            marks += [
                Mark("mark/cursor", ally.cell, "lime")
                for ally in self._dungeon.helpers(self._hero, intent.end)
            ]
        if self._phase != "roll" or self.cell != self._hero.cell:
            marks.append(Mark("mark/cursor", self.cell, alpha=255 if int(clock * 3) % 2 else 190))
        return marks

    def lines(self) -> list[Line]:
        dungeon, intent = self._dungeon, self.intent
        piece = intent.target or next((each for each in self._foes if each.cell == self.cell), None)
        if piece is None:
            return pickup_lines(dungeon, middle(self.cell))
        lines = monster_lines(dungeon.content, piece, dungeon.scale)
        taken = forecast.damage_taken(dungeon, piece, self._hero)
        if intent.end is None or intent.target is None:
            return [*lines, (_("Would hit you for {damage}").format(damage=taken), "rose")]
        dealt = forecast.damage_dealt(dungeon, intent.end, piece)
        if dealt >= piece.health:
            return [*lines, (_("You deal {damage}: a kill").format(damage=dealt), "lime")]
        dodged = piece.boss and not forecast.can_hit_back(dungeon, piece, intent.end)
        reply = _("Unmarked: the fight ends") if dodged else _("You take {damage}").format(damage=taken)
        return [*lines, (_("You deal {damage}").format(damage=dealt), "lime"), (reply, "rose")]

    def _points_of_interest(self) -> list[Cell]:
        """The likeliest first: what can be struck, who is coming, the hero, and the rest."""
        foes = sorted(self._foes, key=lambda piece: piece.distance_to(self._hero.point))
        coming = [piece.cell for piece in foes if piece.alert and self._phase == "walk"]
        return list(dict.fromkeys([*self.attacks, *coming, self._hero.cell, *(piece.cell for piece in foes)]))

    def _targets_from(self, cell: Cell) -> list[Piece]:
        return [
            each for each in forecast.targets_from(self._dungeon, cell) if each.cell in self._dungeon.visible
        ]

    def _walk_to(self, cell: Cell) -> tuple[Command, ...]:
        return (Walk(self._hero.id, cell),) if self._phase == "walk" else ()

    def _errand_at(self, cell: Cell) -> Intent | None:
        """On the hero's own cell, it is the most pressing one."""
        dungeon, own = self._dungeon, cell == self._hero.cell
        for command in errands(dungeon):
            use = _ERRANDS[type(command)]
            fallen = [dungeon.hero(command.fallen).cell] if isinstance(command, Raise) else []
            if own or cell in {"well": dungeon.wells, "portal": dungeon.portals}.get(use, fallen):
                return Intent((command,), _(USES[use]), use=use)
        if own and self._phase == "act" and dungeon.in_shop(self._hero):
            return Intent(label=_(USES["shop"]), use="shop")
        return None

    def _journey_to(self, cell: Cell) -> Intent:
        dungeon, hero = self._dungeon, self._hero
        if self._phase == "walk" and cell in self._walks:
            path, target = self._walks[cell], next(iter(self._targets_from(cell)), None)
            return Intent(self._walk_to(cell), _("Walk") if path else _("Stay"), path, cell, target)
        known = dungeon.grid.lets(WALKING, cell) and dungeon.floor.has_seen(cell)
        if known and cell != hero.cell and can_march(dungeon) and (march := March(dungeon, cell)).is_possible:
            return Intent((), _("March"), tuple(march.route.path_from(hero.cell)), march=march)
        if self._phase == "roll":
            return Intent((RollDie(hero.id),))
        if known and self._phase == "walk":
            route = Route(dungeon.walkable, [cell], _SEARCH_RADIUS)
            end = min(self._walks, key=route.steps_from)
            if end != hero.cell and route.steps_from(end) != UNREACHABLE:
                return Intent(self._walk_to(end), _("Walk"), self._walks[end], end)
        return Intent()
