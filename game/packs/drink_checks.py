"""These checks find the mistakes in ingredients and recipes.

Any spirit must go with any mixer and any garnish.
"""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from game.content.drinks import INGREDIENT_PARTS, IngredientKind, RecipeKind
from game.content.fields import Entry
from game.content.registry import Registry
from game.content.rules import Rule, RuleSet, Words
from game.i18n import _
from game.packs.rule_checks import rule_mistakes
from game.problems import Problem, problem_at, unknown

# This trigger brings no blow, roll or other detail, so what works with it works with every spirit.
_PLAINEST_TRIGGER = "beat"


def drink_mistakes(content: Registry, entry: Entry) -> Iterator[Problem]:
    """Yield what is wrong with an entry, if it is an ingredient or a recipe."""
    if isinstance(entry, IngredientKind):
        yield from _ingredient_mistakes(content, entry)
    elif isinstance(entry, RecipeKind):
        yield from _recipe_mistakes(content, entry)


def _ingredient_mistakes(content: Registry, kind: IngredientKind) -> Iterator[Problem]:
    needed = {"spirit": "when", "mixer": "steps"}.get(kind.part)
    if needed and not getattr(kind, needed):
        yield problem_at(needed, _("This field is missing."))
        return
    if kind.when and kind.part != "spirit":
        yield problem_at("when", _("Only a spirit says when a drink acts."))
        return
    trial = Rule(when=kind.when or _PLAINEST_TRIGGER, conditions=kind.conditions, do={"splash": "foam"})
    yield from _mistakes_of(content, trial, "")
    yield from _step_mistakes(content, kind)


def _recipe_mistakes(content: Registry, recipe: RecipeKind) -> Iterator[Problem]:
    for part in INGREDIENT_PARTS:
        name, known = getattr(recipe, part), [n for n, k in content.ingredients.items() if k.part == part]
        if name not in known and (name or part != "garnish"):
            yield problem_at(part, unknown(_("There is no ingredient {name}."), name, known))
    if not (recipe.steps or recipe.rule_set):
        yield problem_at("steps", _("It needs at least one effect or rule."))
    yield from _step_mistakes(content, recipe)


def _step_mistakes(content: Registry, kind: IngredientKind | RecipeKind) -> Iterator[Problem]:
    figures: Words = {}
    for number, step in enumerate(kind.steps, 1):
        trial = Rule(when=_PLAINEST_TRIGGER, who=step.who, do=step.do)
        yield from _mistakes_of(content, trial, f"steps[{number}].")
        figures |= step.do | ({} if isinstance(step.who, str) else step.who)
    whole = [word for word, value in figures.items() if type(value) is int]
    for word in kind.scales:
        if word not in whole:
            yield problem_at("scales", unknown(_("Its steps have no whole number {name}."), word, whole))


def _mistakes_of(content: Registry, rule: Rule, prefix: str) -> Iterator[Problem]:
    """Check a rule that stands for a part of an entry, and place each mistake in the entry's own field."""
    for mistake in rule_mistakes(content, RuleSet(rules=(rule,)), ("hero",)):
        field = re.sub(r"^rules\[1]\.(do\.splash$)?", prefix, mistake.place.field) or "when"
        yield replace(mistake, place=replace(mistake.place, field=field))
