"""This module paints the strip of experience, the button that offers boons, and a boon's card."""

import math

from game.content.registry import Registry
from game.i18n import _
from game.rules.core.boons import A_LEVEL, level_of, most_experience, new_actions
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.state import Hero
from game.ui import art
from game.ui.describe import granted_lines, rule_lines, stat_lines
from game.ui.names import picture_of_entry
from game.ui.widgets import font
from game.ui.widgets.canvas import Box, Canvas, Line, wrap_lines
from game.ui.widgets.frames import KEY_HEIGHT, key_width, paint_key

# A boon that is drawn this seldom, or less, is called rare.
_RARE_WEIGHT = 6
_PADDING = 6


def paint_experience(canvas: Canvas, strip: Box, portrait: Box, dungeon: AnyDungeon) -> None:
    """Paint the party's level and its progress, if there are boons to be gained."""
    if dungeon.content.boons:
        is_full = _is_at_limit(dungeon)
        filled = strip.width * (A_LEVEL if is_full else dungeon.party.experience % A_LEVEL) // A_LEVEL
        canvas.rect(*strip, "void")
        canvas.rect(strip.x, strip.y + 1, filled, strip.height - 2, "ash" if is_full else "gold")
        level = str(level_of(dungeon.party))
        canvas.text(level, portrait.right - 2, portrait.bottom - 11, "gold", "right", outline=True)


def experience_lines(dungeon: AnyDungeon) -> list[Line]:
    if not dungeon.content.boons:
        return []
    progress = _("{percent}% of the way to the next boon.").format(percent=dungeon.party.experience % A_LEVEL)
    return [
        (_("Level {level}").format(level=level_of(dungeon.party)), "gold"),
        (_("The next level lies deeper down.") if _is_at_limit(dungeon) else progress, "steel"),
    ]


def _is_at_limit(dungeon: AnyDungeon) -> bool:
    return dungeon.party.experience >= most_experience(dungeon)


def paint_call(canvas: Canvas, minimap: Box, key: str, offers: int, clock: float) -> Box:
    """Paint the button under the minimap that says that offers are waiting, and return its box."""
    label = _("Choose a boon") + (f" ×{offers}" if offers > 1 else "")
    width = key_width(key) + font.width(label) + 29
    box = Box(minimap.right - width, minimap.bottom + 4, width, KEY_HEIGHT + 8)
    canvas.taken.append(box)
    canvas.rect(*box.inset(-1), "lemon", round(140 + 110 * math.sin(5 * clock)))
    canvas.panel(*box, "button_main")
    canvas.image("boon/star", box.x + 2, box.y + 2)
    canvas.text(label, box.x + 20, box.y + 5, "lemon")
    paint_key(canvas, key, box.right - key_width(key) - 4, box.y + 4)
    return box


def paint_icon(canvas: Canvas, box: Box, content: Registry, boon: str) -> None:
    canvas.panel(*box, "slot")
    canvas.image_within(art.texture(picture_of_entry("boon", boon, content.boons[boon])), box.inset(1))


def about_boon(dungeon: AnyDungeon, hero: Hero, boon: str) -> list[Line]:
    """Describe what a boon does for a hero, in the figures of the mode that is being played."""
    content, kind, scale = dungeon.content, dungeon.content.boons[boon], dungeon.scale
    figures = ", ".join(stat_lines(kind.bonus, scale))
    lines = [(kind.description and _(kind.description), "silver"), (figures, "lime")]
    lines += [(line, "ice") for line in rule_lines(content, kind, scale, "hero", dungeon, hero)]
    granted = granted_lines(content, new_actions(dungeon, hero, boon)) if dungeon.mode == "tabletop" else []
    return [*(line for line in lines if line[0]), *granted]


def _note_on(content: Registry, boon: str) -> tuple[str, str]:
    """Return a note on why a boon is special, and the note's colour."""
    kind = content.boons[boon]
    if kind.needs:
        needed = ", ".join(_(content.boons[need].name) for need in kind.needs)
        return _("With: {boons}").format(boons=needed), "lime"
    if opened := [_(each.name) for each in content.boons.values() if each.needs == (boon,)]:
        return _("Leads to: {boons}").format(boons=", ".join(opened)), "gold"
    return (_("Rare"), "orchid") if kind.weight <= _RARE_WEIGHT else ("", "gold")


def paint_card(canvas: Canvas, box: Box, dungeon: AnyDungeon, hero: Hero, boon: str, chosen: bool) -> None:
    content = dungeon.content
    kind, middle = content.boons[boon], box.centre[0]
    note, colour = _note_on(content, boon)
    canvas.panel(*box, "tooltip")
    canvas.rect(box.x + 1, box.y + 1, box.width - 2, 46, colour, 70 if chosen else 25)
    canvas.rect(box.x + 1, box.y + 47, box.width - 2, 1, colour, 255 if chosen else 90)
    paint_icon(canvas, Box(middle - 18, box.y + _PADDING, 36, 36), content, boon)
    text = box.inset(_PADDING)
    top = canvas.paragraph(_(kind.name), text.x, box.y + 52, text.width, colour, "centre", 2) + 2
    note_rows = len(font.wrap(note, text.width)[:2]) if note else 0
    bottom = text.bottom + 3 - font.LINE_HEIGHT * note_rows
    about = about_boon(dungeon, hero, boon)
    spare = max(bottom - top - len(wrap_lines(about, text.width)) * font.LINE_HEIGHT, 0) // 3
    paint_lines(canvas, Box(text.x, top + spare, text.width, bottom - top - spare), about)
    canvas.paragraph(note, text.x, bottom, text.width, colour, "centre", 2)
    if chosen:
        canvas.panel(*box.inset(-1), "focus")


def paint_strip(canvas: Canvas, box: Box, content: Registry, boon: str, chosen: bool) -> None:
    """Paint a card with only a picture and a name, for when several people choose at once."""
    kind = content.boons[boon]
    canvas.panel(*box, "button_focus" if chosen else "tooltip")
    paint_icon(canvas, Box(box.x + 2, box.centre[1] - 9, 18, 18), content, boon)
    width = box.width - 24
    top = box.centre[1] - min(len(font.wrap(_(kind.name), width)), 2) * font.LINE_HEIGHT // 2
    canvas.paragraph(_(kind.name), box.x + 22, top, width, _note_on(content, boon)[1], max_lines=2)
    if chosen:
        canvas.panel(*box.inset(-1), "focus")


def paint_lines(canvas: Canvas, box: Box, lines: list[Line]) -> None:
    wrapped, rows = wrap_lines(lines, box.width), box.height // font.LINE_HEIGHT
    if len(wrapped) > rows:
        wrapped[rows - 1 :] = [(" ".join(text for text, _colour in wrapped[rows - 1 :]), "silver")]
    for row, (text, colour) in enumerate(wrapped):
        canvas.text(
            text, box.centre[0], box.y + row * font.LINE_HEIGHT, colour, "centre", max_width=box.width
        )
