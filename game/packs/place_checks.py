"""These checks make sure that a floor can be generated for a place."""

from collections.abc import Iterator

from game.content import Registry
from game.content.floors import PlaceKind
from game.i18n import _
from game.level.drawing.theme import THEMES
from game.level.generate.plan import STYLES
from game.packs.shapes import out_of_range
from game.problems import Problem, problem_at, unknown


def check_place(content: Registry, place: PlaceKind) -> Iterator[Problem]:
    hidden_depth = len(content.floors) + 1
    if place.depth > hidden_depth:
        yield out_of_range("depth", place.depth, 1, hidden_depth)
    named = [
        ("theme", [place.theme], THEMES, _("There is no theme {name}.")),
        ("style", [place.style], STYLES, _("There is no style {name}.")),
        ("boss", [place.boss], content.bosses, _("There is no boss {name}.")),
        ("other_bosses", place.other_bosses, content.bosses, _("There is no boss {name}.")),
        ("enemies", place.enemies, content.enemies, _("There is no enemy {name}.")),
    ]
    for field, names, known, message in named:
        yield from (problem_at(field, unknown(message, name, known)) for name in names if name not in known)
    enemies = [content.enemies[name] for name in place.enemies if name in content.enemies]
    if enemies and all(enemy.min_party > 1 for enemy in enemies):
        yield problem_at("enemies", _("One of them must have a min_party of 1, for a hero who is alone."))
