"""Experience brings levels, and levels offer boons. An offer waits, and no other rule waits for it."""

from collections.abc import Collection, Sequence

from game.content.fields import Stats
from game.content.registry import Registry
from game.rules.core.commands import Refusal, RefusalError, require
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.events import BoonsOffered, BoonTaken, LevelGained, OfferRedrawn, who
from game.rules.core.ranks import ranks_of
from game.rules.core.rounding import divide_rounding_up
from game.rules.core.state import Hero, Monster, Party

A_LEVEL = 100
OFFER_SIZE = 3
_CHAMPION_WORTH = 3
# A boon that the hero has is drawn with this weight, however rare it was at first.
_WEIGHT_OF_A_RANK = 14


def level_of(party: Party) -> int:
    """Return the party's level.

    The heroes share their experience, so that whoever guards or heals falls behind nobody.
    """
    return 1 + party.experience // A_LEVEL


def most_experience(dungeon: AnyDungeon) -> int:
    """Return the most experience that the party can have at this depth.

    The limit keeps enemies who come without end from being farmed.
    """
    return (
        divide_rounding_up(dungeon.content.experience.most_a_floor * dungeon.floor.depth, A_LEVEL) * A_LEVEL
    )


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
    offers = level_of(party) - before
    if monster.boss and dungeon.floor.portal_open:
        offers += 1
    for _ in range(offers):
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


def redrawing_price(dungeon: AnyDungeon, hero: Hero) -> int:
    return dungeon.content.loot.redrawing.after(hero.redraws)


def obstacle_to_redrawing(dungeon: AnyDungeon, hero: Hero) -> Refusal | None:
    if not hero.offer:
        return Refusal.NOT_NOW
    if redrawing_price(dungeon, hero) > dungeon.party.coins:
        return Refusal.TOO_DEAR
    return None if _candidates(dungeon, hero).keys() - hero.offer else Refusal.NONE_LEFT


def redraw(dungeon: AnyDungeon, hero: Hero) -> None:
    """Pay for a new offer, which has none of the boons of the old one."""
    if obstacle := obstacle_to_redrawing(dungeon, hero):
        raise RefusalError(obstacle)
    price = redrawing_price(dungeon, hero)
    dungeon.party.coins -= price
    hero.redraws += 1
    dungeon.emit(OfferRedrawn(who(hero), price))
    _deal(dungeon, hero, besides=hero.offer)


def replace_spent_offer(dungeon: AnyDungeon, hero: Hero, boon: str) -> None:
    """Put another boon in the place of one on offer whose last rank the hero has come by meanwhile."""
    if boon in hero.offer and not can_take(dungeon, hero, boon):
        _deal(dungeon, hero, kept=[each for each in hero.offer if each != boon])


def grant(dungeon: AnyDungeon, hero: Hero, boon: str, price: int = 0) -> None:
    """Give a hero a boon, or its next rank if they have it."""
    before = dungeon.stats(hero).health
    if boon in hero.boons:
        hero.ranks[boon] = hero.rank_of(boon) + 1
    else:
        hero.boons.append(boon)
    dungeon.refit(hero)
    if hero.standing:
        hero.health += max(dungeon.stats(hero).health - before, 0)
    dungeon.emit(BoonTaken(who(hero), boon, hero.rank_of(boon), price))


def choices_made(content: Registry, hero: Hero) -> int:
    """Return how many boons and ranks a hero has that were not bought."""
    return (
        sum(hero.rank_of(boon) - bool(content.boons[boon].price) for boon in hero.boons) - hero.ranks_bought
    )


def can_rise(dungeon: AnyDungeon, hero: Hero, boon: str) -> bool:
    return hero.rank_of(boon) < len(ranks_of(dungeon.content.boons[boon]))


def can_take(dungeon: AnyDungeon, hero: Hero, boon: str) -> bool:
    """Say whether a hero could take a boon, or its next rank."""
    kinds = dungeon.content.boons
    has_parents = all(
        need in hero.boons or kinds[need].merged_into in hero.boons for need in kinds[boon].needs
    )
    return has_parents and kinds[boon].suits(hero.kind) and can_rise(dungeon, hero, boon)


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


def _candidates(dungeon: AnyDungeon, hero: Hero) -> dict[str, int]:
    """Return the weight of each boon that could be offered to a hero now."""
    return {
        boon: _WEIGHT_OF_A_RANK if boon in hero.boons else kind.weight
        for boon, kind in dungeon.content.boons.items()
        if kind.weight
        and not (kind.price or kind.merged_into)
        and kind.is_in_pool(dungeon.party.first_flags)
        and kind.min_depth <= dungeon.floor.depth
        and can_take(dungeon, hero, boon)
        and not _adds_nothing(dungeon, hero, boon)
    }


def _deal(dungeon: AnyDungeon, hero: Hero, kept: Sequence[str] = (), besides: Collection[str] = ()) -> None:
    """Draw a hero's next offer of boons, or fill up one of which some are kept.

    It is drawn only when its turn comes, so that it can build on the choice before it.
    """
    left_out = {*kept, *besides}
    weights = {boon: weight for boon, weight in _candidates(dungeon, hero).items() if boon not in left_out}
    hero.offer = list(kept)
    while hero.offers_due and weights and len(hero.offer) < OFFER_SIZE:
        hero.offer.append(hero.offer_rng.weighted(weights))
        del weights[hero.offer[-1]]
    if hero.offer:
        dungeon.emit(BoonsOffered(who(hero), tuple(hero.offer)))
    else:
        hero.offers_due = 0
