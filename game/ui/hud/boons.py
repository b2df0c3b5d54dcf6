"""This module paints the strip of experience, the button that offers boons, and a boon's card."""

import math
import re

from msgspec.structs import replace

from game.content.gains import BoonKind
from game.content.registry import Registry
from game.i18n import _
from game.rules.core.boons import A_LEVEL, level_of, most_experience, new_actions
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.ranks import at_rank
from game.rules.core.state import Hero
from game.ui import art
from game.ui.describe import granted_lines, rule_lines, stat_lines
from game.ui.names import name_of, picture_of_entry
from game.ui.widgets import font
from game.ui.widgets.canvas import Box, Canvas, Line, wrap_lines
from game.ui.widgets.frames import KEY_HEIGHT, key_width, paint_key

# A boon that is drawn this seldom, or less, is called rare.
_RARE_WEIGHT = 6
_PADDING = 6
_NUMERALS = "I", "II", "III", "IV", "V"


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


def ranked_name(kind: BoonKind, rank: int) -> str:
    """Return a boon's name, with its rank if that is above the first: "Echo II"."""
    return with_rank(_(kind.name), rank)


def with_rank(name: str, rank: int) -> str:
    return f"{name} {_NUMERALS[:rank][-1]}" if rank > 1 else name


def paint_icon(canvas: Canvas, box: Box, content: Registry, boon: str, rank: int = 1) -> None:
    """Paint a boon's picture. Above the first rank, it has a gold pip for each."""
    canvas.panel(*box, "slot")
    canvas.image_within(art.texture(picture_of_entry("boon", boon, content.boons[boon])), box.inset(1))
    size = box.height // 9
    for pip in range(rank if rank > 1 else 0):
        place = Box(box.x + 2 + pip * (size + 1), box.bottom - size - 2, size, size)
        canvas.rect(*place.inset(-1), "ink")
        canvas.rect(*place, "lemon")


def owned_boon_lines(dungeon: AnyDungeon, hero: Hero, boon: str) -> list[Line]:
    """Name and describe a boon at the rank at which a hero has it."""
    rank = hero.rank_of(boon)
    return [ranked_name(dungeon.content.boons[boon], rank), *about_boon(dungeon, hero, boon, rank)]


def about_next_rank(dungeon: AnyDungeon, hero: Hero, boon: str) -> list[Line]:
    """Describe a boon as it would be if a hero took it. Of one that they have, show only what changes."""
    rank = hero.rank_of(boon)
    if not rank:
        return about_boon(dungeon, hero, boon)
    before, lines = (about_boon(dungeon, hero, boon, each, in_full=True) for each in (rank, rank + 1))
    if len(before) != len(lines):
        return lines
    changes = [_with_old_figures(old, new) for old, new in zip(before, lines, strict=True) if old != new]
    return changes or lines


def _with_old_figures(old: Line, new: Line) -> Line:
    """Return a line in which each figure that has changed follows what it was: "40▶60"."""
    if isinstance(old, str) or isinstance(new, str):
        return new
    before, after = re.split(r"(\d+)", old[0]), re.split(r"(\d+)", new[0])
    if len(before) != len(after):
        return new
    pairs = zip(before, after, strict=True)
    return "".join(f"{was}▶{now}" if was != now and now.isdigit() else now for was, now in pairs), new[1]


def about_boon(
    dungeon: AnyDungeon, hero: Hero, boon: str, rank: int = 1, in_full: bool = False
) -> list[Line]:
    """Describe what a boon does for a hero, in the figures of the mode that is being played.

    A boon's own tooltip has the figures of its first rank, so at any other its rules are told in full.
    """
    content, kind, scale = dungeon.content, at_rank(dungeon.content.boons[boon], rank), dungeon.scale
    if in_full or rank > 1:
        kind = replace(kind, tooltip="")
    figures = ", ".join(stat_lines(kind.bonus, scale))
    lines = [(kind.description and _(kind.description), "silver"), (figures, "lime")]
    lines += [(line, "ice") for line in rule_lines(content, kind, scale, "hero", dungeon, hero)]
    granted = granted_lines(content, new_actions(dungeon, hero, boon)) if dungeon.mode == "tabletop" else []
    return [*(line for line in lines if line[0]), *granted]


def _note_on(content: Registry, hero: Hero, boon: str) -> tuple[str, str]:
    """Return a note on why a boon is special, and the note's colour."""
    kind = content.boons[boon]
    if boon in hero.boons:
        return _("Rises in rank"), "lemon"
    if kind.needs:
        needed = ", ".join(_(content.boons[need].name) for need in kind.needs)
        if len(kind.needs) > 1:
            return _("Rare, with: {boons}").format(boons=needed), "orchid"
        return _("With: {boons}").format(boons=needed), "lime"
    if len(kind.classes) == 1 and hero.kind in kind.classes:
        return _("Only for: {classes}").format(classes=name_of(content, hero.kind)), "sky"
    children = [each for each in content.boons.values() if boon in each.needs and not each.merged_into]
    within_reach = [each for each in children if {*each.needs} <= {boon, *hero.boons}]
    if opened := [_(each.name) for each in sorted(within_reach, key=lambda each: -len(each.needs))]:
        return _("Leads to: {boons}").format(boons=", ".join(opened)), "gold"
    return (_("Rare"), "orchid") if kind.weight <= _RARE_WEIGHT else ("", "gold")


def paint_card(canvas: Canvas, box: Box, dungeon: AnyDungeon, hero: Hero, boon: str, chosen: bool) -> None:
    content = dungeon.content
    kind, middle = content.boons[boon], box.centre[0]
    note, colour = _note_on(content, hero, boon)
    rank = hero.rank_of(boon) + 1
    canvas.panel(*box, "tooltip")
    canvas.rect(box.x + 1, box.y + 1, box.width - 2, 46, colour, 70 if chosen else 25)
    canvas.rect(box.x + 1, box.y + 47, box.width - 2, 1, colour, 255 if chosen else 90)
    paint_icon(canvas, Box(middle - 18, box.y + _PADDING, 36, 36), content, boon, rank)
    text = box.inset(_PADDING)
    top = canvas.paragraph(ranked_name(kind, rank), text.x, box.y + 52, text.width, colour, "centre", 2) + 2
    note_rows = len(font.wrap(note, text.width)[:2]) if note else 0
    bottom = text.bottom + 3 - font.LINE_HEIGHT * note_rows
    about = about_next_rank(dungeon, hero, boon)
    spare = max(bottom - top - len(wrap_lines(about, text.width)) * font.LINE_HEIGHT, 0) // 3
    paint_lines(canvas, Box(text.x, top + spare, text.width, bottom - top - spare), about)
    canvas.paragraph(note, text.x, bottom, text.width, colour, "centre", 2)
    if chosen:
        canvas.panel(*box.inset(-1), "focus")


def paint_strip(canvas: Canvas, box: Box, content: Registry, hero: Hero, boon: str, chosen: bool) -> None:
    """Paint a card with only a picture and a name, for when several people choose at once."""
    rank = hero.rank_of(boon) + 1
    name = ranked_name(content.boons[boon], rank)
    canvas.panel(*box, "button_focus" if chosen else "tooltip")
    paint_icon(canvas, Box(box.x + 2, box.centre[1] - 9, 18, 18), content, boon, rank)
    width = box.width - 24
    top = box.centre[1] - min(len(font.wrap(name, width)), 2) * font.LINE_HEIGHT // 2
    canvas.paragraph(name, box.x + 22, top, width, _note_on(content, hero, boon)[1], max_lines=2)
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
