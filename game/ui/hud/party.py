"""A card for each hero of a party, down the left side, and the call to whoever's turn it is."""

from game.i18n import _
from game.rules.core.state import FULL_CHARGE, Hero
from game.ui import art
from game.ui.hud import bar
from game.ui.hud.overlay import MARGIN, paint_meter
from game.ui.input import Input
from game.ui.names import name_of, sprite_of
from game.ui.sprites.level_scene import LevelScene
from game.ui.widgets import font
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.frames import paint_devices

_CARD = (70, 19)
_FIGURES_LEFT, _POTIONS_LEFT = 20, 44


def card_of(canvas: Canvas, party_size: int, hero: int) -> Box:
    return Box(MARGIN - 2, canvas.height - bar.HEIGHT - (party_size - hero) * (_CARD[1] + 1) - 3, *_CARD)


def paint_party(canvas: Canvas, scene: LevelScene, hub: Input, on_turn: Hero | None) -> None:
    """In the order of turns. The panel shows only one hero, so each card has what its player must know."""
    dungeon = scene.dungeon
    heroes = dungeon.party.heroes
    if len(heroes) == 1:
        return
    top = card_of(canvas, len(heroes), 0).y
    canvas.image("ui/raise", MARGIN, top - 12)
    raisings = _("Raisings: {count}").format(count=dungeon.floor.raisings_left)
    canvas.text(raisings, MARGIN + 11, top - 12, "silver", outline=True)
    for hero in heroes:
        card = card_of(canvas, len(heroes), hero.id)
        canvas.panel(*card, "button_focus" if hero is on_turn else "inset", 225)
        _paint_figures(canvas, card, scene, hero)
        if hero.id not in (*scene.people, *scene.friends):
            canvas.image("ui/bot", card.right - 11, card.y + 2)
        elif len(scene.people) > 1:
            paint_devices(canvas, hub.seats.devices_of(hero.id), hub.last_device, card.right - 2, card.y + 3)


def _paint_figures(canvas: Canvas, card: Box, scene: LevelScene, hero: Hero) -> None:
    actor, left = scene.actors[hero.id], card.x + _FIGURES_LEFT
    picture = sprite_of(scene.dungeon.content, "hero", hero.kind, "idle" if actor.health else "down")
    canvas.image_within(art.texture(picture), Box(card.x + 2, card.y + 1, 16, 16))
    canvas.text(str(actor.health), left, card.y + 2, "white" if actor.health else "rose")
    if drinks := hero.potions + hero.elixirs:
        canvas.image("ui/flask", card.x + _POTIONS_LEFT, card.y + 2)
        canvas.text(str(min(drinks, 9)), card.x + _POTIONS_LEFT + 8, card.y + 2, "silver")
    health = Box(left, card.y + 12, card.right - left - 3, 2)
    paint_meter(canvas, health, actor.health / actor.full_health, "lime")
    charge = min(hero.charge / FULL_CHARGE, 1)
    paint_meter(canvas, health._replace(y=health.bottom + 1), charge, "gold" if charge == 1 else "sky")


def paint_turn(canvas: Canvas, scene: LevelScene, hero: Hero) -> None:
    actor = scene.actors[hero.id]
    x, y = scene.camera.to_canvas((actor.x, actor.head), canvas.scale)
    text = _("{hero}, your turn").format(hero=name_of(scene.dungeon.content, hero.kind))
    width = font.width(text) + 10
    box = Box(round(x) - width // 2, round(y) - 22, width, font.LINE_HEIGHT + 5)
    canvas.panel(*box, "button_focus")
    canvas.text(text, box.centre[0], box.y + 3, "lemon", "centre")
    canvas.image("status/player", box.centre[0] - 4, box.bottom)
