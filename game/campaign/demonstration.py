"""A demonstration tries a drink on a small floor of its own, so that the bar can show what it would do."""

from typing import NamedTuple

from msgspec.structs import replace

from game.campaign.floors import EitherDungeon, arrive, dungeon_of, lay_floor
from game.campaign.run import Run
from game.content.drinks import Mixture
from game.content.rules import Rule
from game.level.ascii import from_ascii
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.events import Event, Who, who
from game.rules.core.moment import Moment, spot
from game.rules.core.monsters import draw_enemy_kind, spawn
from game.rules.core.rulebook import make_ready
from game.rules.core.state import Hero, Party
from game.setup import Setup

WIDTH, HEIGHT = 11, 5
_LEVEL = from_ascii("\n".join(["@".ljust(WIDTH, "."), *["." * WIDTH] * (HEIGHT - 1)]))
_HERO, _ALLY = (3, 2), (9, 2)
# The first foe is the one whom the hero strikes.
_FOES = (5, 2), (4, 3), (6, 1), (8, 3)
_UNENDING_HEALTH = 10_000


class Demonstration(NamedTuple):
    rule: Rule
    heroes: list[Who]
    foes: list[Who]
    rounds: list[list[Event]]
    """Each round lists the events of one time that the drink acts."""


def demonstrate(real: AnyDungeon, hero: Hero, mixture: Mixture) -> Demonstration:
    """Let a drink act as if its occasion had come, with a hero's own attack. This changes nothing."""
    rule = real.content.rules_of_drink(mixture, real.mode).rules[0]
    dungeon = _practice_floor(real, hero, has_ally=rule.shared)
    owner, foes = dungeon.party.heroes[0], list(dungeon.floor.monsters)
    shown = Demonstration(rule, [*map(who, dungeon.party.heroes)], [*map(who, foes)], [])
    centre = foes[-1] if rule.at == "toughest" else foes[0] if rule.at else owner
    moment = Moment(dungeon, owner, owner, spot(centre.point), None)
    if rule.when == "kill":
        del dungeon.floor.monsters[0]
    for _round in range(1 + rule.twice):
        shown.rounds.append(dungeon.events_of(lambda: make_ready(rule).act(moment)))
    return shown


def _practice_floor(real: AnyDungeon, hero: Hero, has_ally: bool) -> EitherDungeon:
    """Return a bare floor with a hurt copy of a hero, and foes who cannot die."""
    heroes = [
        Hero(id=place, kind=hero.kind, items=dict(hero.items), boosts=hero.boosts)
        for place in range(1 + has_ally)
    ]
    party = Party(heroes)
    floor = lay_floor(Setup(seed="bar"), real.content, party, _LEVEL, real.floor.depth, real.mode)
    dungeon = dungeon_of(real.content, Run(party, floor))
    arrive(dungeon, dict(zip(range(len(heroes)), (_HERO, _ALLY), strict=False)))
    for each in heroes:
        each.health, each.charge = (each.health + 1) // 2, 0
    kind = draw_enemy_kind(dungeon)
    for cell in _FOES:
        foe = spawn(dungeon, kind, cell)
        foe.stats, foe.health = replace(foe.stats, health=_UNENDING_HEALTH, armour=0), _UNENDING_HEALTH
    return dungeon
