"""This module lets the player choose a kit on the start screen."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.content import Registry
from game.content.fields import Stats
from game.content.unlocks import Kit
from game.i18n import _
from game.ui.app.window import App
from game.ui.dialogs.list_view import Entry, ListView
from game.ui.widgets.canvas import Line


def show_kits(app: App) -> None:
    def choose(kit: str) -> None:
        app.choices = replace(app.choices, kit=kit)

    if app.choices.seed:
        app.notify(_("A run with a chosen seed takes no kit, so that it is the same for everyone."))
        return
    plain = _("Begin as your classes do. A kit is another way to begin, and pays for all that it gives.")
    entries = [Entry(_("No kit"), [(plain, "white")], partial(choose, ""))]
    for key, kit in sorted(app.content.kits.items(), key=lambda each: each[1].feat not in app.profile.feats):
        about, is_locked = list(_about(app.content, kit, app.choices.mode)), kit.feat not in app.profile.feats
        if is_locked:
            about.insert(
                0, (_("To unlock: {feat}").format(feat=_(app.content.feats[kit.feat].description)), "lemon")
            )
        entries.append(Entry(_(kit.name), about, partial(choose, key), kit.picture, is_locked))
    app.push(ListView(app, _("Choose a kit"), entries, _("Choose")))


def _about(content: Registry, kit: Kit, mode: str) -> Iterator[Line]:
    # These need the rules, and the menu does not.
    from game.rules.core.actor_figures import SCALE
    from game.ui.describe import rule_lines, stat_lines, with_example_hero

    scale = SCALE["action" if mode == "action" else "tabletop"]

    def gains(figures: Stats | None) -> list[Line]:
        lines: list[Line] = []
        for gain in content.gains(kit.items, kit.boons):
            told = *stat_lines(gain.bonus, scale), *rule_lines(content, gain, scale, figures=figures)
            lines += [(_(gain.name), "white"), *((line, "ice") for line in told)]
        return lines

    yield from with_example_hero(gains)
    if kit.coins:
        yield _("Coins in the purse: {amount}").format(amount=kit.coins), "white"
    if kit.boons:
        yield _("It takes the place of your first choice of boon."), "rose"
    if kit.life:
        yield _("Price: {amount} of your full health, for good").format(amount=kit.life * scale), "rose"
