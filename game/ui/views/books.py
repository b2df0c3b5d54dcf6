"""This module opens the list of books, which hold what the player has done and found."""

from collections.abc import Collection

from game.i18n import _
from game.ui.app.window import App
from game.ui.dialogs.list_view import Entry, ListView
from game.ui.widgets.canvas import Line


def show_books(app: App) -> None:
    """List the books. The chronicle is left out during a run, since a replay would take the run's place."""
    content, profile = app.content, app.profile
    chronicle: list[Line] = [_("Every past run, with its party, its route and its replay.")]
    feats = _about(_("Deeds to attempt, and what they unlock."), profile.feats, content.feats)
    monsters = _about(_("The monsters that you have met."), profile.met, content.monsters)
    recipes = _about(
        _("The drinks that you have mixed, and hints to the rest."), profile.recipes, content.recipes
    )
    entries = [
        Entry(_("Feats"), feats, app.go.feats, "boon/crown"),
        Entry(_("Bestiary"), monsters, app.go.bestiary, "enemy/swordsman/idle"),
        Entry(_("Recipes"), recipes, app.go.recipes, "bar/shaker"),
    ]
    if not app.playing:
        entries.insert(0, Entry(_("Chronicle"), chronicle, app.go.chronicle, "bar/book"))
    app.push(ListView(app, _("Books"), entries, _("Read")))


def _about(text: str, found: set[str], every: Collection[str]) -> list[Line]:
    return [text, "", (f"{len(found.intersection(every))}/{len(every)}", "lime")]
