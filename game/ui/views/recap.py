"""The recap of a run shows its figures, its route, and each hero's items and boons."""

import math
from collections.abc import Callable

import msgspec

from game.campaign import DungeonGame, Lost
from game.campaign.tally import Deeds
from game.campaign.ways import route_of
from game.i18n import _
from game.rules.core.state import Hero
from game.storage.profile import Result
from game.ui import art
from game.ui.chronicling import duration_text
from game.ui.describe_ways import way_lines
from game.ui.hud.build import Possession, boons_and_drinks_of, items_of
from game.ui.names import name_of, sprite_of
from game.ui.sprites.place_pictures import picture_of_place
from game.ui.widgets import font
from game.ui.widgets.canvas import Box, Canvas, wrap_lines
from game.ui.widgets.widgets import Widgets

_ROW, _ICON, _PORTRAIT, _GAP = 11, 18, 34, 4
_STOP = 36, _ICON
# Two lines of a name stand this far apart, so that they fit beside its icon.
_NAME_PITCH = _ICON // 2


def paint_figures(canvas: Canvas, room: Box, game: DungeonGame, seconds: int, best: Result | None) -> None:
    """Paint a run's figures, and the `best` result of the runs before it."""
    figures, kit = game.state.figures, game.content.kits.get(game.setup.kit)
    facts = {
        _("Depth"): str(game.state.floor.depth),
        _("Time"): duration_text(seconds) if seconds else "",
        _("Kills"): str(figures["kills"]),
        _("Damage dealt"): str(figures.get("dealt", 0)),
        _("Damage taken"): str(figures.get("taken", 0)),
        _("Difficulty"): _(game.state.floor.difficulty.name),
        _("Kit"): kit and _(kit.name),
        _("Seed"): game.setup.seed,
    }
    top = _paint_defeat(canvas, room, game) + _GAP if isinstance(game.state.stage, Lost) else room.y
    for name, value in facts.items():
        if value:
            left = room.width - canvas.text(name, room.x, top, "silver") - _GAP
            canvas.text(font.shorten(value, left), room.right, top, "white", "right")
            top += _ROW
    if best:
        text = _("Best so far: floors {floors}, kills {kills}.").format(
            floors=best.floors_cleared, kills=best.kills
        )
        canvas.paragraph(text, room.x, top + _GAP, room.width, "gold")


def _paint_defeat(canvas: Canvas, room: Box, game: DungeonGame) -> int:
    """Paint what felled the last hero and how much health the boss had left. Return the bottom edge."""
    content, cause = game.content, game.cause
    family = "boss" if cause in content.bosses else "enemy" if cause in content.enemies else None
    left = room.x + _PORTRAIT + _GAP if family else room.x
    if family:
        frame = Box(room.x, room.y, _PORTRAIT, _PORTRAIT)
        canvas.panel(*frame, "slot")
        canvas.image_within(art.texture(sprite_of(content, family, cause)), frame.inset(1))
    lines = [(_("Felled by"), "silver"), (name_of(content, cause), "rose")]
    if boss := next((each for each in game.state.floor.monsters if each.boss and each.alert), None):
        share = math.ceil(100 * boss.health / boss.stats.health)
        lines.append((_("The boss had {percent}% left").format(percent=share), "gold"))
    wrapped = wrap_lines(lines, room.right - left)
    top = room.y + max(_PORTRAIT - len(wrapped) * font.LINE_HEIGHT, 0) // 2
    canvas.lines(wrapped, left, top)
    return room.y + max(_PORTRAIT, len(wrapped) * font.LINE_HEIGHT)


def paint_route(canvas: Canvas, ui: Widgets, room: Box, game: DungeonGame) -> Box:
    """Paint the latest floors of the route along the top of some room, and return what is left of it."""
    if not (route := route_of(game)):
        return room
    content, (width, height) = game.content, _STOP
    left = room.x + canvas.text(_("Route"), room.x, room.y + 5, "lemon") + _GAP
    pitch = width + _GAP
    for number, way in enumerate(route[-((room.right - left + _GAP) // pitch) :]):
        box, place = Box(left + number * pitch, room.y, width, height), content.places[way.place]
        canvas.image(picture_of_place(place.theme, place.style, place.ambient, _STOP), box.x, box.y)
        canvas.text(str(way.depth), box.x + 2, box.y + 5, outline=True)
        if way.reward:
            icon = Box(box.right - _ICON, box.y, _ICON, _ICON)
            canvas.image_within(art.texture(content.rewards[way.reward].sprite), icon)
        if way.curse:
            canvas.rect(box.x, box.bottom, box.width, 1, "rose")
        if ui.cell(("route", way.depth), box):
            canvas.panel(*box.inset(-1), "focus")
            canvas.tooltip(way_lines(content, way, game.dungeon.scale), box.centre[0], box.y)
    return room._replace(y=room.y + height + _GAP, height=room.height - height - _GAP)


def paint_builds(
    canvas: Canvas, ui: Widgets, room: Box, game: DungeonGame, title_of: Callable[[int], str]
) -> None:
    """Paint what each hero did and had. The figures of a hero who was alone are those of the run."""
    heroes = game.state.party.heroes
    height, heading = room.height // len(heroes), _ROW if len(heroes) > 1 else 0
    for hero in heroes:
        top = room.y + hero.id * height
        if heading:
            _paint_deeds(
                canvas, room._replace(y=top), title_of(hero.id), game.state.tally.deeds.get(hero.id, Deeds())
            )
        _paint_build(canvas, ui, room._replace(y=top + heading, height=height - heading - 1), game, hero)


def _paint_deeds(canvas: Canvas, room: Box, title: str, deeds: Deeds) -> None:
    width = canvas.text(title, room.x, room.y, "lemon") + _GAP
    text = _("dealt {dealt}, took {taken}, kills {kills}, helps {helps}").format(
        **msgspec.structs.asdict(deeds)
    )
    canvas.text(text, room.x + width, room.y, "silver", max_width=room.width - width)


def _paint_build(canvas: Canvas, ui: Widgets, room: Box, game: DungeonGame, hero: Hero) -> None:
    """Paint a hero's items and boons. Many boons share a picture, so the items lose their names first."""
    canvas.image_within(
        art.texture(sprite_of(game.content, "hero", hero.kind)), Box(room.x, room.y, _ICON, _ICON)
    )
    room = room._replace(x=room.x + _ICON + 2, width=room.width - _ICON - 2)
    items, boons = items_of(game.dungeon, hero), boons_and_drinks_of(game.dungeon, hero)
    below = room._replace(y=room.y + _ICON + 2, height=room.height - _ICON - 2)
    if not (items or boons):
        canvas.text(_("No items or boons."), room.x + 2, room.y + _GAP, "steel")
    elif items and boons and not _can_name(items + boons, room) and _can_name(boons, below):
        _paint_possessions(canvas, ui, room._replace(height=_ICON), hero, items)
        _paint_possessions(canvas, ui, below, hero, boons)
    else:
        _paint_possessions(canvas, ui, room, hero, items + boons)


def _columns_for(possessions: list[Possession], room: Box) -> int:
    return math.ceil(len(possessions) / max(room.height // _ICON, 1))


def _can_name(possessions: list[Possession], room: Box) -> bool:
    """Return whether every name fits whole in two lines beside its icon."""
    width = room.width // _columns_for(possessions, room) - _ICON - _GAP
    names = [each.name for each in possessions]
    words_fit = all(font.width(word) <= width for name in names for word in name.split())
    return room.height >= _ICON and words_fit and all(len(font.wrap(name, width)) <= 2 for name in names)


def _paint_possessions(
    canvas: Canvas, ui: Widgets, room: Box, hero: Hero, possessions: list[Possession]
) -> None:
    """Paint items and boons, each beside its name if there is room.

    Otherwise they are icons that may overlap, and their names follow as a list if that fits.
    """
    needed, is_named = _columns_for(possessions, room), _can_name(possessions, room)
    columns = needed if is_named else max(needed, room.width // _ICON)
    pitch = room.width // columns if is_named else min((room.width - _ICON) / (columns - 1), _ICON)
    for index, possession in enumerate(possessions):
        row, column = divmod(index, columns)
        slot = Box(room.x + int(column * pitch), room.y + row * _ICON, _ICON, _ICON)
        focused = ui.cell((hero.id, possession.kind), slot._replace(width=int(pitch)))
        canvas.panel(*slot, "button_focus" if focused else "slot")
        canvas.image_within(art.texture(possession.picture), slot.inset(1))
        if is_named:
            lines = font.wrap(possession.name, int(pitch) - _ICON - _GAP)
            for number, line in enumerate(lines):
                canvas.text(line, slot.right + 2, slot.y + (number * _NAME_PITCH if len(lines) > 1 else _GAP))
        if focused:
            canvas.tooltip(possession.about, slot.centre[0], slot.y)
    top = room.y + math.ceil(len(possessions) / columns) * _ICON + _GAP
    names = wrap_lines([", ".join(each.name for each in possessions)], room.width, "silver")
    if not is_named and top + len(names) * font.LINE_HEIGHT <= room.bottom:
        canvas.lines(names, room.x, top)
