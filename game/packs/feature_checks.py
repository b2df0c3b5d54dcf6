"""These checks find the mistakes in features and in kinds of ground."""

from collections.abc import Iterator

from game.content.features import CustomFeatureKind, FeatureKind, Price
from game.content.floors import GroundKind
from game.content.registry import Registry
from game.feature_traits import PASSING_STATES
from game.i18n import _
from game.packs.rule_checks import calls_with, id_mistakes
from game.problems import Problem, problem_at, unknown

MOST_KINDS_OF_GROUND = 255


def check_feature(content: Registry, family: str, kind: FeatureKind) -> Iterator[Problem]:
    yield from _check_idle_fields(family, kind)
    if isinstance(kind, CustomFeatureKind):
        yield from _check_feature_traits(kind)
    if family in ("traps", "shrines") and not kind.rule_set:
        yield problem_at("effects", _("It does nothing. Give it effects."), "warning")
    if kind.ground or any(calls_with(content, kind.rule_set, "spills")):
        yield from id_mistakes(content, "ground", "ground", kind.ground)
    if kind.minion and kind.minion not in content.enemies:
        yield problem_at("minion", unknown(_("There is no enemy {name}."), kind.minion, content.enemies))


def _check_feature_traits(kind: CustomFeatureKind) -> Iterator[Problem]:
    """Find the traits of an entry of `[features]` that cannot work together."""
    must_block = {"touch": ["feet"], "hand": ["feet"], "hit": ["feet", "shots"]}
    for use in kind.used_by:
        if missing := [each for each in must_block.get(use, ()) if each not in kind.blocks]:
            message = _("To be used by “{use}”, it must block: {blocks}.")
            yield problem_at("blocks", message.format(use=use, blocks=", ".join(missing)))
    if "step" in kind.used_by and "feet" in kind.blocks:
        yield problem_at("blocks", _("Nobody can step on what blocks feet."))
    if kind.price != Price() and set(kind.used_by) != {"hand"}:
        yield problem_at("used_by", _("What has a price can be used only by “hand”."))
    if kind.states[0] == kind.states[1] or not set(kind.states).isdisjoint(PASSING_STATES):
        message = _("Give two different states, and none of these: {states}.")
        yield problem_at("states", message.format(states=", ".join(PASSING_STATES)))
    if kind.glows and kind.glows not in kind.states:
        yield problem_at("glows", unknown(_("There is no state {name}."), kind.glows, kind.states))


def _check_idle_fields(family: str, kind: FeatureKind) -> Iterator[Problem]:
    """Warn of the fields that are set on a feature whose family does not read them."""
    shot = ("switches", "chests", "barrels")
    uses = {
        "on": (kind.on != "step", {"shot": shot, "weight": ("switches",)}.get(kind.on, ("traps",))),
        "delay": (kind.delay > 0, ("traps",)),
        "rearm": (kind.rearm > 0, ("traps", "features")),
        "price": (kind.price != Price(), ("shrines", "features")),
    }
    for field, (is_set, families) in uses.items():
        if is_set and family not in families:
            message = _("It is not meant for this family. It is for: {families}.")
            yield problem_at(field, message.format(families=", ".join(families)), "warning")


def check_ground(content: Registry, kind: GroundKind) -> Iterator[Problem]:
    named = {"leaves": [kind.leaves], "spreads": [kind.spreads], "meets": [*kind.meets, *kind.meets.values()]}
    for where, names in named.items():
        for name in filter(None, names):
            yield from id_mistakes(content, "ground", where, name)
    for where, statuses in {"gives": kind.gives, "catches": kind.catches, "cures": kind.cures}.items():
        for status in statuses:
            yield from id_mistakes(
                content, "statuses", where if where == "cures" else f"{where}.{status}", status
            )
    if kind.spreads and not kind.lasts:
        yield problem_at("lasts", _("Ground spreads only while it lasts, so this is needed too."))
    if len(content.ground) > MOST_KINDS_OF_GROUND:
        yield problem_at(
            "name", _("There can be at most {most} kinds of ground.").format(most=MOST_KINDS_OF_GROUND)
        )
