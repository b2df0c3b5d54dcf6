"""This module paints a card for each hero down the left side, and says whose turn it is."""

from game.i18n import _
from game.rules.core.state import FULL_CHARGE, Hero
from game.rules.tabletop import TabletopDungeon
from game.rules.tabletop.order import yet_to_go
from game.rules.tabletop.outcomes import Outcome
from game.ui import art
from game.ui.hud import bar
from game.ui.hud.overlay import MARGIN, paint_meter
from game.ui.input import Input
from game.ui.names import sprite_of
from game.ui.sprites.level_scene import LevelScene
from game.ui.widgets import font
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.frames import paint_devices
from game.ui.widgets.placing import place_notice
from game.ui.widgets.repainting import painted_on_change

_CARD = (70, 19)
_FIGURES_LEFT, _POTIONS_LEFT = 20, 44


def card_of(canvas: Canvas, party_size: int, hero: int) -> Box:
    return Box(MARGIN - 2, canvas.height - bar.HEIGHT - (party_size - hero) * (_CARD[1] + 1) - 3, *_CARD)


def paint_party(canvas: Canvas, scene: LevelScene, hub: Input, on_turn: Hero | None) -> None:
    """Paint the heroes' cards in turn order. The bottom panel shows only one hero, so the rest need them."""
    dungeon = scene.dungeon
    heroes = dungeon.party.heroes
    if len(heroes) == 1 or dungeon.party.visit:
        return
    _paint_raisings(canvas, card_of(canvas, len(heroes), 0).y - 12, dungeon.floor.raisings_left)
    top = card_of(canvas, len(heroes), 0).y - 12
    canvas.taken.append(Box(MARGIN - 2, top, _CARD[0], canvas.height - top))
    for hero in heroes:
        card, actor = card_of(canvas, len(heroes), hero.id), scene.actors[hero.id]
        picture = sprite_of(dungeon.content, "hero", hero.kind, "idle" if actor.health else "down")
        is_bot = hero.id not in scene.people and hero.id not in scene.friends
        figures = (
            actor.health,
            hero.temporary_health,
            actor.full_health,
            hero.potions + hero.elixirs,
            hero.charge,
        )
        _paint_card(canvas, card, picture, hero is on_turn, is_bot, *figures)
        if not is_bot and len(scene.people) > 1:
            paint_devices(canvas, hub.seats.devices_of(hero.id), hub.last_device, card.right - 2, card.y + 3)


@painted_on_change
def _paint_raisings(canvas: Canvas, top: int, count: int) -> None:
    canvas.image("ui/raise", MARGIN, top)
    canvas.text(_("Raisings: {count}").format(count=count), MARGIN + 11, top, "silver", outline=True)


@painted_on_change
def _paint_card(
    canvas: Canvas,
    card: Box,
    picture: str,
    is_on_turn: bool,
    is_bot: bool,
    health: int,
    temporary_health: int,
    full_health: int,
    drinks: int,
    charge: int,
) -> None:
    left = card.x + _FIGURES_LEFT
    canvas.panel(*card, "button_focus" if is_on_turn else "inset", 225)
    canvas.image_within(art.texture(picture), Box(card.x + 2, card.y + 1, 16, 16))
    width = canvas.text(str(health), left, card.y + 2, "white" if health else "rose")
    if drinks:
        canvas.image("ui/flask", card.x + _POTIONS_LEFT, card.y + 2)
        canvas.text(str(min(drinks, 9)), card.x + _POTIONS_LEFT + 8, card.y + 2, "silver")
    meter = Box(left, card.y + 12, card.right - left - 3, 2)
    paint_meter(canvas, meter, health / full_health, "lime")
    charged = min(charge / FULL_CHARGE, 1)
    paint_meter(canvas, meter._replace(y=meter.bottom + 1), charged, "gold" if charged == 1 else "sky")
    if temporary_health and health:
        extra = f"+{temporary_health}"
        if _FIGURES_LEFT + width + font.width(extra) <= _POTIONS_LEFT:
            canvas.text(extra, left + width, card.y + 2, "sky")
        else:
            # Action's figures are too wide to leave room for a second one, so it goes over the hero's feet.
            canvas.text(extra, card.x + 1, card.y + 10, "sky", outline=True)
    if is_bot:
        canvas.image("ui/bot", card.right - 11, card.y + 2)


def paint_turn(canvas: Canvas, scene: LevelScene, hero: Hero, title: str) -> None:
    actor = scene.actors[hero.id]
    x, y = scene.camera.to_canvas((actor.x, actor.head), canvas.scale)
    text = _("{hero}, your turn").format(hero=title)
    width = font.width(text) + 10
    wanted = Box(round(x) - width // 2, round(y) - 22, width, font.LINE_HEIGHT + 5)
    box = place_notice(canvas, wanted)
    canvas.panel(*box, "button_focus")
    canvas.text(text, box.centre[0], box.y + 3, "lemon", "centre")
    canvas.image("status/player", wanted.centre[0] - 4, wanted.bottom)


def paint_costs(canvas: Canvas, dungeon: TabletopDungeon, action: Outcome, round_end: Outcome) -> None:
    """Paint over each card's picture what the move in hand will cost that hero, and then the round's end."""
    heroes = dungeon.party.heroes
    for hero in heroes if len(heroes) > 1 else ():
        card, now, later = (
            card_of(canvas, len(heroes), hero.id),
            action.fate_of(hero.id),
            round_end.fate_of(hero.id),
        )
        for fate, down, colour in ((now, 0, "rose"), (later, 9, "orange")):
            if fate.hurt:
                text = f"-{fate.hurt}"
                canvas.rect(
                    card.x + _FIGURES_LEFT - 3 - font.width(text),
                    card.y + down + 1,
                    font.width(text) + 2,
                    8,
                    "void",
                )
                canvas.text(text, card.x + _FIGURES_LEFT - 2, card.y + down, colour, "right")
        if now.falls or later.falls:
            canvas.image("ui/skull", card.x + _POTIONS_LEFT - 10, card.y + 10)


def paint_order(canvas: Canvas, dungeon: TabletopDungeon) -> None:
    """Number the cards of those who are still to go, if the players have chosen this round's order."""
    for place, hero in enumerate(yet_to_go(dungeon) if dungeon.floor.order else (), 1):
        card = card_of(canvas, len(dungeon.party.heroes), hero.id)
        canvas.text(str(place), card.x + 1, card.y, "sky", outline=True)
