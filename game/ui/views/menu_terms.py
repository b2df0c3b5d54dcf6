"""The start screen and the inn both paint these choices for the next run: difficulty, kit and house rules."""

from functools import partial

from msgspec.structs import replace

from game.i18n import _
from game.setup import Setup
from game.ui.app.window import App
from game.ui.describe_house_rules import house_rules_count
from game.ui.unlocks import as_allowed, open_difficulties
from game.ui.view import GameView
from game.ui.views import menu_kits
from game.ui.widgets.canvas import Box
from game.ui.widgets.widgets import side_by_side


def allowed_choices(app: App) -> Setup:
    """Return what has been chosen, without anything that is still locked."""
    return as_allowed(app.choices, app.content, app.profile.feats)


def paint_difficulty(box: Box, screen: GameView) -> None:
    app, choices = screen.app, allowed_choices(screen.app)

    def choose(key: str) -> None:
        app.choices = replace(app.choices, difficulty=key)

    keys = open_difficulties(app.content, app.profile.feats, bool(choices.seed))
    names = {key: _(app.content.difficulties[key].name) for key in keys}
    screen.ui.choice("difficulty", box, names, choices.difficulty, choose)


def paint_kit_and_house_rules(row: Box, screen: GameView) -> None:
    """Paint the choice of house rules, and that of a kit once one has been unlocked."""
    app, choices = screen.app, allowed_choices(screen.app)
    if any(kit.feat in app.profile.feats for kit in app.content.kits.values()):
        left, row = side_by_side(row, 2)
        kit = _(app.content.kits[choices.kit].name) if choices.kit else ""
        screen.ui.field("kit", left, kit, _("No kit"), partial(menu_kits.show_kits, app))
    count = house_rules_count(choices.house_rules) if choices.house_rules else ""
    screen.ui.field("house rules", row, count, _("No house rules"), app.go.house_rules)
