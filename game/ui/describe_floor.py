"""This module describes features and ground in words. It never gives a secret door or a mimic away."""

from game.content.features import CustomFeatureKind, Price
from game.content.people import PersonKind
from game.content.registry import Registry
from game.feature_traits import SHUT
from game.i18n import N_, _
from game.level.model import Cell
from game.rules.core import features, interacting
from game.rules.core.blocks import would_put_back
from game.rules.core.commands import Refusal
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.flags import has_key
from game.rules.core.people import feature_on
from game.rules.core.state import Feature, Hero
from game.rules.tabletop import TabletopDungeon
from game.ui.describe import rule_lines
from game.ui.feature_styles import FAMILY_STYLES
from game.ui.refusals import refusal_text
from game.ui.widgets.canvas import Line


def verb_for(dungeon: AnyDungeon, feature: Feature, hero: Hero) -> str:
    if dungeon.traits_of(feature).is_pushable and would_put_back(dungeon, feature, hero.cell):
        return _("Begin the puzzle again")
    kind = dungeon.kind_of(feature)
    if isinstance(kind, CustomFeatureKind | PersonKind) and kind.verb:
        return _(kind.verb)
    if verb := FAMILY_STYLES[feature.role].verb:
        return _(verb)
    return _("Strike") if dungeon.traits_of(feature).is_only_struck else _("Use")


def key_name(content: Registry, key: str) -> str:
    """Return a key's name. A map may use a key that is not in the registry."""
    return _(content.keys[key].name) if key in content.keys else _("Key: {name}").format(name=key)


def cell_lines(dungeon: AnyDungeon, cell: Cell, hero: Hero) -> list[Line]:
    """Describe the well, the feature, or else the ground, that the party has seen on a cell."""
    if not (dungeon.level.is_open(cell) and dungeon.floor.has_seen(cell)):
        return []
    if cell in dungeon.wells:
        return _well_lines(dungeon, hero)
    feature, ground = feature_on(dungeon, cell), dungeon.ground_at(cell)
    if feature and feature.state == SHUT:
        is_of_arena = any(
            each.role == "arena" and each.group == feature.marker.closed_by for each in dungeon.level.markers
        )
        return [
            _("Gate"),
            (_("It rises when the boss is slain.") if is_of_arena else _("It is shut for now."), "steel"),
        ]
    if feature and not _has_vanished(dungeon, feature):
        return [] if feature.marker.secret else feature_lines(dungeon, feature, hero)
    if not ground:
        return []
    rules = rule_lines(dungeon.content, ground, dungeon.scale, "ground", dungeon, hero)
    return [_(ground.name), *_about(ground.description), *((line, "ice") for line in rules)]


def _well_lines(dungeon: AnyDungeon, hero: Hero) -> list[Line]:
    if not isinstance(dungeon, TabletopDungeon):
        return [_("Well"), (_("The well restores all health."), "steel")]
    lines: list[Line] = [_("Well"), (_("Each hero can drink once a floor, to restore all health."), "steel")]
    if hero.id in dungeon.floor.well_users:
        lines.append((refusal_text(Refusal.WELL_EMPTY), "gold"))
    elif hero.health >= dungeon.stats(hero).health:
        lines.append((refusal_text(Refusal.FULL_HEALTH), "gold"))
    return lines


def _has_vanished(dungeon: AnyDungeon, feature: Feature) -> bool:
    traits = dungeon.traits_of(feature)
    return traits.vanishes and feature.state == traits.used_state


def feature_lines(dungeon: AnyDungeon, feature: Feature, hero: Hero) -> list[Line]:
    content, kind, key = dungeon.content, dungeon.kind_of(feature), feature.marker.key
    traits, is_unused = dungeon.traits_of(feature), features.is_unused(dungeon, feature)
    if traits.shows_text and not is_unused:
        return [_(kind.name), (_(feature.marker.text), "white")] if feature.marker.text else [_(kind.name)]
    name = key_name(content, feature.kind) if traits.is_key and feature.kind else _(kind.name)
    lines: list[Line] = [name, *_about(kind.description)]
    effects = rule_lines(
        content, kind, dungeon.scale, "hero" if traits.is_bargain else "feature", dungeon, hero
    )
    if traits.is_bargain:
        lines += [(line, "rose") for line in _price_lines(dungeon, kind.price)]
        lines += [(_("Reward: {reward}").format(reward=line), "lime") for line in effects]
    elif not traits.is_disguised:
        lines += [(line, "ice") for line in effects]
    if isinstance(kind, CustomFeatureKind) and feature.state == traits.used_state:
        lines.append((_("It will be ready again.") if traits.refills else _("It has been used."), "gold"))
    if time := feature.marker.time:
        timed = (
            _("Seconds until it springs back: {time}")
            if dungeon.mode == "action"
            else _("Rounds until it springs back: {time}")
        )
        lines.append((timed.format(time=time), "gold"))
    obstacle = interacting.can_be_used(dungeon, feature) and interacting.obstacle_to_using(
        dungeon, hero, feature
    )
    if key and is_unused:
        colour = "lime" if has_key(dungeon.party, key) else "rose"
        lines.append((_("Needs: {key}").format(key=key_name(content, key)), colour))
    elif obstacle and traits.is_bargain:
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
