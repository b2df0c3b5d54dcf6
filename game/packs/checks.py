"""These checks find what is well formed and would still crash a run, stall it, or do nothing.

This module hands each kind of entry to the checks that concern it.
"""

from collections.abc import Iterator

from game.content.actions import ActionKind
from game.content.actors import ActorKind, BossKind, ChampionKind, EnemyKind, HeroKind, SkillKind
from game.content.drinks import IngredientKind, RecipeKind
from game.content.features import CustomFeatureKind, FeatureKind
from game.content.fields import Entry
from game.content.floors import GroundKind, PlaceKind
from game.content.gains import BoonKind, Gain, ItemKind, PowerupKind
from game.content.house_rules import HouseRuleKind
from game.content.memories import MemoryKind
from game.content.people import PersonKind
from game.content.quests import QuestKind
from game.content.registry import Registry
from game.content.set_pieces import EncounterKind, PatronKind
from game.content.statuses import StatusKind
from game.content.tales import TaleKind
from game.content.ways import CurseKind, RewardKind
from game.i18n import _
from game.packs.attack_checks import check_attacks
from game.packs.drink_checks import drink_mistakes
from game.packs.feature_checks import check_feature, check_ground
from game.packs.gain_checks import check_actions, check_gain
from game.packs.media import sound_mistakes
from game.packs.monster_checks import (
    check_boss,
    check_champion,
    check_enemy,
    check_lent_to_monsters,
    check_monster,
)
from game.packs.place_checks import check_place
from game.packs.rule_checks import id_mistakes, rule_mistakes
from game.packs.rule_misfits import Owners
from game.packs.set_piece_checks import set_piece_mistakes
from game.packs.story_checks import story_mistakes
from game.problems import Problem, problem_at

# The rules of each kind of entry belong to these owners.
_OWNERS: dict[type[Entry], Owners] = {
    HeroKind: ("hero",),
    ItemKind: ("hero",),
    BoonKind: ("hero",),
    IngredientKind: ("hero",),
    RecipeKind: ("hero",),
    EnemyKind: ("monster",),
    BossKind: ("monster",),
    ChampionKind: ("monster",),
    StatusKind: ("hero", "monster"),
    GroundKind: ("hero", "monster"),
    PlaceKind: ("hero", "monster"),
    RewardKind: ("hero",),
    CurseKind: ("hero",),
    EncounterKind: ("hero",),
    PatronKind: ("hero",),
    HouseRuleKind: ("hero",),
    PowerupKind: ("powerup",),
    SkillKind: ("skill",),
    ActionKind: ("action",),
    FeatureKind: ("feature",),
    CustomFeatureKind: ("feature",),
}


def entry_mistakes(content: Registry, family: str, entry: Entry) -> Iterator[Problem]:
    """Yield what is wrong with one entry of a registry. Each mistake's place is a field of the entry."""
    yield from sound_mistakes(entry)
    if isinstance(entry, PersonKind | QuestKind | MemoryKind | TaleKind):
        yield from story_mistakes(content, entry)
        return
    if isinstance(entry, ActorKind | ItemKind):
        yield from check_attacks(content, entry, "attacks", entry.attacks)
    is_on_monsters = isinstance(entry, CurseKind | HouseRuleKind) and entry.borne_by == "monsters"
    yield from rule_mistakes(
        content, entry.rule_set, ("monster",) if is_on_monsters else _OWNERS[type(entry)]
    )
    yield from check_lent_to_monsters(content, entry)
    yield from check_actions(content, entry)
    yield from drink_mistakes(content, entry)
    yield from set_piece_mistakes(content, entry)
    match entry:
        case HeroKind():
            yield from id_mistakes(content, "skills", "skill", entry.skill)
        case EnemyKind():
            yield from check_monster(content, entry)
            yield from check_enemy(content, entry)
        case BossKind():
            yield from check_monster(content, entry)
            yield from check_boss(content, entry)
        case Gain():
            yield from check_gain(content, entry)
        case FeatureKind():
            yield from check_feature(content, family, entry)
        case GroundKind():
            yield from check_ground(content, entry)
        case PlaceKind():
            yield from check_place(content, entry)
        case ChampionKind():
            yield from check_champion(content, entry)
        case PowerupKind() | SkillKind() | RewardKind() | CurseKind() | HouseRuleKind() if not entry.rule_set:
            yield problem_at("effects", _("It needs at least one effect or rule."))
