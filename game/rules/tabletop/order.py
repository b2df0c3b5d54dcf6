"""Heroes take their turns in the order of the party, unless the players choose another."""

from game.rules.core.commands import Refusal, require
from game.rules.core.events import who
from game.rules.core.state import Hero
from game.rules.tabletop.dungeon import TabletopDungeon
from game.rules.tabletop.events import TurnBegan
from game.rules.tabletop.state import Turn


def order_of_round(dungeon: TabletopDungeon) -> list[int]:
    """Return every hero's id in this round's order. One who has joined since it was chosen comes last."""
    return list(dict.fromkeys([*dungeon.floor.order, *range(len(dungeon.party.heroes))]))


def yet_to_go(dungeon: TabletopDungeon) -> list[Hero]:
    """Return the standing heroes whose turn is still to come in this round, the next one first."""
    order = order_of_round(dungeon)
    later = map(dungeon.hero, order[order.index(dungeon.floor.turn.hero) + 1 :])
    return [hero for hero in later if hero.standing]


def has_begun(dungeon: TabletopDungeon) -> bool:
    """Say whether the current hero has rolled in this turn."""
    return dungeon.floor.turn != Turn(dungeon.floor.turn.hero)


def go_next(dungeon: TabletopDungeon, asker: Hero, chosen: Hero) -> None:
    """Let a hero go next. Only the hero who holds the die can give it up at once, or name someone else."""
    require(asker is dungeon.current or asker is chosen, Refusal.NOT_YOUR_TURN)
    require(chosen in yet_to_go(dungeon), Refusal.NOT_NOW)
    goes_now = asker is dungeon.current and not has_begun(dungeon)
    put_next(dungeon, chosen, before_current=goes_now)
    if goes_now:
        dungeon.floor.turn = Turn(chosen.id)
        dungeon.emit(TurnBegan(who(chosen)))


def put_next(dungeon: TabletopDungeon, hero: Hero, before_current: bool = False) -> None:
    order = [each for each in order_of_round(dungeon) if each != hero.id]
    order.insert(order.index(dungeon.floor.turn.hero) + (not before_current), hero.id)
    dungeon.floor.order = tuple(order)
