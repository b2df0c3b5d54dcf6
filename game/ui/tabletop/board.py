"""This module shows a cursor's choice on the board, in layers.

From the floor up they are the hero's reach, the enemies' reach, the choice itself, the moves that would
follow, and the figures. Only what concerns the choice in hand is shown in full, and the rest is faint.
"""

import math
from collections.abc import Callable, Collection, Iterator
from functools import partial

from game.level.model import Cell, neighbours
from game.rules.core.state import Actor, Point, middle
from game.rules.tabletop import Piece, TabletopDungeon, situation
from game.rules.tabletop.outcomes import Outcome, PieceOutcome
from game.ui.hud.forecasts import letter_of
from game.ui.hud.party import paint_costs
from game.ui.names import family_of, sprite_of
from game.ui.rendering.camera import Camera
from game.ui.sprites.level_scene import LevelScene
from game.ui.sprites.marks import FILL, Mark
from game.ui.tabletop.cursor import Cursor
from game.ui.tabletop.overview import Overview
from game.ui.widgets import font
from game.ui.widgets.canvas import Box, Canvas

_FULL, _FAINT, _GHOST = 170, 55, 125
_DOT_PITCH = 5
_SKULL_WIDTH, _GAP = 9, 5
# This turns a point of the level into one of the canvas.
_Place = Callable[[Point], Point]


def marks_of(dungeon: TabletopDungeon, cursor: Cursor, clock: float) -> list[Mark]:
    """Return the marks that lie on the floor, the lowest first."""
    marks = [*_own_reach(dungeon, cursor), *_enemy_reach(dungeon, cursor), *_choice(cursor)]
    marks += _moves(dungeon, cursor.odds[0][0], cursor.forecast.round_end)
    if (end := cursor.intent.end) and end != dungeon.current.cell:
        marks.append(_ghost(dungeon, dungeon.current, end))
    if dungeon.floor.turn.phase != "roll" or cursor.cell != dungeon.current.cell:
        marks.append(Mark("mark/cursor", cursor.cell, alpha=255 if int(clock * 3) % 2 else 190))
    return marks


def marks_of_overview(overview: Overview) -> list[Mark]:
    """Return the marks that stay on the floor while a move is shown, and through the bots' turns."""
    if overview.dungeon is None:
        return []
    cells = _striped_cells(overview.dungeon, overview.threatened)
    return [
        *(Mark("mark/threat", cell, alpha=_FAINT) for cell in cells),
        *_moves(overview.dungeon, Outcome(), overview.round_end),
    ]


def _striped_cells(dungeon: TabletopDungeon, reach: dict[Cell, set[Cell]]) -> list[Cell]:
    marked = {
        cell for piece in situation.pieces_in_view(dungeon) if piece.threat for cell in piece.threat.cells
    }
    return sorted(set().union(*reach.values()) - marked - reach.keys())


def _own_reach(dungeon: TabletopDungeon, cursor: Cursor) -> Iterator[Mark]:
    """Yield the cells that the chosen action can be aimed at, or else those that can be walked to."""
    options = cursor.options
    if aimed := options.uses.get(cursor.action):
        yield from _outlined(aimed, "lemon")
    elif dungeon.floor.turn.phase == "walk":
        yield from _outlined([cell for cell in options.walks if options.looks_open(cell)], "sky")


def _outlined(cells: Collection[Cell], colour: str) -> Iterator[Mark]:
    """Yield an area as a wash with one edge round it, which leaves its cells free for other marks."""
    for cell in cells:
        yield from (Mark(FILL, cell, colour, 50), Mark("mark/reach", cell, colour, 80))
        sides = (side for side, beside in enumerate(neighbours(cell)) if beside not in cells)
        yield from (Mark("mark/danger_edge", cell, colour, 230, side) for side in sides)


def _enemy_reach(dungeon: TabletopDungeon, cursor: Cursor) -> Iterator[Mark]:
    """Yield stripes where enemies can hit: full for the one pointed at, and where the hero would stand."""
    reach, intent = cursor.threatened, cursor.intent
    full = {intent.end or dungeon.current.cell, *(() if intent.target else reach.get(cursor.cell, ()))}
    for cell in _striped_cells(dungeon, reach):
        is_choice = cell in cursor.options.walks and dungeon.floor.turn.phase == "walk"
        yield Mark("mark/threat", cell, alpha=_FULL if cell in full else 2 * _FAINT if is_choice else _FAINT)


def _choice(cursor: Cursor) -> Iterator[Mark]:
    options = cursor.options
    for cell in filter(options.looks_open, cursor.blast()):
        yield from (Mark(FILL, cell, "orange", 70), Mark("mark/danger", cell, alpha=130))
    yield from (Mark("mark/path", cell) for cell in filter(options.looks_open, cursor.intent.path))
    if cursor.action not in options.uses:
        yield from (Mark("mark/cursor", cell, "negroni", _FULL) for cell in options.attacks)


def _moves(dungeon: TabletopDungeon, action: Outcome, round_end: Outcome) -> Iterator[Mark]:
    """Yield the ground that would change, and a faint figure where each piece that matters would end up."""
    has_seen = dungeon.floor.has_seen
    # A tide turns whatever the move is, so it would only hide what the move does.
    tides = {name for name, kind in dungeon.content.ground.items() if kind.always_runs_out}
    changed = (cell for cell, ground in action.ground if ground not in tides)
    yield from (Mark(FILL, cell, "orange", 70) for cell in changed if has_seen(cell))
    for outcome, colour in ((round_end, "orange"), (action, "lime")):
        for fate in outcome.fates:
            if not (fate.to and fate.id != dungeon.current.id and has_seen(fate.to)):
                continue
            if outcome is round_end and not fate.hits:
                yield Mark("mark/path", fate.to, colour, 2 * _FAINT)
                continue
            yield Mark("mark/cursor", fate.to, colour, 200)
            if not (isinstance(actor := dungeon.actor(fate.id), Piece) and actor.boss):
                yield _ghost(dungeon, actor, fate.to)


def _ghost(dungeon: TabletopDungeon, actor: Actor, cell: Cell) -> Mark:
    content = dungeon.content
    family = family_of(content, actor.kind) if isinstance(actor, Piece) else "hero"
    return Mark(sprite_of(content, family, actor.kind), cell, alpha=_GHOST)


def paint_choice(canvas: Canvas, camera: Camera, dungeon: TabletopDungeon, cursor: Cursor) -> None:
    """Paint over the pieces who strikes whom at the round's end, and the health that each loses."""
    place = partial(camera.to_canvas, ui_scale=canvas.scale)
    if not dungeon.floor.has_seen(cursor.cell):
        # The dark would hide its mark.
        (left, top), (right, _y) = place(cursor.cell), place((cursor.cell[0] + 1, 0))
        canvas.panel(round(left), round(top), round(right - left), round(right - left), "corners")
    action = cursor.odds[0][0]

    def after_action(actor: int) -> Point:
        return middle(action.fate_of(actor).to or dungeon.actor(actor).cell)

    def shown_at(actor: int) -> Point:
        """Return where the current hero will be, and where any other piece is now."""
        return after_action(actor) if actor == dungeon.current.id else dungeon.actor(actor).point

    _paint_blows(canvas, place, dungeon, cursor.forecast.round_end, after_action)
    _paint_losses(canvas, place, dungeon, action, cursor.forecast.round_end, shown_at)


def paint_overview(canvas: Canvas, scene: LevelScene, overview: Overview) -> None:
    """Paint what the end of the round will do. The figures follow the pieces as those move."""
    if (dungeon := overview.dungeon) is None:
        return
    place = partial(scene.camera.to_canvas, ui_scale=canvas.scale)
    present = {n for n, sprite in scene.actors.items() if sprite.dying is None}
    round_end = Outcome(tuple(fate for fate in overview.round_end.fates if fate.id in present))

    def shown_at(actor: int) -> Point:
        return scene.actors[actor].point

    _paint_blows(canvas, place, dungeon, round_end, shown_at)
    _paint_losses(canvas, place, dungeon, Outcome(), round_end, shown_at)


def _paint_blows(
    canvas: Canvas,
    place: _Place,
    dungeon: TabletopDungeon,
    round_end: Outcome,
    point_of: Callable[[int], Point],
) -> None:
    for fate in round_end.fates:
        victims = [victim for victim, _hurt in fate.hits if victim < len(dungeon.party.heroes)]
        for victim in victims if dungeon.piece(fate.id) else ():
            _paint_dots(
                canvas, place(middle(fate.to) if fate.to else point_of(fate.id)), place(point_of(victim))
            )


def _paint_losses(
    canvas: Canvas,
    place: _Place,
    dungeon: TabletopDungeon,
    action: Outcome,
    round_end: Outcome,
    point_of: Callable[[int], Point],
) -> None:
    """Paint one plate at each piece's feet, with what it loses to the action and then to the round's end."""
    plates: list[Box] = []
    for actor in dict.fromkeys(fate.id for fate in (*action.fates, *round_end.fates)):
        now, later, is_foe = action.fate_of(actor), round_end.fate_of(actor), dungeon.piece(actor) is not None
        losses = [
            (now.hurt, "lime" if is_foe else "rose"),
            (later.hurt, "orange"),
        ]
        x, y = point_of(actor)
        if (now != PieceOutcome(actor) or later.hurt or later.hits) and (
            letter := letter_of(dungeon, dungeon.actor(actor))
        ):
            left, top = place((x - 0.45, y - 0.5))
            canvas.text(letter, round(left), round(top), "white", outline=True)
        if figures := [(f"-{hurt}", colour) for hurt, colour in losses if hurt]:
            plates.append(
                _paint_plate(canvas, place((x, y + 0.5)), figures, now.falls or later.falls, plates)
            )
    canvas.taken += plates
    paint_costs(canvas, dungeon, action, round_end)


def _paint_plate(
    canvas: Canvas, feet: Point, figures: list[tuple[str, str]], falls: bool, others: list[Box]
) -> Box:
    """Paint a plate, and return its box. It moves a little aside, or else down, rather than cover another."""
    width = (
        3 - _GAP + sum(font.width(text) + _GAP for text, _colour in figures) + (_SKULL_WIDTH if falls else 0)
    )
    plate = Box(
        round(feet[0]) - width // 2, round(feet[1]) - font.LINE_HEIGHT + 3, width, font.LINE_HEIGHT - 1
    )
    beside = (plate._replace(x=plate.x + way * shift) for shift in range(width // 2) for way in (1, -1))
    plate = next((each for each in beside if not any(map(each.inset(-2).overlaps, others))), plate)
    while any(map(plate.overlaps, others)):
        plate = plate._replace(y=plate.y + 2)
    canvas.rect(*plate.inset(-1), figures[0][1])
    canvas.rect(*plate, "void")
    left = plate.x + 1
    for text, colour in figures:
        left += canvas.text(text, left, plate.y, colour) + _GAP
    if falls:
        canvas.image("ui/skull", left + 2 - _GAP, plate.y)
    return plate


def _paint_dots(canvas: Canvas, start: Point, end: Point) -> None:
    """Paint a dotted line, but not over the faces at its ends. Its last dot is larger, to show the way."""
    count = round(math.dist(start, end) / _DOT_PITCH)
    numbers = range(2, count - 1) if count > 5 else range(1, count)
    for number in numbers:
        x, y = (a + (b - a) * number / count for a, b in zip(start, end, strict=True))
        size = 4 if number == numbers[-1] else 2
        canvas.rect(x - size // 2 - 1, y - size // 2 - 1, size + 2, size + 2, "void")
        canvas.rect(x - size // 2, y - size // 2, size, size, "orange")
