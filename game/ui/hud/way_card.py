"""A way's card shows its place with its boss, its reward and curse, and who has voted for it."""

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

_PICTURE_HEIGHT = 62
_ICON = 18
_TERM_HEIGHT = 43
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
    boss = art.texture(sprite_of(content, "boss", way.boss), int(seconds * _FRAMES_A_SECOND) * is_chosen)
    canvas.image_within(boss, Box(scene.centre[0] - 24, scene.bottom - 42, 48, 40))
    if not is_chosen:
        canvas.rect(*scene, "void", 70)
    name = ("▶ {} ◀" if is_chosen else "{}").format(_(place.name))
    canvas.rect(*scene._replace(height=font.LINE_HEIGHT + 2), "void", 170)
    canvas.text(
        name, scene.centre[0], scene.y + 1, "lemon" if is_chosen else "white", "centre", max_width=scene.width
    )
    top = scene.bottom + 2
    canvas.text(
        _(content.bosses[way.boss].name), scene.centre[0], top, "tan", "centre", max_width=scene.width
    )
    canvas.rect(inner.x + 2, top + font.LINE_HEIGHT + 1, inner.width - 4, 1, "bark")
    top += font.LINE_HEIGHT + 4
    terms = terms_of(content, way, game.dungeon.scale)
    for row, term in enumerate(terms):
        _paint_term(canvas, Box(inner.x, top + row * _TERM_HEIGHT, inner.width, _TERM_HEIGHT), term)
    if not way.curse:
        note = _("No curse.") if terms else _("The usual way. It asks nothing, and gives nothing.")
        if is_hidden(content, way) and place.ending:
            note = _("A hidden place. The run ends there, one way or the other.")
        top += len(terms) * _TERM_HEIGHT + font.LINE_HEIGHT
        canvas.paragraph(note, inner.x + 4, top, inner.width - 8, "steel", "centre")


def _paint_term(canvas: Canvas, room: Box, term: Term) -> None:
    canvas.image_within(art.texture(term.picture), Box(room.x, room.y + font.LINE_HEIGHT + 1, _ICON, _ICON))
    canvas.text(term.heading, room.x + 1, room.y, term.colour, max_width=room.width - 1)
    left = room.x + _ICON + 2
    canvas.paragraph(
        term.about, left, room.y + font.LINE_HEIGHT + 1, room.right - left, "silver", max_lines=3
    )


def paint_votes(canvas: Canvas, card: Box, game: DungeonGame, votes: Sequence[Vote]) -> None:
    """Stand the heroes who voted for a way in its picture, each under the sign of the mode that they want."""
    for vote in votes:
        # Each hero has a spot of their own, two on either side of the boss.
        side, rank = vote.hero % 2, vote.hero // 2
        offset = 26 + rank * _ICON
        left = card.centre[0] + (offset if side else -offset - _ICON)
        spot = Box(left, card.y + _PICTURE_HEIGHT - _ICON, _ICON, _ICON)
        kind = game.state.party.heroes[vote.hero].kind
        canvas.image_within(art.texture(sprite_of(game.content, "hero", kind)), spot)
        canvas.image_within(art.texture(MODE_PICTURES[vote.mode], 4), spot._replace(y=spot.y - _ICON))
