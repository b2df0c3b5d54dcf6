"""What a cell under the cursor would do in Tabletop, and the marks that show it."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.bots.tabletop import March, can_march
from game.level.model import Cell, steps_apart
from game.level.pathfinding import UNREACHABLE, Route
from game.rules.core.commands import Command, EnterPortal
from game.rules.tabletop import DrawWater, Piece, Raise, RollDie, Strike, TabletopDungeon, Walk, forecast
from game.rules.tabletop.choices import errands
from game.rules.tabletop.moves import walks_of_hero
from game.ui.sprites.marks import FILL, Mark

_SEARCH_RADIUS = 40


@dataclass(frozen=True)
class Intent:
    commands: tuple[Command, ...] = ()
    path: tuple[Cell, ...] = ()
    end: Cell | None = None
    target: Piece | None = None
    march: March | None = None


class Board:
    """The current hero's choices. It is good until the next command."""

    def __init__(self, dungeon: TabletopDungeon) -> None:
        self._dungeon, self._hero, self._phase = dungeon, dungeon.current, dungeon.floor.turn.phase
        self.walks = walks_of_hero(dungeon)
        self._threatened = {
            cell
            for piece in forecast.pieces_in_view(dungeon)
            for cell in forecast.threatened_by(dungeon, piece)
        }
        self.attacks: dict[Cell, Intent] = {}
        """By the target's cell: the shortest walk from which it can be struck."""
        for end, path in self.walks.items() if self._phase != "roll" else ():
            for piece in forecast.targets_from(dungeon, end):
                if piece.cell in dungeon.visible:
                    commands = (*self._walk_to(end), Strike(self._hero.id, piece.id))
                    self.attacks.setdefault(piece.cell, Intent(commands, path, end, piece))
        self._intents: dict[Cell, Intent] = {}

    def points_of_interest(self) -> list[Cell]:
        """For the cursor, the likeliest first: what can be struck, who is coming, the hero, and the rest."""
        hero = self._hero
        pieces = sorted(
            forecast.pieces_in_view(self._dungeon), key=lambda piece: piece.distance_to(hero.point)
        )
        coming = [piece.cell for piece in pieces if piece.alert and self._phase == "walk"]
        return list(dict.fromkeys([*self.attacks, *coming, hero.cell, *(piece.cell for piece in pieces)]))

    def intent(self, cell: Cell) -> Intent:
        if cell not in self._intents:
            self._intents[cell] = self.attacks.get(cell) or self._errand_at(cell) or self._journey_to(cell)
        return self._intents[cell]

    def _walk_to(self, cell: Cell) -> tuple[Command, ...]:
        return (Walk(self._hero.id, cell),) if self._phase == "walk" else ()

    def _errand_at(self, cell: Cell) -> Intent | None:
        dungeon = self._dungeon
        for command in errands(dungeon):
            match command:
                case Raise(fallen=fallen) if dungeon.hero(fallen).cell == cell:
                    return Intent((command,))
                case DrawWater() if cell in dungeon.wells:
                    return Intent((command,))
                case EnterPortal() if cell in dungeon.portals:
                    return Intent((command,))
        return None

    def _journey_to(self, cell: Cell) -> Intent:
        dungeon, hero = self._dungeon, self._hero
        if self._phase == "walk" and cell in self.walks:
            in_sight = (
                piece for piece in forecast.targets_from(dungeon, cell) if piece.cell in dungeon.visible
            )
            target = next(in_sight, None)
            return Intent(self._walk_to(cell), self.walks[cell], cell, target)
        known = dungeon.level.is_open(cell) and dungeon.floor.has_seen(cell)
        if known and cell != hero.cell and can_march(dungeon) and (march := March(dungeon, cell)).is_possible:
            return Intent(path=tuple(march.route.path_from(hero.cell)), march=march)
        if self._phase == "roll":
            return Intent((RollDie(hero.id),))
        if known and self._phase == "walk":
            route = Route(dungeon.walkable, [cell], _SEARCH_RADIUS)
            end = min(self.walks, key=route.steps_from)
            if end != hero.cell and route.steps_from(end) != UNREACHABLE:
                return Intent(self._walk_to(end), self.walks[end], end)
        return Intent()

    def marks(self, cursor: Cell, clock: float) -> Iterator[Mark]:
        for cell in self._threatened:
            yield Mark("mark/threat", cell, alpha=150)
        for x, y in self.walks if self._phase == "walk" else ():
            yield Mark(FILL, (x, y), "sky", 45)
            yield Mark("mark/reach", (x, y))
        intent = self.intent(cursor)
        for cell in intent.path:
            yield Mark("mark/path", cell)
        for cell in self.attacks:
            yield Mark("mark/cursor", cell, colour="negroni")
        if intent.end and intent.target:
            for ally in self._dungeon.helpers(self._hero, intent.end):
                yield Mark("mark/cursor", ally.cell, colour="lime")
        if self._phase != "roll" or steps_apart(cursor, self._hero.cell):
            yield Mark("mark/cursor", cursor, alpha=255 if int(clock * 3) % 2 else 190)
