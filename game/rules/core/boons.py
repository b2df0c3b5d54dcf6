"""Experience, levels, and the boons that they offer. An offer waits, and no other rule waits for it."""

from game.content.fields import Stats
from game.content.registry import BoonKind
from game.rules.core.commands import Refusal, require
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.events import BoonsOffered, BoonTaken, LevelGained, who
from game.rules.core.rounding import divided_up
from game.rules.core.state import Hero, Monster, Party

A_LEVEL = 100
OFFER_SIZE = 3
_CHAMPION_WORTH = 3


def level_of(party: Party) -> int:
    """Return the party's level.

    It shares its experience, so that whoever guards or heals falls behind nobody.
    """
    return 1 + party.experience // A_LEVEL


def most_experience(dungeon: AnyDungeon) -> int:
    """Return the most experience that the party can have at this depth.

    The limit keeps enemies who come without end from being farmed.
    """
    return divided_up(dungeon.content.experience.most_a_floor * dungeon.floor.depth, A_LEVEL) * A_LEVEL


def reward_kill(dungeon: AnyDungeon, monster: Monster) -> None:
    """Reward the party for a monster's death, however it died.

    The last boss of a floor is worth an offer of boons, and any other monster is worth experience.
    """
    party, levels = dungeon.party, dungeon.content.experience
    before = level_of(party)
    if not monster.boss:
        worth = dungeon.for_party(levels.a_kill[dungeon.mode])
        worth *= _CHAMPION_WORTH if monster.champion else 1
        if before == 1:
            worth = min(worth * levels.head_start, A_LEVEL - party.experience)
        party.experience += max(min(worth, most_experience(dungeon) - party.experience), 0)
    for level in range(before + 1, level_of(party) + 1):
        dungeon.emit(LevelGained(level))
    for _ in range(level_of(party) - before + (monster.boss and dungeon.floor.portal_open)):
        for hero in party.heroes:
            offer(dungeon, hero)


def offer(dungeon: AnyDungeon, hero: Hero) -> None:
    hero.offers_due += 1
    if not hero.offer:
        _deal(dungeon, hero)


def choose(dungeon: AnyDungeon, hero: Hero, option: int | str) -> None:
    """Take a boon by its place in the offer or by its id. A fallen hero may choose too."""
    by_name: dict[int | str, str] = {**dict(enumerate(hero.offer)), **{boon: boon for boon in hero.offer}}
    require(hero.offer, Refusal.NOT_NOW)
    require(option in by_name, Refusal.NO_SUCH_THING)
    grant(dungeon, hero, by_name[option])
    hero.offers_due -= 1
    _deal(dungeon, hero)


def grant(dungeon: AnyDungeon, hero: Hero, boon: str) -> None:
    before = dungeon.stats(hero).health
    hero.boons.append(boon)
    dungeon.refit(hero)
    if hero.standing:
        hero.health += max(dungeon.stats(hero).health - before, 0)
    dungeon.emit(BoonTaken(who(hero), boon))


def can_take(hero: Hero, boon: str, kind: BoonKind) -> bool:
    return boon not in hero.boons and kind.suits(hero.kind) and all(need in hero.boons for need in kind.needs)


def new_actions(dungeon: AnyDungeon, hero: Hero, boon: str) -> list[str]:
    """Return the Tabletop actions that a boon gives and that the hero would not have without it."""
    content = dungeon.content
    gains = content.gains(hero.items.values(), [each for each in hero.boons if each != boon])
    known = {*content.heroes[hero.kind].actions, *(action for gain in gains for action in gain.actions)}
    return [action for action in content.boons[boon].actions if action not in known]


def _adds_nothing(dungeon: AnyDungeon, hero: Hero, boon: str) -> bool:
    """Say whether all that a boon gives is actions that the hero has."""
    kind = dungeon.content.boons[boon]
    gives_only_actions = bool(kind.actions) and not kind.rule_set and kind.bonus == Stats()
    return gives_only_actions and not new_actions(dungeon, hero, boon)


def _deal(dungeon: AnyDungeon, hero: Hero) -> None:
    """Draw a hero's next offer of boons.

    It is drawn only when its turn comes, so that it can build on the choice before it.
    """
    weights = {
        boon: kind.weight
        for boon, kind in dungeon.content.boons.items()
        if kind.weight
        and kind.min_depth <= dungeon.floor.depth
        and can_take(hero, boon, kind)
        and not _adds_nothing(dungeon, hero, boon)
    }
    hero.offer = []
    while hero.offers_due and weights and len(hero.offer) < OFFER_SIZE:
        hero.offer.append(hero.offer_rng.weighted(weights))
        del weights[hero.offer[-1]]
    if hero.offer:
        dungeon.emit(BoonsOffered(who(hero), tuple(hero.offer)))
    else:
        hero.offers_due = 0
