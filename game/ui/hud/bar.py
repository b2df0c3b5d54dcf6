"""The bottom panel holds the glass, the portrait, the messages, the skill, the die and the inventory."""

from collections.abc import Callable
from functools import lru_cache

from game.i18n import _
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.flags import keys_held
from game.rules.core.state import FULL_CHARGE, Hero
from game.ui import art
from game.ui.describe import skill_line, stat_lines
from game.ui.describe_floor import key_name
from game.ui.hud import boons, glass, inventory
from game.ui.hud.log import MESSAGES, Log, Message
from game.ui.names import name_of, picture_of_entry, portrait_of
from game.ui.sprites.features import key_picture
from game.ui.widgets import font
from game.ui.widgets.canvas import Box, Canvas, Line
from game.ui.widgets.frames import key_width, paint_key
from game.ui.widgets.repainting import painted_on_change

HEIGHT = 50
_TOOL_ROOM = 38
_KEY = 16
# The messages stand a pixel closer than other lines of text.
_MESSAGE_PITCH = font.LINE_HEIGHT - 1


def layout(canvas: Canvas, with_die: bool, with_keys: bool) -> dict[str, Box]:
    """Return the place of each part of the panel."""
    return dict(_layout(canvas.width, canvas.height, with_die, with_keys))


@lru_cache(maxsize=8)
def _layout(width: int, height: int, with_die: bool, with_keys: bool) -> dict[str, Box]:
    top = height - HEIGHT
    grid = width - inventory.SIZE - 4
    skill = Box(grid - _TOOL_ROOM, top + 4, 30, 30)
    die = skill._replace(x=skill.x - _TOOL_ROOM - 2)
    messages = Box(84, top + 2, (die if with_die else skill).x - 84 - 6, HEIGHT - 2)
    keys = messages._replace(x=messages.right - _KEY, width=_KEY)
    return {
        "bar": Box(0, top, width, HEIGHT),
        "experience": Box(0, top - 2, width, 4),
        "glass": Box(5, top + 5, glass.WIDTH, glass.HEIGHT),
        "portrait": Box(45, top + 2, 36, 36),
        "messages": messages._replace(width=messages.width - _KEY - 1) if with_keys else messages,
        **({"keys": keys} if with_keys else {}),
        "skill": skill,
        **({"die": die} if with_die else {}),
        **inventory.squares_from(grid, top + 2),
    }


def paint_bar(
    canvas: Canvas,
    boxes: dict[str, Box],
    dungeon: AnyDungeon,
    hero: Hero,
    health: int,
    log: Log,
) -> None:
    """Paint the panel, apart from the glass, the die and the key caps."""
    content, portrait = dungeon.content, boxes["portrait"]
    _paint_background(canvas, boxes["bar"])
    _paint_portrait(canvas, portrait, portrait_of(content, hero.kind), health > 0)
    boons.paint_experience(canvas, boxes["experience"], portrait, dungeon)
    for square in inventory.SQUARES:
        inventory.paint_square(canvas, boxes[square], square, dungeon, hero)
    if "keys" in boxes:
        _paint_keys(canvas, boxes["keys"], dungeon)
    skill = content.heroes[hero.kind].skill
    _paint_skill(canvas, boxes["skill"], picture_of_entry("skill", skill, content.skills[skill]), hero.charge)
    _paint_messages(canvas, boxes["messages"], tuple(log.lines))
    _paint_health(canvas, portrait, health, hero.temporary_health, dungeon.stats(hero).health)


def paint_messages_alone(canvas: Canvas, panel: Box, messages: Box, log: Log) -> None:
    _paint_background(canvas, panel)
    _paint_messages(canvas, messages, tuple(log.lines))


@painted_on_change
def _paint_background(canvas: Canvas, bar: Box) -> None:
    canvas.rect(*bar, "ink")
    for row, colour in enumerate(("void", "leather", "umber")):
        canvas.rect(0, bar.y - 1 + row, bar.width, 1, colour)


@painted_on_change
def _paint_portrait(canvas: Canvas, box: Box, picture: str, is_standing: bool) -> None:
    canvas.panel(*box, "slot")
    canvas.image_within(art.texture(picture), box.inset(2), art.WHITE if is_standing else "ash")


@painted_on_change
def _paint_health(canvas: Canvas, portrait: Box, health: int, temporary: int, full: int) -> None:
    colour = "ice" if temporary else "rose" if 3 * health <= full else "white"
    text = f"{health}+{temporary}" if temporary else f"{health}/{full}"
    canvas.text(text, portrait.centre[0], portrait.bottom + 1, colour, "centre")


@painted_on_change
def _paint_messages(canvas: Canvas, messages: Box, lines: tuple[tuple[Message, int], ...]) -> None:
    canvas.rect(*messages, "void")
    room, spare_rows, row = messages.width - 8, MESSAGES - len(lines), 0
    for age, (message, count) in enumerate(lines):
        times = f" ×{count}" if count > 1 else ""
        # A long message takes rows that no other needs, and is shortened only if there are none.
        parts = font.wrap(message.text, room - font.width(times))
        extra = max(min(len(parts) - 1, spare_rows), 0)
        spare_rows -= extra
        for text in (*parts[:extra], font.shorten(" ".join(parts[extra:]), room - font.width(times)) + times):
            top = messages.y + 1 + row * _MESSAGE_PITCH
            canvas.text(text, messages.x + 4, top, message.colour, alpha=255 - 14 * age)
            row += 1


def _paint_keys(canvas: Canvas, box: Box, dungeon: AnyDungeon) -> None:
    """Paint the keys that the party holds. They overlap if there are more than three."""
    keys, room = keys_held(dungeon), box.height - _KEY - 4
    canvas.panel(*box, "slot")
    for row, (key, count) in enumerate(keys.items()):
        top = box.y + 2 + min(row * _KEY, row * room // max(len(keys) - 1, 1))
        canvas.image_within(art.texture(key_picture(dungeon.content, key)), Box(box.x, top, _KEY, _KEY))
        if count > 1:
            canvas.text(
                str(count), box.right, top + _KEY - font.LINE_HEIGHT + 2, "white", "right", outline=True
            )


@painted_on_change
def _paint_skill(canvas: Canvas, box: Box, picture: str, charge: int) -> None:
    ready = charge >= FULL_CHARGE
    canvas.panel(*box, "button_focus" if ready else "slot")
    inner = box.inset(2)
    filled = 0 if ready else inner.height * charge // FULL_CHARGE
    canvas.rect(inner.x, inner.bottom - filled, inner.width, filled, "sea")
    icon = art.texture(picture)
    canvas.image_within(icon, inner, art.WHITE if ready else "ash")


def paint_die(canvas: Canvas, box: Box, pips: int | None, clock: float) -> None:
    """Paint the die, which tumbles while `pips` is None."""
    if pips is None:
        frame = int(clock * 18)
        canvas.image("ui/die_tumble", box.x + 3, box.y + 3 - frame % 3 * 2, frame)
    else:
        canvas.image("ui/die", box.x + 3, box.y + 3, pips - 1)


@painted_on_change
def paint_key_under(canvas: Canvas, box: Box, label: str) -> None:
    label = font.shorten(label, _TOOL_ROOM)
    paint_key(canvas, label, box.centre[0] - key_width(label) // 2, box.bottom + 2)


def tooltip_for(part: str, dungeon: AnyDungeon, hero: Hero) -> list[Line]:
    tips: dict[str, Callable[[], list[Line]]] = {
        "glass": lambda: [
            f"{hero.health}/{dungeon.stats(hero).health}",
            *_temporary_health_lines(hero),
            (_("The glass is your health."), "steel"),
        ],
        "portrait": lambda: [
            name_of(dungeon.content, hero.kind),
            (figures_of(dungeon, hero), "steel"),
            *boons.experience_lines(dungeon),
        ],
        "experience": lambda: boons.experience_lines(dungeon),
        "keys": lambda: [
            key_name(dungeon.content, key) + (f" ×{count}" if count > 1 else "")
            for key, count in keys_held(dungeon).items()
        ],
        "skill": lambda: skill_lines(dungeon, hero),
    }
    if part in inventory.SQUARES:
        return inventory.square_lines(part, dungeon, hero)
    return tips[part]() if part in tips else []


def figures_of(dungeon: AnyDungeon, hero: Hero) -> str:
    return ", ".join(stat_lines(dungeon.stats(hero), 1, signed=False))


def skill_lines(dungeon: AnyDungeon, hero: Hero) -> list[Line]:
    skill = skill_line(
        dungeon.content, dungeon.content.heroes[hero.kind].skill, dungeon.scale, dungeon.stats(hero)
    )
    return [skill, (_("Charged: {percent}%").format(percent=hero.charge), "steel")]


def _temporary_health_lines(hero: Hero) -> list[Line]:
    text = _("+{amount} temporary health").format(amount=hero.temporary_health)
    return [(text, "ice")] if hero.temporary_health else []
