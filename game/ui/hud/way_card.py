"""A way's card shows its place with its boss, its reward, errand and curse, and who has voted for it."""

from collections.abc import Sequence

from game.campaign import DungeonGame, Vote
from game.campaign.ways import is_hidden
from game.content.tuning import Mode
from game.content.ways import Way
from game.i18n import _
from game.ui import art
from game.ui.describe_ways import Term, terms_of
from game.ui.names import sprite_of
from game.ui.sprites.place_pictures import picture_of_place
from game.ui.widgets import font
from game.ui.widgets.canvas import Box, Canvas

MODE_PICTURES: dict[Mode, str] = {"action": "skill/blast", "tabletop": "ui/die"}

_PICTURE_HEIGHT = 48
_ICON = 18
_TERM_LINES, _TERM_GAP = 3, 2
_FRAMES_A_SECOND = 3


def paint_way(
    canvas: Canvas, card: Box, game: DungeonGame, way: Way, is_chosen: bool, seconds: float
) -> None:
    """Paint a card. The chosen one is lit, and its boss moves."""
    content, place, inner = game.content, game.content.places[way.place], card.inset(3)
    if is_chosen:
        canvas.rect(*card.inset(-1), "gold")
    canvas.panel(*card, "inset")
    scene = inner._replace(height=_PICTURE_HEIGHT)
    canvas.image(
        picture_of_place(place.theme, place.style, place.ambient, (scene.width, scene.height)),
        scene.x,
        scene.y,
    )
    boss = art.texture(
        sprite_of(content, "boss", way.boss), int(seconds * _FRAMES_A_SECOND) if is_chosen else 0
    )
    canvas.image_within(boss, Box(scene.centre[0] - 24, scene.bottom - 39, 48, 33))
    if not is_chosen:
        canvas.rect(*scene, "void", 70)
    name = ("▶ {} ◀" if is_chosen else "{}").format(_(place.name))
    canvas.rect(*scene._replace(height=font.LINE_HEIGHT + 2), "void", 170)
    canvas.text(
        name, scene.centre[0], scene.y + 1, "lemon" if is_chosen else "white", "centre", max_width=scene.width
    )
    strip = scene._replace(y=scene.bottom - font.LINE_HEIGHT, height=font.LINE_HEIGHT)
    canvas.rect(*strip, "void", 170)
    canvas.text(
        _(content.bosses[way.boss].name), strip.centre[0], strip.y, "tan", "centre", max_width=strip.width
    )
    top = scene.bottom + _TERM_GAP
    for term in terms_of(content, way, game.dungeon.scale):
        top = _paint_term(canvas, Box(inner.x, top, inner.width, inner.bottom - top), term) + _TERM_GAP
    if not way.curse:
        is_last = is_hidden(content, way) and place.ending
        note = _("A hidden place. The run ends there, one way or the other.") if is_last else _("No curse.")
        canvas.paragraph(note, inner.x + 4, top + font.LINE_HEIGHT, inner.width - 8, "steel", "centre")


def _paint_term(canvas: Canvas, room: Box, term: Term) -> int:
    """Paint a term and return where it ends. Of an errand there is room only for its aim and its pay."""
    line, left = font.LINE_HEIGHT, room.x + _ICON + 2
    if term.aim:
        canvas.image_within(art.texture(term.picture), Box(room.x, room.y + 1, _ICON, _ICON))
        canvas.text(term.heading, left, room.y, term.colour, max_width=room.right - left)
        canvas.text(term.aim, left, room.y + line, "silver", max_width=room.right - left)
        canvas.text(term.pay, room.x + 1, room.y + 2 * line, "lemon", max_width=room.width - 1)
        return room.y + 3 * line
    canvas.text(term.heading, room.x + 1, room.y, term.colour, max_width=room.width - 1)
    canvas.image_within(art.texture(term.picture), Box(room.x, room.y + line, _ICON, _ICON))
    canvas.paragraph(term.about, left, room.y + line, room.right - left, "silver", max_lines=_TERM_LINES)
    return room.y + (1 + _TERM_LINES) * line


def paint_votes(canvas: Canvas, card: Box, game: DungeonGame, votes: Sequence[Vote]) -> None:
    """Stand the heroes who voted for a way in its picture, each under the sign of the mode that they want."""
    for vote in votes:
        # Each hero has a spot of their own, two on either side of the boss.
        side, rank = vote.hero % 2, vote.hero // 2
        offset = 26 + rank * _ICON
        left = card.centre[0] + (offset if side else -offset - _ICON)
        spot = Box(left, card.y + _PICTURE_HEIGHT - _ICON - 4, _ICON, _ICON)
        kind = game.state.party.heroes[vote.hero].kind
        canvas.image_within(art.texture(sprite_of(game.content, "hero", kind)), spot)
        canvas.image_within(art.texture(MODE_PICTURES[vote.mode], 4), spot._replace(y=spot.y - _ICON + 2))
