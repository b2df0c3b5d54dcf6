"""These functions show drinks being mixed, and acting."""

from functools import partial

from game.content.drinks import Mixture
from game.i18n import _
from game.rules.core import events as core
from game.ui.describe_drinks import drink_name
from game.ui.events.output import Output, shows
from game.ui.hud.log import LOOT
from game.ui.sprites.splashes import SECONDS, SPLASHES, STREAK_SECONDS, splash_specks, streak_specks


@shows(core.IngredientGained)
def _ingredient_gained(event: core.IngredientGained, out: Output) -> None:
    out.play("buy" if event.price else "pickup")
    out.log(_("New ingredient: {thing}."), LOOT, thing=_(out.content.ingredients[event.ingredient].name))


@shows(core.Mixed)
def _mixed(event: core.Mixed, out: Output) -> None:
    out.play("shake")
    name = drink_name(out.content, Mixture(event.spirit, event.mixer, event.garnish))
    out.log(_("{hero} mixes: {drink}."), LOOT, hero=event.hero, drink=name)


@shows(core.Splashed, pause=0.2)
def _splashed(event: core.Splashed, out: Output) -> None:
    if splash := SPLASHES.get(event.look):
        specks = partial(splash_specks, event.look, event.point, event.radius)
        out.effects.specks(f"splash/{event.look}", specks, SECONDS, event.point, splash.colour)
        out.play(f"splash_{event.look}", event.point)


@shows(core.Streaked, pause=0.1)
def _streaked(event: core.Streaked, out: Output) -> None:
    if splash := SPLASHES.get(event.look):
        specks = partial(streak_specks, event.look, event.start, event.end)
        out.effects.specks(f"splash/{event.look}", specks, STREAK_SECONDS, event.end, splash.colour)
