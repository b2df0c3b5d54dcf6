"""Features and ground in words. Nothing here gives a secret door or a mimic away."""

from game.content.floors import Price
from game.content.registry import Registry
from game.i18n import N_, _
from game.level.model import Cell, FeatureRole
from game.rules.core import features, places
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.state import Feature, FeatureState, Hero
from game.ui.describe import refusal_text, rule_lines
from game.ui.widgets.canvas import Line

_VERBS: dict[FeatureRole, str] = {
    "door": N_("Open"),
    "chest": N_("Open"),
    "switch": N_("Pull"),
    "shrine": N_("Take the bargain"),
    "barrel": N_("Break"),
}
_GONE: tuple[FeatureState, ...] = ("open", "taken", "broken", "spent")


def verb_for(feature: Feature) -> str:
    return _(_VERBS[feature.role])


def key_name(content: Registry, key: str) -> str:
    """A map may give a key any name."""
    return _(content.keys[key].name) if key in content.keys else _("Key: {name}").format(name=key)


def cell_lines(dungeon: AnyDungeon, cell: Cell, hero: Hero) -> list[Line]:
    """Of the feature, or else the ground, that the party has seen on a cell."""
    if not (dungeon.level.is_open(cell) and dungeon.floor.has_seen(cell)):
        return []
    feature, ground = dungeon.features.get(cell), dungeon.ground_at(cell)
    if feature and feature.state not in _GONE:
        return [] if feature.marker.secret else feature_lines(dungeon, feature, hero)
    if not ground:
        return []
    rules = rule_lines(dungeon.content, ground, dungeon.scale, "ground", dungeon, hero)
    return [_(ground.name), *_about(ground.description), *((line, "ice") for line in rules)]


def feature_lines(dungeon: AnyDungeon, feature: Feature, hero: Hero) -> list[Line]:
    content, kind, key = dungeon.content, dungeon.kind_of(feature), feature.marker.key
    if feature.state == "read":
        return [_(kind.name), (_(feature.marker.text), "white")] if feature.marker.text else [_(kind.name)]
    name = key_name(content, feature.kind) if feature.role == "key" and feature.kind else _(kind.name)
    lines: list[Line] = [name, *_about(kind.description)]
    effects = rule_lines(
        content, kind, dungeon.scale, "hero" if feature.role == "shrine" else "feature", dungeon, hero
    )
    if feature.role == "shrine":
        lines += [(line, "rose") for line in _price_lines(dungeon, kind.price)]
        lines += [(_("Reward: {reward}").format(reward=line), "lime") for line in effects]
    elif feature.role in ("trap", "barrel"):
        lines += [(line, "ice") for line in effects]
    obstacle = places.can_be_used(feature) and places.obstacle_to_using(dungeon, hero, feature)
    if key and features.is_unused(feature):
        colour = "lime" if key in dungeon.party.keys else "rose"
        lines.append((_("Needs: {key}").format(key=key_name(content, key)), colour))
    elif obstacle and feature.role == "shrine":
        lines.append((refusal_text(obstacle), "gold"))
    return lines


def _about(description: str) -> list[Line]:
    return [(_(description), "steel")] if description else []


def _price_lines(dungeon: AnyDungeon, price: Price) -> list[str]:
    enemies = price.enemies and price.enemies + len(dungeon.party.heroes) - 1
    parts = {
        N_("Price: {amount} health"): price.health * dungeon.scale,
        N_("Price: {amount} of your full health, for good"): price.life * dungeon.scale,
        N_("Price in coins: {amount}"): price.coins,
        N_("Enemies to slay first: {amount}"): enemies,
    }
    return [_(text).format(amount=amount) for text, amount in parts.items() if amount]
