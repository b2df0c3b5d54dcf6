"""Feats unlock kits and difficulties. A chosen seed plays the same whatever the player has earned."""

from collections.abc import Collection

from msgspec.structs import replace

from game.content import Registry
from game.i18n import _
from game.setup import RULES_VERSION, Setup, fresh_seed


def open_difficulties(content: Registry, feats: Collection[str], seeded: bool) -> list[str]:
    listed = {key: each for key, each in content.difficulties.items() if each.listed}
    return [key for key, each in listed.items() if seeded or not each.feat or each.feat in feats]


def as_allowed(setup: Setup, content: Registry, feats: Collection[str]) -> Setup:
    """Return a setup without its locked choices. With a seed there is no kit, and no difficulty is locked."""
    kit = content.kits.get(setup.kit)
    is_open = setup.difficulty in open_difficulties(content, feats, bool(setup.seed))
    return replace(
        setup,
        difficulty=setup.difficulty if is_open else "normal",
        house_rules=tuple(
            name for name in setup.house_rules if name in content.house_rules and setup.mode != "chase"
        ),
        kit=setup.kit if kit and kit.feat in feats and not setup.seed else "",
    )


def with_new_seed(setup: Setup, content: Registry, feats: Collection[str]) -> Setup:
    """Return the setup of another run for the same party. It is no longer a challenge."""
    choices = replace(setup, seed="", challenge=None, rules=RULES_VERSION)
    return replace(as_allowed(choices, content, feats), seed=fresh_seed(), wants_memory=True)


def rewards_of(content: Registry, feat: str) -> list[str]:
    kits = [_("Kit: {name}").format(name=_(kit.name)) for kit in content.kits.values() if kit.feat == feat]
    tiers = (each for each in content.difficulties.values() if each.feat == feat)
    return [*kits, *(_("Difficulty: {name}").format(name=_(each.name)) for each in tiers)]
