"""Besides selling, the shop tempers weapons and raises the ranks of boons."""

from game.content.fields import Stats
from game.rules.core import bar, boons
from game.rules.core.commands import Refusal, RefusalError, require
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.events import Tempered, who
from game.rules.core.state import Hero

TEMPERING_BONUS = Stats(attack=1)


def tempering_price(dungeon: AnyDungeon, hero: Hero) -> int:
    return dungeon.content.loot.tempering.after(hero.tempers)


def ranking_price(dungeon: AnyDungeon, hero: Hero) -> int:
    return dungeon.content.loot.ranking.after(hero.ranks_bought)


def temper(dungeon: AnyDungeon, hero: Hero) -> None:
    price = tempering_price(dungeon, hero)
    require(bar.is_open(dungeon), Refusal.OUTSIDE_SHOP)
    require(price <= dungeon.party.coins, Refusal.TOO_DEAR)
    dungeon.party.coins -= price
    hero.tempers += 1
    hero.boosts += TEMPERING_BONUS
    dungeon.refit(hero)
    dungeon.emit(Tempered(who(hero), price))


def obstacle_to_ranking(dungeon: AnyDungeon, hero: Hero, boon: str) -> Refusal | None:
    """Return why a hero could not buy a boon's next rank, even in the shop."""
    if boon not in hero.boons:
        return Refusal.NO_SUCH_THING
    if not boons.can_rise(dungeon, hero, boon):
        return Refusal.HIGHEST_RANK
    return Refusal.TOO_DEAR if ranking_price(dungeon, hero) > dungeon.party.coins else None


def raise_rank(dungeon: AnyDungeon, hero: Hero, boon: str) -> None:
    require(bar.is_open(dungeon), Refusal.OUTSIDE_SHOP)
    if obstacle := obstacle_to_ranking(dungeon, hero, boon):
        raise RefusalError(obstacle)
    price = ranking_price(dungeon, hero)
    dungeon.party.coins -= price
    hero.ranks_bought += 1
    boons.grant(dungeon, hero, boon, price)
    boons.replace_spent_offer(dungeon, hero, boon)
