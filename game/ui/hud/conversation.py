"""This module paints a conversation: the panel of whoever answers, and the small one that friends read."""

from collections.abc import Sequence
from typing import NamedTuple

from game.content.people import Choice, PersonKind
from game.i18n import _
from game.rules.core.conversations import choices_shown
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.state import Conversation
from game.ui import art
from game.ui.hud import bar
from game.ui.names import name_of
from game.ui.speech import spoken
from game.ui.widgets import font
from game.ui.widgets.canvas import Box, Canvas, wrap_lines
from game.ui.widgets.frames import KEY_HEIGHT, paint_key
from game.ui.widgets.placing import place_notice

_WIDEST = 456
_PADDING = 11
_PORTRAIT = 70
_NAME_HEIGHT = 15
_FOOTER_HEIGHT = KEY_HEIGHT + 4
_NUMBER_ROOM, _CHANCE_ROOM = 19, 30
_SHADE_BANDS, _SHADE_BAND = 8, 5
_READER_WIDTH, _READER_PORTRAIT = 290, 32


class Layout(NamedTuple):
    frame: Box
    words: Box
    choices: list[Box]
    footer: Box


def speaker_of(dungeon: AnyDungeon, conversation: Conversation) -> PersonKind:
    return dungeon.content.people[dungeon.feature(conversation.person).entry]


def portrait_of(person: PersonKind) -> str:
    """Return a person's own portrait, or that of a stock look or a hero, or else their sprite."""
    family, look, *_pose = (*person.sprite.split("/"), "")
    stock = f"portrait/{look}"
    return person.portrait or (stock if family in ("person", "hero") and art.has(stock) else person.sprite)


def lay_out(canvas: Canvas, text: str, choices: Sequence[Choice]) -> Layout:
    """Fit the panel to a page and its choices, at the foot of the screen."""
    width = min(canvas.width - 8, _WIDEST)
    left = (canvas.width - width) // 2
    x, room = left + 2 * _PADDING + _PORTRAIT, width - 3 * _PADDING - _PORTRAIT
    words_height = len(font.wrap(text, room)) * font.LINE_HEIGHT + 5
    rows = [len(_wrapped(choice, room)) * font.LINE_HEIGHT + 5 for choice in choices]
    inner = max(_NAME_HEIGHT + words_height + sum(rows) + len(rows) + _FOOTER_HEIGHT, _PORTRAIT)
    frame = Box(left, max(canvas.height - inner - 2 * _PADDING - 4, 0), width, inner + 2 * _PADDING)
    words = Box(x, frame.y + _PADDING + _NAME_HEIGHT, room, words_height)
    boxes, top = [], words.bottom
    for height in rows:
        boxes.append(Box(x, top, room, height))
        top += height + 1
    return Layout(frame, words, boxes, Box(x, frame.bottom - _PADDING - KEY_HEIGHT + 1, room, KEY_HEIGHT))


def _wrapped(choice: Choice, width: int) -> Sequence[str]:
    return font.wrap(_(choice.say), width - _NUMBER_ROOM - (_CHANCE_ROOM if choice.chance < 100 else 4))


def paint_page(canvas: Canvas, layout: Layout, person: PersonKind, text: str, letters: int) -> None:
    """Paint the panel with the portrait, the name and the first so many letters of a page."""
    frame, words = layout.frame, layout.words
    # The bar gives way to the conversation, and the floor fades into the dark that covers it.
    top = canvas.height - bar.HEIGHT - 6
    canvas.rect(0, top, canvas.width, canvas.height - top, "void")
    for band in range(1, _SHADE_BANDS):
        alpha = 255 * (_SHADE_BANDS - band) // _SHADE_BANDS
        canvas.rect(0, top - band * _SHADE_BAND, canvas.width, _SHADE_BAND, "void", alpha)
    canvas.panel(*frame)
    niche = Box(frame.x + _PADDING, frame.y + _PADDING, _PORTRAIT, _PORTRAIT)
    canvas.panel(*niche, "slot")
    canvas.rect(*niche.inset(3), "dusk")
    canvas.image_within(art.texture(portrait_of(person)), niche.inset(3))
    name_y = words.y - _NAME_HEIGHT
    end = words.x + canvas.text(_(person.name), words.x, name_y, "gold", max_width=words.width - 14) + 5
    canvas.image("widget/gem", end, name_y + 1)
    canvas.rect(end + 9, name_y + 4, words.right - end - 9, 1, "bark")
    for row, line in enumerate(font.wrap(text, words.width)):
        if letters > 0:
            canvas.text(line[:letters], words.x, words.y + row * font.LINE_HEIGHT)
        letters -= len(line)


def paint_choice(canvas: Canvas, box: Box, key: str, choice: Choice, is_focused: bool, is_new: bool) -> None:
    canvas.panel(*box, "button_focus" if is_focused else "inset")
    if key:
        paint_key(canvas, key, box.x + 2, box.y + 1)
    colour = "lemon" if is_focused else "white" if is_new else "steel"
    canvas.lines([(line, colour) for line in _wrapped(choice, box.width)], box.x + _NUMBER_ROOM, box.y + 3)
    if choice.chance < 100:
        canvas.text(f"{choice.chance}%", box.right - 5, box.y + 3, "ice", "right")


def paint_for_readers(canvas: Canvas, dungeon: AnyDungeon, conversation: Conversation) -> None:
    """Paint a conversation that someone else answers, small and clear of the fight."""
    person, hero = speaker_of(dungeon, conversation), dungeon.hero(conversation.hero)
    heading = f"{_(person.name)} · {_('{hero} answers').format(hero=name_of(dungeon.content, hero.kind))}"
    choices = [(f"▶ {_(choice.say)}", "steel") for choice in choices_shown(dungeon, conversation)]
    lines = wrap_lines(
        [(heading, "gold"), spoken(dungeon, conversation.pages[0]), *choices], _READER_WIDTH - 46
    )
    height = max(len(lines) * font.LINE_HEIGHT, _READER_PORTRAIT) + 8
    top = canvas.height - bar.HEIGHT - height - 4
    box = place_notice(canvas, Box((canvas.width - _READER_WIDTH) // 2, top, _READER_WIDTH, height))
    canvas.panel(*box, "tooltip")
    face = Box(box.x + 4, box.y + 4, _READER_PORTRAIT, _READER_PORTRAIT)
    canvas.image_within(art.texture(portrait_of(person)), face)
    canvas.lines(lines, face.right + 5, face.y)
