"""This module paints what floats over the level: the floor's name, the boss's health, banners and notes."""

from collections.abc import Sequence

from game.i18n import _
from game.level.drawing.theme import TILE_SIZE
from game.rules.action import ActionDungeon
from game.rules.core.attacks import announced_attack
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.errands import errand_here
from game.rules.core.phases import escort_of, is_sheltered
from game.rules.core.state import Monster
from game.ui.hud import bar
from game.ui.hud.quests import heading_for, objective, step_parts
from game.ui.names import name_of
from game.ui.rendering.camera import Camera
from game.ui.sprites.actors import ActorSprite
from game.ui.sprites.level_scene import LevelScene
from game.ui.widgets import font
from game.ui.widgets.canvas import Box, Canvas, Line, wrap_lines
from game.ui.widgets.placing import place_notice

MARGIN = 5
_BOSS_BAR = 150
_NOTE_WIDTH, _WIDE_NOTE_WIDTH, _PROMPTS_HEIGHT = 140, 180, 37
# The minimap and the pause button take this much of the top edge.
_RIGHT_CORNER = 96
_ERRAND_COLOURS = {"active": "ice", "done": "lime", "failed": "rose"}


def floor_name(dungeon: AnyDungeon) -> str:
    if dungeon.level.in_adventure and dungeon.level.title:
        return _(dungeon.level.title)
    return dungeon.level.title or _(dungeon.place.name)


def paint_title(canvas: Canvas, dungeon: AnyDungeon) -> int:
    """Paint the floor's number and name in the top left corner, and return where they end."""
    title = _("Floor {depth} · {name}").format(depth=dungeon.floor.depth, name=floor_name(dungeon))
    title = floor_name(dungeon) if dungeon.level.in_adventure else title
    return _paint_in_corner(canvas, font.shorten(title, _room_in_corner(canvas, dungeon)), 0, "gold")


def _room_in_corner(canvas: Canvas, dungeon: AnyDungeon) -> int:
    # A boss's bar takes the middle of the top edge, and the minimap its right end.
    has_boss = any(each.boss and each.alert for each in dungeon.floor.monsters)
    return ((canvas.width - _BOSS_BAR) // 2 if has_boss else canvas.width - _RIGHT_CORNER) - 2 * MARGIN


def _paint_in_corner(canvas: Canvas, text: str, row: int, colour: str) -> int:
    top = MARGIN + row * (font.LINE_HEIGHT + 1)
    while any(box[:2] == (MARGIN, top) for box in canvas.taken):
        top += font.LINE_HEIGHT + 1
    # An outline alone does not set the letters off from a busy wall, such as the inn's.
    canvas.rect(MARGIN - 2, top - 1, font.width(text) + (4 if text else 0), font.LINE_HEIGHT + 1, "void", 170)
    width = canvas.text(text, MARGIN, top, colour, outline=True)
    canvas.taken.append(Box(MARGIN, top, width, font.LINE_HEIGHT))
    return MARGIN + width


def paint_goal(canvas: Canvas, scene: LevelScene) -> None:
    """Paint the party's goal, except in an adventure, which tells its own story."""
    dungeon = scene.dungeon
    if dungeon.party.visit:
        _paint_in_corner(canvas, _("The cellar stair begins a run"), 1, "white")
    elif dungeon.portals and not dungeon.level.in_adventure:
        goal = _("Take the portal") if scene.scenery.portal_open else _boss_goal(dungeon)
        _paint_in_corner(canvas, goal, 1, "white")


def _boss_goal(dungeon: AnyDungeon) -> str:
    """Name the boss of a generated floor until it wakes. From then on its health bar does."""
    bosses = [each for each in dungeon.floor.monsters if each.boss]
    if any(each.alert for each in bosses):
        return _("Slay the boss")
    if dungeon.level.place and bosses:
        return _("Find and slay: {boss}").format(boss=name_of(dungeon.content, bosses[0].kind))
    return _("Find and slay the boss")


def paint_objective(canvas: Canvas, dungeon: AnyDungeon) -> Box | None:
    """Paint the step of the quest in hand, if there is one, and return its box."""
    if not (text := objective(dungeon)):
        return None
    _paint_in_corner(canvas, font.shorten(f"▶ {text}", _room_in_corner(canvas, dungeon)), 1, "white")
    return canvas.taken[-1]


def paint_errand(canvas: Canvas, dungeon: AnyDungeon) -> Box | None:
    """Paint the step of the floor's errand or else how it ended, and return its box."""
    if (name := errand_here(dungeon)) is None:
        return None
    state = dungeon.party.quests[name].state
    line, figures = step_parts(dungeon, name) if state == "active" else (heading_for(name, state), "")
    room = _room_in_corner(canvas, dungeon) - font.width(f"▶ {figures}")
    _paint_in_corner(canvas, f"▶ {font.shorten(line, room)}{figures}", 1, _ERRAND_COLOURS[state])
    return canvas.taken[-1]


def paint_subtitle(canvas: Canvas, text: str) -> None:
    _paint_in_corner(canvas, text, 2, "silver")


def box_of(actor: ActorSprite, camera: Camera, ui_scale: int) -> Box:
    """Return the part of the canvas that an actor's picture takes."""
    (left, top), cell = camera.view[:2], camera.zoom * TILE_SIZE / ui_scale
    width, head = abs(actor.width) / TILE_SIZE, actor.head
    cells = actor.x - width / 2 - left, head - top, width, actor.y + 0.5 - head
    return Box(*[round(each * cell) for each in cells])


def paint_boss(canvas: Canvas, scene: LevelScene, title_end: int) -> None:
    """Paint the boss's bar. While it would cover the boss or a person's hero, it is a strip at the edge."""
    dungeon = scene.dungeon
    boss = next((each for each in dungeon.floor.monsters if each.boss and each.alert), None)
    if boss is None:
        return
    health = scene.actors[boss.id].health if boss.id in scene.actors else boss.health
    middle = canvas.width // 2
    phase, name = dungeon.phase_of(boss), name_of(dungeon.content, boss.kind)
    title = f"{name} · {_(phase.name)}" if phase else name
    room = canvas.width - 2 * (max(title_end, _RIGHT_CORNER) + MARGIN)
    advice, colour = _advice(scene, boss)
    # The line under the bar comes and goes, and its place is always kept.
    width = max(min(font.width(title), room), font.width(advice), _BOSS_BAR + 4)
    whole = Box(middle - width // 2, MARGIN, width, 33)
    canvas.taken.append(whole)
    actors = filter(None, map(scene.actors.get, (boss.id, *scene.people)))
    boxes = [box_of(actor, scene.camera, canvas.scale) for actor in actors if actor.is_shown]
    if covered := [box for box in boxes if box.overlaps(whole)]:
        _paint_boss_meter(canvas, Box(middle - _BOSS_BAR // 2, 1, _BOSS_BAR, 2), dungeon, boss, health)
        # The advice warns of the next attack, so it stays, and moves down out of the way.
        top = max(box.bottom for box in covered) + 2
        canvas.text(advice, middle, top, colour, "centre", outline=True)
        return
    canvas.text(title, middle, MARGIN, "white", "centre", outline=True, max_width=room)
    meter = Box(middle - _BOSS_BAR // 2, MARGIN + 12, _BOSS_BAR, 7)
    canvas.rect(*meter.inset(-2), "void")
    _paint_boss_meter(canvas, meter, dungeon, boss, health)
    canvas.text(f"{health}/{boss.stats.health}", middle, meter.y - 1, align="centre", outline=True)
    canvas.text(advice, middle, meter.bottom + 4, colour, "centre", outline=True)


def _paint_boss_meter(canvas: Canvas, meter: Box, dungeon: AnyDungeon, boss: Monster, health: int) -> None:
    """Paint the boss's health, with a notch for each phase that is still to come."""
    canvas.rect(*meter.inset(-1), "leather")
    colour = "negroni" if dungeon.can_be_hurt(boss) else "steel"
    paint_meter(canvas, meter, health / boss.stats.health, colour)
    for later in dungeon.content.phases(boss.kind)[boss.phase :]:
        canvas.rect(meter.x + meter.width * later.at // 100, meter.y - 1, 1, meter.height + 2, "gold")


def _advice(scene: LevelScene, boss: Monster) -> tuple[str, str]:
    """Return the line under the boss's bar, which may be empty, and its colour."""
    dungeon = scene.dungeon
    if escort_of(dungeon, boss) and is_sheltered(dungeon, boss) and not dungeon.can_be_hurt(boss):
        return _escort_text(dungeon, boss), "ice"
    attack = announced_attack(dungeon, boss) if boss.id in scene.threats else None
    return _("Next: {attack}").format(attack=_(attack.name)) if attack else "", "rose"


def _escort_text(dungeon: AnyDungeon, boss: Monster) -> str:
    """Count a boss's escort with the waves that are still to come, so that the count only goes down."""
    standing = len(escort_of(dungeon, boss))
    count, wave, waves = dungeon.escort_left(boss) if isinstance(dungeon, ActionDungeon) else (standing, 1, 1)
    if waves == 1:
        return _("Shielded by its escort: {count} left").format(count=count)
    return _("Shielded: {count} left, wave {wave} of {waves}").format(count=count, wave=wave, waves=waves)


def paint_banner(canvas: Canvas, title: str, subtitle: str, seconds_left: float) -> None:
    alpha, top = int(255 * min(seconds_left * 2, 1)) // 32 * 32 + 31, (canvas.height - bar.HEIGHT) // 5
    scale = 2 if 2 * font.width(title) < canvas.width else 1
    lines = font.wrap(subtitle, canvas.width - 2 * _RIGHT_CORNER)
    width = max([scale * font.width(title), *map(font.width, lines)])
    top = place_notice(
        canvas, Box((canvas.width - width) // 2, top, width, 23 + len(lines) * font.LINE_HEIGHT)
    ).y
    canvas.text(title, canvas.width // 2, top, "gold", "centre", scale, outline=True, alpha=alpha)
    for row, line in enumerate(lines):
        canvas.text(
            line,
            canvas.width // 2,
            top + 23 + row * font.LINE_HEIGHT,
            align="centre",
            outline=True,
            alpha=alpha,
        )


def paint_caption(canvas: Canvas, text: str) -> None:
    """Paint a trigger's text, under the boss's health and clear of the party."""
    width = min(canvas.width - 2 * _RIGHT_CORNER, 300, font.width(text) + 2)
    box = Box(
        (canvas.width - width) // 2 - 5, 30, width + 10, len(font.wrap(text, width)) * font.LINE_HEIGHT + 8
    )
    box = place_notice(canvas, box)
    canvas.panel(*box, "tooltip")
    canvas.paragraph(text, box.x + 5, box.y + 4, width, "white", "centre")


def paint_note(canvas: Canvas, lines: Sequence[Line], top: int) -> None:
    """Paint some lines at the right edge, clear of the party in the middle."""
    wrapped, bottom = wrap_lines(lines, _NOTE_WIDTH), canvas.height - bar.HEIGHT - _PROMPTS_HEIGHT
    if top + len(wrapped) * font.LINE_HEIGHT + 7 > bottom:
        wrapped = min(wrapped, wrap_lines(lines, _WIDE_NOTE_WIDTH), key=len)
    if len(wrapped) * font.LINE_HEIGHT + 10 > bottom:
        wrapped = wrap_lines(lines, 3 * _NOTE_WIDTH // 2)
    width = max(font.width(text) for text, _colour in wrapped) + 8
    height = len(wrapped) * font.LINE_HEIGHT + 7
    # A forecast that is still too long matters more than the minimap, and must not cover the prompts.
    top = max(min(top, bottom - height), 3)
    box = Box(canvas.width - width - 3, top, width, height)
    canvas.taken.append(box)
    canvas.panel(*box, "tooltip")
    canvas.lines(wrapped, canvas.width - width + 1, top + 4)


def paint_meter(canvas: Canvas, box: Box, share: float, colour: str) -> None:
    canvas.rect(*box, "wine" if colour == "negroni" else "stone")
    canvas.rect(box.x, box.y, max(box.width * share, share > 0), box.height, colour)
