"""These functions make a run's party, and add a hero to it later."""

from msgspec.structs import replace

from game.campaign.floors import EitherDungeon
from game.content.fields import Stats
from game.content.registry import Registry
from game.content.tuning import Mode
from game.rng import stream
from game.rules.core import boons
from game.rules.core.actor_figures import SCALE
from game.rules.core.cells import cells_around, look_around
from game.rules.core.commands import Refusal, require
from game.rules.core.hazards import is_hazard
from game.rules.core.inventory import equip
from game.rules.core.loot import draw_item
from game.rules.core.state import MAX_HEROES, Hero, Party
from game.rules.tabletop import TabletopDungeon
from game.setup import Setup

_ITEMS_A_FLOOR = 3


def new_party(setup: Setup, content: Registry, mode: Mode) -> Party:
    party = Party([_new_hero(setup, content, mode, place) for place in range(len(setup.heroes))])
    party.flags, party.first_flags = dict(setup.first_flags), dict(setup.first_flags)
    party.house_rules = setup.house_rules
    if setup.visit:
        party.visit, party.heard = setup.visit, dict.fromkeys(setup.visit.heard, 0)
    if kit := content.kits.get(setup.kit):
        party.coins, party.experience = kit.coins, boons.A_LEVEL * len(kit.boons)
    return party


def recruit(setup: Setup, dungeon: EitherDungeon, kind: str) -> None:
    """Add a hero beside the party, and offer them as many boons as the others have had."""
    party = dungeon.party
    require(kind in dungeon.content.heroes, Refusal.NO_SUCH_THING)
    require(len(party.heroes) < MAX_HEROES and kind not in setup.heroes, Refusal.NOT_NOW)
    hero = _new_hero(with_latecomers(setup, kind), dungeon.content, dungeon.mode, len(party.heroes))
    had = (boons.choices_made(dungeon.content, each) + each.offers_due for each in party.heroes)
    offers = min(had) - len(hero.boons)
    start = party.standing[0].cell
    safe = (cell for cell in cells_around(dungeon, start) if dungeon.is_free(cell))
    dungeon.put(hero, next((cell for cell in safe if not is_hazard(dungeon, cell)), start))
    party.heroes.append(hero)
    dungeon.refit(hero)
    hero.health = dungeon.stats(hero).health
    for _offer in range(offers):
        boons.offer(dungeon, hero)
    look_around(dungeon)
    if isinstance(dungeon, TabletopDungeon):
        # Taking back the last walk would restore a party without the new hero.
        dungeon.floor.undo = None


def equip_for_depth(dungeon: EitherDungeon) -> None:
    """Give a party that begins below the first floor about the boons and items that it would have by then."""
    party, skipped = dungeon.party, dungeon.floor.depth - 1
    party.experience += dungeon.content.experience.most_a_floor * skipped
    for hero in party.heroes:
        # Each level is worth a boon, and so is each floor's boss.
        for _offer in range(boons.level_of(party) - 1 + skipped):
            boons.offer(dungeon, hero)
        while hero.offer:
            boons.choose(dungeon, hero, 0)
        for kind in [draw_item(dungeon) for _item in range(_ITEMS_A_FLOOR * skipped)]:
            if dungeon.content.items[kind].suits(hero.kind):
                equip(dungeon, hero, kind)
        hero.health = dungeon.stats(hero).health


def rescale_health(party: Party, old: Mode, new: Mode) -> None:
    """Turn health from one mode's numbers into another's. It is rounded down, but nobody falls by that."""
    for hero in party.heroes:
        if hero.standing:
            hero.health = max(hero.health * SCALE[new] // SCALE[old], 1)
        hero.temporary_health = hero.temporary_health * SCALE[new] // SCALE[old]


def with_latecomers(setup: Setup, *kinds: str) -> Setup:
    """Return the set-up with latecomers added. They count as bots, so that the host can continue alone."""
    heroes = *setup.heroes, *kinds
    return replace(setup, heroes=heroes, bots=(*setup.bots, *range(len(setup.heroes), len(heroes))))


def _new_hero(setup: Setup, content: Registry, mode: Mode, place: int) -> Hero:
    potions = content.tuning_of(mode).starting_potions[len(setup.heroes) - 1]
    hero = Hero(id=place, kind=setup.heroes[place], potions=potions)
    hero.offer_rng = stream(setup.seed, "boons", place)
    if kit := content.kits.get(setup.kit):
        hero.boons += kit.boons
        hero.items |= {content.items[item].slot: item for item in kit.items}
        hero.boosts += Stats(health=-kit.life)
    return hero
