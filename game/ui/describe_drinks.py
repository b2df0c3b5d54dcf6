"""This module puts ingredients, drinks and recipes into words."""

from game.content.drinks import IngredientKind, IngredientPart, Mixture
from game.content.fields import Stats
from game.content.registry import Registry
from game.content.tuning import Mode
from game.i18n import N_, _
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.state import Hero
from game.rules.core.triggers import DASH, DASH_STEP
from game.rules.vocabulary.sentences import sentences
from game.rules.vocabulary.wording import Setting
from game.ui.names import picture_of_entry
from game.ui.widgets.canvas import Line

PART_TITLES: dict[IngredientPart, str] = {
    "spirit": N_("Spirit (when)"),
    "mixer": N_("Mixer (what)"),
    "garnish": N_("Garnish (a twist)"),
}


def ingredient_picture(content: Registry, name: str) -> str:
    return picture_of_entry("ingredient", name, content.ingredients[name])


def about_ingredient(kind: IngredientKind, mode: Mode) -> str:
    """Return an ingredient's description. Tabletop has no button to dash, so there it says what a dash is."""
    about = _(kind.description) if kind.description else ""
    if mode == "tabletop" and kind.when in (DASH.name, DASH_STEP.name):
        return " ".join((about, _("A dash is a walk of 3 cells or more."))).strip()
    return about


def ingredient_lines(content: Registry, name: str, mode: Mode) -> list[Line]:
    kind = content.ingredients[name]
    lines: list[Line] = [_(kind.name), (_(PART_TITLES[kind.part]), "steel")]
    return [*lines, (about, "ice")] if (about := about_ingredient(kind, mode)) else lines


def ingredients_text(content: Registry, names: tuple[str, ...]) -> str:
    return " + ".join(_(content.ingredients[name].name) for name in names)


def drink_name(content: Registry, mixture: Mixture) -> str:
    """Return the name of a drink's recipe, or else those of its ingredients."""
    recipe = content.recipe_of(mixture)
    return _(content.recipes[recipe].name) if recipe else ingredients_text(content, mixture.ingredients)


def drink_sentences(
    content: Registry, mixture: Mixture, mode: Mode, figures: Stats | None = None
) -> list[str]:
    return sentences(content.rules_of_drink(mixture, mode), Setting(content, mode, figures=figures))


def drink_lines(dungeon: AnyDungeon, hero: Hero, mixture: Mixture) -> list[Line]:
    """Describe a drink for a tooltip: its name, what a recipe is made of, and what it does."""
    content = dungeon.content
    lines: list[Line] = [drink_name(content, mixture)]
    if content.recipe_of(mixture):
        lines.append((ingredients_text(content, mixture.ingredients), "steel"))
    told = drink_sentences(content, mixture, dungeon.mode, dungeon.stats(hero))
    return [*lines, *((sentence, "ice") for sentence in told)]
