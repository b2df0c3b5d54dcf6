"""These checks find what is wrong with the attacks of a hero, an item or a monster."""

from collections.abc import Iterator
from typing import get_args

from game.content.actors import ActorKind, MonsterKind
from game.content.attacks import PLAIN_ATTACK, Attack, Projectiles
from game.content.gains import ItemKind
from game.content.registry import Registry
from game.content.tuning import Mode
from game.i18n import N_, _
from game.packs.rule_checks import id_mistakes, rule_mistakes, sound_rules
from game.packs.shapes import out_of_range
from game.problems import Problem, problem_at, quoted

LARGEST_PATTERN = 15
PROJECTILE_LIMITS = {
    "count": (1, 36),
    "spread": (0, 180),
    "turn": (-180, 180),
    "speed": (20, 200),
    "strength": (10, 500),
    "charge": (0, 500),
    "size": (0, 1),
    "pierce": (0, 20),
    "bounce": (0, 20),
    "burst": (0, 4),
    "lingers": (0, 10),
    "orbit": (0, 4),
}
_FIELDS_OF_MONSTERS = ("pattern", "form", "leaves", "lead", "repeat", "wind_up")
_ONLY_MONSTERS = N_("This works only in the attack of an enemy or a boss.")
_NO_ATTACK = N_("A monster must be able to deal damage, or a fight might never end.")


def check_attacks(
    content: Registry, owner: ActorKind | ItemKind, field: str, attacks: tuple[Attack, ...]
) -> Iterator[Problem]:
    if isinstance(owner, MonsterKind):
        for mode in get_args(Mode):
            damages = [each.damage for each in attacks if each.mode in (None, mode)] or [None]
            if not any(owner.attack if damage is None else damage for damage in damages):
                yield problem_at(field if attacks else "attack", _(_NO_ATTACK))
                break
    for number, attack in enumerate(attacks, 1):
        mistakes = _check_attack(content, attack, isinstance(owner, MonsterKind))
        yield from (each.under(f"{field}[{number}]") for each in mistakes)


def _check_attack(content: Registry, attack: Attack, is_monsters: bool) -> Iterator[Problem]:
    yield from rule_mistakes(content, attack.rule_set, ("attack",))
    thrown = attack.projectiles or Projectiles()
    yield from _check_limits(thrown)
    if thrown.orbit and not thrown.lingers:
        yield problem_at("projectiles.lingers", _("An orbit lasts for as long as this, so it is needed too."))
    if not is_monsters:
        fields = [
            name for name in _FIELDS_OF_MONSTERS if getattr(attack, name) != getattr(PLAIN_ATTACK, name)
        ]
        fields += [
            where for where, rule in sound_rules(content, attack.rule_set) if rule.written.when == "land"
        ]
        yield from (problem_at(field, _(_ONLY_MONSTERS)) for field in fields)
        return
    if attack.pattern and (message := _fault_in_pattern(attack.pattern)):
        yield problem_at("pattern", message)
    if thrown.charge:
        yield problem_at("projectiles.charge", _("This works only in the attack of a hero or an item."))
    if attack.leaves:
        yield from id_mistakes(content, "ground", "leaves", attack.leaves)
        if not attack.marks_cells:
            yield problem_at("leaves", _("Ground is left on marked cells, so it needs a pattern or a form."))


def _check_limits(thrown: Projectiles) -> Iterator[Problem]:
    for name, (least, most) in PROJECTILE_LIMITS.items():
        if not least <= (value := getattr(thrown, name)) <= most:
            yield out_of_range(f"projectiles.{name}", value, least, most, is_whole=isinstance(value, int))


def _fault_in_pattern(rows: tuple[str, ...]) -> str | None:
    letters = "".join(rows)
    if stray := next((letter for letter in letters if letter not in "xB."), None):
        message = _("It holds {letter}. Draw with x for a hit cell, B for the boss and a dot for the rest.")
        return message.format(letter=quoted(stray))
    if letters.count("B") != 1 or "x" not in letters:
        return _("It needs exactly one B, and at least one x.")
    if len({len(row) for row in rows}) > 1:
        return _("Its rows must all be the same length. Fill them out with dots.")
    if max(len(rows), len(rows[0])) > LARGEST_PATTERN:
        return _("It can be at most {most}×{most} cells.").format(most=LARGEST_PATTERN)
    return None
